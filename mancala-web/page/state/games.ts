// What can be done to the game in progress.
import { type Game, type Move, Series, type Side, rules } from "../../package/index.js";
import { isStudied, mySide, newSeries, other, pairingOf, seatOf } from "./seats.js";
import type { Pairing } from "./state.js";
import { state, update, updateDesk, updateSettings } from "./store.js";

const MOST_EARLIER = 50;

export function isUntouched(series: Series): boolean {
  return series.rounds.length === 1 && series.current.moves.length === 0 && !series.current.over;
}

/** Returns a stored series, or nothing if this page cannot read it, as one of rules that another build added. */
export function readSeries(record: string): Series | undefined {
  try {
    return Series.parse(record);
  } catch {
    return undefined;
  }
}

/** Goes on with the same game. Whoever changes it plays its bot. */
export function setSeries(series: Series, sowing: Move[] = []): void {
  update({ series, sowing, coaching: undefined, driving: true, botFailed: false });
  if (state.desk.undone.length > 0) updateDesk({ undone: [] });
}

function setGame(game: Game, sowing?: Move[]): void {
  setSeries(state.series.with(game), sowing);
}

/** Puts another game on the board, and keeps the one that was there among the earlier games. */
export function replaceSeries(series: Series, sowing?: Move[]): void {
  const records = isUntouched(state.series) ? state.earlier : [state.series.record, ...state.earlier];
  update({ earlier: [...new Set(records)].filter((record) => record !== series.record).slice(0, MOST_EARLIER) });
  setSeries(series, sowing);
  updateSettings({ rules: series.current.rules });
}

export function startGame(pairing: Pairing, id = state.settings.rules): void {
  replaceSeries(newSeries(id, pairing));
  updateDesk({ pairing: undefined, offer: undefined });
}

/** Makes the one choice of game. A game that has begun stays on the board. */
export function chooseRules(id: string): void {
  updateSettings({ rules: id });
  const pairing = pairingOf(state.series.current);
  if (isUntouched(state.series) && pairing.opponent !== "friend") setSeries(newSeries(id, pairing));
}

export function play(pit: number): void {
  const before = state.series.current;
  setGame(before.play(pit), [before.preview(pit)]);
  const mover = before.toMove as Side;
  const isCoached = state.settings.coach && mover === mySide(before) && seatOf(before, other(mover)).kind === "bot";
  if (isCoached && before.legalPits.length > 1) update({ coaching: { before, pit } });
}

export function nextRound(): void {
  setSeries(state.series.next());
}

export function resign(side: Side): void {
  setGame(state.series.current.resign(side));
}

export function setStudy(on: boolean): void {
  setGame(state.series.current.withTag("Study", on ? "yes" : null));
}

/** Returns the game as Undo would leave it, if there is anything to take back. */
export function takenBack(game: Game): Game | undefined {
  const mine = mySide(game);
  const { moves } = game;
  const unresigned = game.over ? game.at(moves.length) : game;
  const isDistant = pairingOf(game).opponent === "friend";
  if (game.over && !unresigned.over) return isDistant && game.state().winner === mine ? undefined : unresigned;
  // What a distant friend has answered has been sent, and stands.
  if (isDistant && moves[moves.length - 1]?.side !== mine) return undefined;
  const undoable = isStudied(game) || rules(game.rules).allowsTakeBacks ? game.forStudy() : undefined;
  return undoable?.canUndo(mine) ? undoable.undo(mine) : undefined;
}

/** Goes back to an earlier state of the game, in a way that Redo reverses. */
export function takeBackTo(game: Game): void {
  const undone = [...state.desk.undone, state.series.record];
  setGame(game);
  updateDesk({ undone });
}

export function redo(): void {
  const undone = [...state.desk.undone];
  const series = readSeries(undone.pop() ?? "");
  if (series) setSeries(series);
  updateDesk({ undone });
}
