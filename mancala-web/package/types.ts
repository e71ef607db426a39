// The core's plain-data views. A later release may add members.

export type Side = "south" | "north";
export type Theme =
  "move-again" | "capture" | "save-a-pit" | "win-the-ending" | "last-seed" | "seeds-banked" | "reach-the-store";

/** The core's texts in one language, as `mancala/languages/fr` and the like export them. */
export interface Language {
  readonly tag: string;
  readonly texts: Readonly<Record<string, string>>;
}

/** How texts are worded. */
export interface Words {
  /** `en`, which is the default, `zh`, or a language that has been imported. */
  language?: string | Language;
  /** False says "seeds" in place of any number of them, as Boqi's manners ask. */
  counts?: boolean;
  /** The side that is called "you". */
  you?: Side;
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

/** A place that holds seeds. */
export interface Cell {
  /** Whose row or store it is. An end square has the side of the row that it follows. */
  side: Side;
  /** From 1; 0 for a store. */
  pit: number;
  /** Whether it is an end square, which is nobody's and is never played. */
  neutral: boolean;
  /** 0 for the far row, 2 for the near one, and 1 for a cell that spans both. */
  row: 0 | 1 | 2;
  /** As South sees it, from 0 on the left. */
  column: number;
  name: string;
}

/** What it means that a cell is `marked`. */
export interface Mark {
  /** Such as `tuzdyk`, `burnt` or `mandarin`; `marked` if the rules name no mark. */
  name: string;
  label: string;
  /** The letter that stands for it in text. */
  symbol: string;
  /** If the mark is a piece, how many of its cell's `counts` it is; otherwise 0. */
  worth: number;
}

/** All that is needed to draw a board. */
export interface Layout {
  columns: number;
  mark: Mark;
  /** In the order of a position's `counts`. */
  cells: Cell[];
}

export interface Rules {
  /** The id, such as `boqi` or `kalah:pie=on`. */
  rules: string;
  name: string;
  start: string;
  /** The pits of a row, with its end square if it has one. */
  pits: number;
  seeds: number;
  allowsCounting: boolean;
  allowsTakeBacks: boolean;
  /** Whether a move may go `clockwise` too. */
  bothWays: boolean;
  /** Whether seeds may leave a store, which can then be in debt. */
  storesShrink: boolean;
  /** Whether a game is one round of a series. */
  rounds: boolean;
  layout: Layout;
  clauses: { id: string; summary: string; text: string; citation: string }[];
  options: { id: string; label: string; value: string; choices: { value: string; label: string }[] }[];
}

/** A board as it lies, with no side to move. */
export interface Table {
  /** South's pits, South's store, North's pits, North's store. An `index` is a place in this. */
  counts: number[];
  /** The index of each cell that bears the layout's mark. */
  marked: number[];
}

export interface Position extends Table {
  /** As text, such as `4,4,4,4,0,5:1/5,5,4,4,4,4:0/N`. */
  position: string;
  over: boolean;
  /** The seeds in South's store; below 0 for a debt. */
  south: number;
  north: number;
  toMove: Side | null;
  /** Pits from 1, and any `clockwise` moves. The pie rule's swap is 0. */
  legalPits: number[];
}

/** A round that has been played to its end has one of these. */
export interface AfterRound {
  /** The position that the next round starts from. */
  nextRound?: string;
  seriesWinner?: Side | "draw";
}

export interface GameState extends Position, AfterRound {
  rules: string;
  start: string;
  /** The moves, such as `S3`, or `S3<` for clockwise. */
  played: string[];
  winner: Side | null;
  termination: "board" | "resignation" | "time" | "agreement" | "other" | "unstated" | null;
  /** Who won and how, in a sentence. */
  ending: string | null;
  /** The text that `Game.parse` reads. */
  record: string;
  tags: Record<string, string>;
  comments: { after: number; text: string }[];
}

/** A side's choice of a move. */
export interface Choice {
  side: Side;
  /** The move as `play` takes it; `pitNumber` gives its pit. */
  pit: number;
}

/** A move of a game, in brief. */
export interface Played extends Choice {
  captured: number;
  again: boolean;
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
export interface Move extends Position, Played {
  clockwise: boolean;
  before: string;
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
export interface RulingData extends Position, AfterRound {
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
  // Of a wrong final board, whose cells are named like `N1`, `S-store` and `S-end`:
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
  /** The move as `play` takes it. */
  pit: number;
  /** The move, and the extra moves that follow it. */
  turn: string[];
  /** South's final score minus North's, which is proven if `exact`. */
  margin: number;
  exact: boolean;
  text: string;
  reasons: { code: string; pits: number[]; seeds: number; text: string }[];
}

export interface MoveValue {
  /** Such as `S3`. */
  move: string;
  /** The move as `play` takes it. */
  pit: number;
  /** South's final score minus North's, which is proven if `exact`. */
  margin: number;
  exact: boolean;
}

/** Why a move was a mistake. */
export interface Cause {
  /** Such as `capture-allowed`. */
  kind: string;
  /** The indexes of the cells to point at. */
  cells: number[];
  seeds: number;
  /** The play that shows it, which starts with the move that was played or with the better one. */
  line: string[];
  text: string;
}

export interface ReviewedMove {
  move: number;
  played: string;
  cost: number;
  exact: boolean;
  better: string | null;
  whyBetter: string | null;
  why: Cause | null;
  reply: string[];
  margin: number;
  marginExact: boolean;
  text: string;
}

export interface Review {
  /** The player whose mistakes the moments are, if not both. */
  side: Side | null;
  startMargin: number;
  startExact: boolean;
  turningPoint: number | null;
  /** The numbers, from 1, of up to three mistakes, the most important first. */
  moments: number[];
  cutShort: boolean;
  summary: string[];
  moves: ReviewedMove[];
}

/** What comes of one try at an exercise. */
export interface Answer {
  /** A move, a cell's index or a number, as the exercise `asks`. */
  choice: number;
  right: boolean;
  text: string;
  /** The moves that show it working or failing. */
  line: string[];
}

/** A board and something to do on it, with an answer to every try. */
export interface Exercise {
  position: string;
  question: string;
  asks: "move" | "cell" | "number";
  answers: Answer[];
}

export interface Lesson {
  /** Each teaches one rule, which its `sentence` says. */
  steps: (Exercise & { clause: string; sentence: string })[];
}

export interface Puzzle extends Exercise {
  /** The right choice. */
  answer: number;
  difficulty: number;
  best: string;
  line: string;
  theme: Theme;
  reason: string;
}
