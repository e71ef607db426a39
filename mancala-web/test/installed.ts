// The packed file, installed outside the checkout as a user installs it.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";

export const PACKED = resolve("dist", readdirSync("dist").find((name) => name.endsWith(".tgz")) ?? "");

export function install(project: string): void {
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--loglevel=error", PACKED], { cwd: project });
}
