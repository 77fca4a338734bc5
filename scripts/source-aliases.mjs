import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL("tsconfig.base.json", root), "utf8")).compilerOptions;

/** Points Vite at each package's source, as `paths` points the compiler. */
export const sourceAliases = [
  ...Object.entries(paths).map(([name, [target]]) => ({
    find: new RegExp(`^${name.replace("*", "(.+)")}$`),
    replacement: fileURLToPath(new URL(target, root)).replace("*", "$1"),
  })),
  {
    find: /^@notdef\/react\/styles\.css/,
    replacement: fileURLToPath(new URL("packages/react/src/styles/index.css", root)),
  },
];
