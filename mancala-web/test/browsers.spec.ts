// A short game in Firefox and in WebKit. Playwright drives only its own builds of them, so this speaks WebDriver.
import { expect, test } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { serve } from "./serve.js";

const output = (command: string) => execFileSync("sh", ["-c", command], { encoding: "utf8" }).trim();

const BROWSERS = {
  Firefox: {
    driver: ["geckodriver"],
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": { binary: output("command -v firefox-esr"), args: ["-headless"] },
    }),
  },
  WebKit: {
    driver: ["xvfb-run", "-a", "WebKitWebDriver"],
    capabilities: () => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": {
        binary: output("ls /usr/lib/*/webkit2gtk-*/MiniBrowser | tail -1"),
        args: ["--automation"],
      },
    }),
  },
};

/** South's moves are 6, 1, 2 and 3, and the last captures North's only seed. */
const GAME =
  '[Rules "kalah-standard"] [Start "1,0,0,0,0,1:25/1,0,0,0,0,0:20/S"] [SouthPlayer "human"] [NorthPlayer "11"] *';

async function playShortGame(browser: WebDriver, url: string): Promise<void> {
  const says = () => browser.executeScript<string>('return document.querySelector(".verdict")?.textContent ?? ""');
  const tap = async (pit: number) => {
    const board = await browser.findElement(By.css("mancala-board")).getShadowRoot();
    await (await board.findElement(By.css(`[aria-label^="South's pit ${pit},"]`))).click();
  };
  await browser.get(url);
  await browser.executeScript('localStorage.setItem("mancala.game", arguments[0])', GAME);
  await browser.get(`${url}?again#play`);
  await expect.poll(says).toContain("Your turn");
  await tap(6);
  await expect.poll(says).toMatch(/Your turn.*another move/);
  await browser.findElement(By.xpath("//button[.='New game']")).click();
  await browser.navigate().back();
  await expect.poll(async () => (await browser.findElements(By.css("dialog"))).length).toBe(0);
  await browser.findElement(By.xpath("//button[.='Hint']")).click();
  await expect.poll(says).toContain("Play pit 1");
  await browser.navigate().refresh();
  await expect.poll(says).toContain("Your turn");
  await tap(1);
  await expect.poll(says).toMatch(/Your turn.*Bot: pit 1/);
  await tap(2);
  await expect.poll(says).toMatch(/Your turn.*Bot: pit 2/);
  await tap(3);
  await expect.poll(says).toContain("You win!");
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(`a short game in ${name}`, async () => {
    const [command = "", ...args] = driver;
    // The driver takes a port that has just been found free.
    const spare = await serve("dist");
    spare.close();
    const { port } = new URL(spare.url);
    const server = spawn(command, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
    const host = await serve("dist");
    try {
      await expect(() => fetch(`${spare.url}/status`)).toPass();
      const browser = await new Builder().usingServer(spare.url).withCapabilities(capabilities()).build();
      await playShortGame(browser, `${host.url}/mancala.html`).finally(() => browser.quit());
    } finally {
      host.close();
      if (server.pid) process.kill(-server.pid);
    }
  });
}
