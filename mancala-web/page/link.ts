// Links, which are a stored format: see docs/page.md.
import { rules } from "../package/index.js";
import { type Table, readTable, tableText } from "./cells.js";
import type { Problem } from "./parts.js";

/** A written game, with what its text may not say. */
export interface Written {
  record: string;
  rules?: string | undefined;
  notation?: string | undefined;
}

/** A board as it lies, and perhaps the board after a move. */
export interface Boards {
  rules: string;
  board: Table;
  after?: Table | undefined;
}

const VERSION = "1";

export function linkTo(dispute: Written | Boards): string {
  const fields =
    "record" in dispute
      ? { record: dispute.record, rules: dispute.rules, notation: dispute.notation }
      : {
          rules: dispute.rules,
          board: tableText(dispute.board, dispute.rules),
          after: dispute.after && tableText(dispute.after, dispute.rules),
        };
  // The version comes last, so that a link that is cut short is not taken for a shorter game.
  const given = Object.entries({ ...fields, v: VERSION }).filter((field): field is [string, string] => !!field[1]);
  return new URL(`#${String(new URLSearchParams(given))}`, location.href).href;
}

/** Returns nothing for an address that holds no dispute. */
export function readLink(hash: string): Written | Boards | Problem | undefined {
  if (!hash.includes("=")) return undefined;
  const {
    record,
    rules: id,
    notation,
    board,
    after,
    v,
  } = Object.fromEntries(new URLSearchParams(hash.slice(1))) as Partial<Record<string, string>>;
  if (!v) return { kind: "link-cut" };
  if (v !== VERSION) return { kind: Number(v) > Number(VERSION) ? "link-newer" : "link" };
  try {
    const known = id === undefined ? undefined : rules(id);
    if (record !== undefined) return { record, rules: known?.rules, notation };
    if (!known || board === undefined) return { kind: "link" };
    return {
      rules: known.rules,
      board: readTable(board, known.rules),
      after: after ? readTable(after, known.rules) : undefined,
    };
  } catch (cause) {
    return { kind: "link", cause };
  }
}
