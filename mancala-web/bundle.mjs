// Bundles the package into lib/ and the page into dist/, from the WebAssembly that Maven has built.
import { build } from "esbuild";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

const MOST_PAGE_BYTES = 1_500_000;
const read = (file) => readFile(file, "utf8");
const asModule = (text) => `export default ${JSON.stringify(text)}`;

/** The modules that package/built.d.ts declares. */
const built = {
  // It can also load files, which nothing here asks of it, and which would trouble a user's bundler.
  runtime: async () => (await read("target/wasm/classes.wasm-runtime.js")).replaceAll(/\bimport\(/g, "Promise.reject("),
  wasm: async () => asModule(gzipSync(await readFile("target/wasm/core.wasm"), { level: 9 }).toString("base64")),
  worker: async () => asModule(await bundle("package/worker.ts", { format: "iife" })),
};

async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: "esm",
    target: "es2022",
    plugins: [
      {
        name: "built",
        setup(plugin) {
          plugin.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice(6), namespace: "built" }));
          plugin.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({ contents: await built[path]() }));
        },
      },
    ],
    ...options,
  });
  return outputFiles[0].text;
}

const notice = `/*!\n${await read("../LICENSE")}\n${await read("NOTICE")}\n${await read("node_modules/jschardet/LICENSE")}*/`;
await mkdir("lib", { recursive: true });
await writeFile("lib/index.js", await bundle("package/index.ts", { minify: false, banner: { js: notice } }));

const [style, script] = [await bundle("page/style.css"), await bundle("page/main.tsx", { banner: { js: notice } })];
const page = (await read("page/index.html"))
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script type="module">${script}</script>`);
await mkdir("dist", { recursive: true });
await writeFile("dist/mancala.html", page);
const size = gzipSync(page).length;
console.log(`dist/mancala.html: ${size} bytes gzipped`);
if (size > MOST_PAGE_BYTES && !process.argv.includes("--any-size"))
  throw new Error(`the page may take at most ${MOST_PAGE_BYTES}`);
