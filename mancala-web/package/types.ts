// The core's plain-data views. A later release may add members.

export type Side = "south" | "north";
export type Theme = "move-again" | "capture" | "save-a-pit" | "win-the-ending";

/** How texts are worded. */
export interface Words {
  /** A language tag. There is English, which is the default, and Chinese. */
  language?: string;
  /** False says "seeds" in place of any number of them, as Boqi's manners ask. */
  counts?: boolean;
  /** Texts of your own, by their keys, such as `{ "side.south": "Red" }`. */
  texts?: Readonly<Record<string, string>>;
}

/** What is known of a written game or board that does not say so itself. */
export interface Reading extends Words {
  rules?: string;
  notation?: string;
}

/** When a search stops. The same seed and nodes give the same answer. */
export interface Limits {
  millis?: number;
  nodes?: number;
  signal?: AbortSignal;
}

export interface Rules {
  /** The id, such as `boqi` or `kalah:pie=on`. */
  rules: string;
  name: string;
  start: string;
  pits: number;
  seeds: number;
  allowsCounting: boolean;
  allowsTakeBacks: boolean;
  clauses: { id: string; summary: string; text: string; citation: string }[];
  options: { id: string; label: string; value: string; choices: { value: string; label: string }[] }[];
}

export interface Position {
  /** As text, such as `4,4,4,4,0,5:1/5,5,4,4,4,4:0/N`. */
  position: string;
  over: boolean;
  /** The seeds in South's store. */
  south: number;
  north: number;
  /** South's pits, South's store, North's pits, North's store. An `index` is a place in this. */
  counts: number[];
  /** The index of each marked pit, such as a tuzdyk. */
  marked: number[];
  toMove: Side | null;
  /** From 1. The pie rule's swap is 0. */
  legalPits: number[];
}

export interface GameState extends Position {
  rules: string;
  start: string;
  /** The moves, such as `S3`. */
  played: string[];
  winner: Side | null;
  termination: "board" | "resignation" | "time" | "agreement" | "other" | "unstated" | null;
  /** Who won and how, in a sentence. */
  ending: string | null;
  tags: Record<string, string>;
  comments: { after: number; text: string }[];
}

export interface Sentence {
  code: string;
  clause: string;
  /** The rule's number on the game's printed sheet. */
  sheetRule: number | null;
  citation: string;
  arguments: Record<string, string | number>;
  text: string;
  /** How many of the move's frames it tells. */
  steps: number;
}

/** The board and the hand just after one step of a move. */
export interface Frame {
  kind:
    | "lift"
    | "drop"
    | "capture"
    | "sweep"
    | "swap"
    | "skip"
    | "mark"
    | "no-capture"
    | "no-extra-move"
    | "extra-move"
    | "turn-passes"
    | "end"
    | "no-sweep";
  side: Side;
  index: number;
  seeds: number;
  counts: number[];
  hand: number;
}

/** A move, with the position after it. */
export interface Move extends Position {
  side: Side;
  pit: number;
  before: string;
  captured: number;
  again: boolean;
  sentences: Sentence[];
  frames: Frame[];
}

export interface Refusal {
  code: "game-over" | "not-your-turn" | "no-such-pit" | "empty-pit" | "forbidden";
  clause: string;
  message: string;
}

/** Other rules, and how they bear on a game or a move. */
export interface Variant {
  rules: string;
  text: string;
}

/** A ruling, with the position that the legal moves lead to. */
export interface RulingData extends Position {
  rules: string;
  /** Whether every move is legal; a claim may still be wrong. */
  legal: boolean;
  status:
    | "finished"
    | "unfinished"
    | "resigned"
    | "lost-on-time"
    | "agreed-draw"
    | "decided-otherwise"
    | "illegal-move"
    | "wrong-claim";
  moves: number;
  message: string;
  variants: Variant[];
  notes: string[];
  /** The message, then a line for all else that it has to say. */
  report: string;
  // Of an illegal move:
  move?: number;
  reason?: string;
  code?: Refusal["code"] | "wrong-effect";
  clause?: string;
  sheetRule?: number | null;
  citation?: string;
  text?: string;
  line?: number;
  column?: number;
  legalMoves?: string[];
  // Of a wrong final board, whose cells are named like `N1` and `S-store`:
  differences?: { cell: string; claimed: number; actual: number }[];
  causes?: string[];
}

/** What the rules make of a board as it lies. */
export interface Standing extends Position {
  rules: string;
  assumes: Side | null;
  sentences: Sentence[];
  otherReadings: string[];
  message: string;
  notes: string[];
}

export interface Hint {
  best: string;
  pit: number;
  /** The move, and the extra moves that follow it. */
  turn: string[];
  /** South's final score minus North's, which is proven if `exact`. */
  margin: number;
  exact: boolean;
  text: string;
  reasons: { code: string; pits: number[]; seeds: number; text: string }[];
}

export interface ReviewedMove {
  move: number;
  played: string;
  cost: number;
  exact: boolean;
  better: string | null;
  whyBetter: string | null;
  reply: string[];
  margin: number;
  marginExact: boolean;
  text: string;
}

export interface Review {
  startMargin: number;
  startExact: boolean;
  turningPoint: number | null;
  /** The numbers of up to three mistakes, the most important first. */
  moments: number[];
  cutShort: boolean;
  summary: string[];
  moves: ReviewedMove[];
}

export interface Puzzle {
  position: string;
  difficulty: number;
  best: string;
  line: string;
  theme: Theme;
  question: string;
  reason: string;
}
