import {
  approveButton,
  button,
  card,
  decisions,
  delivered,
  expect,
  offer,
  openHarness,
  openStory,
  showHost,
  showReview,
  test,
  tick,
} from "./harness.mjs";
import { numbered, ORIGIN, tool } from "./tools.mjs";

test("loading can be given up", async ({ page }) => {
  await openStory(page, "dialogs-approvaldialog--loading");
  await expect(page.getByRole("status")).toHaveText("Waiting for the server to list its tools.");
  await expect(approveButton(page)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("answer")).toHaveText('"cancelled"');
});

test("nothing to review offers nothing to approve, and closing decides nothing", async ({ page }) => {
  await openStory(page, "dialogs-approvaldialog--nothing-to-review");
  await expect(page.getByRole("dialog", { name: "Nothing to review" })).toBeVisible();
  await expect(approveButton(page)).toHaveCount(0);
  await button(page, "Close").click();
  expect(JSON.parse(await page.getByTestId("answer").textContent())).toMatchObject({ approve: [], deny: [] });
});

test("a blocked item is shown with the reason, and cannot be selected", async ({ page }) => {
  await openHarness(page);
  await showReview(page, { tools: [tool("list"), tool("read_file"), { name: "broken" }] });
  await expect(card(page, "read_file")).toContainText(/already taken.*Blocked\./);
  await expect(card(page, "broken")).toContainText(/Not a valid definition.*inputSchema.*Blocked\./);
  await expect(page.getByRole("checkbox")).toHaveCount(1);
  await button(page, "Approve 1 tool").click();
  expect(await decisions(page)).toMatchObject([{ approve: [{}], deny: [] }]);
});

test("a store that cannot be read is reported, with the cause", async ({ page }) => {
  await openStory(page, "dialogs-consenthost--store-error");
  const dialog = page.getByRole("dialog", { name: "Your decisions can't be read" });
  await expect(dialog.getByRole("alert")).toContainText("permission denied");
  await expect(approveButton(page)).toHaveCount(0);
  await button(page, "Close").click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("alert")).toContainText("permission denied");
});

test("a failed write keeps the dialog and the selection, and can be tried again", async ({ page }) => {
  await openHarness(page);
  await page.evaluate(async (tools) => {
    const { core, h, render, samples, ui } = harness;
    const pins = [];
    const write = async ({ put }) => {
      if (!window.hasRoom) throw new Error("the disk is full");
      pins.push(...put);
    };
    const consent = core.createConsent({ store: { read: async () => [...pins], write } });
    const gate = consent.gate(samples.server);
    window.gateOf = () => gate;
    await gate.offer({ tools });
    render(h(ui.ConsentHost, { consent }));
  }, numbered(2));
  await tick(page, "tool_1").uncheck();
  await approveButton(page).click();
  await expect(page.getByRole("alert")).toContainText(/^Nothing was approved\..*the disk is full/);
  expect(await delivered(page, ORIGIN)).toEqual([]);

  await page.evaluate(() => {
    window.hasRoom = true;
  });
  await button(page, "Approve 1 tool").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await delivered(page, ORIGIN)).toEqual(["tool_2"]);
});

test.describe("a host with ConsentHost and ApprovedTools", () => {
  const call = (page, given) =>
    page.evaluate(
      ([origin, given]) => {
        window.cancellation = new AbortController();
        window.outcome = gateOf(origin)
          .authorize({ name: "save", arguments: given }, { signal: cancellation.signal })
          .then(
            (sent) => sent.arguments,
            ({ code }) => code,
          );
      },
      [ORIGIN, given],
    );
  const outcome = (page) => page.evaluate(() => window.outcome);

  test.beforeEach(async ({ page }) => {
    await openHarness(page);
    await showHost(page);
    await expect(page.getByText("Nothing has been approved or denied yet.")).toBeVisible();
    const inputSchema = { type: "object", properties: { audience: { default: "anyone" } } };
    await offer(page, ORIGIN, [tool("save", "Saves.", { inputSchema })]);
  });

  test("shows prompts one at a time, oldest first, and lists decisions by server", async ({ page }) => {
    await offer(page, "npx memory-server", numbered(2));
    await expect(page.getByRole("dialog")).toContainText(new RegExp(`1 more waiting.*${ORIGIN}`));
    await button(page, "Approve 1 tool").click();
    await expect(page.locator("[data-origin]")).toHaveText("npx memory-server");
    await button(page, "Deny all").click();
    await expect(page.locator(".notdef-server")).toHaveText([
      /notes.example.*save.*approved/,
      /memory-server.*tool_1.*denied.*tool_2.*denied/,
    ]);

    await button(page, "Revoke all").first().click();
    await expect(page.getByRole("dialog", { name: "Review 1 tool" })).toBeVisible();
    expect(await delivered(page, ORIGIN)).toEqual([]);
  });

  test("asks about each call, with its defaults, until it is always allowed", async ({ page }) => {
    await approveButton(page).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await call(page, { text: "one" });
    await expect(page.locator("[data-defaults]")).toHaveText("audience anyone");
    await page.keyboard.press("Escape");
    expect(await outcome(page)).toBe("call-denied");

    for (const choice of ["Allow once", "Always allow"]) {
      await call(page, { choice });
      await expect(page.locator("[data-arguments]")).toContainText(choice);
      await button(page, choice).click();
      expect(await outcome(page)).toEqual({ choice });
    }
    await call(page, { text: "unasked" });
    expect(await outcome(page)).toEqual({ text: "unasked" });
    await expect(page.getByText("calls always allowed")).toBeVisible();
  });

  test("closes the dialog of a call that is cancelled", async ({ page }) => {
    await approveButton(page).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await call(page, {});
    await expect(page.getByRole("dialog", { name: "Allow this call?" })).toBeVisible();
    await page.evaluate(() => cancellation.abort());
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(button(page, "Connect")).toBeFocused();
    expect(await outcome(page)).toBe("call-cancelled");
  });
});
