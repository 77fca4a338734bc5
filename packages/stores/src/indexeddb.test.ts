// Only what happens outside a browser. The rest is in e2e/stores.
import { expect, test } from "vitest";
import { indexedDbStore } from "./indexeddb.ts";

test("can be made where a page is rendered on a server, and fails closed if it is used there", async () => {
  const store = indexedDbStore();
  store.subscribe(() => {});
  expect(process.getActiveResourcesInfo().filter((name) => name === "MessagePort")).toEqual([]);
  await expect(store.read()).rejects.toMatchObject({ code: "store-unavailable" });
});
