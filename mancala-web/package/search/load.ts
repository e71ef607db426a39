export type Pool = typeof import("./pool.js");

/** Loads the searches, which a bundler puts in a file of their own. */
export function loadPool(): Promise<Pool> {
  return import("./pool.js");
}
