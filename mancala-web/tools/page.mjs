// Writes the page: dist/mancala.html, which is one file, and dist/site, which installs and works offline.
import { Resvg } from "@resvg/resvg-js";
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, licences, read, replacing, write } from "./bundle.mjs";

const MOST_PAGE_BYTES = 3_000_000;
const ICON_SIZES = [180, 192, 512];
const PAPER = "#fbf4e6";

const icon = await read("page/icon.svg");
const template = await read("page/index.html");
const style = await bundle("page/style.css", { loader: { ".svg": "dataurl" } });
const script = await bundle("page/main.tsx", {
  banner: { js: `/*!\n${licences}*/` },
  plugins: [replacing(/\/search\/load\.js$/, resolve("page/load-later.ts"))],
});
const searches = await bundle("package/search/pool.ts", {
  globalName: "mancalaSearches",
  plugins: [replacing(/\/here\.js$/, resolve("page/workers-only.ts"))],
});

/** Returns the page, which may load nothing but from the sources given. */
function page({ sources, head = "" }) {
  const policy = [
    "default-src 'none'",
    "script-src 'unsafe-inline' 'unsafe-eval'",
    "style-src 'unsafe-inline'",
    `worker-src blob: ${sources}`,
    `img-src data: ${sources}`,
    `manifest-src ${sources || "'none'"}`,
  ];
  return template
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`)
    .replace("<!-- links -->", `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}" />${head}`)
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${script}</script><script>${searches}</script>`);
}

const single = page({ sources: "" });
await write("dist/mancala.html", single);
const size = gzipSync(single).length;
console.log(`dist/mancala.html: ${size} bytes gzipped`);
if (size > MOST_PAGE_BYTES && !process.argv.includes("--any-size")) {
  throw new Error(`the page may take at most ${MOST_PAGE_BYTES}`);
}

const manifest = {
  name: "Mancala",
  start_url: ".",
  display: "standalone",
  background_color: PAPER,
  theme_color: PAPER,
  icons: ICON_SIZES.map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, purpose: "any maskable" })),
};
const site = {
  "index.html": page({
    sources: "'self'",
    head: `
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-180.png" />
    <script>addEventListener("load", function () { if (navigator.serviceWorker) navigator.serviceWorker.register("service-worker.js"); });</script>`,
  }),
  "manifest.json": JSON.stringify(manifest, null, 2),
};
for (const side of ICON_SIZES) {
  const options = { fitTo: { mode: "width", value: side }, font: { loadSystemFonts: false } };
  site[`icon-${side}.png`] = new Resvg(icon, options).render().asPng();
}
const digest = Object.values(site).reduce((hash, contents) => hash.update(contents), createHash("sha256"));
const define = { BUILD: JSON.stringify(digest.digest("hex")), FILES: JSON.stringify([".", ...Object.keys(site)]) };
site["service-worker.js"] = await bundle("page/service-worker.js", { define });
for (const [name, contents] of Object.entries(site)) await write(`dist/site/${name}`, contents);
