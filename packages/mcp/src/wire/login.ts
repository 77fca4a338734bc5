import type { Channel } from "./transport.ts";

export type Login = ReturnType<typeof watchLogin>;

/** By name, since the guard imports no SDK. SDK 1.x gives the class no `name`, and a minifier renames it. */
const isDemand = (error: unknown): error is Error =>
  error instanceof Error &&
  [error.name, error.constructor.name, error.message].some((text) => /^Unauthorized/.test(text));

/**
 * An SDK's transport starts a login for each request that a server turns away, and each login replaces the PKCE
 * verifier of the last. So the guard's own reading must not add a login to the one that the host knows of.
 */
export function watchLogin(channel: Channel) {
  /** The error of a login that has begun and not finished. */
  let demand: Error | undefined;
  const heard = new WeakSet<Error>();
  let firstReading: Promise<void> | undefined;
  let hasRead = false;

  // On the transport itself, since hosts keep that for this one call.
  const { finishAuth } = channel;
  if (finishAuth) {
    channel.finishAuth = (...parameters) => {
      demand = undefined;
      return finishAuth.apply(channel, parameters);
    };
  }

  return {
    /** Runs a reading that no client waits for, unless a login is under way. The catalog reports its failures. */
    inBackground(read: () => Promise<unknown>): Promise<void> {
      if (demand) return Promise.resolve();
      const reading = read().then(
        () => {},
        (error) => {
          if (isDemand(error)) demand = error;
        },
      );
      if (!hasRead && channel._authProvider) {
        firstReading = reading.then(() => {
          firstReading = undefined;
        });
      }
      hasRead = true;
      return reading;
    },

    /** While this is there, it is not known whether the server wants a login. */
    firstReading: (): Promise<void> | undefined => firstReading,

    /** Call before each request of the client's. Throws the demand for a login that the host has not heard of. */
    announce(): void {
      if (demand && !heard.has(demand)) throw demand;
      demand = undefined;
    },

    /** A new connection starts with no login under way. */
    forget(): void {
      demand = undefined;
      hasRead = false;
    },

    /** Call with each error that the client is given. */
    tell(error: unknown): void {
      if (!isDemand(error)) return;
      demand = error;
      heard.add(error);
    },
  };
}
