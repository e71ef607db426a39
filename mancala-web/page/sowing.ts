import { useEffect, useState } from "preact/hooks";
import type { Frame, Move, Sentence } from "../package/index.js";

const STEP_MILLIS = 240;
const LONGEST_MILLIS = 6000;
const QUICKEST_MILLIS = 30;

export interface Sowing {
  /** Absent once the whole move has been shown. */
  frame: Frame | undefined;
  shown: number;
  running: boolean;
  /** Stops after so many frames, or runs on from there. */
  seek: (shown: number, running?: boolean) => void;
}

/** Plays a move's frames one by one, or under reduced motion goes straight to its end. */
export function useSowing(move: Move | undefined): Sowing {
  const frames = move?.frames ?? [];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [state, setState] = useState<{ move?: Move | undefined; shown: number; running: boolean }>();
  const { shown, running } =
    state?.move === move && state ? state : { shown: still ? frames.length : 1, running: !!move && !still };
  const seek = (to: number, run = false) => {
    setState({ move, shown: to, running: run });
  };
  useEffect(() => {
    if (!running) return;
    const millis = Math.min(STEP_MILLIS, LONGEST_MILLIS / frames.length);
    const stride = Math.ceil(QUICKEST_MILLIS / millis);
    const timer = setTimeout(() => {
      seek(Math.min(frames.length, shown + stride), shown < frames.length);
    }, millis * stride);
    return () => {
      clearTimeout(timer);
    };
  }, [move, shown, running]);
  return { frame: running || shown < frames.length ? frames[shown - 1] : undefined, shown, running, seek };
}

/** Returns what came of a move, without the sowing that led to it. */
export function upshot(move: Move): Sentence[] {
  return move.sentences.filter(({ code }) => !["lift", "drop", "skip"].includes(code));
}
