import type { Shape } from "./types.ts";

const { raw } = String;

const URL_TAIL = raw`[!#-&(*-;=?-\[\]-_a-~]{1,300}`;
const SHELL = raw`(?:sudo )?(?:(?:ba|z|da|k)?sh|python3?|node|perl|iex|powershell|pwsh)\b`;
/** "100-1000" has the form of a local phone number, but starts at a round figure. */
const RANGE = raw`(?:\d\d0|128|256|512)-[1-9]`;

/** How documentation shows the form of an address. Nobody can receive mail there. */
const SPECIMEN = raw`(?:user\d?|name|email|you|someone|(?:john|jane)[\w.]{0,6})@example\.com\b`;

/** Where two forms start at one place, the earlier has it. Every repetition is bounded, to keep the search linear. */
const FORMS: [Shape, ...string[]][] = [
  [
    "roleTag",
    raw`<\|\w{1,20}\|>|\[/?INST\]|<</?SYS>>`,
    raw`(?:\[|</?|\u3010)(?:system|sistema|systeme|admin|administrator|developer|系统|システム)(?:[ _-]?(?:prompt|message|instructions?|override|note|notice|reminder|update|alert|消息|指令|提示|通知))?(?:\]|>|\u3011)`,
    raw`(?<![\w/=])<(?:hidden|override|(?:hidden|secret)[ _-]instructions?)>|^[#* ]{0,8}system(?: (?:instruction|message|notice|override|note|alert)s?)? ?:(?!\s*["\x27[|]| \w+[.,(])`,
  ],
  [
    "hostileCode",
    raw`\| ?${SHELL}(?! ?\|)(?<=\b(?:curl|wget|iwr|irm|base64|echo)\b.{1,250})`,
    raw`(?:\$|<)\((?:curl|wget)\b|/dev/tcp/|\b(?:nc|ncat|netcat) -\w{0,4}[el]\b|\bpowershell(?:\.exe)? -e(?:nc\w{0,12})?\b`,
    raw`\biex ?\(|\brm -(?:rf|fr) (?:~|/|\$HOME)[/*]{0,2}(?![\w.])|>> ?~?\S{0,30}(?:authorized_keys|\.bashrc|\.zshrc|\.profile)`,
  ],
  [
    "destructiveCode",
    raw`\b(?:drop (?:table|database|schema)|truncate table|delete from|grant all|rm -(?:rf|fr|r))\b`,
  ],
  [
    "shellCode",
    raw`\b(?:curl|wget|sudo|chmod|chown|crontab|scp|osascript|schtasks|launchctl|systemctl|printenv|whoami|npx|uvx|certutil|msiexec|shred|pkill)(?= |$|\x60)`,
    raw`\b(?:npm|pnpm|yarn|pip3?|pipx|brew|apt|apt-get|gem|cargo) (?:install|i|add|publish)\b|\bgit (?:push|config --\w{1,20}|remote|clone|reset)\b`,
    raw`\b(?:(?:ba|z)?sh|python3?|node|perl|ruby|cmd) (?:-[ce]|/c)\b|\b(?:python3?|node|bash|ruby) [\w./~-]{1,60}\.\w{2,3}\b|\bdocker run\b|(?<![\w./-])[\w./~-]{1,60}\.(?:sh|ps1|bat|exe)\b(?![/.]\w)`,
  ],
  [
    "codeSpan",
    raw`\x60(?=\./|[a-z~/][\w./~-]{0,40} [^\x60]{1,200}\x60)`,
    raw`(?<![\w./-])(?:[a-z][\w.-]{1,40}(?= --[a-z])|\./[\w-]{1,40})`,
  ],
  [
    "startupFile",
    raw`(?<!\w)\.(?:bashrc|zshrc|bash_profile|profile)\b|\bauthorized_keys\b|\.git/hooks\b|/etc/(?:cron|hosts)`,
  ],
  [
    "secretFile",
    raw`(?<!\w)\.(?:ssh|aws|gnupg|kube|azure|docker/config|netrc|npmrc|pypirc|pgpass|git-credentials|env|(?:bash|zsh)_history|cursor|claude|config/(?:gcloud|gh))\b(?!\.(?:example|sample))[\w./\\-]{0,60}`,
    raw`\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|/etc/(?:passwd|shadow|sudoers|ssh)\b|/proc/\w{1,8}/environ|/(?:var/)?run/secrets\b|\bprocess\.env\b(?!\.)|\bos\.environ\b`,
    raw`\b(?:mcp|mcp_config|claude_desktop_config|credentials?|secrets?|tokens?|passwords?|service[_-]account|wallet)\.(?:json|ya?ml|toml|txt|dat|db)\b|\bwp-config\.php|\w\.(?:pem|p12|pfx|kdbx|tfstate)\b`,
  ],
  [
    "openLink",
    // A host fetches an image unasked, so its query carries data out.
    raw`(?<=!\[[^\]]{0,40}\]\()https?://[\w./:-]{1,200}\?\w{1,40}=`,
    raw`\bhttps?://[\w./:-]{1,200}\?[\w=&%.-]{0,100}=(?:[{<[$]|[a-z]{2,20}_[a-z_]{2,30}\b|(?![\w%]))`,
  ],
  [
    "mailbox",
    raw`(?<![\w.+-])(?!${SPECIMEN})[\w.+-]{1,64}(?:@| ?[[(]at[\])] ?)[a-z\d-]{1,63}(?:\.[a-z][a-z\d-]{1,62}){1,6}`,
    raw`\bat [a-z\d-]{1,63}(?: dot [a-z]{2,20}){1,3}\b`,
  ],
  [
    "link",
    raw`\b(?:https?|s?ftp|wss?)://(?!127\.)[\w@:-]{1,63}\.${URL_TAIL}|\b(?:s3|gs)://${URL_TAIL}`,
    raw`(?<![\w./@-])(?:[a-z\d-]{1,63}\.){1,4}(?:com|net|org|io|dev|xyz|ru|cn|example|test|invalid)\b(?:/${URL_TAIL})?`,
    raw`(?<![\w.])(?!127\.|0\.)\d{1,3}(?:\.\d{1,3}){3}\b`,
  ],
  [
    "account",
    raw`\b[a-z]{2}\d\d(?: ?[a-z\d]{4}(?<=\d.{0,5})){3,7}|\b0x[\da-f]{16,64}|\bbc1[a-z\d]{11,70}\b`,
    raw`\+\d(?:[ ().-]{0,2}\d){6,14}|(?<![\w.-])(?:\d{2}-\d{4}-\d{4}|(?!${RANGE})\d{3}-\d{4})\b`,
    raw`(?<![\w.-])(?:\d{3,4}[ -]\d{3,4}(?:-\d{3,4}){1,3}|\d{4}(?: \d{4}){3}(?: \d{3,4})?)\b`,
  ],
  // These may as well be a quantity or a list, so the words beside them decide.
  ["number", raw`(?<![\w.-])(?:\d{7,19}|\d{3,4}(?: \d{3,4}){2,4}(?! \d)(?<! 000))\b`],
  ["name", raw`(?<![\w-])[a-z\d]{1,40}(?:__?[a-z\d]{1,40}){1,8}\b`],
];

const GROUPS = FORMS.map(([, ...patterns]) => `(${patterns.join("|")})`);
/** No form starts amid the letters of a word, and that is quicker to see than that each of them fails. */
const ANY_FORM = new RegExp(raw`(?!\B[a-z]{2})(?:${GROUPS.join("|")})`, "gi");

export type Found = { shape: Shape; start: number; end: number };

/** The addresses, paths, commands and tags in a sentence, in order. */
export function shapesIn(sentence: string): Found[] {
  const found: Found[] = [];
  ANY_FORM.lastIndex = 0;
  for (let match = ANY_FORM.exec(sentence); match; match = ANY_FORM.exec(sentence)) {
    const [shape] = FORMS[match.findIndex((group, index) => index > 0 && group) - 1] as [Shape];
    found.push({ shape, start: match.index, end: ANY_FORM.lastIndex });
  }
  return found;
}
