import { type Page, expect } from "@playwright/test";
import { PAGE, button, chooseRules, link, pit, test, type, verdict } from "./visit.js";

async function expectLinkShowsTheSame(page: Page): Promise<void> {
  await button(page, "Share this ruling").click();
  const other = await page.context().newPage();
  await other.goto(await page.getByLabel("Link").inputValue());
  await expect(verdict(other)).toHaveText((await verdict(page).textContent()) ?? "");
}

test("a tapped pit gets its ruling, the sheet's number, other rules and a link", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await page.getByLabel("Set up the board").check();
  await type(page, "South", [1, 0, 4, 4, 4, 4, 8]);
  await type(page, "North", [4, 4, 4, 4, 0, 4, 3]);
  await button(page, "The board is ready").click();
  await pit(page, "South", 1).click();
  await expect(verdict(page)).toContainText(/still banks that one seed.*rule 4 of the 4-seed sheet/);
  await expect(verdict(page)).toContainText(/Captures only if seeds face it.*8-3/);
  await button(page, /South lifts 1 seed/).click();
  await expect(page.getByRole("img", { name: "South's store, 8 seeds" })).toBeVisible();
  await expectLinkShowsTheSame(page);
  await chooseRules(page, "Standard Kalah");
  await button(page, "Done").click();
  await expect(verdict(page)).toContainText("Nothing is captured");
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText(/Move 2, .* is not allowed: it is North's turn/);
  await button(page, "Take back").click();
  await button(page, "Take back").click();
  await pit(page, "South", 3).click();
  await expect(verdict(page)).toContainText("South: pit 3 captures nothing, and earns another move");
  await pit(page, "North", 1).click();
  await expect(verdict(page)).toContainText("it is South's turn");
  await button(page, "Rulebook").click();
  await expect(page.getByRole("dialog")).toContainText("If the facing pit is empty, the seed stays.");
});

test("a board on which the game has ended is scored", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await page.getByLabel("Set up the board").check();
  await type(page, "South", [0, 0, 0, 0, 0, 0, 22]);
  await type(page, "North", [2, 1, 0, 2, 0, 3, 18]);
  await button(page, "The board is ready").click();
  await expect(verdict(page)).toContainText("North wins 26-22");
  await expectLinkShowsTheSame(page);
});

test("tuzdyks are set up", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await chooseRules(page, "Togyzkumalak");
  await button(page, "Done").click();
  await page.getByLabel("Set up the board").check();
  await page.getByRole("group", { name: "South's row: tuzdyk" }).getByLabel("3").check();
  await page.getByRole("group", { name: "North's row: tuzdyk" }).getByLabel("5").check();
  await button(page, "The board is ready").click();
  await pit(page, "South", 1).click();
  await expect(page.getByRole("img", { name: "North's store, 1 seed" })).toBeVisible();
});

test("burnt pits are set up, and stay when a house rule changes", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await chooseRules(page, "Congkak");
  await button(page, "Done").click();
  await page.getByLabel("Set up the board").check();
  for (const number of ["1", "2"])
    await page.getByRole("group", { name: "South's row: burnt" }).getByLabel(number).check();
  await button(page, /change the rules/).click();
  await page.getByText("House rules", { exact: true }).click();
  await page.getByRole("dialog").getByRole("combobox").first().selectOption({ index: 1 });
  await button(page, "Done").click();
  await button(page, "The board is ready").click();
  await pit(page, "South", 2).click();
  await expect(verdict(page)).toContainText("is not allowed");
  await pit(page, "North", 7).click();
  await expect(verdict(page)).toContainText("North: pit 7 captures");
  await expect(button(page, "South's pit 1, burnt")).toBeVisible();
  await expectLinkShowsTheSame(page);
});

