import { createStorage, prefixStorage } from "unstorage";
import memoryDriver from "unstorage/drivers/memory";
import { describe, expect, test, vi } from "vitest";
import { byId, manyPins, pinOf } from "./testing/pins.ts";
import { oneAWrite, startWriter } from "./testing/processes.ts";
import { needsRedis, redisUrl, scratchRedis } from "./testing/redis.ts";
import { unstorageStore } from "./unstorage.ts";

const put = (storage, ...pins) => unstorageStore(storage).write({ put: pins, remove: [] });
const names = async (store) => (await store.read()).map(({ name }) => name).sort();

/** Approves a and b, revokes a, and approves c. */
async function withHistory() {
  const storage = createStorage();
  await put(storage, pinOf("a"), pinOf("b"));
  await unstorageStore(storage).write({ put: [], remove: [pinOf("a").id] });
  await put(storage, pinOf("c"));
  const [, revocation] = (await storage.getKeys()).sort();
  return { storage, revocation };
}

test("a read fetches only the entries that are new", async () => {
  const { storage } = await withHistory();
  const getItem = vi.fn(storage.getItem);
  const store = unstorageStore({ ...storage, getItem });
  await store.read();
  await store.read();
  expect(getItem).toHaveBeenCalledTimes(3);
  await put(storage, pinOf("d"));
  expect(await names(store)).toEqual(["b", "c", "d"]);
  expect(getItem).toHaveBeenCalledTimes(4);
});

test("a lost revocation is an error, for a running store too, and never revives the approval", async () => {
  const { storage, revocation } = await withHistory();
  const running = unstorageStore(storage);
  await running.read();
  await storage.removeItem(revocation);
  for (const store of [running, unstorageStore(storage)]) {
    await expect(store.read()).rejects.toMatchObject({
      code: "store-corrupt",
      message: expect.stringContaining("missing"),
    });
  }
});

test("a revocation that was edited away is an error", async () => {
  const { storage, revocation } = await withHistory();
  await storage.setItem(revocation, { ...(await storage.getItem(revocation)), remove: [] });
  await expect(unstorageStore(storage).read()).rejects.toThrow("has been altered");
});

test("finds an entry that a listing skipped, and takes a listing with repeats", async () => {
  const { storage, revocation } = await withHistory();
  const listed = (await storage.getKeys()).filter((key) => key !== revocation);
  const store = unstorageStore({ ...storage, getKeys: async () => [...listed, ...listed].reverse() });
  expect(await names(store)).toEqual(["b", "c"]);
});

test("writers that race for one pin agree on the winner, and a later write beats both", async () => {
  const storage = createStorage();
  const stores = [unstorageStore(storage), unstorageStore(storage)];
  await Promise.all(
    stores.map((store, index) => store.write({ put: [pinOf("a", `Version ${index}.`)], remove: [] })),
  );
  expect(await stores[0].read()).toHaveLength(1);
  expect(await stores[0].read()).toEqual(await stores[1].read());
  await stores[0].write({ put: [], remove: [pinOf("a").id] });
  expect(await stores[1].read()).toEqual([]);
});

test("shares a storage with other keys and other prefixes", async () => {
  const storage = createStorage();
  await storage.setItem("notdef:other", "not a pin");
  await put(storage, pinOf("a"));
  await put(prefixStorage(storage, "tenant"), pinOf("b"));
  expect(await names(unstorageStore(storage))).toEqual(["a"]);
  expect(await names(unstorageStore(prefixStorage(storage, "tenant")))).toEqual(["b"]);
});

test.each([
  ["refuses", () => Promise.reject(new Error("disk full")), "disk full"],
  ["is read-only", undefined, "did not keep"],
])("a write to a driver that %s fails, and approves nothing", async (_, setItem, cause) => {
  const store = unstorageStore(createStorage({ driver: { ...memoryDriver(), setItem } }));
  await expect(store.write({ put: [pinOf("a")], remove: [] })).rejects.toMatchObject({
    code: "store-unavailable",
    message: expect.stringContaining(cause),
  });
  expect(await store.read()).toEqual([]);
});

test("a write whose reply was lost is not reported as failed", async () => {
  const storage = createStorage();
  const setItem = (key, value) =>
    storage.setItem(key, value).then(() => Promise.reject(new Error("timed out")));
  await put({ ...storage, setItem }, pinOf("a"));
  expect(await names(unstorageStore(storage))).toEqual(["a"]);
});

test("an outage is an error, never the pins last seen", async () => {
  const { storage } = await withHistory();
  const getKeys = vi.fn(storage.getKeys);
  const store = unstorageStore({ ...storage, getKeys });
  await store.read();
  getKeys.mockRejectedValueOnce(new Error("connection lost"));
  await expect(store.read()).rejects.toMatchObject({ code: "store-unavailable" });
  expect(await names(store)).toEqual(["b", "c"]);
});

describe.skipIf(!redisUrl)(`on Redis, across processes${needsRedis}`, () => {
  test("two that write at once lose no pin, and each one's revocation shows in the next read", async () => {
    const { options, storage } = scratchRedis();
    const shares = [manyPins("a", 40), manyPins("b", 40)];
    const writers = await Promise.all(shares.map(() => startWriter({ redis: options })));
    await Promise.all(writers.map((writer, index) => writer.write(oneAWrite(shares[index]))));
    const store = unstorageStore(storage);
    expect(byId(await store.read())).toEqual(byId(shares.flat()));

    await writers[0].write([{ put: [], remove: shares[1].map(({ id }) => id) }]);
    expect(byId(await store.read())).toEqual(byId(shares[0]));
  });

  test("one that is killed leaves whole writes only, and every one that it confirmed", async () => {
    const { options, storage } = scratchRedis();
    const batches = Array.from({ length: 200 }, (_, index) => manyPins(`batch_${index}`, 3));
    const writer = await startWriter({ redis: options });
    writer.send(batches.map((pins) => ({ put: pins, remove: [] })));
    await writer.reach(10);
    await writer.kill();

    const pins = await unstorageStore(storage).read();
    expect(pins.length).toBeGreaterThanOrEqual(writer.written() * 3);
    expect(byId(pins)).toEqual(byId(batches.slice(0, Math.ceil(pins.length / 3)).flat()));
  });
});
