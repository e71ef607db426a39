import type { Packed } from "../search/engine.js";

export const packed: Packed;
