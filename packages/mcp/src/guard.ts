import { type Gate, NotdefError } from "@notdef/core";
import { type Connection, openConnection } from "./connection.ts";
import { type ClientKind, clientAfter } from "./listing/loadable.ts";
import { checkOptions, type GuardOptions } from "./options.ts";
import { claim } from "./ownership.ts";
import { probeClass } from "./probe.ts";
import { watchLogin } from "./wire/login.ts";
import { type Channel, overlay, type Transport } from "./wire/transport.ts";

/**
 * The same transport, but that a client which connects through it sees only what the gate has approved,
 * and calls only what the gate allows. Use the returned transport alone from here on.
 */
export function guard<Guarded extends Transport>(
  transport: Guarded,
  gate: Gate,
  options: GuardOptions = {},
): Guarded {
  const settings = checkOptions(options);
  const channel = transport as unknown as Channel;
  let open: Connection | undefined;
  let closed = false;
  let clientKind: ClientKind = "unknown";

  const connection = (): Connection => {
    open ??= openConnection(
      { channel, gate, settings, login, clientKind: () => clientKind },
      (message, extra) => client.onmessage?.(message, extra),
    );
    return open;
  };
  const close = (): void => {
    closed = true;
    open?.close();
    open = undefined;
  };

  const client: Partial<Channel> = {
    onmessage: channel.onmessage,
    onclose: channel.onclose,
    async start() {
      closed = false;
      await channel.start();
      open?.started();
    },
    async send(message, sendOptions) {
      if (closed) throw new NotdefError("session-ended", "This connection is closed. Open a new one.");
      return connection().fromClient(message, sendOptions);
    },
    close(closeOptions) {
      close();
      return channel.close(closeOptions);
    },
  };
  if ("pid" in channel) Object.assign(client, { constructor: probeClass(channel, connection) });

  const guarded = overlay(channel, client, (key) => {
    clientKind = clientAfter(clientKind, key);
  });
  claim(gate, channel, guarded);
  const login = watchLogin(channel);

  channel.onmessage = (message, extra) => {
    if (!closed) connection().fromServer(message, extra);
  };
  channel.onclose = () => {
    close();
    client.onclose?.();
  };
  return guarded as unknown as Guarded;
}
