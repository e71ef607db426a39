// The core on the importing thread.
import packed from "built:wasm";
import { instantiate } from "./core.js";

const binary = atob(packed);
const gzipped = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));

export const wasm = await new Response(
  new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")),
).arrayBuffer();
export const core = await instantiate(wasm);
