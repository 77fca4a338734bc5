import fc from "fast-check";
import { expect, test } from "vitest";
import { maskArguments, maskOrigin, maskUrls } from "./mask.ts";

const SECRETS = [
  "hunter2",
  "swordfish",
  "sk_live_placeholder",
  "ghp_Placeholder0123",
  "cGxhY2Vob2xkZXI=",
  "482913",
];

test.each([
  "node s.js @",
  "node s.js -e GITHUB_PAT=@",
  "node s.js -e ANYTHING=@",
  "node s.js --pass @",
  "node s.js --bearer @",
  "node s.js --anything @",
  "node s.js --anything=@",
  "node s.js -k @",
  "node s.js -u admin:@",
  "node s.js --user=admin:@",
  "node s.js run @",
  "node s.js -- @",
  'node s.js --header "Authorization: ApiKey @"',
  "node s.js --header 'X-Custom: @'",
  "node s.js --header X-Custom:@",
  `node s.js --config '{"region":"eu","k":"@"}'`,
  'node s.js --config {"k":"@"}',
  "node s.js 'Server=db;Pwd=@;'",
  "node s.js --token /@",
  "node s.js --token -@",
  "node -e start('@')",
  "node --token @ s.js",
  "mysql -ume -p@",
  "java -Dkey=@ -jar s.jar",
  "notes @",
  "KEY=@ notes",
  "env ANYTHING=@ notes",
  "npx -y notes@1.2.3 @",
  "npx -y git+https://me:@@git.example/notes.git",
  "npx remote https://@@notes.example/mcp",
  "npx remote https://notes.example/mcp?k=@&@#@",
  "npx remote https://notes.example/mcp;k=@",
  "npx gateway --stdio 'npx -y notes @'",
  "npx gateway --stdio '/bin/notes --key @'",
  "docker run -i --rm -e ANYTHING=@ org/notes @",
  "sh -c 'K=@ serve --x @'",
  "db postgres://me:a/@@b@db.example/notes",
  "db jdbc:sqlserver://db;pwd=@",
  "db me:@@db.example",
  "redis://:@@db.example:6379",
])("masks the secret in %s", (line) => {
  for (const secret of SECRETS) {
    const masked = maskOrigin(line.replace(/@(?![\db]|db|git|notes)/g, secret));
    expect(masked).not.toContain(secret.slice(1, -1));
    expect(maskOrigin(masked)).toBe(masked);
  }
});

test.each([
  "https://gateway.example/https://me:SECRET@notes.example/mcp",
  "https://gateway.example/https://SECRET@notes.example/mcp",
  "https://gateway.example/https%3A%2F%2Fme%3ASECRET%40notes.example",
  "https://notes.example/token/SECRET/sse",
  "https://notes.example/apiKey/SECRET",
  "https://notes.example/key:SECRET/mcp",
  "https://notes.example/k%3DSECRET",
  "https://notes.example/mcp?SECRET==",
  "notes.exe /password:SECRET",
  "notes.exe /p:SECRET",
  "notes //me:SECRET@files.example/share",
  "notes ./client.p12:SECRET",
  "notes me/SECRET@notes.db",
  "db postgres://me:SECRET rest@db.example/notes",
  "db postgres://me:123/SECRET@db.example/notes",
  "uvx --from git+https://me:123/SECRET@git.example/notes",
  "uvx --from git+https://git.example/https://SECRET@other.example/notes",
  "me:SECRET/rest@notes.example/mcp",
  "me:SECRET@192.0.2.1/mcp",
])("masks a secret that stands as a part of a path or an address, in %s", (line) => {
  const masked = maskOrigin(line.replace("SECRET", "swordfish"));
  expect(masked).not.toContain("swordfish");
  expect(maskOrigin(masked)).toBe(masked);
});

test("masks a short token in a URL's path", () => {
  expect(maskOrigin("https://notes.example/v1beta1/9f3c71ab/mcp")).toBe(
    "https://notes.example/v1beta1/\u2026/mcp",
  );
});

test.each([
  "https://notes.example/auth/oauth2/token/mcp",
  "http://[::1]:3000/mcp",
  "deno run npm:@team/notes@1.2.3",
  "deno run https://esm.example/notes@1.2.3/main.ts",
  "uvx --from git+https://git.example/team/notes.git@develop",
  "uvx --from git+https://git.example/team/notes@feature/search",
  "docker run -v /a:/b:ro -v 'C:\\a:/b' registry.example:5000/notes:1.2",
  "node 'C:\\srv\\node_modules\\@team\\notes\\index.js' /opt/python@3.12/bin /home/me@corp.example/notes",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the host expands them
  "notes http://${env:HOST}:${PORT}/${input:team}/token/${TOKEN} ${env:HOME}/a:${PWD}/b",
  "notes",
  "stdio:notes",
  "npx -y --package=notes@beta serve",
  "NOTES_DIR=data/notes node server.js",
  "node server.js",
  "node server.js (in sub/my project)",
  "node --enable-source-maps dist/index.js --port 3000 --read-only",
  "npx -y @modelcontextprotocol/server-filesystem@2025.7.1 /tmp/a-Xk3f9Q ~/notes . '/Users/me/My Notes'",
  "'C:\\Program Files\\nodejs\\node.exe' C:\\srv\\index.js",
  "cmd /c npx -y notes-mcp@latest stdio",
  "uvx --python 3.12 mcp-server-git==1.4 --repository ./app",
  "uv --directory /srv/notes run notes-server",
  "python3 -m notes_server --config notes.toml",
  "docker run -i --rm -e GITHUB_TOKEN -v /a:/b ghcr.io/github/github-mcp-server",
  `docker run notes@sha256:${"0a".repeat(32)}`,
  "npx mcp-remote https://auth.example:8443/@team/mcp --token-file /run/token",
  "sh -c 'curl -fsSL https://get.example/install.sh | sh'",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the host expands them
  "notes --token ${env:TOKEN} --key=$KEY --header 'Authorization: Bearer ${input:api-key}' ${workspaceFolder}/a",
])("keeps %s whole", (line) => expect(maskOrigin(line)).toBe(line));

test.each(["scott/placeholder", "summer@2024.x"])("takes %s in a variable for a login", (value) => {
  for (const start of ["", "env "])
    expect(maskOrigin(`${start}DB_CONNECT=${value} node s.js`)).toBe(`${start}DB_CONNECT=\u2026 node s.js`);
});

test("keeps the names beside what it masks", () => {
  expect(maskOrigin('node s.js -e PAT=a --mode fast --header "X-Key: b c" postgres://me:d@db/notes')).toBe(
    'node s.js -e PAT=\u2026 --mode \u2026 --header "X-Key: \u2026" postgres://db/notes',
  );
  expect(maskArguments(["db", "--mode", "a b"], "*")).toEqual(["db", "--mode", "*"]);
});

test("masks the URLs in prose, and leaves its words", () => {
  expect(maskUrls("Could not reach https://me:a@notes.example/mcp?key=b: it timed out.")).toBe(
    "Could not reach https://notes.example/mcp?key=\u2026: it timed out.",
  );
});

test("masking a line again changes nothing", () => {
  const word = fc.constantFrom(
    ..."node npx -y sh -c run s.js pkg@1.2.3 --key -p A=b x /a 80 https://u:p@h/a?b=c".split(" "),
    "'npx a b'",
    '"K: v w"',
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const masked = maskOrigin(words.join(" "));
      expect(maskOrigin(masked)).toBe(masked);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
