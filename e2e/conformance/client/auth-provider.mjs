import { ClientCredentialsProvider, PrivateKeyJwtProvider } from "@modelcontextprotocol/client";

/** Some scenarios name other hosts, to see that a client does not go there. */
export function loopbackFetch(url, init) {
  if (["localhost", "127.0.0.1"].includes(new URL(url).hostname)) return fetch(url, init);
  return Promise.reject(new TypeError(`${url} is not on this machine.`));
}

/** An ordinary host's provider, whose person allows each login at once. `callback` is what the browser brings back. */
export function authProviderFor({ name, context, serverUrl }) {
  const { client_id: clientId, client_secret: clientSecret } = context;
  if (name === "auth/client-credentials-basic")
    return new ClientCredentialsProvider({ clientId, clientSecret });
  if (name === "auth/client-credentials-jwt") {
    const { private_key_pem: privateKey, signing_algorithm: algorithm } = context;
    return new PrivateKeyJwtProvider({ clientId, privateKey, algorithm });
  }

  const redirectUrl = new URL("/callback", serverUrl).href;
  const kept = { clientInformation: clientId && { client_id: clientId, client_secret: clientSecret } };
  const keeps = (key, setter) => ({
    [key]: () => kept[key],
    [setter]: (value) => void Object.assign(kept, { [key]: value }),
  });
  return {
    redirectUrl,
    clientMetadataUrl: "https://conformance-test.local/client-metadata.json",
    clientMetadata: {
      client_name: "host",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
    },
    sdkLogger: {},
    ...keeps("clientInformation", "saveClientInformation"),
    ...keeps("tokens", "saveTokens"),
    ...keeps("codeVerifier", "saveCodeVerifier"),
    ...keeps("discoveryState", "saveDiscoveryState"),
    async redirectToAuthorization(url) {
      const { headers } = await loopbackFetch(url, { redirect: "manual" });
      this.callback = new URL(headers.get("location")).searchParams;
    },
    forgetDiscovery: () => delete kept.discoveryState,
  };
}
