import { expect } from "@playwright/test";
import {
  PAGE,
  button,
  cell,
  chooseRules,
  expectAccessible,
  goTo,
  openWithStorage,
  pit,
  resign,
  saved,
  test,
  verdict,
} from "./visit.js";

const AGAINST_BOT = '[SouthPlayer "human"] [NorthPlayer "11"]';

test("a game against the bot, by keyboard: hint, undo, redo, reload, resign, review, save", async ({ page }) => {
  await page.goto(`${PAGE}#play`);
  await button(page, "Hint").press("Enter");
  await expect(verdict(page)).toContainText(/Play pit \d: /);
  await pit(page, "South", 1).press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText(/Your turn.*You: pit 2.*Bot: pit/);
  const played = await saved(page);
  await button(page, "Undo").press("Enter");
  await expect(button(page, "South's pit 2, 4 seeds")).toBeVisible();
  await button(page, "Redo").press("Enter");
  expect(await saved(page)).toBe(played);
  await button(page, "Undo").press("Enter");
  await pit(page, "South", 3).press("Space");
  await expect(verdict(page)).toContainText("another move");
  await page.reload();
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText("Your pit 3 is empty.");
  await resign(page);
  await expect(verdict(page)).toContainText("North wins by resignation");
  expect(await saved(page)).toMatch(/\[Termination "resignation"].*S3 0-1/s);
  await button(page, "Review").click();
  await expect(page.getByText("No clear mistake")).toBeVisible();
  await button(page, "Back to the game").click();
  await button(page, "Undo").click();
  expect(await saved(page)).toContain("S3 *");
});

test("the front door's game holds on every screen, and a tap on its board begins to play", async ({ page }) => {
  await page.goto(PAGE);
  await chooseRules(page, "Oware");
  await button(page, "Done").click();
  await pit(page, "South", 2).click();
  await expect(verdict(page)).toContainText("You: pit 2");
  for (const screen of ["Learn", "Puzzles", "Settle", "Play"]) {
    await goTo(page, screen);
    await expect(page).toHaveTitle(`Mancala · ${screen}`);
    await expect(button(page, "Oware: change the rules")).toBeVisible();
  }
});

test("one's own row is nearest, and the focus stays on the page after a swap", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": '[Rules "manchester"] [SouthPlayer "11"] *' });
  await button(page, "Swap sides").press("Enter");
  await expect(verdict(page)).toBeFocused();
  const [mine, theirs] = await Promise.all([pit(page, "North", 1).boundingBox(), pit(page, "South", 1).boundingBox()]);
  expect(mine?.y).toBeGreaterThan(theirs?.y ?? Infinity);
  expect(mine?.x).toBeLessThan(theirs?.x ?? 0);
  expect(await saved(page)).toContain("swap");
});

test("the coach says why a move was a mistake, and offers it back before the bot answers", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": `${AGAINST_BOT} [Start "0,0,8,0,1,1:8/8,1,0,1,0,0:20/S"] *` });
  await page.getByLabel("Coach").check();
  await pit(page, "South", 5).click();
  await expect(verdict(page)).toContainText(/There was a better move\.Starting with pit 6, you/);
  await page.reload();
  await button(page, "Show me").click();
  await expect(verdict(page)).toContainText(/not your game:You: pit 6/);
  await button(page, "Back to the game").click();
  await expect(cell(page, "South's store, 8 seeds")).toBeVisible();
  await button(page, "Take it back").click();
  expect(await saved(page)).toMatch(/\n\*\n$/);
});

test("a win is cheered, and a tap after the end leaves the result", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": '[NorthPlayer "2"] [Start "0,0,0,0,0,1:30/1,1,1,0,0,0:14/S"] *' });
  await pit(page, "South", 6).click();
  await pit(page, "South", 1).click();
  await expect(verdict(page)).toContainText(/You win!.*31 You.*17 Bot/);
  await expectAccessible(page);
  await button(page, "Try a stronger bot").click();
  expect(await saved(page)).toContain('[NorthPlayer "3"]');
});

test("Boqi has dots and no undo, until one chooses to study", async ({ page }) => {
  await page.goto(`${PAGE}#play`);
  await chooseRules(page, "Boqi");
  await page.getByLabel("Someone here").check();
  await button(page, "Start the game").click();
  await pit(page, "South", 2).click();
  await expect(verdict(page)).toContainText("North's turn");
  await expect(page.locator(".count:not(:empty)")).toHaveCount(0);
  await expect(page.locator(".cell .seed")).toHaveCount(72);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.getByLabel("Study").check();
  await expect(page.locator(".count:not(:empty)")).toHaveCount(14);
  await button(page, "Undo").click();
  await expect(verdict(page)).toContainText("South's turn");
});

