// Writes lib/: the package as ES modules, as CommonJS, and for a script tag.
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { cp, readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { TARGET, bundle, licences, replacing, write } from "./bundle.mjs";

const UNSHIPPED = /\.d\.(css\.)?ts$|^script\.ts$|^search\/(worker|load-by-tag)\.ts$|^built\/languages\.js$/;
const files = (await readdir("package", { recursive: true })).map((file) => file.replaceAll("\\", "/"));
const modules = files.filter((file) => /\.[jt]s$/.test(file) && !UNSHIPPED.test(file));
const languages = files.flatMap((file) => /^built\/languages\/(\w+)\.js$/.exec(file)?.[1] ?? []);

// Each module stays a file, so that a user's bundler can leave out those that it does not need.
const ownModulesApart = {
  name: "apart",
  setup(plugin) {
    plugin.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer, kind }) =>
      kind === "entry-point" || importer.includes("node_modules") ? undefined : { path, external: true },
    );
  },
};

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });
for (const tag of languages) {
  await write(
    `lib/esm/built/languages/${tag}.d.ts`,
    'declare const language: import("../../types.js").Language;\nexport default language;\n',
  );
}
await cp("lib/esm", "lib/cjs", { recursive: true });
await write("lib/cjs/package.json", '{ "type": "commonjs" }\n');

for (const format of ["esm", "cjs"]) {
  await build({
    entryPoints: modules.map((file) => `package/${file}`),
    outdir: `lib/${format}`,
    bundle: true,
    format,
    charset: "utf8",
    target: TARGET,
    minifyWhitespace: true,
    loader: { ".css": "text" },
    plugins: [ownModulesApart],
    // Jest cannot `import()` unless Node is given a flag.
    supported: { "dynamic-import": format === "esm" },
  });
}

const banner = { js: "/*! mancala. Its licences are in the package's file LICENSE. */" };
const byTag = replacing(/\/search\/load\.js$/, resolve("package/search/load-by-tag.ts"));
await write("lib/mancala.js", await bundle("package/script.ts", { globalName: "mancala", banner, plugins: [byTag] }));
await write(
  "lib/mancala-searches.js",
  await bundle("package/search/pool.ts", { globalName: "mancalaSearches", banner }),
);
await write("LICENSE", licences);
