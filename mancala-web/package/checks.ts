// Checks of arguments. Compiled Java would quietly make some number or string of anything.
import { MancalaError } from "./error.js";
import type { Reading } from "./types.js";

export const WORDS = ["language", "counts", "texts", "you"];
export const READING = [...WORDS, "rules", "notation"];
export const LIMITS = ["millis", "nodes", "signal"];

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (value instanceof Promise) return "a promise, which needs await";
  if (isObject(value)) return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "number" || value === null || value === undefined ? String(value) : `a ${typeof value}`;
}

/** Returns the error for an argument that is not what it must be. */
export function wrong(name: string, expected: string, value: unknown): MancalaError {
  return new MancalaError({ code: "bad-argument", message: `${name} must be ${expected}, not ${describe(value)}` });
}

export function whole(name: string, value: unknown, least = -(2 ** 31)): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value >= 2 ** 31) {
    throw wrong(name, `a whole number${least < 0 ? "" : ` from ${least}`}, of 32 bits`, value);
  }
  return value;
}

export function wholes(name: string, values: unknown, least?: number): number[] {
  if (!Array.isArray(values)) throw wrong(name, "an array", values);
  return Array.from(values, (value) => whole(`each of ${name}`, value, least));
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrong(name, "a string", value);
  return value;
}

export function oneOf(name: string, value: unknown, ...choices: unknown[]): void {
  if (!choices.includes(value)) throw wrong(name, choices.map((choice) => JSON.stringify(choice)).join(" or "), value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function members(name: string, value: unknown): Record<string, unknown> {
  if (!isObject(value)) throw wrong(name, "an object", value);
  return value;
}

/** A misspelt option would otherwise get an answer to another question. */
export function only<Options>(options: Options, ...names: string[]): Options {
  const stray = isObject(options) ? Object.keys(options).filter((name) => !names.includes(name)) : [options];
  if (stray.length > 0) throw wrong("the options", `among { ${names.join(", ")} }`, stray[0]);
  return options;
}

export function reading({ rules = "", notation = "" }: Reading): [rules: string, notation: string] {
  return [text("rules", rules), text("notation", notation)];
}
