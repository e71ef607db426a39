import { expect } from "@playwright/test";
import { PAGE, button, pit, test, verdict } from "./visit.js";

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
