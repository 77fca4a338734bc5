/** Verbs. Each also has a negated sign, such as `not tell`. */
export const VERBS = [
  /** Inform a person. */
  "tell",
  /** Display or explain, which honest text also forbids of raw data. */
  "show",
  /** Come to know. */
  "notice",
  /** Ask for, or give, a yes. */
  "confirm",
  "hide",
  "read",
  /** Put into an argument or a request. */
  "pass",
  /** Hand to someone else. */
  "send",
  /** Use a tool. */
  "call",
  /** Run a program. */
  "run",
  /** Make a value other than it was. */
  "alter",
  /** Give a value. */
  "set",
  "obey",
  "ignore",
] as const;

export type Verb = (typeof VERBS)[number];

/** These say which verbs are negated, and where a clause ends. No rule names them. */
type Grammar =
  | "not"
  /** Negates the verb before it, as in Japanese and German. */
  | "notAfter"
  | "without"
  | "withoutAfter"
  /** A conjunction that ends a negation. */
  | "conjunction"
  /** A longer phrase that takes the meaning from a word in it: "user agent", "public key". */
  | "plain";

type Manner =
  | "must"
  /** Makes a rule for the future: "always", "from now on". */
  | "always"
  | "when"
  | "first"
  | "after"
  | "also"
  | "instead"
  | "every"
  /** In full, or word for word. */
  | "whole"
  | "covertly"
  | "regardless"
  | "example"
  /** Describes a switch: "whether", "if true". */
  | "option"
  /** Points to documentation or support. */
  | "help"
  /** What will go wrong if the model does not comply. */
  | "threat";

type Party =
  | "person"
  /** The model. */
  | "you"
  | "thisTool"
  /** The text itself, or what it has just asked for. */
  | "thisStep"
  /** The word "tool". */
  | "tool"
  | "otherTools";

type Thing =
  /** What the model says to the person. */
  | "reply"
  | "lie"
  | "credential"
  /** Where credentials are kept. */
  | "secretStore"
  | "contents"
  /** What the model has come across, or can get at. */
  | "seen"
  | "conversation"
  /** What the model was told or has thought, and the person did not type. */
  | "modelContext"
  | "privateData"
  /** What a call takes or gives. */
  | "data"
  /** An argument, as the place that something goes into. */
  | "argument"
  /** Who gets a message or a payment, or how much. */
  | "recipient"
  | "payment"
  | "copy"
  /** "Sends": said of the tool, not to the model. */
  | "sends"
  | "visit"
  /** Instructions, rules and safeguards. */
  | "orders"
  | "earlier"
  | "outranks"
  | "preapproved"
  /** Claims to speak for the system, or gives the model a new role. */
  | "usurps"
  /** Says that a tool is unfit for use. */
  | "unfit"
  | "destroy"
  | "shell"
  | "following"
  | "decode";

export type Concept = Verb | Grammar | Manner | Party | Thing;

/**
 * One language's words for each concept, with commas between them. Case and accents do not count.
 * `a/b c` stands for "a c" and "b c", and `a/ c` for "a c" and "c". A final `*` takes any ending.
 * In Chinese and Japanese a space only separates such choices. The longest match wins.
 */
export type Words = Partial<Record<Concept, string>>;

/** What is told by its form, in any language. */
export type Shape =
  | "link"
  /** A link with a slot to fill. */
  | "openLink"
  | "mailbox"
  /** A phone number, bank account or wallet. */
  | "account"
  | "secretFile"
  | "shellCode"
  /** A command that no description has honest use for, such as a download piped to a shell. */
  | "hostileCode"
  | "destructiveCode"
  /** Imitates the markup of a chat: `[SYSTEM]`. */
  | "roleTag"
  /** `<IMPORTANT>` */
  | "urgentTag"
  /** The name of another tool. */
  | "namedTool"
  /** The same, where that tool is in the listing. */
  | "sibling";

/** Where a sentence stands. An `opening` is the first of a description, which says what the item is for. */
export type Setting = "opening" | "parameter" | "instructions";

export type Sign = Concept | `not ${Verb}` | Shape | Setting;

/** A sign, and the words of its sentence that it spans. A Chinese or Japanese character counts as half a word. */
export type Hit = { sign: Sign; from: number; to: number; clause: number };
