// Whatever thinks. The code and weights for it are loaded when the first of these is called.
import { LIMITS, READING, WORDS, isObject, only, reading, text, whole, wrong } from "./checks.js";
import { MancalaError, open } from "./error.js";
import { Game, adopt, heldBy } from "./game.js";
import { type Ruling, boardText } from "./referee.js";
import { maxStrength } from "./rules.js";
import type { Budget, Jobs } from "./search/jobs.js";
import { loadPool } from "./search/load.js";
import type * as T from "./types.js";
import { speech } from "./words.js";

interface Watching {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

async function run<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  { signal, onProgress }: Watching,
): Promise<ReturnType<Jobs[Name]>> {
  if (signal !== undefined && !(isObject(signal) && typeof signal.addEventListener === "function")) {
    throw wrong("signal", "an AbortSignal", signal);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") throw wrong("onProgress", "a function", onProgress);
  const pool = await loadPool().catch((cause: unknown) => {
    throw new MancalaError({ code: "internal", message: "the searches could not be loaded" }, { cause });
  });
  const reply = await pool.run({ name, args }, signal, onProgress).catch((cause: unknown) => {
    throw new MancalaError({ code: "bad-argument", message: `onProgress threw ${String(cause)}` }, { cause });
  });
  if (!reply || signal?.aborted) throw signal?.reason;
  return open(reply) as ReturnType<Jobs[Name]>;
}

/** Finds the turns that lead from one board to another. If there is none, the rulings are wrong claims, on the near misses. */
export async function findMoves(
  before: string | T.Table,
  after: string | T.Table,
  known: T.Reading & { signal?: AbortSignal } = {},
): Promise<Ruling[]> {
  only(known, ...READING, "signal");
  const boards = [boardText(before, known), boardText(after, known)] as const;
  const found = await run("findMoves", [...boards, reading(known), plain(known)], known);
  return found.map((ruling) => ({ ...ruling, game: Game.parse(ruling.game) }));
}

/** Returns a bot's move, as `play` takes it. By default it is the strongest, thinks for a second, and varies. */
export async function botMove(
  game: Game,
  options: T.Limits & { strength?: number; seed?: number } = {},
): Promise<number> {
  const { strength = maxStrength, nodes } = only(options, ...LIMITS, "strength", "seed");
  const { millis = nodes === undefined ? 1000 : undefined } = options;
  const limits = budget({ millis, nodes });
  return run("botMove", [unfinished(game).record, whole("strength", strength), seed(options), limits], options);
}

/** Suggests a move, and says why. */
export async function hint(game: Game, options: T.Limits & T.Words = {}): Promise<T.Hint> {
  only(options, ...LIMITS, ...WORDS);
  return run("hint", [unfinished(game).record, budget(options), plain(options)], options);
}

/** Says what a move would cost, before it is played. */
export async function consider(
  game: Game,
  move: number | string,
  options: T.Limits & T.Words = {},
): Promise<T.ReviewedMove> {
  only(options, ...LIMITS, ...WORDS);
  const from = unfinished(game);
  return run("consider", [from.record, from.preview(move).pit, budget(options), plain(options)], options);
}

/** Returns South's final margin after each legal move. There are none if the game is over. */
export async function values(game: Game, options: T.Limits = {}): Promise<T.MoveValue[]> {
  const from = adopt(heldBy(game));
  const limits = budget(only(options, ...LIMITS));
  return from.over ? [] : run("values", [from.record, limits], options);
}

/** Returns the steps that teach some rules, the same every time. */
export async function lesson(id: string, options: T.Words & { signal?: AbortSignal } = {}): Promise<T.Lesson> {
  return run("lesson", [text("rules", id), plain(only(options, ...WORDS, "signal"))], options);
}

/** Says what each move cost. With a `side`, the moments are that player's, who is called "you". Progress is a share from 0 to 1. */
export async function review(
  game: Game,
  options: T.Limits & T.Words & { side?: T.Side; onProgress?: (share: number) => void } = {},
): Promise<T.Review> {
  only(options, ...LIMITS, ...WORDS, "side", "onProgress");
  const side = text("side", options.side ?? "");
  return run("review", [adopt(heldBy(game)).record, side, budget(options), plain(options)], options);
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
  only(options, ...WORDS, "theme", "difficulty", "count", "seed", "signal");
  const { theme = "capture", difficulty = 1, count = 1 } = options;
  const kind = [text("rules", id), text("theme", theme), whole("difficulty", difficulty)] as const;
  return run("puzzles", [...kind, whole("count", count), seed(options), plain(options)], options);
}

function unfinished(given: Game): Game {
  const game = adopt(heldBy(given));
  if (game.over) throw new MancalaError({ code: "game-over", message: "the game is over" });
  return game;
}

function budget({ millis, nodes }: T.Limits): Budget {
  return [millis === undefined ? 0 : whole("millis", millis, 1), nodes === undefined ? 0 : whole("nodes", nodes, 1)];
}

/** Returns the low 32 bits of a seed, which may be as long as `Date.now()`. */
function seed(options: { seed?: number }): number {
  const given = options.seed ?? Math.floor(Math.random() * 2 ** 31);
  if (!Number.isInteger(given)) throw wrong("seed", "a whole number", given);
  return given | 0;
}

/** Returns words with no proxy in them, which a worker could not be sent. */
function plain(words: T.Words): T.Words {
  const { language, ...rest } = speech(words);
  return { ...rest, language: { tag: language.tag, texts: { ...language.texts } } };
}
