// The WebAssembly module, whose exports are those of Facade.java.
import { load } from "built:runtime";
import { type Fault, MancalaError } from "./error.js";
import type * as T from "./types.js";

export type Reply<V> = { value: V; error?: undefined } | { error: Fault };
export interface GameHandle {
  readonly game: unique symbol;
}
export interface WordsHandle {
  readonly words: unique symbol;
}
export type Ruled = T.RulingData & { game: GameHandle };

export interface Core {
  words(language: string, keysAndTexts: string[], counts: boolean): Reply<WordsHandle>;
  constants(): Reply<{ presets: string[]; notations: string[]; maxStrength: number; clockwise: number }>;
  rules(id: string, words: WordsHandle): Reply<T.Rules>;
  withOption(id: string, option: string, value: string): Reply<string>;
  start(id: string, position: string): Reply<GameHandle>;
  parse(written: string, rules: string, notation: string): Reply<GameHandle>;
  write(game: GameHandle): Reply<string>;
  describe(game: GameHandle, words: WordsHandle): Reply<T.GameState>;
  play(game: GameHandle, pit: number, side: string): Reply<GameHandle>;
  refusal(game: GameHandle, pit: number, side: string, words: WordsHandle): Reply<T.Refusal | null>;
  preview(game: GameHandle, pit: number, words: WordsHandle): Reply<T.Move>;
  otherReadings(game: GameHandle, pit: number, words: WordsHandle): Reply<T.Variant[]>;
  canUndo(game: GameHandle, side: string): Reply<boolean>;
  undo(game: GameHandle, side: string): Reply<GameHandle>;
  forStudy(game: GameHandle): Reply<GameHandle>;
  resign(game: GameHandle, side: string): Reply<GameHandle>;
  nextRound(game: GameHandle): Reply<GameHandle | null>;
  withTag(game: GameHandle, name: string, value: string | null): Reply<GameHandle>;
  referee(written: string, rules: string, notation: string, words: WordsHandle): Reply<Ruled>;
  positionText(board: string, toMove: string, rules: string, notation: string): Reply<string>;
  standings(board: string, rules: string, notation: string, words: WordsHandle): Reply<T.Standing[]>;
  findMoves(before: string, after: string, rules: string, notation: string, words: WordsHandle): Reply<Ruled[]>;
  botMove(game: GameHandle, strength: number, seed: number, millis: number, nodes: number): Reply<number>;
  hint(game: GameHandle, millis: number, nodes: number, words: WordsHandle): Reply<T.Hint>;
  review(
    game: GameHandle,
    millis: number,
    nodes: number,
    words: WordsHandle,
    progress: (share: number) => void,
  ): Reply<T.Review>;
  puzzles(
    rules: string,
    theme: string,
    difficulty: number,
    count: number,
    seed: number,
    words: WordsHandle,
  ): Reply<T.Puzzle[]>;
}

export async function instantiate(wasm: ArrayBuffer): Promise<Core> {
  // Objects live in the engine's own heap. Left alone, the runtime would reserve 2 GB besides.
  return (await load(wasm, { memory: { maxSize: 64 << 20 } })).exports as Core;
}

export function open<V>(reply: Reply<V>): V {
  if (reply.error) throw new MancalaError(reply.error);
  return reply.value;
}

/** WebAssembly would quietly make some integer of anything. */
export function whole(name: string, value: number, least = -(2 ** 31)): number {
  if (!Number.isInteger(value) || value < least || value >= 2 ** 31) {
    const range = least < 0 ? "" : ` from ${String(least)}`;
    throw new MancalaError({
      code: "bad-argument",
      message: `${name} must be a whole number${range}, of 32 bits, not ${JSON.stringify(value)}`,
    });
  }
  return value;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") {
    throw new MancalaError({ code: "bad-argument", message: `${name} must be a string, not ${typeof value}` });
  }
  return value;
}

export const WORDS = ["language", "counts", "texts"];
export const READING = [...WORDS, "rules", "notation"];
export const LIMITS = ["millis", "nodes", "signal"];

/** A misspelt option would otherwise get an answer to another question. */
export function only<Options>(options: Options, ...names: string[]): Options {
  const stray =
    typeof options === "object" && options
      ? Object.keys(options).find((name) => !names.includes(name))
      : String(options);
  if (stray !== undefined) {
    throw new MancalaError({ code: "bad-argument", message: `the options are { ${names.join(", ")} }, not ${stray}` });
  }
  return options;
}

export function reading({ rules = "", notation = "" }: T.Reading): [string, string] {
  return [text("rules", rules), text("notation", notation)];
}

const KEPT_WORDINGS = 16;
const wordings = new Map<string, WordsHandle>();

export function wording(core: Core, { language = "en", counts = true, texts = {} }: T.Words): WordsHandle {
  const key = JSON.stringify([language, counts, texts]);
  let handle = wordings.get(key);
  if (!handle) {
    const own = Object.entries(texts).flatMap(([name, value]) => [name, text(name, value)]);
    handle = open(core.words(text("language", language).toLowerCase().split(/[-_]/)[0] ?? "", own, counts));
    if (wordings.size === KEPT_WORDINGS) wordings.clear();
    wordings.set(key, handle);
  }
  return handle;
}
