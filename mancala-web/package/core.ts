// The rules as plain JavaScript, whose exports are those of RulesFacade.java.
import { create } from "./built/rules.js";
import { MancalaError, type Reply, open } from "./error.js";
import type * as T from "./types.js";
import { type Speaker, type WordsHandle, host } from "./words.js";

export interface GameHandle {
  readonly game: unique symbol;
}
export interface SeriesHandle {
  readonly series: unique symbol;
}
export type Ruled = T.RulingData & { game: GameHandle };

export interface Core extends Speaker {
  say(words: WordsHandle, key: string, namesAndValues: string[]): Reply<string>;
  hasText(words: WordsHandle, key: string): Reply<boolean>;
  constants(): Reply<{ presets: string[]; notations: string[]; maxStrength: number; clockwise: number }>;
  rules(id: string, words: WordsHandle): Reply<T.Rules>;
  withOption(id: string, option: string, value: string): Reply<string>;

  start(id: string, position: string): Reply<GameHandle>;
  parse(written: string, rules: string, notation: string): Reply<GameHandle>;
  write(game: GameHandle): Reply<string>;
  describe(game: GameHandle, words: WordsHandle): Reply<T.GameState>;
  rulesOf(game: GameHandle): Reply<string>;
  position(game: GameHandle): Reply<string>;
  counts(game: GameHandle): Reply<number[]>;
  toMove(game: GameHandle): Reply<T.Side | null>;
  legalPits(game: GameHandle): Reply<number[]>;
  tags(game: GameHandle): Reply<Record<string, string>>;
  moves(game: GameHandle): Reply<T.Played[]>;
  at(game: GameHandle, moves: number): Reply<GameHandle>;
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

  seriesOf(game: GameHandle): Reply<SeriesHandle>;
  parseSeries(written: string): Reply<SeriesHandle>;
  writeSeries(series: SeriesHandle): Reply<string>;
  rounds(series: SeriesHandle): Reply<GameHandle[]>;
  withRound(series: SeriesHandle, game: GameHandle): Reply<SeriesHandle>;
  hasNext(series: SeriesHandle): Reply<boolean>;
  next(series: SeriesHandle): Reply<SeriesHandle>;
  seriesWinner(series: SeriesHandle): Reply<T.Side | "draw" | null>;

  referee(written: string, rules: string, notation: string, words: WordsHandle): Reply<Ruled>;
  refereeAll(written: string, rules: string, notation: string, words: WordsHandle): Reply<Ruled[]>;
  judge(game: GameHandle, moves: string, words: WordsHandle): Reply<Ruled>;
  positionText(board: string, toMove: string, rules: string, notation: string): Reply<string>;
  standings(board: string, rules: string, notation: string, words: WordsHandle): Reply<T.Standing[]>;
}

let instance: Core | undefined;

/**
 * Asks the core. Anything thrown from inside it, such as a stack overflow, may have left a class half initialised,
 * so the next call gets a new instance.
 */
export function call<V>(ask: (core: Core) => Reply<V>): V {
  try {
    if (!instance) {
      instance = create() as Core;
      instance.connect(host);
    }
    return open(ask(instance));
  } catch (cause) {
    if (!(cause instanceof MancalaError)) instance = undefined;
    throw cause;
  }
}
