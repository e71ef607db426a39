import type { Language } from "../types.js";

/** Every language that the core has and the package does not build in. Only the page imports them all. */
export const languages: Language[];