test("a piece and a debt are set up, and a pit is tried clockwise", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await chooseRules(page, "Ô ăn quan");
  await button(page, "Done").click();
  await page.getByLabel("Set up the board").check();
  await page.getByRole("textbox", { name: "South's store" }).focus();
  await page.keyboard.type("-5");
  await page.getByRole("textbox", { name: "North's store" }).fill("13");
  await page.getByRole("textbox", { name: "the end square after South's row" }).fill("2");
  await page.getByRole("group", { name: "North's row: mandarin" }).getByRole("checkbox").uncheck();
  await button(page, "The board is ready").click();
  await expect(page.getByRole("img", { name: "South's store, -5 seeds" })).toBeVisible();
  await pit(page, "South", 3).click();
  await button(page, "pit 3 clockwise").click();
  await expect(verdict(page)).toContainText("South: pit 3 clockwise captures");
  await expectLinkShowsTheSame(page);
  expect(decodeURIComponent(await page.getByLabel("Link").inputValue())).toMatch(
    /board=13\+\|\+0\+.*2M\+\|\+-5&taps=S3</,
  );
});

test("a link's boards may hold pieces and a debt", async ({ page }) => {
  const fields = {
    rules: "o-an-quan",
    board: "5 | 8M 0 2 0 1 0 / 0 0 0 0 0 34M | 0",
    after: "5 | 8M 0 2 0 0 1 / 1 1 1 1 1 34M | -5",
  };
  await page.goto(link(fields));
  await expect(verdict(page)).toContainText("Played right. North: pit 2 clockwise");
  await expectLinkShowsTheSame(page);
});

test("each round of a series is judged, and must follow from the last", async ({ page }) => {
  const record = [1, 2].map((round) => `[Rules "congkak"] [SeriesRound "${round}"] S1 *`).join("\n");
  await page.goto(link({ record }));
  await expect(verdict(page)).toContainText("There can be no round 2");
  await page.getByLabel("Game or round").selectOption({ index: 0 });
  await expect(verdict(page)).toContainText("Every move is legal");
});

test("a link's rules hold when its game is judged again", async ({ page }) => {
  await page.goto(link({ record: "S6 N1 S2 N3 S6", rules: "kalah-standard" }));
  await button(page, "Judge the game").click();
  await expect(verdict(page)).toContainText("Every move is legal");
});

test("a score sheet of another game is offered in its own notation", async ({ page }) => {
  await page.goto(link({ record: "1. 76(10) 98" }));
  await expect(page.getByRole("alert")).not.toContainText("native");
  await button(page, /Read it as Togyzkumalak/).click();
  await expect(verdict(page)).toContainText("Every move is legal");
});

test("where it matters whose turn it is, both answers are in sight", async ({ page }) => {
  await page.goto(link({ rules: "oware", board: "22 | 0 0 0 0 0 0 / 0 0 0 0 1 1 | 24" }));
  await expect(verdict(page).locator(".lead")).toHaveText("It depends on whose turn it is.");
  for (const side of ["South", "North"]) await expect(page.getByText(`If ${side} is to move`)).toBeVisible();
});

test("the swap can be tried, and only a store that can shrink takes a minus sign", async ({ page }) => {
  await page.goto(link({ rules: "manchester", board: "0 | 7 7 7 7 7 7 7 / 7 7 7 7 7 7 7 | 0", taps: "S2" }));
  await button(page, "Swap sides").click();
  await expect(verdict(page)).toContainText("North swaps");
  await page.getByLabel("Set up the board").check();
  await page.getByRole("textbox", { name: "South's store" }).fill("-5");
  await expect(page.getByRole("textbox", { name: "South's store" })).toHaveValue("5");
});

test("a piece stays on the board until the step that takes it", async ({ page }) => {
  await page.goto(link({ record: '[Rules "o-an-quan"] [Start "1,0,1,0,0:20/1,1,1,1,1:20/S/ends=3M,0M"] S3 *' }));
  await expect(page.getByRole("img", { name: "the end square after South's row, 0 seeds", exact: true })).toBeVisible();
  await button(page, /South lifts 1 seed/).click();
  await expect(page.getByRole("img", { name: "the end square after South's row, 3 seeds, mandarin" })).toBeVisible();
});

