import { LIMITS, READING, WORDS, only, open, reading, text, whole, wording } from "./core.js";
import { MancalaError } from "./error.js";
import { Game, adopt } from "./game.js";
import { core } from "./loaded.js";
import { run } from "./pool.js";
import type * as T from "./types.js";

export { Game, MancalaError };
export { decode } from "./decode.js";
export type * from "./types.js";

export interface Ruling extends T.RulingData {
  /** The game as far as it is legal. */
  game: Game;
}

const constants = open(core.constants());

/** The ids of the games that have a name. */
export const presets: readonly string[] = constants.presets;
export const notations: readonly string[] = constants.notations;
export const maxStrength: number = constants.maxStrength;

/** Returns the move that sows a pit clockwise, under rules with `bothWays`. It goes wherever a pit's number does. */
export function clockwise(pit: number): number {
  return whole("pit", pit, 1) + constants.clockwise;
}

/** Returns whether a move is one that `clockwise` gives. */
export function isClockwise(move: number): boolean {
  return whole("move", move) > constants.clockwise && move < 2 * constants.clockwise;
}

/** Returns the number of the pit that a move starts from, whichever way it goes. */
export function pitNumber(move: number): number {
  return isClockwise(move) ? move - constants.clockwise : move;
}

/** Describes a ruleset: its board, clauses and options. */
export function rules(id: string, words: T.Words = {}): T.Rules {
  return open(core.rules(text("rules", id), wording(core, only(words, ...WORDS))));
}

/** Returns the id of some rules with an option set. */
export function withOption(id: string, option: string, value: string | number): string {
  return open(core.withOption(text("rules", id), text("option", option), String(value)));
}

/** Judges one written game, legal or not. */
export function referee(written: string, known: T.Reading = {}): Ruling {
  const ruling = open(core.referee(text("a game", written), ...reading(only(known, ...READING)), wording(core, known)));
  return { ...ruling, game: adopt(ruling.game) };
}

/** Writes a board as a position's text, without asking whether the rules allow it. */
export function positionText(board: string, toMove: T.Side, known: Pick<T.Reading, "rules" | "notation"> = {}): string {
  return open(
    core.positionText(text("board", board), text("side", toMove), ...reading(only(known, "rules", "notation"))),
  );
}

/** Judges a board as it lies, for each side that could be to move. */
export function standings(board: string, known: T.Reading = {}): T.Standing[] {
  return open(core.standings(text("board", board), ...reading(only(known, ...READING)), wording(core, known)));
}

/** Finds the turns that lead from one board to another. If there is none, the rulings are wrong claims, on the near misses. */
export async function findMoves(
  before: string,
  after: string,
  known: T.Reading & { signal?: AbortSignal } = {},
): Promise<Ruling[]> {
  only(known, ...READING, "signal");
  const found = await run(
    "findMoves",
    [text("before", before), text("after", after), reading(known), words(known)],
    known.signal,
  );
  return found.map((ruling) => ({ ...ruling, game: Game.parse(ruling.game) }));
}

/** Returns a bot's move, as `play` takes it. By default it is the strongest, thinks for a second, and varies. */
export async function botMove(
  game: Game,
  options: T.Limits & { strength?: number; seed?: number } = {},
): Promise<number> {
  const {
    strength = maxStrength,
    nodes,
    millis = nodes === undefined ? 1000 : undefined,
  } = only(options, ...LIMITS, "strength", "seed");
  return run(
    "botMove",
    [unfinished(game), whole("strength", strength), seed(options), budget(millis, nodes)],
    options.signal,
  );
}

/** Suggests a move, and says why. */
export async function hint(game: Game, options: T.Limits & T.Words = {}): Promise<T.Hint> {
  only(options, ...LIMITS, ...WORDS);
  return run("hint", [unfinished(game), budget(options.millis, options.nodes), words(options)], options.signal);
}

/** Says what each move cost. Progress is a share from 0 to 1. */
export async function review(
  game: Game,
  options: T.Limits & T.Words & { onProgress?: (share: number) => void } = {},
): Promise<T.Review> {
  only(options, ...LIMITS, ...WORDS, "onProgress");
  return run(
    "review",
    [record(game), budget(options.millis, options.nodes), words(options)],
    options.signal,
    options.onProgress,
  );
}

/** Draws puzzles with one answer and South to move; fewer than asked if the rules have no more. The default theme is `capture`. */
export async function puzzles(
  id: string,
  options: T.Words & {
    theme?: T.Theme;
    difficulty?: 1 | 2 | 3;
    count?: number;
    seed?: number;
    signal?: AbortSignal;
  } = {},
): Promise<T.Puzzle[]> {
  const {
    theme = "capture",
    difficulty = 1,
    count = 1,
  } = only(options, ...WORDS, "theme", "difficulty", "count", "seed", "signal");
  return run(
    "puzzles",
    [
      text("rules", id),
      text("theme", theme),
      whole("difficulty", difficulty),
      whole("count", count),
      seed(options),
      words(options),
    ],
    options.signal,
  );
}

function unfinished(game: Game): string {
  if (game.over) throw new MancalaError({ code: "game-over", message: "the game is over" });
  return record(game);
}

function record(game: unknown): string {
  if (!(game instanceof Game))
    throw new MancalaError({ code: "bad-argument", message: `a Game is needed, not ${typeof game}` });
  return String(game);
}

function budget(millis: number | undefined, nodes: number | undefined): [number, number] {
  return [millis === undefined ? 0 : whole("millis", millis, 1), nodes === undefined ? 0 : whole("nodes", nodes, 1)];
}

function seed(options: { seed?: number }): number {
  return whole("seed", options.seed ?? Math.floor(Math.random() * 2 ** 31));
}

/** Returns just what a worker can be sent. */
function words({ language = "en", counts = true, texts = {} }: T.Words): T.Words {
  return { language, counts, texts: { ...texts } };
}
