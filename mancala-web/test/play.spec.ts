import { expect } from "@playwright/test";
import { PAGE, button, chooseRules, expectAccessible, openWithStorage, pit, saved, test, verdict } from "./visit.js";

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

test("every game has its line in both languages, and a move of it is played", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": "*" });
  for (const language of ["中文", "English"]) {
    await button(page, language).click();
    await page.locator(".rules:visible").click();
    await expect(page.locator(".preset small")).not.toHaveCount(0);
    await expect(page.locator(".preset small:empty")).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
  await button(page, "New game").click();
  await page.locator(".preset").first().waitFor();
  const names = await page.locator(".preset strong").allTextContents();
  await page.keyboard.press("Escape");
  for (const name of names) {
    await chooseRules(page, name);
    await button(page, "Start the game").click();
    await pit(page, "South", 2).click();
    await expect(verdict(page), name).toContainText("South played pit 2.");
  }
});

test("a player chooses a direction, reseeds into debt, and is still there after a reload", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openWithStorage(page, {
    "mancala.game": '[Rules "o-an-quan"] [Start "0,0,0,0,0:0/0,1,0,2,0:5/N/ends=34M,8M"] *',
  });
  await page.getByRole("radio", { name: "↻ Clockwise" }).check();
  await pit(page, "North", 2).click();
  await page.reload();
  await expect(verdict(page)).toContainText(/North played pit 2 clockwise.*South takes 5 seeds out of the store/);
  await expect(page.getByRole("img", { name: "South's store, a debt of 5" })).toHaveText("-5");
  await expect(page.getByRole("img", { name: "the end square after North's row, 8 seeds, mandarin" })).toHaveText("8");
  await expectAccessible(page);
  expect(await saved(page)).toContain("N2<");
});

test("a piece stays on the board until the step that takes it", async ({ page }) => {
  const record = '[Rules "o-an-quan"] [Start "1,0,1,0,0:20/1,1,1,1,1:20/S/ends=3M,0M"] S3 *';
  await page.goto(`${PAGE}#${String(new URLSearchParams({ record, v: "1" }))}`);
  await expect(page.getByRole("img", { name: "the end square after South's row, 0 seeds", exact: true })).toBeVisible();
  await button(page, /South lifts 1 seed/).click();
  await expect(page.getByRole("img", { name: "the end square after South's row, 3 seeds, mandarin" })).toBeVisible();
});

test("a finished round offers the next, or says who won the series", async ({ page }) => {
  const round = (start: string) => ({ "mancala.game": `[Rules "congkak"] [SeriesRound "2"] [Start "${start}"] *` });
  await openWithStorage(page, round("22,0,2,2,1,0,0:4/0,0,0,0,0,0,1:66/N/burnt=N1,N2,N3,N4,N5"));
  await pit(page, "North", 7).click();
  await button(page, "Next round").click();
  await expect(verdict(page)).toContainText(/South's turn.*Round 3/);
  await expect(page.getByRole("button", { name: ", burnt" })).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(verdict(page)).toContainText("North wins the series");

  await openWithStorage(page, round("0,0,0,0,1,0,0:94/0,0,0,0,0,0,3:0/N/burnt=S1"));
  await pit(page, "North", 7).click();
  await expect(verdict(page)).toContainText("South wins the series");
  await expect(button(page, "Next round")).toHaveCount(0);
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
