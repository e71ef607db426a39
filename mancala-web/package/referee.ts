// Rulings on games and boards.
import { READING, WORDS, isObject, only, reading, text, wrong } from "./checks.js";
import { type Core, type GameHandle, type Ruled, call } from "./core.js";
import { type Reply, open } from "./error.js";
import { type Game, adopt, heldBy } from "./game.js";
import { moveText } from "./moves.js";
import { writeTable } from "./table.js";
import type * as T from "./types.js";
import { Held } from "./value.js";
import { speech, wording } from "./words.js";

export interface Ruling extends T.RulingData {
  /** The game as far as it is legal. */
  game: Game;
}

function rulings(ask: (core: Core) => Reply<Ruled[]>): Ruling[] {
  const all = new Held(ask);
  return all
    .ask((_, value) => ({ value }))
    .map((ruling, at) => ({
      ...ruling,
      game: adopt(all.derive((_, again) => ({ value: again[at]?.game as GameHandle }))),
    }));
}

function ruling(ask: (core: Core) => Reply<Ruled>): Ruling {
  return rulings((core) => ({ value: [open(ask(core))] }))[0] as Ruling;
}

/** Judges one written game, legal or not. */
export function referee(written: string, known: T.Reading = {}): Ruling {
  const [given, words] = [reading(only(known, ...READING)), speech(known)];
  return ruling((core) => core.referee(text("a game", written), ...given, wording(core, words)));
}

/** Judges every game in a text. A round of a series must also follow from the round before it. */
export function refereeAll(written: string, known: T.Reading = {}): Ruling[] {
  const [given, words] = [reading(only(known, ...READING)), speech(known)];
  return rulings((core) => core.refereeAll(text("a game", written), ...given, wording(core, words)));
}

/** Judges some moves, legal or not, from the position that a game has reached. */
export function judge(game: Game, moves: readonly T.Choice[], words: T.Words = {}): Ruling {
  const given: unknown = moves;
  if (!Array.isArray(given) || !given.every(isObject)) throw wrong("moves", "an array of { side, pit }", moves);
  const [from, said] = [heldBy(game), speech(only(words, ...WORDS))];
  const tried = moves.map(moveText).join(" ");
  return ruling((core) => core.judge(from.in(core), tried, wording(core, said)));
}

/** @internal */
export function boardText(board: string | T.Table, { rules }: T.Reading): string {
  return typeof board === "string" ? board : writeTable(board, rules);
}

/** Writes a board as a position's text, without asking whether the rules allow it. */
export function positionText(
  board: string | T.Table,
  toMove: T.Side,
  known: Pick<T.Reading, "rules" | "notation"> = {},
): string {
  const given = reading(only(known, "rules", "notation"));
  return call((core) => core.positionText(boardText(board, known), text("side", toMove), ...given));
}

/** Judges a board as it lies, for each side that could be to move. */
export function standings(board: string | T.Table, known: T.Reading = {}): T.Standing[] {
  const given = reading(only(known, ...READING));
  return call((core) => core.standings(boardText(board, known), ...given, wording(core, known)));
}
