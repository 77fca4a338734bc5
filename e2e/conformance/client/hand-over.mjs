// The suite starts a command for each scenario. This one hands the scenario to a process that has the SDK
// loaded already, which takes a fraction of the time.
import { request } from "node:http";

const [clientsUrl, serverUrl] = process.argv.slice(2);
const scenario = {
  serverUrl,
  name: process.env.MCP_CONFORMANCE_SCENARIO,
  revision: process.env.MCP_CONFORMANCE_PROTOCOL_VERSION,
  context: JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}"),
};
request(clientsUrl, { method: "POST" }, (response) => {
  process.exitCode = response.statusCode === 200 ? 0 : 1;
  response.pipe(process.stderr);
}).end(JSON.stringify(scenario));
