// The page on other screens, in other languages, in older browsers, and installed.
import { test as plain, expect } from "@playwright/test";
import { LANGUAGES } from "../page/texts/languages.js";
import { serve } from "./serve.js";
import { PAGE, expectAccessible, link, pit, test, verdict } from "./visit.js";

const sizes = [[1200, "en"], ...LANGUAGES.map(({ tag }) => [360, tag] as const)] as const;

for (const [width, locale] of sizes) {
  test.describe(`${width} pixels, ${locale}`, () => {
    test.use({ viewport: { width, height: 740 }, locale });
    test("every view fits, and is accessible", async ({ page }) => {
      // The markup is the same in every language, so axe reads only one.
      const check = async () => {
        if (locale === "en") await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      };
      await page.goto(link({ record: "S7", rules: "togyzkumalak" }));
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      for (const mode of [3, 2, 1, 0]) {
        await page.getByRole("radio").nth(mode).check();
        await check();
      }
      for (const screen of ["", "learn", "puzzles", "analyse", "play"]) {
        await page.goto(`${PAGE}#${screen}`);
        await page.locator("button.cell").first().waitFor();
        await check();
      }
      await page.locator(".rules").click();
      await page.locator("dialog summary").click();
      await expect(page.locator("dialog select").first()).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".preset small:empty")).toHaveCount(0);
      await check();
    });
  });
}

plain("the site can be installed, and then plays with no network", async ({ page, context }) => {
  const host = await serve("dist");
  await page.goto(`${host.url}/site/`);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.close();
  const later = await context.newPage();
  await later.goto(`${host.url}/site/#play`);
  await pit(later, "South", 1).click();
  await expect(verdict(later)).toContainText("Bot: pit");
});

test("the bot plays in a browser whose workers have no WebAssembly", async ({ page }) => {
  await page.addInitScript(() => {
    const real = URL.createObjectURL.bind(URL);
    URL.createObjectURL = (script) => real(new Blob(["delete self.WebAssembly;", script as Blob]));
  });
  await page.goto(`${PAGE}#play`);
  await pit(page, "South", 1).click();
  await expect(verdict(page)).toContainText("Bot: pit");
  expect(await page.workers()[0]?.evaluate(() => typeof WebAssembly)).toBe("undefined");
});

plain("a browser that cannot run the page is told that it is too old", async ({ page }) => {
  await page.addInitScript("delete window.BigInt");
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toContainText("too old");
});
