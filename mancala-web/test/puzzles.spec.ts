import { expect } from "@playwright/test";
import { PAGE, button, chooseRules, pit, test, verdict } from "./visit.js";

for (const theme of ["Move again", "Capture", "Save a pit", "Win the ending"]) {
  test(`${theme}: one pit is right, and a wrong one is played`, async ({ page }) => {
    await page.goto(`${PAGE}#puzzles`);
    await page.getByLabel(theme).check();
    await page.locator("[data-open]").first().waitFor();
    const open = await page.locator("[data-open]").evaluateAll((pits) => pits.map((each) => Number(each.dataset.pit)));
    const board = () => page.getByRole("group", { name: "Board" }).ariaSnapshot();
    let right = 0;
    for (const number of open) {
      const before = await board();
      await pit(page, "South", number).click();
      await expect(verdict(page)).toContainText(/Well done|Not that one/);
      if ((await verdict(page).innerText()).includes("Well done")) right++;
      else expect(await board()).not.toBe(before);
      await button(page, "Try again").click();
      await page.locator("[data-open]").first().waitFor();
    }
    expect(right).toBe(1);
  });
}

test("where moves go both ways, an answer is a pit and a direction", async ({ page }) => {
  await page.goto(`${PAGE}#puzzles`);
  await chooseRules(page, "Ô ăn quan");
  await button(page, "Done").click();
  await expect(verdict(page)).toContainText("No puzzle of this kind");
  await page.getByLabel("Capture").check();
  await button(page, "Show the answer").click();
  await expect(verdict(page)).toContainText(/^Pit \d/);
  const [, number, clockwise] = /^Pit (\d)(, clockwise)?/.exec(await verdict(page).innerText()) ?? [];
  for (const [way, isRight] of [
    ["↻ Clockwise", !!clockwise],
    ["Counter-clockwise", !clockwise],
  ] as const) {
    await button(page, "Try again").click();
    await page.getByRole("radio", { name: way }).check();
    await pit(page, "South", Number(number)).click();
    await expect(verdict(page)).toContainText(isRight ? "Well done" : "Not that one");
  }
});

test("a worksheet is six puzzles and their answers, on two sheets of either size", async ({ page }) => {
  await page.goto(`${PAGE}#puzzles`);
  await page.evaluate(() => {
    window.print = () => {
      document.title = "printed";
    };
  });
  await button(page, "Print a worksheet").click();
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board:visible")).toHaveCount(12);
  await expect(page.locator(".worksheet section").first().locator("[data-pointed]")).toHaveCount(0);
  await expect(page.locator(".worksheet section").last().locator("[data-pointed]")).toHaveCount(6);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
