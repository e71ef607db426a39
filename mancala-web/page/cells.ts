// Where things are in a position's counts, and boards as text.
import type { Ruling, Side } from "../package/index.js";

/** A board as it lies, with no side to move. */
export interface Table {
  counts: number[];
  marked: number[];
}

export const SIDES = ["south", "north"] as const;

/** The pit is 0 for a store. */
export function cellAt(pits: number, index: number): { side: Side; pit: number } {
  return { side: index > pits ? "north" : "south", pit: (index + 1) % (pits + 1) };
}

export function indexOf(pits: number, side: Side, pit: number): number {
  return (side === "north" ? pits + 1 : 0) + pit - 1;
}

export function letter(side: Side): string {
  return side === "south" ? "S" : "N";
}

/** Returns the pit of a move such as `S3`, or 0 for the swap. */
export function pitOf(move: string): number {
  return Number(move.slice(1)) || 0;
}

/** Returns the index of each cell in which a ruling found a claimed board wrong. */
export function wrongCells(ruling: Ruling): number[] {
  const pits = pitsOf(ruling);
  return (ruling.differences ?? []).map(({ cell }) =>
    indexOf(pits, cell.startsWith("S") ? "south" : "north", cell.endsWith("-store") ? pits + 1 : pitOf(cell)),
  );
}

function pitsOf({ counts }: Table): number {
  return counts.length / 2 - 1;
}

export function positionText(table: Table, toMove: Side): string {
  const pits = pitsOf(table);
  const row = (from: number) => `${table.counts.slice(from, from + pits).join()}:${table.counts[from + pits] ?? 0}`;
  const marks = table.marked.map((index) => cellAt(pits, index)).map(({ side, pit }) => `${letter(side)}${pit}`);
  return `${row(0)}/${row(pits + 1)}/${letter(toMove)}${marks.length ? `/tuzdyk=${marks.sort().reverse().join()}` : ""}`;
}

/** Writes the `table` notation: left store, far row, near row, right store. */
export function tableText(table: Table): string {
  const pits = pitsOf(table);
  const cells = table.counts.map((seeds, index) => (table.marked.includes(index) ? "X" : String(seeds)));
  const far = cells.slice(pits + 1, -1).reverse();
  return [cells.at(-1), "|", ...far, "/", ...cells.slice(0, pits), "|", cells[pits]].join(" ");
}

/** Reads just what `tableText` writes for so many pits. */
export function readTable(text: string, pits: number): Table {
  const words = text.match(/\d+|X/g) ?? [];
  const cells = [...words.slice(pits + 1), ...words.slice(0, pits + 1).reverse()];
  const table = {
    counts: cells.map((cell) => Number(cell) || 0),
    marked: cells.flatMap((cell, index) => (cell === "X" ? [index] : [])),
  };
  if (pitsOf(table) !== pits || tableText(table) !== text) throw new Error(`"${text}" is no board of ${pits} pits`);
  return table;
}
