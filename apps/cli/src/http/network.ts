import type { FetchLike } from "@modelcontextprotocol/client";
import { NotdefError } from "@notdef/core";
import { isLoopback } from "../wire/address.ts";

/** The lower-case spelling wins, and a scheme may be left out, as with curl. */
function proxyIn(name: string): string {
  const value = (process.env[name.toLowerCase()] || process.env[name] || "").trim();
  const url = value === "" || value.includes("://") ? value : `http://${value}`;
  if (url === "" || URL.parse(url)) return url;
  // Not quoted, since it may hold a password.
  throw new NotdefError("invalid-server", `${name} is not an address, such as http://proxy.example:3128.`);
}

/** `fetch`, through the proxy that HTTPS_PROXY or HTTP_PROXY names, unless NO_PROXY exempts the host. */
export function networkFetch(): FetchLike {
  const httpProxy = proxyIn("HTTP_PROXY");
  const httpsProxy = proxyIn("HTTPS_PROXY") || httpProxy;
  let proxied: Promise<FetchLike> | undefined;

  async function loadProxied(): Promise<FetchLike> {
    const undici = await import("undici");
    // Many proxies allow a tunnel to port 443 alone.
    const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false });
    return (url, init) => undici.fetch(url, { ...(init as object), dispatcher }) as Promise<Response>;
  }

  return async (address, init) => {
    const url = new URL(address);
    const proxy = url.protocol === "https:" ? httpsProxy : httpProxy;
    // A proxy on another machine would get a local server's credentials, and could not reach it.
    if (proxy === "" || (isLoopback(url) && !isLoopback(new URL(proxy)))) return fetch(url, init);
    proxied ??= loadProxied();
    return (await proxied)(url, init);
  };
}
