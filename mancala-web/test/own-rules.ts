// Of `build ../docs/Trio.java`. These run only with OWN_RULES set.
import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type * as Package from "../package/index.js";
import { PAGE, button, pit, saved, test, verdict } from "./visit.js";

test("the package has the guide's game", async () => {
  const m = (await import(pathToFileURL("lib/esm/index.js").href)) as typeof Package;
  expect(m.presets).toEqual(expect.arrayContaining(["trio", "congkak"]));
  const game = m.Game.start("trio").play(1);
  expect(game.position).toBe("0,5,5,5,5:0/4,4,4,4,4:0/N");
  expect(game.legalPits).toContain(await m.botMove(game, { nodes: 1000 }));
});

test("the page plays it against the bot", async ({ page }) => {
  await page.goto(`${PAGE}#play`);
  await button(page, "New game").click();
  await page.locator(".preset", { hasText: /trio/i }).click();
  await button(page, "Start the game").click();
  await pit(page, "South", 1).click();
  await expect(verdict(page)).toContainText("Bot: pit");
  expect(await saved(page)).toContain('[Rules "trio"]');
});

for (const [what, source, says] of [
  ["does not compile", "public class Mine {", "Mine.java:1"],
  ["is no ruleset", "package my.games; public class Mine {}", "my.games.Mine"],
] as const) {
  test(`the build stops at a file that ${what}`, () => {
    const file = test.info().outputPath("Mine.java");
    writeFileSync(file, source);
    const { status, stderr } = spawnSync(
      "java",
      ["-cp", "../mancala-core/target/classes", "OwnRules.java", test.info().outputPath("classes"), file],
      { encoding: "utf8" },
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(says)]);
  });
}
