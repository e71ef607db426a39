import type { Language } from "../types.js";

export const english: Language;
export const chinese: Language;
