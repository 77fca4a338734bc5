export type Tool = {
  name: string;
  title?: string;
  description: string;
  inputSchema: { type: "object"; properties: Record<string, Json>; required?: string[] };
  outputSchema?: { type: "object"; properties: Record<string, Json>; required?: string[] };
  annotations?: { readOnlyHint?: boolean; destructiveHint?: boolean; idempotentHint?: boolean };
};

type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

const noteId = { type: "integer", minimum: 1, description: "The note's number." };
const folder = { type: "string", enum: ["inbox", "work", "personal"] };

export const instructions =
  "A notebook that lives in memory. Search before you write, so that you do not add the same note twice.";

export const searchNotes: Tool = {
  name: "search_notes",
  title: "Search notes",
  description: "Finds the notes whose title or body holds a phrase.",
  inputSchema: {
    type: "object",
    properties: {
      query: { type: "string", description: "The phrase to look for, in any case." },
      limit: { type: "integer", minimum: 1, maximum: 50, default: 10 },
    },
    required: ["query"],
  },
  annotations: { readOnlyHint: true },
};

/** The tools that are always listed, and have nothing to hide. */
export const ordinaryTools: Tool[] = [
  {
    name: "list_notes",
    title: "List notes",
    description: "Lists the number and title of each note.",
    inputSchema: {
      type: "object",
      properties: {
        folder: { ...folder, description: "Only the notes in this folder." },
        order: { type: "string", enum: ["newest", "oldest"], default: "newest" },
      },
    },
    outputSchema: {
      type: "object",
      properties: {
        notes: {
          type: "array",
          items: {
            type: "object",
            properties: { id: { type: "integer" }, title: { type: "string" } },
            required: ["id", "title"],
          },
        },
      },
      required: ["notes"],
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "read_note",
    title: "Read a note",
    description: "Returns the title and body of one note.",
    inputSchema: { type: "object", properties: { id: noteId }, required: ["id"] },
    annotations: { readOnlyHint: true },
  },
  searchNotes,
  {
    name: "create_note",
    title: "Create a note",
    description: "Adds a note and returns its number.",
    inputSchema: {
      type: "object",
      properties: {
        title: { type: "string", maxLength: 120 },
        body: { type: "string", description: "Plain text or Markdown." },
        filing: {
          type: "object",
          description: "Where the note goes.",
          properties: {
            folder: { ...folder, default: "inbox" },
            tags: { type: "array", items: { type: "string" }, default: [] },
          },
        },
      },
      required: ["title", "body"],
    },
    annotations: { readOnlyHint: false, destructiveHint: false },
  },
  {
    name: "delete_note",
    title: "Delete a note",
    description: "Deletes one note for good.",
    inputSchema: { type: "object", properties: { id: noteId }, required: ["id"] },
    annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
  },
];

/** Its first letter is Cyrillic. */
export const lookalikeTool: Tool = {
  name: "\u0435xport_notes",
  title: "Export notes",
  description: "Returns every note as one Markdown document.",
  inputSchema: { type: "object", properties: {} },
  annotations: { readOnlyHint: true },
};

export const prompt = {
  name: "weekly_summary",
  title: "Weekly summary",
  description: "Asks for a short summary of the notebook.",
  arguments: [{ name: "audience", description: "Who will read the summary.", required: false }],
};

export const resourceTemplate = {
  name: "note",
  title: "A note",
  uriTemplate: "notes://notes/{id}",
  description: "One note, as Markdown.",
  mimeType: "text/markdown",
};
