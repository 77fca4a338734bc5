import { expect, test } from "vitest";
import { describeServer } from "./describe.ts";
import { isVersionOf } from "./program.ts";

const shown = (source) =>
  describeServer({ origin: `uvx --from git+https://git.example/${source} serve` }).origin;

const REVISIONS = ["", ".git", "@main", "@develop", ".git@v1.2", "@feature/search", `@${"0a1b".repeat(10)}`];

test.each(REVISIONS)(
  "a rule about team/notes%s holds for each revision, and for no other repository",
  (ruled) => {
    const holdsFor = (repository) =>
      REVISIONS.filter((revision) => isVersionOf(shown(repository + revision), shown(`team/notes${ruled}`)));
    expect(holdsFor("team/notes")).toEqual(REVISIONS);
    expect(holdsFor("team/mail")).toEqual([]);
  },
);
