import { randomUUID } from "node:crypto";
import { createStorage } from "unstorage";
import redisDriver from "unstorage/drivers/redis";
import { onTestFinished } from "vitest";

export const redisUrl = process.env.NOTDEF_REDIS_URL || undefined;

/** For test titles, so that a skipped test says why. */
export const needsRedis = redisUrl ? "" : " (skipped: set NOTDEF_REDIS_URL to run it)";

/** Keys under a prefix of their own, which are gone when the test ends. */
export function scratchRedis() {
  const options = { url: redisUrl, base: `notdef-test-${randomUUID()}` };
  const storage = createStorage({ driver: redisDriver(options) });
  onTestFinished(async () => {
    await storage.clear();
    await storage.dispose();
  });
  return { options, storage };
}
