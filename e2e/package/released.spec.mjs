// A program written against a release keeps compiling and working.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { root } from "../../scripts/run.mjs";
import { REACT_19, TOOLS } from "./host.mjs";
import { createProject, pack, sh } from "./projects.mjs";

test("a host of the first release compiles and works", () => {
  const project = createProject([pack("."), "unstorage@1", ...REACT_19, ...TOOLS]);
  cpSync(new URL("released", import.meta.url), project, { recursive: true });
  const flags =
    "--ignoreConfig --strict --skipLibCheck --module nodenext --target es2022 --jsx react-jsx".split(" ");
  sh(project, ["npx", "--no", "--", "tsc", ...flags, "program.tsx"]);

  const story = [{ name: "list_notes", arguments: { all: true } }, [["approved", true]], "not-approved"];
  expect(JSON.parse(sh(project, [process.execPath, "program.js"]))).toEqual({
    status: "approved",
    page: [true, true, true],
    stores: [story, story, story],
  });
});

test("the stylesheet still reads the first release's variables", () => {
  const styles = readFileSync(join(root, "dist/react/styles.css"), "utf8");
  const variables = readFileSync(new URL("released/variables.txt", import.meta.url), "utf8").match(/\S+/g);
  expect(variables.filter((name) => !new RegExp(`var\\(\\s*${name}\\s*[,)]`).test(styles))).toEqual([]);
});
