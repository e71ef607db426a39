import { AxeBuilder } from "@axe-core/playwright";
import { type Page, test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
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
export const cell = (page: Page, name: string) => page.getByRole("img", { name, exact: true });
export const verdict = (page: Page) => page.locator(".verdict");
export const link = (fields: Record<string, string>) => `${PAGE}#${String(new URLSearchParams({ ...fields, v: "1" }))}`;

export async function goTo(page: Page, screen: string): Promise<void> {
  await page.getByRole("link", { name: screen }).first().click();
}

/** Types a side's pits and then its store. */
export async function type(page: Page, side: string, row: number[]): Promise<void> {
  for (const [at, seeds] of row.entries()) {
    const name = at === row.length - 1 ? `${side}'s store` : `${side}'s pit ${at + 1}`;
    await page.getByRole("textbox", { name }).fill(String(seeds));
  }
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

export async function chooseRules(page: Page, name: string): Promise<void> {
  await button(page, /change the rules/).click();
  await page.locator(".preset", { has: page.getByText(name, { exact: true }) }).click();
}

/** Returns the file that a button downloads. */
export async function saved(page: Page, by = "Save"): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, by).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Opens Play in a browser that has these entries in its local storage. */
export async function openWithStorage(page: Page, entries: Record<string, string>): Promise<void> {
  await page.goto(`${PAGE}#play`);
  await page.evaluate((given) => {
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, text] of Object.entries(given)) localStorage.setItem(key, text);
  }, entries);
  await page.reload();
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