test("seeds move one by one, each with a sound that can be turned off", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openWithStorage(page, { "mancala.game": "*" });
  await page.evaluate(() => {
    const heard: (number | string)[] = [];
    Object.assign(window, { heard });
    OscillatorNode.prototype.start = () => heard.push("tone");
    OscillatorNode.prototype.stop = () => undefined;
    addEventListener("step", ({ target }) =>
      heard.push((target as Element).shadowRoot?.querySelectorAll(".hand .seed").length ?? -1),
    );
  });
  await pit(page, "South", 1).click();
  await expect(verdict(page)).toContainText("North's turn");
  await page.getByLabel("Sound").uncheck();
  await pit(page, "North", 1).click();
  await expect(verdict(page)).toContainText("South's turn");
  expect(await page.evaluate<string>("heard.join(' ')")).toMatch(/^4 tone 3 tone 2 tone 1 tone 0( 0)* 4 3 2 1 0( 0)*$/);
});

test("a move of every game is played", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": "*" });
  await button(page, "New game").click();
  await page.locator(".preset").first().waitFor();
  const names = await page.locator(".preset strong").allTextContents();
  await page.keyboard.press("Escape");
  for (const name of names) {
    await chooseRules(page, name);
    await button(page, "Start the game").click();
    await pit(page, "South", 2).click();
    if (name === "Ô ăn quan") await button(page, "pit 2 counter-clockwise").click();
    await expect(verdict(page), name).toContainText("South: pit 2");
    expect(await page.locator("[data-pairs]").count()).toBe({ Togyzkumalak: 18, Bestemshe: 10 }[name] ?? 0);
  }
});

test("a player chooses a direction, reseeds into debt, and is still there after a reload", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openWithStorage(page, {
    "mancala.game": '[Rules "o-an-quan"] [Start "0,0,0,0,0:0/0,1,0,2,0:5/N/ends=34M,8M"] *',
  });
  await expect(verdict(page)).toContainText("tap an arrow");
  await pit(page, "North", 3).click();
  await pit(page, "North", 2).click();
  await expect(button(page, "pit 2 clockwise")).toHaveText("→");
  await expectAccessible(page);
  await button(page, "pit 2 clockwise").click();
  await page.reload();
  await expect(verdict(page)).toContainText(/North: pit 2 clockwise.*South takes 5 seeds out of the store/);
  await expect(cell(page, "South's store, -5 seeds")).toHaveText("-5");
  await expect(cell(page, "the end square after North's row, 8 seeds, mandarin")).toHaveText("8");
});

test("a series keeps all its rounds, and says who won it", async ({ page }) => {
  const round = (start: string) => ({ "mancala.game": `[Rules "congkak"] [SeriesRound "2"] [Start "${start}"] *` });
  await openWithStorage(page, round("22,0,2,2,1,0,0:4/0,0,0,0,0,0,1:66/N/burnt=N1,N2,N3,N4,N5"));
  await pit(page, "North", 7).click();
  await expect(verdict(page)).toContainText(/The round is over.*out of the next round/);
  await button(page, "Next round").click();
  await page.reload();
  await expect(page.getByRole("button", { name: ", burnt" })).toHaveCount(3);
  await expect(page.getByText("Round 2: North wins")).toBeVisible();
  await resign(page);
  await expect(verdict(page)).toContainText("North wins the series");
  expect(await saved(page)).toMatch(/SeriesRound "2".*N7 0-1.*SeriesRound "3".*resignation/s);

  await openWithStorage(page, round("0,0,0,0,1,0,0:94/0,0,0,0,0,0,3:0/N/burnt=S1"));
  await pit(page, "North", 7).click();
  await expect(verdict(page)).toContainText("South wins the series");
  await expect(button(page, "Next round")).toHaveCount(0);
});

test("a worker that fails can be tried again", async ({ page }) => {
  await page.addInitScript(() => {
    const real = Worker;
    window.Worker = function () {
      window.Worker = real;
      throw new Error("not now");
    } as never;
  });
  await page.goto(`${PAGE}#play`);
  await pit(page, "South", 1).click();
  await expect(page.getByRole("alert")).toContainText("The thinking failed");
  await button(page, "Try again").click();
  await expect(verdict(page)).toContainText("Bot: pit");
});
