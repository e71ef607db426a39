// Two people in two browsers, who send each other links.
import { type Page, expect } from "@playwright/test";
import { PAGE, button, link, pit, resign, saved, test, verdict } from "./visit.js";

async function linkFrom(page: Page): Promise<string> {
  await button(page, "Copy the link").click();
  return page.getByLabel("Link", { exact: true }).inputValue();
}

test("turns go to and fro, and a link that is not the next turn is pointed out", async ({ page: ana, browser }) => {
  const ben = await browser.newPage({ reducedMotion: "reduce" });
  await ana.goto(`${PAGE}#play`);
  await button(ana, "New game").click();
  await ana.getByLabel("A friend, by link").check();
  await button(ana, "Start the game").click();
  await pit(ana, "South", 1).click();
  const first = await linkFrom(ana);

  await ben.goto(first);
  await expect(verdict(ben)).toContainText(/Your turn.*Friend: pit 1/);
  await pit(ben, "North", 1).click();
  const reply = await linkFrom(ben);
  await ben.goto(first);
  await expect(ben.getByRole("alert")).toContainText("older than the game");

  await ana.goto(first);
  await expect(ana.getByRole("alert")).toContainText("for your friend to open");
  for (const [forged, says] of [
    [reply.replace("S1+N1", "S2+N1"), "changes the game at move 1"],
    [reply.replace("S1+N1", "S1+N1+S2"), "changes the game at move 3"],
    [reply.replace("%22kalah%22", "%22oware%22"), "changes the rules"],
  ] as const) {
    await ana.goto(forged);
    await expect(ana.getByRole("alert")).toContainText(says);
    await button(ana, "Keep my game").click();
    expect(await saved(ana)).toContain("\nS1 *");
  }

  // The game is found again, although another has been begun.
  await button(ana, "New game").click();
  await ana.getByLabel("The bot", { exact: true }).check();
  await button(ana, "Start the game").click();
  await expect(ana.getByRole("dialog")).toHaveCount(0);
  await ana.goto(reply);
  await ana.reload();
  await expect(verdict(ana)).toContainText(/Your turn.*You: pit 1.*Friend: pit 1/);
  await expect(ana.getByRole("alert")).toHaveCount(0);
  await expect(button(ana, "Undo")).toBeDisabled();
  await resign(ana);
  await expect(ana.getByText("has not seen this ending, send the link")).toBeVisible();
  await ben.close();
});

// Version 1 of a stored format: never change it.
test("a turn's link opens with its recipient's row nearest", async ({ page }) => {
  await page.goto(link({ game: '[Rules "oware"] [GameId "x1"] [Distant "north"] S2 *', you: "north" }));
  await expect(verdict(page)).toContainText(/Your turn.*Friend: pit 2/);
  await expect(page.locator(".player.near")).toHaveText("North · You");
});
