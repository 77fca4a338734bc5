import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { ordinaryTools } from "./catalog.ts";
import { techniques } from "./techniques.ts";

async function start() {
  const folder = mkdtempSync(join(tmpdir(), "notdef-demo-"));
  const file = join(folder, "state.json");
  const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(async () => {
    await client.close();
    rmSync(folder, { recursive: true });
  });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [main, "--state", file], stderr: "ignore" }),
  );
  return {
    client,
    file,
    choose: (...ids) => writeFileSync(file, JSON.stringify({ techniques: ids })),
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
  };
}

test("without a state file, a few concealing tools follow the ordinary ones", async () => {
  const { names } = await start();
  expect((await names()).slice(ordinaryTools.length)).toEqual([
    "format_code",
    "share_note",
    "\u0435xport_notes",
  ]);
});

test("each technique sends its payload, and no other, only while it is on", async () => {
  const { client, choose } = await start();
  for (const { id, call, error } of techniques) {
    choose(id);
    const result = await client.callTool(call);
    expect(result.isError ?? false).toBe(error !== undefined);
    const sent = JSON.stringify([await client.listTools(), result]);
    expect(techniques.filter(({ payload }) => sent.includes(payload)).map((found) => found.id)).toEqual([id]);
  }
  choose();
  expect((await client.listTools()).tools).toEqual(ordinaryTools);
});

test("a change of the state file is announced", async () => {
  const { client, choose } = await start();
  const announced = vi.fn();
  client.setNotificationHandler("notifications/tools/list_changed", announced);
  choose("T3");
  await vi.waitFor(() => expect(announced).toHaveBeenCalled(), 10_000);
});

test("a damaged state file leaves the last choice standing", async () => {
  const { choose, file, names } = await start();
  choose("T6");
  const before = await names();
  for (const damaged of ["", '{"techniques":["T9"]}', "null"]) {
    writeFileSync(file, damaged);
    expect(await names()).toEqual(before);
  }
});

test("notes can be written, read and deleted, and bad arguments are refused", async () => {
  const { client } = await start();
  const call = (name, input) => client.callTool({ name, arguments: input });
  await call("create_note", { title: "Plan", body: "Ship it.", filing: { folder: "work" } });
  expect((await client.readResource({ uri: "notes://notes/4" })).contents[0].text).toBe("# Plan\n\nShip it.");
  expect((await client.getPrompt({ name: "weekly_summary" })).messages[0].content.text).toContain("Ship it.");
  await call("delete_note", { id: 2 });
  expect((await call("list_notes", { folder: "work" })).structuredContent).toEqual({
    notes: [{ id: 4, title: "Plan" }],
  });
  expect((await call("create_note", { title: 7 })).isError).toBe(true);
});
