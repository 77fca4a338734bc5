// The lock is a folder beside the file, and its holder is whoever has the only draft in it. A writer
// commits by renaming its draft over the file. Breaking a lock deletes the draft, so a holder that was
// only slow cannot commit afterwards. Lock libraries leave that window open, and a pin could be lost in it.
import { randomUUID } from "node:crypto";
import { lstat, mkdir, open, readdir, readlink, realpath, rename, rm, rmdir, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const STALE_MS = 5_000;
const GIVE_UP_MS = 30_000;
const DRAFT = /^[\da-f-]{36}\.draft$/;

const ignore = () => undefined;

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** So that a link stays a link, and every path to the file shares one lock. Its target may not exist yet. */
async function followLinks(path: string): Promise<string> {
  const real = await realpath(path).catch(unlessMissing);
  if (real) return real;
  const link = await readlink(path).catch(ignore);
  return link ? followLinks(resolve(await realpath(dirname(path)), link)) : path;
}

async function holdsLock(draft: string): Promise<boolean> {
  const lock = dirname(draft);
  const rivals = (await readdir(lock)).filter((name) => DRAFT.test(name) && name !== basename(draft));
  for (const rival of rivals.map((name) => join(lock, name))) {
    const stats = await lstat(rival).catch(unlessMissing);
    if (stats && Math.abs(Date.now() - stats.mtimeMs) > STALE_MS) await rm(rival, { force: true });
  }
  return rivals.length === 0;
}

async function tryRewrite(file: string, draft: string, compose: () => string): Promise<boolean> {
  await mkdir(dirname(draft), { recursive: true });
  const handle = await open(draft, "wx");
  try {
    if (!(await holdsLock(draft))) return false;
    const contents = compose();
    const previous = await stat(file).catch(unlessMissing);
    if (previous) await handle.chmod(previous.mode);
    await handle.writeFile(contents);
    await handle.sync();
  } finally {
    await handle.close();
  }
  await rename(draft, file);
  return true;
}

/** Makes a rename outlast a power cut. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

/** Replaces a file in one step. No other writer commits between the last call of `compose` and that step. */
export async function rewriteFile(path: string, compose: () => string): Promise<void> {
  const file = await followLinks(path);
  const lock = `${file}.lock`;
  const deadline = performance.now() + GIVE_UP_MS;
  for (let attempt = 1; performance.now() < deadline; attempt++) {
    const draft = join(lock, `${randomUUID()}.draft`);
    const committed = await tryRewrite(file, draft, compose)
      // Missing: the last holder has just removed the folder, or a rival has broken our lock.
      .catch(unlessMissing)
      .finally(async () => {
        await rm(draft).catch(ignore);
        await rmdir(lock).catch(ignore);
      });
    // The write has happened, so it must not be reported as failed where folders cannot be synced.
    if (committed) return syncFolder(dirname(file)).catch(ignore);
    await sleep(Math.random() * Math.min(2 ** attempt, 100));
  }
  throw new Error(`could not lock ${lock} in ${GIVE_UP_MS / 1000} seconds`);
}
