// Packs what a user would download, and installs it in empty projects outside the checkout.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNPM, root } from "../../scripts/run.mjs";

export const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

const scratch = mkdtempSync(join(tmpdir(), "notdef-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(scratch, "folder-"));

/** A user has neither this checkout's programs and modules, nor the settings that its npm scripts pass on. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_PATH$|FORCE_COLOR$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(root))
    .join(":"),
};

/** Returns standard output. Throws with all of the output unless the command exits with `status`. */
export function sh(cwd, [command, ...args], { status = 0 } = {}) {
  const result = spawnSync(command, args, { cwd, env: userEnv, encoding: "utf8", timeout: 500_000 });
  if (result.status === status) return result.stdout;
  throw new Error(
    `${command} ${args.join(" ")} exited with ${result.status}\n${result.stdout}${result.stderr}`,
    { cause: result.error },
  );
}

const tarballs = new Map();

/** Packs the current build. The workspace's packages need pnpm, which fills in their `workspace:` versions. */
export function pack(folder) {
  if (!tarballs.has(folder)) {
    const destination = scratchFolder();
    const packer = folder === "." ? ["npm", "pack", "--ignore-scripts"] : ["npx", ...PNPM, "pack"];
    sh(join(root, folder), [...packer, "--pack-destination", destination]);
    tarballs.set(folder, join(destination, readdirSync(destination)[0]));
  }
  return tarballs.get(folder);
}

/** A repository that holds the working tree as one commit, so that uncommitted work is tested too. */
export function gitUrl() {
  const repository = scratchFolder();
  const files = sh(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const git = [
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  sh(repository, [...git, "init"]);
  sh(repository, [...git, "add", "--all"]);
  sh(repository, [...git, "commit", "--message", "Working tree"]);
  return `git+${pathToFileURL(repository)}`;
}

export function createProject(dependencies) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  sh(project, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...dependencies]);
  return project;
}

/** Runs a module in the project, and returns its output as parsed JSON. */
export function evaluate(project, source) {
  writeFileSync(join(project, "probe.mjs"), source);
  return JSON.parse(sh(project, [process.execPath, "probe.mjs"]));
}
