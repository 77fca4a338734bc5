export type Listeners = { subscribe(listener: () => void): () => void; notify(): void };

export function createListeners(): Listeners {
  const listeners = new Set<{ listener: () => void }>();
  return {
    subscribe(listener) {
      const entry = { listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    notify() {
      for (const { listener } of [...listeners]) {
        // A faulty listener must not keep the others from learning that something is withheld.
        try {
          listener();
        } catch (error) {
          console.error(error);
        }
      }
    },
  };
}
