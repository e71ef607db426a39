import { expect } from "@playwright/test";
import {
  PAGE,
  button,
  cell,
  expectAccessible,
  link,
  openWithStorage,
  pit,
  resign,
  test,
  type,
  verdict,
} from "./visit.js";

test("a board that is set up has each move's value on its pit, and moves can be tried", async ({ page }) => {
  await page.goto(`${PAGE}#analyse`);
  await expect(page.locator("[data-note]")).toHaveCount(6);
  await button(page, "Set up the board").click();
  await type(page, "South", [0, 0, 0, 0, 2, 1, 22]);
  await type(page, "North", [1, 0, 0, 0, 0, 0, 22]);
  await button(page, "Analyse, with South to move").click();
  await expect(button(page, "South's pit 6, 1 seed, +2")).toHaveAttribute("data-pointed");
  await expect(page.locator("[data-note]")).toHaveCount(2);
  await pit(page, "South", 6).click();
  await page.reload();
  await expect(verdict(page)).toContainText(/Another way to play.*South: pit 6/);
  await button(page, "Back to the moves played").click();
  await expect(cell(page, "South's store, 22 seeds")).toBeVisible();
});

test("a pasted game is stepped through, beside a chart of the margin", async ({ page }) => {
  await page.goto(link({ record: "S3 S6 N2 N1" }));
  await button(page, "Analyse").click();
  await button(page, "Back").click();
  await expect(verdict(page)).toContainText("Move 3 of 4. North: pit 2");
  await expect(page.locator(".chart svg")).toHaveAccessibleName(/^South: (-?\d+, ){4}-?\d+$/);
  await button(page, /^1\. South: pit 3/).click();
  await expect(cell(page, "South's store, 1 seed")).toBeVisible();
  await expectAccessible(page);
});

test("a review is of one's own moves, and plays each cause on the board", async ({ page }) => {
  await openWithStorage(page, { "mancala.game": '[NorthPlayer "1"] [Start "0,0,8,0,1,1:8/8,1,0,1,0,0:20/S"] S5 *' });
  await resign(page);
  await button(page, "Review").click();
  await expect(page.getByRole("heading", { name: "North wins by resignation" })).toBeVisible();
  await button(page, /you.*Move 1\. Tap to see it/).click();
  await expect(verdict(page)).toContainText(/you.*You: pit \d/);
  await page.goBack();
  await expect(verdict(page)).toContainText("Not this time");
});
