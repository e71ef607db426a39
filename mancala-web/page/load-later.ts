// Takes the place of the package's search/load.ts. The searches are a second script, so that the board need not wait for them.
import type { Pool } from "../package/search/load.js";

export async function loadPool(): Promise<Pool> {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return (globalThis as unknown as { mancalaSearches: Pool }).mancalaSearches;
}
