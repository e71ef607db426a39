// Links, which are a stored format: see docs/page.md.
import {
  type Choice,
  Series,
  type Side,
  type Table,
  moveText,
  readMove,
  readTable,
  rules,
  writeTable,
} from "../../package/index.js";
import { NO_DISPUTE, shapeOf } from "./dispute.js";
import type { Dispute, Problem } from "./state.js";

const VERSION = "1";

export type Linked = { dispute: Dispute } | { turn: Series; mine: Side } | { problem: Problem };

function linkTo(fields: Record<string, string | undefined>): string {
  // The version comes last, so that a link that is cut short is not taken for a shorter game.
  const given = Object.entries({ ...fields, v: VERSION }).filter((field): field is [string, string] => !!field[1]);
  // A chat program may take a star for emphasis.
  return new URL(`#${String(new URLSearchParams(given)).replace(/\*/g, "%2A")}`, location.href).href;
}

export function linkToText(record: string, notation: string, id: string): string {
  return linkTo({ record, rules: id, notation });
}

export function linkToBoards(id: string, board: Table, then: { after?: Table; taps?: Choice[] }): string {
  return linkTo({
    rules: id,
    board: writeTable(board, id),
    after: then.after && writeTable(then.after, id),
    taps: then.taps?.map(moveText).join(" "),
  });
}

export function linkToTurn(series: Series, friend: Side): string {
  return linkTo({ game: series.record, you: friend });
}

function readChoice(text: string): Choice {
  // Only North can swap.
  const { side = "north", pit } = readMove(text);
  return { side, pit };
}

function readFields({
  record,
  rules: named,
  notation = "",
  board,
  after,
  taps,
  game,
  you,
}: Partial<Record<string, string>>): Linked {
  if (game !== undefined && (you === "south" || you === "north")) return { turn: Series.parse(game), mine: you };
  // A record with no rules in the link is Kalah's, whatever has been chosen here.
  const id = rules(named ?? "kalah").rules;
  if (record !== undefined) {
    const judged = { text: record, notation };
    return { dispute: { ...NO_DISPUTE, ...judged, judged, mode: "game", rules: id } };
  }
  if (named === undefined || board === undefined) return { problem: { kind: "link" } };
  const boards = {
    board: readTable(board, id),
    after: after ? readTable(after, id) : undefined,
    checked: !!after,
    taps: taps?.split(" ").map(readChoice) ?? [],
  };
  return { dispute: { ...NO_DISPUTE, mode: after ? "after" : "tap", rules: id, boards: { [shapeOf(id)]: boards } } };
}

/** Reads what follows the `#` of a link. */
export function readLink(address: string): Linked {
  const fields = Object.fromEntries(new URLSearchParams(address));
  // The sentence in which a link was sent may have left its full stop or bracket on it.
  const version = parseInt(fields.v ?? "");
  if (Number.isNaN(version)) return { problem: { kind: "link-cut" } };
  if (version !== Number(VERSION)) return { problem: { kind: version > Number(VERSION) ? "link-newer" : "link" } };
  try {
    return readFields(fields);
  } catch {
    return { problem: { kind: "link" } };
  }
}
