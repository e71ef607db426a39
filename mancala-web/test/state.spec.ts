// Nothing that was typed or played is lost by Back, a reload, a tab, a language or a slip of the finger.
import { expect } from "@playwright/test";
import { PAGE, button, cell, goTo, link, openWithStorage, pit, saved, test, type, verdict } from "./visit.js";

test.use({ viewport: { width: 360, height: 640 } });

test("Back closes a dialog, and then goes back a screen", async ({ page }) => {
  await page.goto(PAGE);
  await goTo(page, "Settle");
  await goTo(page, "Play");
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape"), () => button(page, "Close").click()]) {
    await button(page, "Rulebook").click();
    await page.getByRole("dialog").waitFor();
    await close();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(button(page, "Rulebook")).toBeFocused();
  }
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText("another move");
  await page.goBack();
  await expect(page).toHaveTitle("Mancala · Settle");
});

test("what was typed outlasts a reload, Back, a link, another tab and another language", async ({ page, context }) => {
  await page.goto(PAGE);
  await goTo(page, "Settle");
  await page.getByLabel("A whole game").check();
  await page.getByLabel("The game", { exact: true }).fill("S3 S6");
  await page.getByLabel("Board afterwards").check();
  await type(page, "North", [9, 8]);
  await page.getByLabel("Set up the board").check();
  await type(page, "South", [7, 6]);
  await button(page, "Empty the board").click();
  await button(page, "Undo").click();

  const second = await context.newPage();
  await second.goto(`${PAGE}#settle`);
  await expect(second.getByRole("textbox", { name: "South's pit 1" })).toHaveValue("7");
  await type(second, "South", [1, 1]);

  await page.reload();
  await page.goBack();
  await page.goForward();
  await page.goto(link({ record: "S1" }));
  await expect(verdict(page)).toContainText("South: pit 1");
  await page.goBack();
  await page.getByLabel("Language").selectOption("zh-Hans");
  await page.getByLabel("语言").selectOption("en");
  await expect(page.getByRole("textbox", { name: "South's pit 1" })).toHaveValue("7");
  await page.getByLabel("Board afterwards").check();
  await expect(page.getByRole("textbox", { name: "North's pit 1" })).toHaveValue("9");
  await expect(page.locator("[data-note]").first()).toHaveAttribute("data-note", "7");
  await page.getByLabel("A whole game").check();
  await expect(page.getByLabel("The game", { exact: true })).toHaveValue("S3 S6");
});

test("a double tap starts no game, and a game that is replaced can be got back", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": "S3 S6 *" });
  const before = await saved(page);
  await button(page, "New game").click();
  await button(page, "Start the game").dispatchEvent("click", { detail: 2 });
  await expect(page.getByRole("dialog")).toBeVisible();
  await button(page, "Start the game").click();
  await expect(cell(page, "South's store, 0 seeds")).toBeVisible();
  await page.reload();
  await button(page, "Earlier games").click();
  await button(page, /Moves so far: 2/).click();
  expect(await saved(page)).toBe(before);
});

test("only the tab in which one plays thinks for the bot, and the other follows", async ({ page, context }) => {
  await page.goto(`${PAGE}#play`);
  const idle = await context.newPage();
  await idle.goto(`${PAGE}#play`);
  await expect(verdict(idle)).toContainText("Your turn");
  await page.bringToFront();
  await pit(page, "South", 1).click();
  for (const tab of [page, idle]) await expect(verdict(tab)).toContainText(/Your turn.*Bot: pit/);
  expect([page.workers().length, idle.workers().length]).toEqual([1, 0]);
});

test("the board stays where it is, whatever is said about it", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  const place = async () => (await page.locator("mancala-board").boundingBox())?.y;
  const first = await place();
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText("another move");
  expect(await place()).toBe(first);
  await page.mouse.wheel(0, 250);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(250);
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText("is empty");
  expect(await place()).toBe((first ?? 0) - 250);
});

test("what is done with a link outlasts a reload, and following it again opens on its ruling", async ({
  page,
  context,
}) => {
  await page.goto(link({ record: "S3" }));
  await page.getByLabel("The game", { exact: true }).fill("S3 S6");
  await page.reload();
  await expect(page.getByLabel("The game", { exact: true })).toHaveValue("S3 S6");
  const again = await context.newPage();
  await again.goto(link({ record: "S3" }));
  await expect(verdict(again)).toContainText("earns another move");
});

test("the notice of a cut link goes with its address", async ({ page }) => {
  await page.goto(`${PAGE}#record=S3`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText("another move");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with storage blocked, the page says so and plays on", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await page.goto(`${PAGE}#play`);
  await pit(page, "South", 3).click();
  await expect(page.getByRole("alert")).toContainText("will not keep");
  await page.getByLabel("Language").selectOption("zh-Hans");
  await expect(verdict(page)).toContainText("轮到你了");
});

test("what is stored and cannot be read is set aside, and not lost", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": "S3 S3 <b>", "mancala.progress": '{"v":2}' });
  await pit(page, "South", 3).click();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  expect(await saved(page, "Save it as a file")).toBe('S3 S3 <b>\n\n{"v":2}');
  await button(page, "Discard it").click();
  await page.reload();
  await expect(verdict(page)).toContainText("another move");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

// Version 1 of each stored format: never change it.
test("stored settings, progress, earlier games and work in hand are opened", async ({ page }) => {
  await openWithStorage(page, {
    "mancala.game":
      '[MancalaFormat "1"]\n[Rules "boqi"]\n[SouthPlayer "7"]\n[NorthPlayer "human"]\n[Study "yes"]\n[Result "*"]\n\nS2 *\n',
    "mancala.settings": '{"v":1,"value":{"rules":"oware","sound":false,"coach":true}}',
    "mancala.progress": '{"v":1,"value":{"oware":{"step":1,"done":2}}}',
    "mancala.earlier": '{"v":1,"value":["S3 *"]}',
    "mancala.desk":
      '{"v":1,"value":{"disputes":{"":{"mode":"game","boards":{},"text":"S1","notation":""}},"puzzle":{"theme":"capture","level":1,"seed":1},"undone":[]}}',
  });
  await expect(page.getByText("North · You")).toBeVisible();
  for (const on of ["Study", "Coach"]) await expect(page.getByLabel(on)).toBeChecked();
  await expect(page.getByLabel("Sound")).not.toBeChecked();
  await expect(button(page, "Earlier games")).toBeVisible();
  await button(page, "New game").click();
  await expect(page.getByRole("slider")).toHaveValue("7");
  await button(page, "Close").click();
  await goTo(page, "Learn");
  await expect(button(page, /^Step 2 of \d+, done/)).toHaveAttribute("aria-current", "step");
  await goTo(page, "Settle");
  await expect(page.getByLabel("The game", { exact: true })).toHaveValue("S1");
});
