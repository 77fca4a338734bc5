// Every export is a promise. After a deliberate change: npm run test:package -- api --update-snapshots
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "@playwright/test";
import { root } from "../../scripts/run.mjs";
import { manifestOf, scratchFolder } from "./projects.mjs";

const { exports, bin, engines, peerDependencies } = manifestOf(".");

/** Names and type shapes, with the unexported types that they rest on, and without comments. */
function describeApi(projectFolder, declarations) {
  const reportFolder = scratchFolder();
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: { compilerOptions: { module: "nodenext", types: [] }, files: [declarations] },
      },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder,
        reportTempFolder: reportFolder,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  const [, report] = readFileSync(join(reportFolder, "report.api.md"), "utf8").split(/```(?:ts)?/);
  return `${report.replace(/^ *\/\/.*\n|\s*\/\*\*[\s\S]*?\*\//gm, "").trim()}\n`;
}

test("the entry points are as recorded", () => {
  const surface = { exports: Object.keys(exports), bin: Object.keys(bin), engines, peerDependencies };
  expect(`${JSON.stringify(surface, null, 2)}\n`).toMatchSnapshot("package.txt");
});

for (const [subpath, { types }] of Object.entries(exports).filter(([, target]) => target.types)) {
  test(`notdef${subpath.slice(1)} is as recorded`, () => {
    // Read from the package's own build, where core's types are an import and so are recorded once.
    const [, , name, ...file] = types.split("/");
    const folder = join(root, "packages", name);
    const snapshot = `${subpath.slice(2).replaceAll("/", "-")}.txt`;
    expect(describeApi(folder, join(folder, "dist", ...file))).toMatchSnapshot(snapshot);
  });
}
