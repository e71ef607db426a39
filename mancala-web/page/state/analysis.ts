// The game or board that is being analysed.
import type { Game } from "../../package/index.js";
import { go } from "./address.js";
import type { Analysis } from "./state.js";
import { state, updateDesk } from "./store.js";

export function analyse(game: Game, at: number, review?: Analysis["review"]): void {
  updateDesk({ analysis: { record: game.record, review, at, tries: [] } });
  go("analyse");
}

const NO_TRIES: number[] = [];

/** With nothing chosen, it is the game in progress. */
export function analysis(): Analysis {
  const game = state.series.current;
  return state.desk.analysis ?? { record: game.record, at: game.moves.length, tries: NO_TRIES };
}

export function showLine(at: number, tries: number[] = []): void {
  updateDesk({ analysis: { ...analysis(), at, tries } });
}
