// Times how soon the page's board answers a tap, on a small screen with the processor slowed.
import { chromium } from "@playwright/test";
import { setTimeout as rest } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const SLOWDOWN = 4;
const VISITS = 9;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

/** Runs in the page, and notes when a task first runs after the frame that shows the board. */
function watch() {
  const { document, requestAnimationFrame } = globalThis;
  globalThis.ready = new Promise(function look(resolve) {
    const pit = document.querySelector("mancala-board")?.shadowRoot?.querySelector("button.cell");
    if (pit) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(() => look(resolve));
  });
}

async function firstVisit(screen) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.addInitScript(watch);
  await rest(2000); // The browser's own start is not the page's.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(`${pathToFileURL("dist/mancala.html").href}#${screen}`);
  const millis = await page.evaluate(() => globalThis.ready);
  await page.close();
  return Math.round(millis);
}

for (const screen of ["", "play", "settle"]) {
  const times = [];
  while (times.length < VISITS) times.push(await firstVisit(screen));
  times.sort((one, other) => one - other);
  console.log(`#${screen}: ${times[VISITS >> 1]} ms, from ${times[0]} to ${times.at(-1)}`);
}
await browser.close();
