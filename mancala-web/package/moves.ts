// Moves as numbers and as text.
import { whole, wrong } from "./checks.js";
import { call } from "./core.js";
import type { Choice, Side } from "./types.js";

/** The move by which North takes South's side, under the pie rule. */
export const SWAP = 0;

const CLOCKWISE = call((core) => core.constants()).clockwise;

/** Returns the move that sows a pit clockwise, under rules with `bothWays`. It goes wherever a pit's number does. */
export function clockwise(pit: number): number {
  return whole("pit", pit, 1) + CLOCKWISE;
}

/** Returns whether a move is one that `clockwise` gives. */
export function isClockwise(move: number | string): boolean {
  const { pit } = readMove(move);
  return pit > CLOCKWISE && pit < 2 * CLOCKWISE;
}

/** Returns the number of the pit that a move starts from, whichever way it goes. */
export function pitNumber(move: number | string): number {
  return readMove(move).pit - (isClockwise(move) ? CLOCKWISE : 0);
}

/** Writes a move as `S3`, `S3<` or `swap`. */
export function moveText({ side, pit }: Choice): string {
  return pit === SWAP ? "swap" : `${side === "south" ? "S" : "N"}${pitNumber(pit)}${isClockwise(pit) ? "<" : ""}`;
}

/** Takes a move as a number, or as the views write it. Only `S3` and the like name a side. */
export function readMove(move: number | string): { pit: number; side?: Side } {
  if (typeof move !== "string") return { pit: whole("a move", move) };
  if (move === "swap") return { pit: SWAP };
  const [, side, pit, back] = /^([SN])([1-9]\d?)(<?)$/.exec(move) ?? [];
  if (!side || Number(pit) > CLOCKWISE) throw wrong("a move", 'a number, or text such as "S3"', move);
  return { side: side === "S" ? "south" : "north", pit: back ? clockwise(Number(pit)) : Number(pit) };
}
