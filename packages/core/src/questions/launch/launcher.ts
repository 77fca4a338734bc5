import { NotdefError } from "../../error.ts";
import { inspectJson } from "../../findings/inspect.ts";
import { canonicalize } from "../../json/canonicalize.ts";
import { digestOf } from "../../json/digest.ts";
import { refuseMisspeltAccount } from "../../server/describe.ts";
import type { Server, ServerView } from "../../server/types.ts";
import { invalidChoice, type Queue } from "../queue.ts";
import type { AskOptions, LaunchConfig, LaunchRequest } from "../types.ts";
import { cautionsIn, rotatingVariables } from "./cautions.ts";
import { commandLine, readLaunch } from "./config.ts";
import { mostSimilar } from "./earlier.ts";
import {
  createRecord,
  type Examined,
  hasSameSecrets,
  identityOf,
  type LaunchRecord,
  outlineOf,
} from "./record.ts";
import { maskLaunch } from "./secrets.ts";

/** The pins of kind `launch`. */
export type LaunchPins = {
  /** The `canonical` of each, fresh from the store. */
  read(): Promise<string[]>;
  save(server: ServerView, name: string, canonical: string): Promise<void>;
};

type Parts = { queue: Queue; pins: LaunchPins; newId(): string; describe(server: Server): ServerView };

/** A record also names its server, so that one account's "always" does not start another's. */
type Stored = LaunchRecord & { serverId: string };

export function createLauncher({ queue, pins, newId, describe }: Parts) {
  return async (config: LaunchConfig, { signal }: AskOptions = {}): Promise<Server> => {
    const launch = readLaunch(config);
    const cautions = cautionsIn(launch);
    const masked = maskLaunch(launch);
    const rotating = rotatingVariables(launch, cautions);
    const examined: Examined = { launch, masked, rotating };
    const server = serverOf(config, examined);
    const view = describe(server);
    const outline = outlineOf(masked, rotating);

    const allowed = (await pins.read()).map((canonical): Stored => JSON.parse(canonical));
    const twin = allowed.find(
      (record) => record.serverId === view.id && outlineOf(record, record.rotating) === outline,
    );
    if (twin && hasSameSecrets(twin, examined) && !signal?.aborted) return server;

    const similar = twin ?? mostSimilar(allowed, masked);
    const earlier = similar && asEarlier(similar, examined);
    const request: LaunchRequest = {
      type: "launch",
      id: newId(),
      server: view,
      ...launch,
      masked,
      rotating,
      cautions,
      findings: inspectJson(launch, "literal"),
      ...(earlier && { earlier }),
    };
    return queue.ask<Server>(
      request,
      async ({ choice }) => {
        if (choice === "deny")
          return {
            refusal: new NotdefError("launch-denied", "The user did not allow this server to start."),
          };
        if (choice === "always") {
          const record: Stored = { ...createRecord(examined, newId()), serverId: view.id };
          await pins.save(view, digestOf(outline).slice(-12), canonicalize(record));
          await releaseTwins(queue, request);
        } else if (choice !== "once") throw invalidChoice("a launch", '"once", "always" or "deny"');
        return { result: server };
      },
      [signal],
    );
  };
}

/** An "always" covers the very same launch where it still waits, as when a host connects twice at once. */
async function releaseTwins(queue: Queue, request: LaunchRequest): Promise<void> {
  const twins = queue
    .questions()
    .filter(
      (other) =>
        other.type === "launch" &&
        other.id !== request.id &&
        other.server.id === request.server.id &&
        canonicalize(other.env) === canonicalize(request.env),
    );
  await Promise.allSettled(twins.map(({ id }) => queue.decide({ requestId: id, choice: "once" })));
}

function serverOf(config: LaunchConfig, examined: Examined): Server {
  refuseMisspeltAccount(config);
  const { account, accountLabel, version, label, prefix } = config;
  const options = Object.entries({ account, accountLabel, version, label, prefix }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    origin: commandLine(examined.masked),
    launch: identityOf(examined),
    ...Object.fromEntries(options),
  };
}

/** Nothing, where the two differ only in their account or version, since there is then no diff to show. */
function asEarlier(record: LaunchRecord, examined: Examined): LaunchRequest["earlier"] {
  const { command, args, cwd, env } = record;
  const secretsDiffer = !hasSameSecrets(record, examined);
  if (!secretsDiffer && outlineOf(record, []) === outlineOf(examined.masked, [])) return undefined;
  return { command, args, ...(cwd !== undefined && { cwd }), env, secretsDiffer };
}
