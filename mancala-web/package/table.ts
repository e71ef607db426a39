// The `table` notation, in which the referee takes a board: left store, far row, near row, right store.
import { isObject, text, wholes, wrong } from "./checks.js";
import { rules } from "./rules.js";
import type { Table } from "./types.js";

/** Writes a board as it lies. A cell is such as `4`, `X` or `3M`. */
export function writeTable(table: Table, id = "kalah"): string {
  if (!isObject(table)) throw wrong("board", "text or { counts, marked }", table);
  const [counts, marked] = [wholes("counts", table.counts), wholes("marked", table.marked, 0)];
  const { pits, layout } = rules(id);
  if (counts.length !== layout.cells.length)
    throw wrong("the number of counts", String(layout.cells.length), counts.length);
  const { symbol, worth } = layout.mark;
  const cells = counts.map((seeds, index) =>
    marked.includes(index) ? `${worth ? seeds - worth : ""}${symbol}` : String(seeds),
  );
  const far = cells.slice(pits + 1, -1).reverse();
  return [cells[cells.length - 1], "|", ...far, "/", ...cells.slice(0, pits), "|", cells[pits]].join(" ");
}

/** Reads just what `writeTable` writes. */
export function readTable(written: string, id = "kalah"): Table {
  const { pits, layout } = rules(id);
  const { symbol, worth } = layout.mark;
  const words = text("board", written).match(/\d*[A-Z]|-?\d+/g) ?? [];
  const cells = [...words.slice(pits + 1), ...words.slice(0, pits + 1).reverse()];
  const table = {
    counts: cells.map((cell) => (parseInt(cell) || 0) + (cell.endsWith(symbol) ? worth : 0)),
    marked: cells.flatMap((cell, index) => (cell.endsWith(symbol) ? [index] : [])),
  };
  if (writeTable(table, id) !== written) throw wrong("board", `a table of ${id}`, written);
  return table;
}
