// Puzzles and Learn, which share their exercises.
import { type Page, expect } from "@playwright/test";
import { PAGE, button, chooseRules, goTo, pit, saved, test, verdict } from "./visit.js";

const board = (page: Page) => page.locator("mancala-board").first().ariaSnapshot();

async function choose(page: Page, theme: string): Promise<void> {
  await page.getByLabel("Theme").selectOption({ label: theme });
  await button(page, "Show the answer").waitFor();
}

for (const theme of ["Move again", "Capture", "Save a pit", "Win the ending"]) {
  test(`${theme}: one pit is right, and each try is played`, async ({ page }) => {
    await page.goto(`${PAGE}#puzzles`);
    await choose(page, theme);
    const open = await page.locator("[data-open]").evaluateAll((pits) => pits.map((each) => Number(each.dataset.pit)));
    const before = await board(page);
    let right = 0;
    for (const number of open) {
      await pit(page, "South", number).click();
      await expect(verdict(page)).toHaveClass(/good|bad/);
      right += await page.locator(".verdict.good").count();
      expect(await board(page)).not.toBe(before);
      await button(page, "Try again").click();
    }
    expect(right).toBe(1);
  });
}

test("counting puzzles are answered with a cell or a number", async ({ page }) => {
  await page.goto(`${PAGE}#puzzles`);
  for (const [theme, choices] of [
    ["Find the last seed", page.locator("button.cell")],
    ["Count the seeds won", page.locator(".numbers button")],
  ] as const) {
    await choose(page, theme);
    for (const choice of await choices.all()) await choice.click();
    await expect(verdict(page)).toContainText("Well done");
  }
});

test("a second try needs no Try again, and only an answer of one's own is praised", async ({ page }) => {
  await page.goto(`${PAGE}#puzzles`);
  await choose(page, "Capture");
  const open = await page.locator("[data-open]").evaluateAll((pits) => pits.map((each) => Number(each.dataset.pit)));
  await button(page, "Show the answer").click();
  await expect(verdict(page)).toHaveClass(/good/);
  await expect(verdict(page)).not.toContainText("Well done");
  await button(page, "Try again").click();
  for (const number of open) await pit(page, "South", number).click();
  await expect(verdict(page)).toContainText("Well done");
});

test("each label has its own control, after many changes of screen", async ({ page }) => {
  await page.goto(`${PAGE}#learn`);
  for (const screen of ["Play", "Settle", "Puzzles"]) await goTo(page, screen);
  await expect(page.getByLabel("Language")).toHaveValue("en");
  await button(page, "Rulebook").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/Rulebook|Kalah/);
});

test("a reload shows the same puzzle, and the focus is not lost with the next", async ({ page }) => {
  await page.goto(`${PAGE}#puzzles`);
  await chooseRules(page, "Oware");
  await button(page, "Done").click();
  await page.getByLabel("Theme").selectOption({ label: "Move again" });
  await expect(verdict(page)).toContainText("No puzzle of this kind");
  await page.getByLabel("Medium").check();
  await choose(page, "Capture");
  await button(page, "Next puzzle").press("Enter");
  await button(page, "Show the answer").waitFor();
  await expect(verdict(page)).toBeFocused();
  const shown = await board(page);
  await page.reload();
  await button(page, "Show the answer").waitFor();
  expect(await board(page)).toBe(shown);
});

test("a worksheet is six puzzles and their answers, on two sheets of either size", async ({ page }) => {
  await page.goto(`${PAGE}#puzzles`);
  await button(page, /change the rules/).click();
  await page.getByText("House rules", { exact: true }).click();
  await page.getByRole("dialog").getByRole("combobox").nth(1).selectOption("5");
  await button(page, "Done").click();
  await page.evaluate(() => {
    window.print = () => (document.title = "printed");
  });
  await button(page, "Print a worksheet").click();
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board:visible")).toHaveCount(12);
  await expect(page.locator(".worksheet section").first()).toContainText(/Circle the pit\. .*: 5/);
  await expect(page.locator(".worksheet section").first().locator("[data-pointed]")).toHaveCount(0);
  await expect(page.locator(".worksheet section").last().locator("[data-pointed]")).toHaveCount(6);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});

test("the course leads from finding one's store to a first game, and keeps its place", async ({ page }) => {
  await page.goto(PAGE);
  await goTo(page, "Learn");
  await expect(verdict(page)).toContainText("Find your store");
  await expect(page.getByText("Each player has a row of")).toBeVisible();
  await button(page, /^North's store/).click();
  await expect(button(page, "Next")).toBeDisabled();
  await button(page, /^South's store/).click();
  await button(page, "Next").click();
  await page.reload();
  await expect(button(page, /^Step 2 /)).toHaveAttribute("aria-current", "step");
  const steps = await page.locator(".course button").count();
  for (let step = 2; step <= steps; step++) {
    await button(page, "Show the answer").click();
    await button(page, step < steps ? "Next" : "Now play a game").click();
  }
  await expect(verdict(page)).toContainText("Your turn");
  await expect(page.getByLabel("Coach")).toBeChecked();
  expect(await saved(page)).toContain('[NorthPlayer "1"]');
});
