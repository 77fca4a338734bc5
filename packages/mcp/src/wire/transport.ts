/** What the guard needs of a transport. Those of every MCP SDK fit. */
export type Transport = {
  start(): Promise<void>;
  send(message: never, options?: never): Promise<void>;
  close(): Promise<void>;
};

/** The AI SDK cancels a request with `signal`; the official client, over HTTP, with `requestSignal`. */
export type SendOptions = {
  signal?: AbortSignal;
  requestSignal?: AbortSignal;
  onRequestStreamEnd?(): void;
  headers?: Record<string, string>;
};

/** A transport as the guard drives it. */
export type Channel = {
  start(): Promise<void>;
  send(message: unknown, options?: SendOptions): Promise<void>;
  close(options?: unknown): Promise<void>;
  onmessage?(message: unknown, extra?: unknown): void;
  onclose?(): void;
  onerror?(error: Error): void;
  readonly sessionId?: string;
  readonly hasPerRequestStream?: boolean;
  finishAuth?(...parameters: unknown[]): Promise<void>;
  /** Where both official SDKs keep the host's way to log in. */
  readonly _authProvider?: unknown;
};

/**
 * The transport with some members replaced. SDKs read more from a transport than its interface names
 * (flags, getters, symbols, its prototype), and a Proxy keeps all that where a wrapper would lose it.
 */
export function overlay(
  transport: Channel,
  replaced: Partial<Channel> & { constructor?: unknown },
  onRead?: (key: PropertyKey) => void,
): Channel {
  const holderOf = (key: PropertyKey): object => (Object.hasOwn(replaced, key) ? replaced : transport);
  return new Proxy(transport, {
    get(_, key) {
      onRead?.(key);
      const holder = holderOf(key);
      const member = Reflect.get(holder, key);
      // Methods run on the transport itself: they may use private fields, and must reach the guard's handlers.
      const isMethod = holder === transport && typeof member === "function";
      return isMethod && key !== "onerror" && key !== "constructor" ? member.bind(transport) : member;
    },
    set: (_, key, value) => Reflect.set(holderOf(key), key, value),
  });
}
