// The JSON that the page stores, which is listed in docs/page.md. Reading it throws if it is not what was written.
import * as v from "valibot";
import { Game, rules } from "../../package/index.js";
import type { Desk, Settings, State } from "./state.js";

const VERSION = 1;

/** Returns a schema for text that the package reads without an error. */
function readBy(read: (text: string) => unknown) {
  return v.pipe(
    v.string(),
    v.check((text) => !!read(text)),
  );
}

const whole = v.pipe(v.number(), v.integer());
const side = v.picklist(["south", "north"]);
const table = v.object({ counts: v.array(whole), marked: v.array(whole) });

const boards = v.object({
  board: v.optional(table),
  after: v.optional(table),
  checked: v.optional(v.boolean()),
  taps: v.optional(v.array(v.object({ side, pit: whole }))),
});

const dispute = v.object({
  mode: v.picklist(["tap", "setUp", "after", "game"]),
  rules: v.optional(readBy(rules)),
  boards: v.record(v.string(), boards),
  text: v.string(),
  notation: v.string(),
  judged: v.optional(v.object({ text: v.string(), notation: v.string() })),
  round: v.optional(whole),
  at: v.optional(whole),
});

const analysis = v.object({
  record: readBy((record) => Game.parse(record)),
  review: v.optional(v.union([side, v.literal("both")])),
  at: whole,
  tries: v.array(whole),
});

export const THEMES = [
  "move-again",
  "capture",
  "save-a-pit",
  "win-the-ending",
  "last-seed",
  "seeds-banked",
  "reach-the-store",
] as const;

export const desk: v.GenericSchema<Desk> = v.object({
  disputes: v.record(v.string(), dispute),
  analysis: v.optional(analysis),
  puzzle: v.object({ theme: v.picklist(THEMES), level: v.picklist([1, 2, 3]), seed: whole }),
  pairing: v.optional(v.object({ opponent: v.picklist(["bot", "person", "friend"]), mine: side, strength: whole })),
  offer: v.optional(v.object({ record: v.string(), doubt: v.picklist(["changed", "older", "own"]), move: whole })),
  coached: v.optional(v.string()),
  undone: v.array(v.string()),
});

export const settings: v.GenericSchema<Settings> = v.object({
  rules: readBy(rules),
  sound: v.boolean(),
  coach: v.boolean(),
});

export const progress: v.GenericSchema<State["progress"]> = v.record(
  v.string(),
  v.object({ step: whole, done: whole }),
);

export const earlier: v.GenericSchema<string[]> = v.array(v.string());

export function writeJson(value: unknown): string {
  return JSON.stringify({ v: VERSION, value });
}

export function readJson<Value>(schema: v.GenericSchema<Value>, text: string): Value {
  return v.parse(v.object({ v: v.literal(VERSION), value: schema }), JSON.parse(text)).value;
}
