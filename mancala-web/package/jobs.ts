// The searches, as a worker runs them.
import { type Core, open, wording } from "./core.js";
import type { Fault } from "./error.js";
import type { Words } from "./types.js";

type Budget = [millis: number, nodes: number];

export function jobs(core: Core, progress: (share: number) => void) {
  const game = (record: string) => open(core.parse(record, "", ""));
  return {
    botMove: (record: string, strength: number, seed: number, budget: Budget) =>
      open(core.botMove(game(record), strength, seed, ...budget)),
    hint: (record: string, budget: Budget, words: Words) =>
      open(core.hint(game(record), ...budget, wording(core, words))),
    review: (record: string, budget: Budget, words: Words) =>
      open(core.review(game(record), ...budget, wording(core, words), progress)),
    puzzles: (rules: string, theme: string, difficulty: number, count: number, seed: number, words: Words) =>
      open(core.puzzles(rules, theme, difficulty, count, seed, wording(core, words))),
    findMoves: (before: string, after: string, known: [string, string], words: Words) =>
      open(core.findMoves(before, after, ...known, wording(core, words))).map((ruling) => ({
        ...ruling,
        game: open(core.write(ruling.game)),
      })),
  };
}

export type Jobs = ReturnType<typeof jobs>;

export interface Request {
  /** With a worker's first request. */
  wasm: ArrayBuffer | undefined;
  name: keyof Jobs;
  args: unknown[];
}

export type Answer = { progress: number } | { value: unknown } | { error: Fault };
