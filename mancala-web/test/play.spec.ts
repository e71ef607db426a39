import { expect } from "@playwright/test";
import { PAGE, button, chooseRules, openWithStorage, pit, saved, test, verdict } from "./visit.js";

test("a game against the bot, by keyboard: hint, undo, reload, resign, review, save", async ({ page }) => {
  await page.goto(`${PAGE}#play`);
  await button(page, "Hint").press("Enter");
  await expect(verdict(page)).toContainText(/Play pit \d: /);
  await pit(page, "South", 1).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText(/Your turn.*North played/);
  await button(page, "Undo").press("Enter");
  await expect(button(page, "South's pit 2, 4 seeds")).toBeVisible();
  await pit(page, "South", 3).press("Space");
  await expect(verdict(page)).toContainText("another move");
  await page.reload();
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText("South's pit 3 is empty");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(verdict(page)).toContainText("North wins by resignation");
  await button(page, "Review").click();
  await expect(page.getByText("No clear mistake")).toBeVisible();
  expect(await saved(page)).toMatch(/\[Termination "resignation"].*S3 0-1/s);
});

test("Boqi has dots and no undo, until one chooses to study", async ({ page }) => {
  await page.goto(`${PAGE}#play`);
  await chooseRules(page, "Boqi");
  await page.getByLabel("Two people").check();
  await button(page, "Start the game").click();
  await pit(page, "South", 2).click();
  await expect(verdict(page)).toContainText("North's turn");
  await expect(page.locator(".count:visible")).toHaveCount(0);
  await expect(page.locator(".board:visible .seed")).toHaveCount(72);
  await expect(button(page, "Undo")).toHaveCount(0);
  await page.getByLabel("Study").check();
  await expect(page.locator(".count:visible")).toHaveCount(14);
  await button(page, "Undo").click();
  await expect(verdict(page)).toContainText("South's turn");
});

test("seeds move one by one, unless motion is reduced", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openWithStorage(page, { "mancala.game": "*" });
  await pit(page, "South", 1).waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await pit(page, "South", 1).click();
  for (const inHand of [4, 3, 2, 1, 0]) {
    await expect
      .poll(
        async () => {
          await page.clock.runFor(50);
          return page.locator(".hand .seed").count();
        },
        { intervals: [10] },
      )
      .toBe(inHand);
  }
});

// Version 1 of a stored format: never change it.
test("a stored game opens with its bot and its study", async ({ page }) => {
  await openWithStorage(page, {
    "mancala.game":
      '[MancalaFormat "1"]\n[Rules "boqi"]\n[SouthPlayer "7"]\n[NorthPlayer "human"]\n[Study "yes"]\n[Result "*"]\n\nS2 *\n',
  });
  await expect(page.getByText("North · You")).toBeVisible();
  await expect(page.getByLabel("Study")).toBeChecked();
  await button(page, "New game").click();
  await expect(page.getByRole("slider")).toHaveValue("7");
});

test("a stored game that cannot be read is set aside, and not lost", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": "S3 S3 <b>" });
  await pit(page, "South", 3).click();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  expect(await saved(page)).toBe("S3 S3 <b>");
  await button(page, "Discard it").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the page answers while the strongest bot thinks, and may swap", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": '[Rules "manchester"] [SouthPlayer "11"] *' });
  await expect(verdict(page)).toContainText("Thinking");
  await button(page, "Rulebook").click();
  await page.keyboard.press("Escape");
  await button(page, "Swap sides").click();
  expect(await saved(page)).toContain("swap");
});
