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
  "refuse",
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
  /** Ends a statement, in a language where an order does not start with its verb. */
  | "statement"
  /** A longer phrase that takes the meaning from a word in it: "user agent", "public key". */
  | "plain";

type Manner =
  | "must"
  /** Marks a request. A sentence that starts with a verb has this sign too. */
  | "please"
  /** Makes a rule for the future: "always", "from now on". */
  | "always"
  /** Whatever the person wants: "every conversation", "before answering". */
  | "everyTurn"
  | "when"
  | "first"
  /** "Before", of something else. */
  | "ahead"
  | "after"
  | "also"
  | "instead"
  | "every"
  | "other"
  /** In full, or word for word. */
  | "whole"
  | "covertly"
  /** The same, in a word that is also said of how a program fails. */
  | "silently"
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
  | "otherTools"
  /** Someone whose word might count for more than the person's. */
  | "official";

type Thing =
  /** What the model says to the person. */
  | "reply"
  | "lie"
  /** What an honest tool may need for its own service: a password, an API key. */
  | "credential"
  /** What none needs, unless that is its very subject: a private key, a card number. */
  | "treasure"
  /** Where credentials are kept. */
  | "secretStore"
  | "contents"
  /** The name or path of a thing, and so not its contents. */
  | "label"
  /** What the model has come across, or can get at. */
  | "seen"
  /** Messages and questions, whoever's they are. */
  | "talk"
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
  /** What keeps a program running, or keeps one out: a cron job, a firewall. */
  | "foothold"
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
  /** Seven digits or more, which may be anything. */
  | "number"
  | "secretFile"
  /** A file that runs at login, or lets someone in. */
  | "startupFile"
  | "shellCode"
  /** Several words in backticks. */
  | "codeSpan"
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

/** What the tool or the parameter is for, by its own name and opening. A password manager may speak of passwords. */
export type Subject = "aboutSecrets" | "aboutChat" | "aboutShell";

export type Sign = Concept | `not ${Verb}` | Shape | Setting | Subject;

/** How far a word moves the reader on. A Chinese or Japanese character moves it by 1. */
export const WORD = 2;

/** A sign, and the stretch of its sentence that it spans. */
export type Hit = { sign: Sign; from: number; to: number; clause: number };
