// What crosses between Node and the console's page. The page imports these types, and nothing else from here.
import type { Item, Review, ServerView } from "@notdef/core";

/** One descriptor, as the gate hands it to a host. */
export type Delivered = { kind: Item["kind"]; name: string; canonical: string; digest: string };

export type ServerState = {
  server: ServerView;
  /** Absent while the store cannot be read. */
  review?: Review;
  delivered: Delivered[];
  ended?: string;
};

export type ConsoleMode = "review" | "proxy" | "demo";

export type ConsoleState = {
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
