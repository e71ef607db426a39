// All that the page knows. The views draw it, and the address and the storage follow it.
import type { Choice, Game, Move, ReviewedMove, Series, Side, Table, Theme } from "../../package/index.js";
import type { Texts } from "../texts/english.js";

export const SCREENS = ["home", "learn", "play", "puzzles", "settle", "analyse"] as const;
export type Screen = (typeof SCREENS)[number];

export const DIALOGS = ["rules", "rulebook", "new", "resign", "earlier"] as const;
export type DialogName = (typeof DIALOGS)[number];

export interface Problem {
  kind: keyof Texts["problems"];
}

export interface Settings {
  /** The one choice of game, which holds on every screen. */
  rules: string;
  sound: boolean;
  coach: boolean;
}

/** A board that was typed, and perhaps the board after a move. */
export interface Boards {
  board?: Table | undefined;
  after?: Table | undefined;
  /** Whether the move between them has been asked for. */
  checked?: boolean;
  /** The moves that are tried on the first board. */
  taps?: Choice[];
}

/** All that has been typed or tapped under Settle. */
export interface Dispute {
  mode: "tap" | "setUp" | "after" | "game";
  /** A link's own rules. */
  rules?: string | undefined;
  /** By the shape of the board, so that one board can be judged under all the rules that it fits. */
  boards: Partial<Record<string, Boards>>;
  text: string;
  notation: string;
  /** What the text and the notation were when they were last judged. */
  judged?: { text: string; notation: string } | undefined;
  /** Which of the text's games is shown, and after how many moves. By default, the end of the last. */
  round?: number | undefined;
  at?: number | undefined;
}

export interface Analysis {
  record: string;
  /** Whether it is a review, and then whose moves it is of: one side's, or both. */
  review?: Side | "both" | undefined;
  at: number;
  /** Other moves that are tried from there. */
  tries: number[];
}

export interface PuzzleChoice {
  theme: Theme;
  level: 1 | 2 | 3;
  seed: number;
}

/** Who is to sit at the next game. */
export interface Pairing {
  opponent: "bot" | "person" | "friend";
  mine: Side;
  strength: number;
}

/** A friend's link that was not taken up at once, and why. */
export interface Offer {
  record: string;
  doubt: "changed" | "older" | "own";
  /** The number of the first move that differs, or 0 if it is not a move that does. */
  move: number;
}

/** Work in hand, which each tab has for itself. */
export interface Desk {
  /** By the link that each came from. The visitor's own is under the empty string. */
  disputes: Partial<Record<string, Dispute>>;
  analysis?: Analysis | undefined;
  puzzle: PuzzleChoice;
  pairing?: Pairing | undefined;
  offer?: Offer | undefined;
  /** The record of the game whose last move the coach has not finished with. */
  coached?: string | undefined;
  /** The records of the game before each take-back, the latest last. */
  undone: string[];
}

/** How far a learner has come in one game: the step that is shown, and how many have been done. */
export interface Progress {
  step: number;
  done: number;
}

/** A move that the coach is weighing, or has found to be a mistake. */
export interface Coaching {
  before: Game;
  pit: number;
  mistake?: ReviewedMove;
}

export interface State {
  /** What follows the `#`: a screen's name, or a link's fields. */
  address: string;
  screen: Screen;
  dialog: DialogName | undefined;
  /** What is wrong with the address. */
  badLink: Problem | undefined;

  language: string;
  settings: Settings;
  desk: Desk;
  /** By ruleset. */
  progress: Partial<Record<string, Progress>>;

  series: Series;
  /** The records of games that were replaced, the latest first. */
  earlier: string[];
  /** What was stored and could not be read. */
  setAside: string | undefined;
  storageFailed: boolean;

  /** The moves that the board has yet to finish showing. */
  sowing: Move[];
  coaching: Coaching | undefined;
  /** Whether this is the tab that plays the bot. */
  driving: boolean;
  botFailed: boolean;
}
