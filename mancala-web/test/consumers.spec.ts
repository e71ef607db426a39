// The package in the tools that people use it with. The projects are in the folder `consumers`.
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PACKED, install } from "./installed.js";
import { serve } from "./serve.js";

const AFTER_S3 = "4,4,0,5,5,5:1/4,4,4,4,4,4:0/S";
const MOST_RULES_BYTES = 350_000;

let project: string;

/** What the bot plays in `required.cjs` and `with-bot.mjs`. */
let botsPit: string;

function run(command: string, ...args: string[]): string {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: project, encoding: "utf8", env });
  expect(status, stdout + stderr).toBe(0);
  return stdout + stderr;
}

function bundle(entry: string, options: { splitting?: true; format?: "esm" } = {}): void {
  buildSync({ absWorkingDir: project, entryPoints: [entry], bundle: true, minify: true, outdir: "out", ...options });
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "mancala-"));
  cpSync("test/consumers", project, { recursive: true });
  install(project);
  botsPit = run(process.execPath, "required.cjs").split("\n")[1] ?? "";
});

test.afterAll(() => {
  rmSync(project, { recursive: true });
});

test("publint and arethetypeswrong find nothing, and the licences are shipped", () => {
  expect(run(resolve("node_modules/.bin/publint"), "run", "--strict", PACKED)).toContain("All good");
  expect(run(resolve("node_modules/.bin/attw"), PACKED)).toContain("No problems found");
  expect(readFileSync(join(project, "node_modules/mancala/LICENSE"), "utf8")).toMatch(/MIT License.*Apache.*LESSER/s);
});

test("Vue and Vitest, under jsdom", () => {
  writeFileSync(
    join(project, "vitest.config.mjs"),
    'export default { test: { include: ["*.vitest.mjs"], testTimeout: 60000 } };',
  );
  expect(run("npx", "vitest", "run")).toContain("3 passed");
});

test("Jest, under jsdom", () => {
  expect(run("npx", "jest", "--testMatch", "**/*.jest.cjs")).toContain("2 passed");
});

test("require, also on Node 20, which cannot run the WebAssembly", () => {
  const expected = `mancala ${AFTER_S3}\n${botsPit}\n`;
  expect(botsPit).toMatch(/^[1-6]$/);
  expect(run(process.execPath, "required.cjs")).toBe(expected);
  expect(run(process.env.OLDEST_NODE ?? process.execPath, "required.cjs")).toBe(expected);
});

test("a bundle in esbuild's default format that uses only Game is small, and needs no eval", () => {
  bundle("rules-only.mjs");
  expect(run(process.execPath, "--disallow-code-generation-from-strings", "out/rules-only.js")).toBe(`${AFTER_S3}\n`);
  expect(gzipSync(readFileSync(join(project, "out/rules-only.js"))).length).toBeLessThanOrEqual(MOST_RULES_BYTES);
});

for (const [policy, workers] of [
  ["default-src 'self'", false],
  ["default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:", true],
] as const) {
  test(`the board and a bot, under ${policy}`, async ({ page }) => {
    bundle("with-bot.mjs", { splitting: true, format: "esm" });
    writeFileSync(join(project, "out/index.html"), '<body><script type="module" src="with-bot.js"></script>');
    const host = await serve(join(project, "out"), { "Content-Security-Policy": policy });
    await page.goto(host.url);
    await expect(page).toHaveTitle(`pit ${botsPit}`);
    await expect(page.getByRole("group")).toHaveCSS("container-type", "inline-size");
    expect(page.workers().length > 0).toBe(workers);
    host.close();
  });
}

test("the README's page, opened from disk, fetches the searches only when the bot is to move", async ({ page }) => {
  const [, html = ""] = /```html\n(.*?)```/s.exec(readFileSync("README.md", "utf8")) ?? [];
  expect(html.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
  writeFileSync(join(project, "game.html"), html);
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(pathToFileURL(join(project, "game.html")).href);
  await page.getByRole("button", { name: "South's pit 3, 4 seeds" }).click();
  await page.getByRole("button", { name: "South's pit 3, 0 seeds" }).press("ArrowRight");
  expect(fetched.join()).not.toContain("searches");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /North's pit \d, 0 seeds/ }).first()).toBeVisible();
  await page.addStyleTag({ content: "mancala-board { --mancala-ink: rgb(1, 2, 3); }" });
  await expect(page.locator(".count").first()).toHaveCSS("color", "rgb(1, 2, 3)");
});

test.describe("a board that is centred on a page", () => {
  test.beforeEach(async ({ page }) => {
    await page.setContent('<body style="display: grid; place-items: center"><mancala-board></mancala-board>');
    await page.addScriptTag({ path: "lib/mancala.js" });
  });

  test("keeps its width, and the keyboard's place while it is only looked at", async ({ page }) => {
    const board = page.locator("mancala-board");
    expect((await board.boundingBox())?.width).toBeGreaterThan(300);
    const pit = page.getByRole("button", { name: "South's pit 3" });
    await page.getByRole("button", { name: "South's pit 2" }).press("ArrowRight");
    for (const mode of ["view", "play"]) {
      await board.evaluate((element, value) => element.setAttribute("mode", value), mode);
    }
    await expect(pit).toBeFocused();
  });

  test("refuses a wrong setting, and keeps those that it had", async ({ page }) => {
    const wrong = [
      { game: "kalah" },
      { game: { record: "3" } },
      { table: { counts: [] } },
      { pointed: 2 },
      { bottom: "top" },
      { mode: "readonly" },
      { words: { language: "es" } },
      { rules: "chess" },
    ];
    const found = await page.evaluate((all) => {
      const board = document.querySelector("mancala-board");
      return all.map((change) => {
        try {
          board?.set({ numerals: false, ...change } as never);
        } catch (error) {
          return [(error as Error).name, board?.numerals];
        }
        return change;
      });
    }, wrong);
    expect(found).toEqual(wrong.map(() => ["MancalaError", true]));
  });
});
