import { useEffect, useState } from "react";
import { messageOf } from "./dialog/failure.tsx";

export type Reading<Value> = { value?: Value; error?: string };

/**
 * Reads from a consent now and after each change. A bridge answers later and maybe out of order, so an older
 * reading never replaces a newer one. Nothing is read on a server. `read` must keep its identity between renders.
 */
export function useSubscribed<Source extends { subscribe(listener: () => void): () => void }, Value>(
  source: Source,
  read: (source: Source) => Value | Promise<Value>,
): Reading<Value> {
  const [reading, setReading] = useState<Reading<Value>>({});
  useEffect(() => {
    let started = 0;
    let shown = 0;
    const update = async (): Promise<void> => {
      const turn = ++started;
      let next: Reading<Value>;
      try {
        next = { value: await read(source) };
      } catch (error) {
        next = { error: messageOf(error) };
      }
      if (turn < shown) return;
      shown = turn;
      setReading(next);
    };
    const unsubscribe = source.subscribe(update);
    update();
    return () => {
      shown = Infinity;
      unsubscribe();
    };
  }, [source, read]);
  return reading;
}
