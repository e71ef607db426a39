// What is being settled: the visitor's own boards and text, or those of the link that is open.
import { Game, MancalaError, type Ruling, type Table, type Words, refereeAll, rules } from "../../package/index.js";
import type { Boards, Dispute } from "./state.js";
import { state, update, updateDesk } from "./store.js";

const MOST_LINKS = 10;

export const NO_DISPUTE: Dispute = { mode: "tap", boards: {}, text: "", notation: "" };

const keyOfAddress = () => (state.address === "settle" ? "" : state.address);

export function dispute(): Dispute {
  return state.desk.disputes[keyOfAddress()] ?? state.desk.disputes[""] ?? NO_DISPUTE;
}

/** Keeps a dispute under its link. Those of links that were opened long ago make room. */
export function keepDispute(key: string, kept: Dispute): void {
  const others = Object.entries(state.desk.disputes).filter(([each]) => each !== key);
  const recent = others.filter(([each], at) => each === "" || at >= others.length - MOST_LINKS);
  updateDesk({ disputes: Object.fromEntries([...recent, [key, kept]]) });
}

export function updateDispute(changes: Partial<Dispute>): void {
  const changed = { ...dispute(), ...changes };
  // A link that cannot be read shows the visitor's own dispute, and is left as soon as that is touched.
  if (state.badLink) update({ address: "settle", badLink: undefined });
  keepDispute(keyOfAddress(), changed);
}

export function disputedRules(): string {
  return dispute().rules ?? state.settings.rules;
}

/** Boards of one shape have their cells in the same places, and the same mark. */
export function shapeOf(id: string): string {
  const { cells, columns, mark } = rules(id).layout;
  return [cells.length, columns, mark.name, mark.worth].join(" ");
}

export function boards(): Boards {
  return dispute().boards[shapeOf(disputedRules())] ?? {};
}

export function updateBoards(changes: Boards): void {
  updateDispute({ boards: { ...dispute().boards, [shapeOf(disputedRules())]: { ...boards(), ...changes } } });
}

export function startOf(id: string): Table {
  const { counts, marked } = Game.start(id).state();
  return { counts, marked };
}

/** Judges a text under some rules, unless it or its notation has rules of its own. */
export function judgeText(text: string, notation: string, chosen: string, words: Words): Ruling[] {
  const read = (id?: string) => refereeAll(text, { ...words, notation, rules: id });
  try {
    const own = read();
    if (own[0]?.rules !== Game.start().rules || chosen === own[0].rules) return own;
  } catch {
    // It may yet be read under the chosen rules.
  }
  try {
    return read(chosen);
  } catch (cause) {
    if (cause instanceof MancalaError && cause.code === "contradiction") return read();
    throw cause;
  }
}
