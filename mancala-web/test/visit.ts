import { AxeBuilder } from "@axe-core/playwright";
import { type Page, test as base, expect } from "@playwright/test";
import { pathToFileURL } from "node:url";

export const PAGE = pathToFileURL("dist/mancala.html").href;

/** Every test has the same dice, and also holds that the page makes no request and throws nothing. */
export const test = base.extend<{ quiet: undefined }>({
  quiet: [
    async ({ context }, use) => {
      await context.addInitScript(() => {
        let seed = 1;
        Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      });
      const noise: string[] = [];
      context.on("request", (request) => {
        if (!/^(blob|data):|mancala\.html/.test(request.url())) noise.push(request.url());
      });
      context.on("weberror", (error) => noise.push(error.error().message));
      context.on("console", (message) => noise.push(message.text()));
      await use(undefined);
      expect(noise).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const pit = (page: Page, side: "South" | "North", number: number) =>
  button(page, new RegExp(`^${side}'s pit ${number},`));
export const verdict = (page: Page) => page.locator(".verdict:visible");

export async function chooseRules(page: Page, name: string): Promise<void> {
  await button(page, /change the rules/).click();
  await page.locator(".preset", { has: page.getByText(name, { exact: true }) }).click();
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
