import { useEffect, useMemo, useState } from "preact/hooks";
import { type Frame, Game, type Move, type Sentence } from "../package/index.js";

const STEP_MILLIS = 240;
const LONGEST_MILLIS = 6000;
const QUICKEST_MILLIS = 30;

/** A frame, with the marks as they then lie. */
export type Scene = Frame & { marked: number[] };

export interface Sowing {
  /** Absent once the whole move has been shown. */
  frame: Scene | undefined;
  shown: number;
  running: boolean;
  /** Stops after so many frames, or runs on from there. */
  seek: (shown: number, running?: boolean) => void;
}

/** A cell gains or loses its mark at the step that takes its seeds. */
function scenes(rules: string, move: Move): Scene[] {
  let { marked } = Game.start(rules, move.before).state();
  return move.frames.map((frame) => {
    const { kind, index } = frame;
    if (["lift", "capture", "mark", "sweep"].includes(kind))
      marked = [...marked.filter((cell) => cell !== index), ...move.marked.filter((cell) => cell === index)];
    return { ...frame, marked };
  });
}

/** Plays a move's frames one by one, or under reduced motion goes straight to its end. */
export function useSowing(rules: string, move: Move | undefined): Sowing {
  const frames = useMemo(() => (move ? scenes(rules, move) : []), [move]);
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

/** Returns what came of a move, without the sowing that led to it. Seeds that leave a store are a part of that. */
export function upshot(move: Move): Sentence[] {
  const stores = [move.counts.length / 2 - 1, move.counts.length - 1];
  let told = 0;
  return move.sentences.filter(({ code, steps }) => {
    const index = move.frames[told]?.index ?? 0;
    told += steps;
    return code === "lift" ? stores.includes(index) : !["drop", "skip"].includes(code);
  });
}
