// The searches, whose code is that of SearchFacade.java.
import { type Reply, open } from "../error.js";
import type * as T from "../types.js";
import { type Speaker, type WordsHandle, wording } from "../words.js";

/** A limit of 0 is none. */
export type Budget = [millis: number, nodes: number];

type Progress = (share: number) => void;

export interface Searcher extends Speaker {
  findMoves(
    before: string,
    after: string,
    rules: string,
    notation: string,
    words: WordsHandle,
  ): Reply<(T.RulingData & { game: string })[]>;
  botMove(record: string, strength: number, seed: number, millis: number, nodes: number): Reply<number>;
  hint(record: string, millis: number, nodes: number, words: WordsHandle): Reply<T.Hint>;
  consider(record: string, pit: number, millis: number, nodes: number, words: WordsHandle): Reply<T.ReviewedMove>;
  values(record: string, millis: number, nodes: number): Reply<T.MoveValue[]>;
  lesson(rules: string, words: WordsHandle): Reply<T.Lesson>;
  review(
    record: string,
    side: string,
    millis: number,
    nodes: number,
    words: WordsHandle,
    progress: Progress,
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

export function jobs(core: Searcher, progress: Progress) {
  return {
    botMove: (record: string, strength: number, seed: number, budget: Budget) =>
      open(core.botMove(record, strength, seed, ...budget)),
    hint: (record: string, budget: Budget, words: T.Words) => open(core.hint(record, ...budget, wording(core, words))),
    consider: (record: string, pit: number, budget: Budget, words: T.Words) =>
      open(core.consider(record, pit, ...budget, wording(core, words))),
    values: (record: string, budget: Budget) => open(core.values(record, ...budget)),
    lesson: (rules: string, words: T.Words) => open(core.lesson(rules, wording(core, words))),
    review: (record: string, side: string, budget: Budget, words: T.Words) =>
      open(core.review(record, side, ...budget, wording(core, words), progress)),
    puzzles: (rules: string, theme: string, difficulty: number, count: number, seed: number, words: T.Words) =>
      open(core.puzzles(rules, theme, difficulty, count, seed, wording(core, words))),
    findMoves: (before: string, after: string, known: [string, string], words: T.Words) =>
      open(core.findMoves(before, after, ...known, wording(core, words))),
  };
}

export type Jobs = ReturnType<typeof jobs>;

export interface Job {
  name: keyof Jobs;
  args: unknown[];
}
