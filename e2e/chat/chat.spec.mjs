import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startPostgres } from "../../packages/stores/src/testing/servers/postgres.mjs";
import { hasDatabases, needsDatabases } from "../../packages/stores/src/testing/servers/process.mjs";
import { startSite } from "./site.mjs";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async stopLater({}, use) {
    const running = [];
    await use((server) => running.unshift(server) && server);
    for (const server of running) await server.stop();
  },
});

/** A prompt takes no answer in its first half second. */
async function press(page, name, role = "button") {
  const control = page.getByRole(role, { name }).last();
  await control.waitFor();
  await page.waitForTimeout(700);
  await control.click();
}

async function send(page, text = "Answer my latest email.") {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.getByRole("button", { name: "Send", exact: true }).click();
}

async function approveTools(page, site) {
  await page.goto(site.url);
  await expect(page.getByText("send_email").first()).toBeVisible();
  await press(page, /^Approve/);
  await expect(page.getByText("send_email")).toHaveCount(0);
}

test(`two instances on Postgres take turns, and restart between question and answer${needsDatabases}`, async ({
  page,
  request: stranger,
  stopLater,
}) => {
  test.skip(!hasDatabases);
  const database = stopLater(await startPostgres());
  const site = stopLater(await startSite({ instances: 2, databaseUrl: database.urls[0] }));
  const log = page.getByRole("log");
  const posted = [];
  page.on("request", (request) => request.method() === "POST" && posted.push(request));
  const repeat = (request, from = page.request) => from.post(request.url(), { data: request.postDataJSON() });

  await approveTools(page, site);
  const approval = posted[0];
  await send(page);
  await press(page, "Allow once");
  await expect(log).toContainText("bookings@venue.example");
  await expect(log).toContainText(/result.*read_inbox|read_inbox.*result/);
  await expect(page.getByRole("button", { name: "Allow once" })).toBeVisible();

  await site.restart();
  expect(site.sent()).toEqual([]);
  await press(page, "Allow once");
  await expect(log).toContainText("Done. Sent to bookings@venue.example.");
  const mail = { to: "bookings@venue.example", subject: "Re: Your room for Friday" };
  expect(site.sent()).toEqual([mail]);

  await test.step("nothing that the browser sent works twice, on either instance, or for another person", async () => {
    const [answer, resumption] = posted.slice(-2);
    for (const from of [page.request, page.request, stranger]) {
      for (const decision of [approval, answer]) {
        expect(await (await repeat(decision, from)).json()).toMatchObject({ code: "stale-decision" });
      }
      expect(await (await repeat(resumption, from)).text()).not.toContain("Sent to");
    }
    expect(site.sent()).toEqual([mail]);
  });
});

test("on the memory store, a grant spares a question, an edit is what is sent, and a no stops the model", async ({
  page,
  stopLater,
}) => {
  const site = stopLater(await startSite({ instances: 1 }));
  const log = page.getByRole("log");
  await approveTools(page, site);
  await send(page);
  await press(page, "More ways to allow");
  await press(page, "Allow in this conversation", "menuitem");
  await press(page, "Allow in this conversation");

  await expect(log).toContainText("bookings@venue.example");
  // Until then its button is still fading in.
  await expect(page.getByRole("button", { name: "Allow once" })).toHaveCSS("opacity", "1");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await press(page, "Edit");
  await page.getByRole("textbox", { name: "subject" }).fill("Friday");
  await press(page, "Allow as edited");
  await expect(log).toContainText("Done.");

  await send(page);
  await expect(log).toContainText("Used read_inbox");
  await press(page, /^Deny$/);
  await expect(log).toContainText("I have stopped.");
  expect(site.sent()).toEqual([{ to: "bookings@venue.example", subject: "Friday" }]);
});
