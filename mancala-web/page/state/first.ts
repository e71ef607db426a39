import { USUAL_PAIRING, newSeries } from "./seats.js";
import type { State } from "./state.js";

export const roll = (): number => Math.floor(Math.random() * 2 ** 31);

/** Returns the state of a page that has just been opened, with what was stored. */
export function firstState(stored: Partial<State>): State {
  const rules = stored.settings?.rules ?? stored.series?.current.rules ?? "kalah";
  return {
    address: "",
    screen: "home",
    dialog: undefined,
    badLink: undefined,
    language: navigator.language,
    settings: { rules, sound: true, coach: false },
    desk: { disputes: {}, puzzle: { theme: "capture", level: 1, seed: roll() }, undone: [] },
    progress: {},
    series: newSeries(rules, USUAL_PAIRING),
    earlier: [],
    setAside: undefined,
    storageFailed: false,
    sowing: [],
    coaching: undefined,
    driving: false,
    botFailed: false,
    ...stored,
  };
}
