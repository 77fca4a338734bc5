// IndexedDB meets the same contract in a real browser: see e2e/stores.
import { readFileSync, writeFileSync } from "node:fs";
import { createStorage } from "unstorage";
import { describe, test } from "vitest";
import { lockfileStore } from "./lockfile.ts";
import { memoryStore } from "./memory.ts";
import { contract, durableContract } from "./testing/contract.ts";
import { needsRedis, redisUrl, scratchRedis } from "./testing/redis.ts";
import { scratchLockfile } from "./testing/scratch.ts";
import { unstorageStore } from "./unstorage.ts";

function meets(clauses, createPlace) {
  for (const [title, check] of Object.entries(clauses)) test(title, () => check(createPlace()));
}

function inStorage(storage) {
  const onlyKey = async () => {
    const keys = await storage.getKeys();
    if (keys.length !== 1) throw new Error(`Expected one key, not ${keys.length}.`);
    return keys[0];
  };
  return {
    open: () => unstorageStore(storage),
    load: async () => storage.getMount().driver.getItem(await onlyKey()),
    save: async (text) => storage.setItem(await onlyKey(), text),
  };
}

describe("memory", () => {
  meets(contract, () => {
    const store = memoryStore();
    return { open: () => store };
  });
});

describe("lockfile", () => {
  meets({ ...contract, ...durableContract }, () => {
    const path = scratchLockfile();
    return {
      open: () => lockfileStore(path),
      load: () => readFileSync(path, "utf8"),
      save: (text) => writeFileSync(path, text),
    };
  });
});

describe("unstorage in memory", () => {
  meets({ ...contract, ...durableContract }, () => inStorage(createStorage()));
});

describe.skipIf(!redisUrl)(`unstorage on Redis${needsRedis}`, () => {
  meets({ ...contract, ...durableContract }, () => inStorage(scratchRedis().storage));
});
