import { notations } from "../../package/index.js";
import { texts } from "./speech.js";

/** A notation is known by sight, so each is shown by the same opening, and by whose it is if it is anyone's. */
const SAMPLES: Partial<Record<string, string>> = {
  native: "S3 S6 N2 N1",
  array: "2 5 8 7",
  bins: "3-6 9-8 (Wikipedia)",
  irving: "25-10 (Irving)",
  openspiel: "3 6 9 8 (OpenSpiel)",
  kgp: "3 6 2 1 (Kalah Game Protocol)",
  letters: "CF ba",
  playok: "1. 87(10) 68X (PlayOK)",
  ogn: "1. C a (Aualé)",
  playstrategy: "c1f2 f2a2 (PlayStrategy)",
  houses: "3 7 (1–12)",
  houses0: "2 6 (0–11)",
};

export function notationName(notation: string): string {
  return SAMPLES[notation] ?? notation;
}

/** Returns the choices of a notation. The one for boards has the native moves, and is listed only if a link names it. */
export function notationChoices(chosen: string): (readonly [string, string])[] {
  const listed = notations.filter((each) => each in SAMPLES || each === chosen);
  return [["", texts().ownNotation], ...listed.map((each) => [each, notationName(each)] as const)];
}
