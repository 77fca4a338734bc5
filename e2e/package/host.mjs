// The small Vite app in `host`, built in a project that has notdef installed.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { preview } from "vite";
import { manifestOf, sh } from "./projects.mjs";

const pinned = (name) => `${name}@${manifestOf(".").devDependencies[name]}`;

export const TOOLS = ["typescript", "vite"].map(pinned);
export const REACT_19 = ["react", "react-dom", "@types/react", "@types/react-dom"].map(pinned);
export const REACT_18 = ["react@18.2.0", "react-dom@18.2.0", "@types/react@18", "@types/react-dom@18"];

export function addHost(project, editSource = (source) => source) {
  cpSync(new URL("host", import.meta.url), project, { recursive: true });
  const main = join(project, "src/main.tsx");
  writeFileSync(main, editSource(readFileSync(main, "utf8")));
}

/** The dialog is styled, marks the hidden text, and takes an approval of the one ordinary tool. */
export async function approveInDialog(page) {
  const dialog = page.getByRole("dialog").or(page.getByRole("alertdialog"));
  await expect(dialog).toHaveCSS("position", "fixed");
  await expect(dialog.locator("[data-codepoints]").first()).toBeVisible();
  await dialog.getByRole("button", { name: /^Approve/ }).click();
  await expect(dialog).toBeHidden();
}

export async function expectHostToWork(project, page) {
  sh(project, ["npx", "--no", "--", "tsc"]);
  sh(project, ["npx", "--no", "--", "vite", "build"]);

  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const server = await preview({ root: project, configFile: false, preview: { host: "127.0.0.1", port: 0 } });
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await approveInDialog(page);
    await expect(page).toHaveTitle(
      '[{"description":"Lists notes.","inputSchema":{"type":"object"},"name":"list_notes"}]',
    );
    expect(errors).toEqual([]);
  } finally {
    await server.close();
  }
}
