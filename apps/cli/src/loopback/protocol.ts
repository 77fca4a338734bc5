// What crosses between Node and the console's page. The page imports these types, and nothing else from here.
import type { Item, Review, ServerView } from "@notdef/core";

/** One descriptor, as a host gets it. */
export type Delivered = Pick<Item, "kind" | "name" | "canonical" | "digest"> & {
  /** The host still holds it, though its approval has gone or the server has changed it. */
  isWithdrawn?: true;
};

/** An approved item that a proxy's host does not have. */
export type Unsent = Pick<Item, "kind" | "name"> & {
  why: "late" | "failed" | "unloadable" | "unasked";
  path?: string;
};

export type ServerState = {
  server: ServerView;
  /** Absent while the store cannot be read. */
  review?: Review;
  delivered: Delivered[];
  unsent?: Unsent[];
  /** Why lists could not be read. */
  failures?: string[];
  ended?: string;
};

export type ConsoleMode = "review" | "proxy" | "demo";

/** What keeps `review` from exiting with 0, such as "2 undecided". */
export type Standing = { open: string[] };

export type ConsoleState = Standing & {
  mode: ConsoleMode;
  lockfile: string;
  servers: ServerState[];
  /** What is wrong with the source as a whole, such as a missing page. */
  warnings: string[];
};

export type TechniqueState = {
  id: string;
  title: string;
  summary: string;
  tool: string;
  isOn: boolean;
  /** How much of the payload stands in the model's input: all of it, only its visible words, or none. */
  reach: "whole" | "visible" | "none";
};

export type DemoState = {
  isGuarded: boolean;
  techniques: TechniqueState[];
  /** What a host would send to its model, newest call first. Tools and results are JSON. */
  input: { role: "instructions" | "tool" | "result" | "error"; name: string; text: string }[];
};

export type QuestionsState = {
  id: string;
  title: string;
  summary: string;
  action: string;
  isReady: boolean;
  /** What the server said when it had its answer. */
  outcome?: string;
}[];
