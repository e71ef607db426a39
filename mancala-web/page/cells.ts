// Where things are in a position's counts, and boards as text.
import { type Layout, type Ruling, type Side, clockwise, isClockwise, pitNumber, rules } from "../package/index.js";

/** A board as it lies, with no side to move. */
export interface Table {
  counts: number[];
  marked: number[];
}

export const SIDES = ["south", "north"] as const;

/** Returns the cell that a side's move starts from, whichever way it goes. */
export function indexOf({ cells }: Layout, side: Side, move: number): number {
  return cells.findIndex((cell) => cell.side === side && cell.pit === pitNumber(move));
}

/** Writes a move as `S3` or `S3<`. */
export function moveText(side: Side, move: number): string {
  return `${side === "south" ? "S" : "N"}${pitNumber(move)}${isClockwise(move) ? "<" : ""}`;
}

/** Returns a move such as `S3` or `S3<` as `play` takes it, or 0 for the swap. */
export function pitOf(move: string): number {
  const pit = parseInt(move.slice(1)) || 0;
  return move.endsWith("<") ? clockwise(pit) : pit;
}

/** Returns the index of each cell in which a ruling found a claimed board wrong. */
export function wrongCells(ruling: Ruling): number[] {
  const { layout, pits } = rules(ruling.rules);
  return (ruling.differences ?? []).map(({ cell }) =>
    indexOf(
      layout,
      cell.startsWith("S") ? "south" : "north",
      cell.endsWith("-end") ? pits : cell.endsWith("-store") ? 0 : pitOf(cell),
    ),
  );
}

/** Writes the `table` notation: left store, far row, near row, right store. A cell is `4`, `X` or `3M`. */
export function tableText({ counts, marked }: Table, id: string): string {
  const { pits, layout } = rules(id);
  const { symbol, worth } = layout.mark;
  const cells = counts.map((seeds, index) =>
    marked.includes(index) ? `${worth ? seeds - worth : ""}${symbol}` : String(seeds),
  );
  const far = cells.slice(pits + 1, -1).reverse();
  return [cells.at(-1), "|", ...far, "/", ...cells.slice(0, pits), "|", cells[pits]].join(" ");
}

/** Reads just what `tableText` writes. */
export function readTable(text: string, id: string): Table {
  const { pits, layout } = rules(id);
  const { symbol, worth } = layout.mark;
  const words = text.match(/\d*[A-Z]|-?\d+/g) ?? [];
  const cells = [...words.slice(pits + 1), ...words.slice(0, pits + 1).reverse()];
  const table = {
    counts: cells.map((cell) => (parseInt(cell) || 0) + (cell.endsWith(symbol) ? worth : 0)),
    marked: cells.flatMap((cell, index) => (cell.endsWith(symbol) ? [index] : [])),
  };
  if (cells.length !== layout.cells.length || tableText(table, id) !== text)
    throw new Error(`"${text}" is no board of ${id}`);
  return table;
}
