// Writes the modules that package/built declares, from what Maven has compiled and from the core's resources.
import { parse } from "dot-properties";
import { readFile, readdir, rm } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { bundle, read, write } from "./bundle.mjs";

const COMPILED = "target/compiled";
const RESOURCES = "../mancala-core/src/main/resources/io/mancala";
const BUILT_IN = { english: "Words.properties", chinese: "Words_zh.properties" };

const emit = (name, code) => write(`package/built/${name}.js`, `${code}\n`);
const pack = (contents) => gzipSync(contents, { level: 9 }).toString("base64");
const properties = async (file) => parse(await read(`${RESOURCES}/${file}`));
const tagOf = (file) => /\bWords_([a-z]+)\.properties$/.exec(file)?.[1];
const language = async (file) => JSON.stringify({ tag: tagOf(file) ?? "en", texts: await properties(file) });

const factory = async (name) =>
  `function () {\nconst exports = {};\n${await read(`${COMPILED}/${name}.js`)}\nreturn exports;\n}`;
// The rules are always called, and the parentheses tell the browser to compile them as it reads them.
await emit("rules", `export const create = (${await factory("rules")});`);
await emit("search", `export const create = ${await factory("search")};`);

// It can also load files, which nothing here asks of it, and which would trouble a user's bundler.
const runtime = await read(`${COMPILED}/classes.wasm-runtime.js`);
await emit("runtime", runtime.replaceAll(/\bimport\(/g, "Promise.reject("));

const words = [];
for (const [name, file] of Object.entries(BUILT_IN)) words.push(`export const ${name} = ${await language(file)};`);
await emit("words", words.join("\n"));

await rm("package/built/languages", { recursive: true, force: true });
const others = (await readdir(RESOURCES, { recursive: true })).filter(
  (file) => tagOf(file) && !Object.values(BUILT_IN).includes(file),
);
for (const file of others) await emit(`languages/${tagOf(file)}`, `export default ${await language(file)};`);
await emit("languages/zh", 'export { chinese as default } from "../words.js";');
const imports = others.map(tagOf).map((tag) => `import ${tag}_ from "./languages/${tag}.js";\n`);
await emit("languages", `${imports.join("")}export const languages = [${others.map((file) => `${tagOf(file)}_`)}];`);

const weights = {};
for (const file of await readdir(`${RESOURCES}/weights`)) {
  const keysAndTexts = Object.entries(await properties(`weights/${file}`)).flat();
  weights[`io.mancala.weights.${file.replace(".properties", "")}`] = pack(JSON.stringify(keysAndTexts));
}
const wasm = pack(await readFile(`${COMPILED}/search.wasm`));
await emit("packed", `export const packed = ${JSON.stringify({ wasm, weights })};`);

await emit("worker", `export const source = ${JSON.stringify(await bundle("package/search/worker.ts"))};`);
