import { Client } from "@modelcontextprotocol/client";
import { connectServer } from "@notdef/ai-sdk";
import { createConsent, type PinStore } from "@notdef/core";
import { memoryStore } from "@notdef/stores/memory";
import { postgresStore } from "@notdef/stores/postgres";
import { after } from "next/server";
import { Pool } from "pg";
import { mailTransport } from "./mail-server.ts";
import { currentUser } from "./user.ts";

const MAIL = { origin: "https://mail.example/mcp", label: "Mail" };
const connectionString = process.env.DATABASE_URL;

// Next gives each route its own copy of this module, and these must be one for the process.
const shared = globalThis as { pool?: Pool; stores?: Map<string, PinStore> };

function storeOf(tenant: string) {
  if (connectionString) {
    shared.pool ??= new Pool({ connectionString }).on("error", console.error);
    return postgresStore(shared.pool, { tenant });
  }
  shared.stores ??= new Map();
  const store = shared.stores.get(tenant) ?? memoryStore();
  shared.stores.set(tenant, store);
  return store;
}

/** All that one request needs. It ends with the response: what must last is in the store. */
export async function openSession() {
  const consent = createConsent({ store: storeOf(await currentUser()), sharePrompts: true });
  const client = new Client({ name: "chat", version: "1.0.0" });
  after(() => consent.close().finally(() => client.close()));
  return { consent, servers: [await connectServer(client, await mailTransport(), consent.gate(MAIL))] };
}
