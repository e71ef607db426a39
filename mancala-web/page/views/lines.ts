import type { Cause, Game, Move, ReviewedMove, Words } from "../../package/index.js";

/** Returns why a move was a mistake. Where the tutor has no cause to show, it is the better move with its reason. */
export function causeOf({ why, better, text }: ReviewedMove): Pick<Cause, "text" | "line" | "cells"> | undefined {
  return why ?? (better === null ? undefined : { text, line: [better], cells: [] });
}

/** Plays some moves from a game, and returns each as it went. */
export function lineOf(from: Game, moves: (number | string)[], words: Words = {}): Move[] {
  let game = from;
  return moves.map((move) => {
    const played = game.preview(move, words);
    game = game.play(move);
    return played;
  });
}