test("the board after a move is told what went wrong", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await page.getByLabel("Board afterwards").check();
  await type(page, "South", [4, 4, 4, 4, 0, 5, 0]);
  await type(page, "North", [5, 5, 5, 4, 4, 4, 0]);
  await button(page, "Check the move").click();
  await expect(verdict(page)).toContainText("South's store was skipped");
  const pointed = page.locator(".board:visible").first().locator("[data-pointed] input");
  await expect(pointed.first()).toHaveAccessibleName("South's store");
  await expect(pointed.last()).toHaveAccessibleName("North's pit 3");
  await expect(pointed).toHaveCount(2);
  await expectLinkShowsTheSame(page);
  await type(page, "South", [4, 4, 4, 4, 0, 5, 1]);
  await type(page, "North", [5, 5, 4, 4, 4, 4, 0]);
  await button(page, "Check the move").click();
  await expect(verdict(page)).toContainText("Played right. South: pit 5");
  await chooseRules(page, "Oware");
  await button(page, "Done").click();
  await expect(verdict(page)).toContainText("No move or turn leads");
});

test("a pasted game is judged under the chosen rules, and stepped through", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await page.getByLabel("A whole game").check();
  await page.getByLabel("The game", { exact: true }).fill("S6 N1 S2 N3 S6");
  await button(page, "Judge the game").click();
  await expect(verdict(page)).toContainText("South's pit 6 is empty");
  await button(page, "Back").click();
  await expect(page.getByText("Move 3 of 4. South: pit 2")).toBeVisible();
  await chooseRules(page, "Standard Kalah");
  await button(page, "Done").click();
  await expect(verdict(page)).toContainText("Every move is legal");
  await expectLinkShowsTheSame(page);
});

test("a file brings its own rules, and its names and comments stay text", async ({ page }) => {
  await page.goto(`${PAGE}#settle`);
  await page.getByLabel("A whole game").check();
  const open = (text: string) =>
    page
      .getByLabel("Open a file")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${text}`, "utf16le") });
  await open('[Rules "oware"] [South "<b>播</b>"] 3 {<img src=x>}');
  await expect(button(page, "Oware: change the rules")).toBeVisible();
  await expect(page.locator(".caption", { hasText: "<b>播</b>" })).toContainText("<img src=x>");
  await open("3 6\nbanana");
  await expect(page.getByRole("alert")).toContainText("line 2, column 1. banana");
  await expect(page.getByLabel("The game", { exact: true })).toHaveValue(/banana/);
  await page.getByLabel("Tap a pit").check();
  await expect(button(page, "Kalah: change the rules")).toBeVisible();
});

// These links are version 1 of a stored format: add to them, and never change one.
for (const [fields, says] of [
  ["record=%5BRules+%22boqi%22%5D+S1+S2+*&v=1", "South: pit 2 captures nothing"],
  ["record=3+6&rules=kalah-standard&notation=openspiel&v=1", "Every move is legal"],
  ["rules=kalah&board=18+%7C+3+0+2+0+1+2+%2F+0+0+0+0+0+0+%7C+22&v=1", "North wins 26-22"],
  [
    "rules=kalah&board=0+|+4+4+4+4+4+4+/+4+4+4+4+4+4+|+0&after=0+|+4+4+4+4+5+5+/+4+4+4+4+0+5+|+1&v=1",
    "Played right. South: pit 5",
  ],
  ["rules=kalah&board=0+|+4+4+4+4+4+4+/+4+4+4+4+4+4+|+0&taps=S3+S3&v=1", "South's pit 3 is empty"],
  ["record=S3&v=1.", "earns another move"],
  ["recor", "cut short"],
  ["record=S3+S6", "cut short"],
  ["record=S3&v=2", "a later version"],
  ["rules=chess&board=1&v=1", "This link cannot be read"],
  ["rules=kalah&board=1+2&v=1", "This link cannot be read"],
  ["record=%E0%A4%A&v=1", "This game cannot be read"],
] as const) {
  test(`the link ${fields}`, async ({ page }) => {
    await page.goto(`${PAGE}#${fields}`);
    await expect(page.getByRole("main")).toContainText(says);
  });
}
