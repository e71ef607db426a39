import { defineConfig } from "@playwright/test";
import { execFileSync } from "node:child_process";

// The tests use what `build` wrote, and the command line's jar as the JVM's word.
export default defineConfig({
  testDir: "test",
  // OWN_RULES says that the build was given the guide's game.
  testMatch: process.env.OWN_RULES ? "own-rules.ts" : "*.spec.ts",
  outputDir: "target/playwright",
  timeout: 130_000,
  expect: { timeout: 30_000 },
  workers: 2,
  use: {
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    },
  },
});
