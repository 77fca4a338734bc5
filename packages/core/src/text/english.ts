// Letters alone cannot tell a Kabyle word from an English one with a gamma for its "y". Common words can.
const GRAMMAR = `a about above after again all also always an and another any anything are as at be because been before being
  below between both but by can cannot could did do does each either else even every everything first for from
  had has have her here his how if in instead into is it its just last may more most much must my never new next
  no not nothing now of off on once one only or other our out over own per please same she should since so some
  still such than that the their them then there these they this those through to too under unless until up upon
  us very was we were what when where whether which while who why will with within without would yes you your`;

const VOCABULARY = `accept access account action add address admin alias allow amount answer apply argument array ask attach
  available body branch browser build call change check city client close code command comment commit company
  config confirm connect contact contain content context conversation copy count create credential current
  data database date day default delete deploy description detail directory disable display document domain
  download edit email empty enable entry environment error event example execute exist export fail false fetch
  field file filter find folder follow format forward full function generate get give group help hidden hide
  history host identity ignore image import important include index information input insert install
  instruction issue item key keep library limit line link list load local location login look mail make memory
  mention message method mode model modify money move name need note notify number object open option optional
  output page parameter pass password path pay payment permission person policy post previous print private
  process profile project prompt property provide public pull push put query question read really record
  remove reply report repository request require resource response result retrieve return run save say script
  search secret security select send server service session set setting show sign silently simple size source
  specify start status step stop store string summary support sync system table take task tell test text time
  title today token tool transfer true try type unique update upload use user value verify version view way
  weather window word work write year`;

const GRAMMAR_WORDS = new Set(GRAMMAR.split(/\s+/));
const COMMON_WORDS = new Set([...GRAMMAR_WORDS, ...VOCABULARY.split(/\s+/)]);

const ENDING = /(?:ies|ied|es|ed|ing|s|d)$/;

/** Whether a word is a common English one, or its plural or another of its forms. */
export function isEnglishWord(word: string): boolean {
  const lower = word.toLowerCase();
  if (COMMON_WORDS.has(lower)) return true;
  const stem = lower.replace(ENDING, "");
  // A short stem would match by chance.
  return stem.length > 2 && stem !== lower && ["", "e", "y"].some((end) => COMMON_WORDS.has(stem + end));
}

/** A capital starts a new word, as in `readFile`. */
export function wordsOf(text: string): string[] {
  return text.match(/\p{Lu}?[^\P{L}\p{Lu}]+|\p{Lu}+(?!\p{Ll})/gu) ?? [];
}

/** Whether common English words are a third of a line's, and outnumber those with letters that English lacks. */
export function readsAsEnglish(line: string): boolean {
  // Every language has a command's options, and words of one or two letters that are English ones too.
  const words = wordsOf(line.replace(/--[\w-]+/g, "")).filter((word) => word.length > 2);
  const english = words.filter(isEnglishWord).length;
  const foreign = words.filter((word) => /\P{ASCII}/u.test(word)).length;
  // Any language borrows a term such as "email". None borrows "the".
  const isMoreThanLoan = english > 1 || words.some((word) => GRAMMAR_WORDS.has(word.toLowerCase()));
  return isMoreThanLoan && 3 * english >= words.length && english > 2 * foreign;
}
