import { type GameHandle, READING, WORDS, only, open, reading, text, whole, wording } from "./core.js";
import { core } from "./loaded.js";
import type { GameState, Move, Reading, Refusal, Side, Variant, Words } from "./types.js";

/** @internal */
export let adopt: (handle: GameHandle) => Game;

/** A game with its tags and comments. It never changes: `play` and the like return a new one. */
export class Game {
  readonly #handle: GameHandle;
  #state: GameState | undefined;

  static {
    adopt = (handle) => new Game(handle);
  }

  private constructor(handle: GameHandle) {
    this.#handle = handle;
  }

  /** Starts a game under a ruleset's id, from its usual start or from a position's text. */
  static start(rules = "kalah", position = ""): Game {
    return new Game(open(core.start(text("rules", rules), text("position", position))));
  }

  /** Reads one legal game. */
  static parse(written: string, known: Reading = {}): Game {
    return new Game(open(core.parse(text("a game", written), ...reading(only(known, ...READING)))));
  }

  /** Returns all that there is to show. */
  state(words: Words = {}): GameState {
    return open(core.describe(this.#handle, wording(core, only(words, ...WORDS))));
  }

  get #known(): GameState {
    return (this.#state ??= this.state());
  }

  get rules(): string {
    return this.#known.rules;
  }

  get position(): string {
    return this.#known.position;
  }

  get over(): boolean {
    return this.#known.over;
  }

  /** Null once the game is over. */
  get toMove(): Side | null {
    return this.#known.toMove;
  }

  get legalPits(): number[] {
    return [...this.#known.legalPits];
  }

  /** Plays a pit, from 1, or `clockwise(pit)`, or the swap, 0. If a side is named, it must be the one to move. */
  play(pit: number, side?: Side): Game {
    return new Game(open(core.play(this.#handle, whole("pit", pit), text("side", side ?? ""))));
  }

  /** Returns why a move may not be played, or null if it may. */
  refusal(pit: number, options: Words & { side?: Side } = {}): Refusal | null {
    const { side, ...words } = only(options, ...WORDS, "side");
    return open(
      core.refusal(this.#handle, whole("pit", pit), text("side", side ?? ""), wording(core, only(words, ...WORDS))),
    );
  }

  /** Returns what a move would do, seed by seed and rule by rule. */
  preview(pit: number, words: Words = {}): Move {
    return open(core.preview(this.#handle, whole("pit", pit), wording(core, only(words, ...WORDS))));
  }

  /** Returns the rules, one option away, under which a move would go otherwise. */
  otherReadings(pit: number, words: Words = {}): Variant[] {
    return open(core.otherReadings(this.#handle, whole("pit", pit), wording(core, only(words, ...WORDS))));
  }

  canUndo(side?: Side): boolean {
    return open(core.canUndo(this.#handle, text("side", side ?? "")));
  }

  /** Takes back the last move, or all back to a side's last move. */
  undo(side?: Side): Game {
    return new Game(open(core.undo(this.#handle, text("side", side ?? ""))));
  }

  /** Allows take-backs, whatever the table manners say. */
  forStudy(): Game {
    return new Game(open(core.forStudy(this.#handle)));
  }

  resign(side: Side): Game {
    return new Game(open(core.resign(this.#handle, text("side", side))));
  }

  /** Begins the round after this finished one, with its tags and the next `SeriesRound`; null if none follows. */
  nextRound(): Game | null {
    const next = open(core.nextRound(this.#handle));
    return next === null ? null : new Game(next);
  }

  /** Sets a tag, such as `South` for a player's name; null removes it. */
  withTag(name: string, value: string | null): Game {
    return new Game(open(core.withTag(this.#handle, text("name", name), value === null ? null : text("value", value))));
  }

  /** Returns the record to save, which `parse` reads in every later release. */
  toString(): string {
    return open(core.write(this.#handle));
  }

  toJSON(): GameState {
    return this.state();
  }
}
