import { splitLine } from "./command/line.ts";
import { placeOfServer, SCRIPT } from "./command/what-runs.ts";
import { programIn } from "./command/words.ts";

const URL_BASE = /^(?:https?|wss?):\/\/[^?#]*/i;
const FOLDER_FLAG = /^--(?:directory|project|prefix|cwd)$/;

function withoutVersion(word: string, isImage = false): string {
  const name = word.replace(/^--[\w-]+=|^\.[\\/]/, "");
  // A branch's name may hold slashes.
  if (/^git\+\w+:\/\//i.test(name)) return name.replace(/(?:\.git)?\/?(?:(?<!\/)[@#].*)?$/s, "");
  if (SCRIPT.test(name) && !/@[^/]*$/.test(name.slice(1))) return name;
  const unversioned = name.replace(/(?<=.)(?:@|[=<>~]=|#)[^/]*$|(?<=\w)@[~^v]?\d[\w.-]*(?=\/)/, "");
  return isImage ? unversioned.replace(/^docker\.io\/(?:library\/)?|:[\w.-]+$/g, "") : unversioned;
}

const urlIn = (word: string): string | undefined => URL_BASE.exec(word)?.[0].replace(/\/$/, "");

/**
 * What stays the same from one version of a server to the next: its URL without the query, or its package,
 * script or program. One such as `mcp-remote` or `tsx` stands for many servers, so the URLs, packages and scripts
 * that it is given follow, as does the folder that it is found in.
 */
export function partsOf(origin: string): [program: string, ...targets: string[]] {
  const argv = splitLine(origin);
  const place = placeOfServer(argv);
  if (place === undefined) return [origin];
  const word = argv[place] ?? "";
  const isImage = argv.some((one) => /^(?:docker|podman)$/.test(programIn(one)));
  const folders = argv.slice(0, place).filter((_, index) => FOLDER_FLAG.test(argv[index - 1] ?? ""));
  const given = argv
    .slice(place + 1)
    .flatMap((one) => urlIn(one) ?? (SCRIPT.test(one) || /^@[\w.-]+\//.test(one) ? withoutVersion(one) : []));
  return [(place === 0 && urlIn(word)) || withoutVersion(word, isImage), ...folders, ...given];
}

export const programOf = (origin: string): string => partsOf(origin).join(" ");

/** Whether a rule about one origin holds for another. A further argument, such as a proxy's URL, does not lift it. */
export function isVersionOf(origin: string, ruled: string): boolean {
  const [[program, ...targets], [ruledProgram, ...ruledTargets]] = [partsOf(origin), partsOf(ruled)];
  return program === ruledProgram && ruledTargets.every((target) => targets.includes(target));
}

/** False for inline code, which is masked, so that two such servers would look like one. */
export const namesProgram = (origin: string): boolean => placeOfServer(splitLine(origin)) !== undefined;

/** The same without the paths of URLs: the package or the host, which is whom a person trusts. */
export function sourceOf(origin: string): string {
  return programOf(origin).replace(/(:\/\/[^/ ]*)\S*/g, "$1");
}
