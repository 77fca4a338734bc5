import spawn from "cross-spawn";
import { note } from "./output.ts";

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Opens the address in `BROWSER`, or the system's own. The browser outlives the command. */
export function openBrowser(url: string): void {
  const { BROWSER } = process.env;
  if (BROWSER === "none") return;
  const [command, ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? ["xdg-open"]);
  spawn(command, [...args, url], { detached: true, stdio: "ignore" })
    .on("error", () => note("No browser could be started. Open the address yourself."))
    .unref();
}
