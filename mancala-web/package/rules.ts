// The games that there are, and what the core says of them.
import { WORDS, members, only, text, whole } from "./checks.js";
import { call } from "./core.js";
import type { Rules, Words } from "./types.js";
import { host, speech, wording } from "./words.js";

const constants = call((core) => core.constants());

/** The ids of the games that have a name. */
export const presets: readonly string[] = constants.presets;
export const notations: readonly string[] = constants.notations;
export const maxStrength: number = constants.maxStrength;

/** Describes a ruleset: its board, clauses and options. */
export function rules(id: string, words: Words = {}): Rules {
  return call((core) => core.rules(text("rules", id), wording(core, only(words, ...WORDS))));
}

/** Returns the id of some rules with an option set. */
export function withOption(id: string, option: string, value: string | number): string {
  const choice = typeof value === "number" ? String(value) : text("value", value);
  return call((core) => core.withOption(text("rules", id), text("option", option), choice));
}

/** Returns one of the core's texts by its key, such as `side.south`, with its slots filled. */
export function say(key: string, slots: Record<string, string | number> = {}, words: Words = {}): string {
  const namesAndValues = Object.entries(members("slots", slots)).flat().map(String);
  return call((core) => core.say(wording(core, only(words, ...WORDS)), text("key", key), namesAndValues));
}

/** Returns a number of seeds in words, with the language's own plural. */
export function saySeeds(seeds: number, words: Words = {}): string {
  const key = `count.seed.${host.plural(speech(only(words, ...WORDS)).language.tag, whole("seeds", seeds))}`;
  return say(call((core) => core.hasText(wording(core, words), key)) ? key : "count.seed.other", { n: seeds }, words);
}
