import { createHash } from "node:crypto";
import { expect } from "@playwright/test";

export const sha256 = (text) => `sha256:${createHash("sha256").update(text).digest("hex")}`;

/** The console's page, as a person uses it. */
export function consoleOn(page) {
  const dialog = page.getByRole("dialog");
  const rowsOf = (name) => page.getByRole("list", { name, exact: true }).locator("> li");
  const card = (name) => dialog.getByRole("article", { name, exact: true });

  return {
    dialog,
    card,
    withheld: (name) => rowsOf("Withheld").filter({ has: page.getByText(name, { exact: true }) }),
    delivered: (name) => rowsOf("Delivered").filter({ has: page.getByText(name, { exact: true }) }),

    /** Brings an item into view first, as the dialog demands of one with findings. */
    async tick(name, isTicked = true) {
      const list = dialog.getByRole("navigation");
      await list.getByRole("button", { name }).click();
      const checkbox = list.getByRole("checkbox", { name: `Approve ${name}`, exact: true });
      await expect(checkbox).toBeEnabled();
      await checkbox.setChecked(isTicked);
    },

    /** Presses a button of the dialog, and waits until Node has taken the decision. */
    async answer(name = /^Approve \d/) {
      const decided = page.waitForResponse(/api\/decide$/);
      await dialog.getByRole("button", { name }).click();
      expect((await decided).status()).toBe(200);
    },

    /** Each delivered item, with its bytes rebuilt from the screen: markers carry their code points. */
    deliveredOnScreen: () =>
      rowsOf("Delivered").evaluateAll((rows) =>
        rows.map((row) => {
          const bytes = row.querySelector("pre").cloneNode(true);
          for (const marker of bytes.querySelectorAll("[data-codepoints]")) {
            const codePoints = marker.dataset.codepoints.split(" ").map((hex) => Number.parseInt(hex, 16));
            marker.replaceWith(String.fromCodePoint(...codePoints));
          }
          return { bytes: bytes.textContent, digest: row.querySelector(".digest").textContent };
        }),
      ),
  };
}
