import { WORDS, members, oneOf, only, text, wholes, wrong } from "../checks.js";
import { Game } from "../game.js";
import type { Side, Table, Words } from "../types.js";
import { speech } from "../words.js";

/** What a board shows. Each is a property of the element, and `set` changes several at once. */
export interface BoardSettings {
  /** The game to show. If it is the last one shown and a move more, that move is sown. */
  game: Game | null;
  /** With no game, the ruleset whose board is drawn. */
  rules: string;
  /** With no game, the seeds and marks. By default they are those of the start. */
  table: Table | null;
  /** With no game, whose name is lit. */
  toMove: Side | null;
  /** The side whose row is nearest. */
  bottom: Side;
  /** Whether a move can be chosen, any cell can be pointed at, numbers can be typed, or the board is only looked at. */
  mode: "play" | "point" | "edit" | "view";
  /** Whether a tap on any pit is a `move` event. Otherwise only a legal move of the `game` is. */
  anyPit: boolean;
  /** Whether each cell shows its count. A screen reader is always told. */
  numerals: boolean;
  /** Whether a pit's seeds lie in pairs, as Togyzkumalak's players count them. */
  pairs: boolean;
  /** The players' names. By default they are the sides'. */
  names: Partial<Record<Side, string>>;
  /** The indexes of the pits that invite a tap. By default they are those of the game's legal moves. */
  open: number[] | null;
  /** The indexes of cells to point out. */
  pointed: number[];
  /** A short text to put on a cell, by its index. */
  notes: Record<number, string>;
  /** The language, and texts of your own, as in `{ language: "zh" }`. */
  words: Words;
}

export const DEFAULTS: BoardSettings = {
  game: null,
  rules: "kalah",
  table: null,
  toMove: null,
  bottom: "south",
  mode: "play",
  anyPit: false,
  numerals: true,
  pairs: false,
  names: {},
  open: null,
  pointed: [],
  notes: {},
  words: {},
};

type Check = (name: string, value: unknown) => unknown;

const side: Check = (name, value) => oneOf(name, value, "south", "north");
const flag: Check = (name, value) => oneOf(name, value, true, false);

const CHECKS: Record<keyof BoardSettings, Check> = {
  game: (name, value) => {
    if (typeof members(name, value).preview !== "function") throw wrong(name, "a Game", value);
  },
  rules: (name, value) => Game.start(text(name, value)),
  table: (name, value) => ["counts", "marked"].map((part) => wholes(part, members(name, value)[part])),
  toMove: side,
  bottom: side,
  mode: (name, value) => oneOf(name, value, "play", "point", "edit", "view"),
  anyPit: flag,
  numerals: flag,
  pairs: flag,
  names: (_, value) => only(value, "south", "north"),
  open: wholes,
  pointed: wholes,
  notes: members,
  words: (_, value) => speech(only(value as Words, ...WORDS)),
};

/** Returns settings with some changed, unless a change is wrong. One that is null or undefined gets its default. */
export function changed(before: BoardSettings, changes: Partial<BoardSettings>): BoardSettings {
  const after = { ...before };
  for (const name of Object.keys(only(changes, ...Object.keys(DEFAULTS))) as (keyof BoardSettings)[]) {
    const value = changes[name] ?? DEFAULTS[name];
    if (value !== before[name] && value !== DEFAULTS[name]) CHECKS[name](name, value);
    Object.assign(after, { [name]: value });
  }
  return after;
}
