// A move as pictures, one for each of its frames.
import { isObject, wrong } from "../checks.js";
import { Game } from "../game.js";
import type { Frame, Move, Side } from "../types.js";

const STEP_MILLIS = 260;
const LONGEST_MILLIS = 6000;
const QUICKEST_MILLIS = 30;

/** A frame, with the marks as they then lie. */
export interface Scene extends Frame {
  marked: number[];
  mover: Side;
  /** The frame's number in its move, from 1. */
  step: number;
}

/** A cell gains or loses its mark at the step that takes its seeds. */
export function scenes(rules: string, move: Move): Scene[] {
  if (!isObject(move) || !Array.isArray(move.frames)) throw wrong("a move", "what preview gives", move);
  let { marked } = Game.start(rules, move.before).state();
  return move.frames.map((frame, at) => {
    const { kind, index } = frame;
    if (["lift", "capture", "mark", "sweep"].includes(kind)) {
      marked = [...marked.filter((cell) => cell !== index), ...move.marked.filter((cell) => cell === index)];
    }
    return { ...frame, marked, mover: move.side, step: at + 1 };
  });
}

/** Returns the scenes to show and how long each stays. A long relay goes faster, and then leaves scenes out. */
export function timed(all: Scene[]): { scene: Scene; millis: number }[] {
  const millis = Math.min(STEP_MILLIS, LONGEST_MILLIS / all.length);
  const stride = Math.ceil(QUICKEST_MILLIS / millis);
  return all.filter((_, at) => at % stride === 0).map((scene) => ({ scene, millis: millis * stride }));
}

export function prefersStill(): boolean {
  return typeof matchMedia !== "function" || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
