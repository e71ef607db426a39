// Does a job on the thread that asks: in WebAssembly where that runs, and otherwise in JavaScript.
import { load } from "../built/runtime.js";
import { MancalaError, type Reply } from "../error.js";
import { host } from "../words.js";
import { type Job, type Searcher, jobs } from "./jobs.js";
import { unpack, unpackText } from "./unpack.js";

/** Files, each gzipped and in base64. */
export interface Packed {
  wasm: string;
  /** By the name of their bundle, each as JSON of its keys and texts. */
  weights: Record<string, string>;
}

let searcher: Promise<Searcher> | undefined;

async function instantiate(wasm: string): Promise<unknown> {
  try {
    // Objects live in the engine's own heap. Left alone, the runtime would reserve 2 GB besides.
    return (await load(unpack(wasm), { memory: { maxSize: 64 << 20 } })).exports;
  } catch {
    // The engine is too old for it, or a security policy forbids it.
    return (await import("../built/search.js")).create();
  }
}

async function start({ wasm, weights }: Packed): Promise<Searcher> {
  const core = (await instantiate(wasm)) as Searcher;
  core.connect({
    ...host,
    bundle: (name) => (weights[name] ? (JSON.parse(unpackText(weights[name])) as string[]) : host.bundle(name)),
  });
  return core;
}

export async function perform(
  { name, args }: Job,
  packed: Packed,
  progress: (share: number) => void,
): Promise<Reply<unknown>> {
  try {
    const job = jobs(await (searcher ??= start(packed)), progress)[name] as (...given: unknown[]) => unknown;
    return { value: job(...args) };
  } catch (cause) {
    if (cause instanceof MancalaError) return { error: { code: cause.code, message: cause.message } };
    searcher = undefined;
    return { error: { code: "internal", message: `the search failed: ${String(cause)}` } };
  }
}
