// What the steps of the build share.
import { build } from "esbuild";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

export const read = (file) => readFile(file, "utf8");

export async function write(file, contents) {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, contents);
}

/** The licences of all that the build holds. */
export const licences = [
  await read("../LICENSE"),
  await read("NOTICE"),
  await read("node_modules/jschardet/LICENSE"),
].join("\n");

/** Syntax that an iPad which is no longer updated still reads. */
export const TARGET = "es2020";

/** Returns an esbuild plugin that puts one module in the place of another. */
export function replacing(filter, path) {
  return { name: "replacing", setup: (plugin) => plugin.onResolve({ filter }, () => ({ path })) };
}

/** Returns a module and all that it imports as one text. The board's style sheet is imported as a string. */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: "iife",
    charset: "utf8",
    target: TARGET,
    loader: { ".css": "text" },
    ...options,
  });
  return outputFiles[0].text;
}
