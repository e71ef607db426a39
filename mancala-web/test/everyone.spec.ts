import { test as plain, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PAGE, expectAccessible, pit, test } from "./visit.js";

for (const [width, locale, settle] of [
  [360, "zh-CN", "评理"],
  [360, "en-GB", "Settle"],
  [1200, "en-GB", "Settle"],
] as const) {
  test.describe(`${width} pixels, ${locale}`, () => {
    test.use({ viewport: { width, height: 740 }, locale });
    test("every view is accessible and fits", async ({ page }) => {
      const visible = (selector: string) => page.locator(`${selector}:visible`);
      await page.goto(`${PAGE}#record=[Rules+"togyzkumalak"]+S7&v=1`);
      await expect(page.getByRole("link", { name: settle })).toBeVisible();
      for (const mode of [3, 2, 1, 0]) {
        await page.getByRole("radio").nth(mode).check();
        await expectAccessible(page);
      }
      for (const dialog of [0, 1]) {
        await visible(".bar > button").nth(dialog).click();
        await page.getByRole("dialog").waitFor();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
        await expect(visible(".bar > button").nth(dialog)).toBeFocused();
      }
      for (const view of [2, 1]) {
        await page.getByRole("link").nth(view).click();
        await visible("[data-open]").first().waitFor();
        await expectAccessible(page);
      }
      await visible(".rules").click();
      await visible("dialog summary").click();
      await expectAccessible(page);
    });
  });
}

test("it works from a static host", async ({ page }) => {
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(readFileSync("dist/mancala.html")),
  );
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mancala.html#play`);
  await pit(page, "South", 1).click();
  await expect(page.getByText("North played")).toBeVisible();
  server.close();
});

for (const lack of [
  "delete window.WebAssembly",
  "WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())",
]) {
  plain(`a browser is told that it is too old: ${lack}`, async ({ page }) => {
    await page.addInitScript(lack);
    await page.goto(PAGE);
    await expect(page.getByRole("alert")).toContainText("too old");
  });
}
