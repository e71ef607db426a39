import { READING, WORDS, isObject, only, reading, text, whole, wrong } from "./checks.js";
import type { Core, GameHandle } from "./core.js";
import type { Reply } from "./error.js";
import { readMove } from "./moves.js";
import type { GameState, Move, Played, Reading, Refusal, Side, Variant, Words } from "./types.js";
import { HELD, Held, embody, recordIn } from "./value.js";
import { wording } from "./words.js";

/** @internal */
export let adopt: (held: Held<GameHandle>) => Game;

/** @internal */
export function heldBy(game: unknown): Held<GameHandle> {
  if (game instanceof Game) return game[HELD]();
  // A copy, or a game of this package's other module format.
  if (isObject(game) && typeof game.record === "string") return Game.parse(game.record)[HELD]();
  throw wrong("game", "a Game", game);
}

/** A game with its tags and comments. It never changes: `play` and the like return a new one. */
export class Game {
  /** The text to save, which `parse` reads in every later release. Two games are equal if their records are. */
  declare readonly record: string;

  /** @internal */
  declare readonly [HELD]: () => Held<GameHandle>;

  static {
    adopt = (held) => new Game(held);
  }

  private constructor(held: Held<GameHandle>) {
    embody(this, held);
  }

  /** Starts a game under a ruleset's id, from its usual start or from a position's text. */
  static start(rules = "kalah", position = ""): Game {
    return new Game(new Held((core) => core.start(text("rules", rules), text("position", position))));
  }

  /** Reads one legal game, or a game's own JSON, as text or parsed. */
  static parse(written: string | { record: string }, known: Reading = {}): Game {
    const given = [text("a game", recordIn(written)), ...reading(only(known, ...READING))] as const;
    return new Game(new Held((core) => core.parse(...given)));
  }

  private ask<V>(question: (core: Core, game: GameHandle) => Reply<V>): V {
    return this[HELD]().ask(question);
  }

  private derive(step: (core: Core, game: GameHandle) => Reply<GameHandle>): Game {
    return new Game(this[HELD]().derive(step));
  }

  /** Returns a move's number. If its text names a side, that must be the one to move. */
  private pit(move: number | string): number {
    const { pit, side } = readMove(move);
    if (side) this.play(pit, side);
    return pit;
  }

  /** Returns all that there is to show. */
  state(words: Words = {}): GameState {
    return this.ask((core, game) => core.describe(game, wording(core, only(words, ...WORDS))));
  }

  get rules(): string {
    return this.ask((core, game) => core.rulesOf(game));
  }

  get position(): string {
    return this.ask((core, game) => core.position(game));
  }

  /** South's pits, South's store, North's pits, North's store. */
  get counts(): number[] {
    return this.ask((core, game) => core.counts(game));
  }

  get over(): boolean {
    return this.toMove === null;
  }

  /** Null once the game is over. */
  get toMove(): Side | null {
    return this.ask((core, game) => core.toMove(game));
  }

  get legalPits(): number[] {
    return this.ask((core, game) => core.legalPits(game));
  }

  get moves(): Played[] {
    return this.ask((core, game) => core.moves(game));
  }

  get tags(): Record<string, string> {
    return this.ask((core, game) => core.tags(game));
  }

  /** Returns this game as it was after so many moves, whatever the table manners say of take-backs. */
  at(moves: number): Game {
    return this.derive((core, game) => core.at(game, whole("moves", moves, 0)));
  }

  /** Plays a pit, from 1, `clockwise(pit)`, the swap, 0, or a move such as `"S3"`. A side, if named, must be the one to move. */
  play(move: number | string, side?: Side): Game {
    const read = readMove(move);
    if (side && read.side && side !== read.side) throw wrong("side", `the side of ${move}`, side);
    return this.derive((core, game) => core.play(game, read.pit, text("side", side ?? read.side ?? "")));
  }

  /** Returns why a move may not be played, or null if it may. */
  refusal(move: number | string, options: Words & { side?: Side } = {}): Refusal | null {
    const read = readMove(move);
    const { side = read.side ?? "", ...words } = only(options, ...WORDS, "side");
    return this.ask((core, game) => core.refusal(game, read.pit, text("side", side), wording(core, words)));
  }

  /** Returns what a move would do, seed by seed and rule by rule. */
  preview(move: number | string, words: Words = {}): Move {
    return this.ask((core, game) => core.preview(game, this.pit(move), wording(core, only(words, ...WORDS))));
  }

  /** Returns the rules, one option away, under which a move would go otherwise. */
  otherReadings(move: number | string, words: Words = {}): Variant[] {
    return this.ask((core, game) => core.otherReadings(game, this.pit(move), wording(core, only(words, ...WORDS))));
  }

  canUndo(side?: Side): boolean {
    return this.ask((core, game) => core.canUndo(game, text("side", side ?? "")));
  }

  /** Takes back the last move, or all back to a side's last move. To take back only a resignation, use `at`. */
  undo(side?: Side): Game {
    return this.derive((core, game) => core.undo(game, text("side", side ?? "")));
  }

  /** Allows take-backs, whatever the table manners say. */
  forStudy(): Game {
    return this.derive((core, game) => core.forStudy(game));
  }

  resign(side: Side): Game {
    return this.derive((core, game) => core.resign(game, text("side", side)));
  }

  /** Begins the round after this finished one, with its tags and the next `SeriesRound`; null if none follows. */
  nextRound(): Game | null {
    if (this.ask((core, game) => core.nextRound(game)) === null) return null;
    return this.derive((core, game) => core.nextRound(game) as Reply<GameHandle>);
  }

  /** Sets a tag, such as `South` for a player's name; null removes it. */
  withTag(name: string, value: string | null): Game {
    return this.derive((core, game) =>
      core.withTag(game, text("name", name), value === null ? null : text("value", value)),
    );
  }

  /** Returns the `record`. */
  toString(): string {
    return this.ask((core, game) => core.write(game));
  }

  toJSON(): GameState {
    return this.state();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game(${[this.rules, ...this.state().played].join(" ")}: ${this.position})`;
  }
}
