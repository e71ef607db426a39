// Plays the bot's moves and asks the coach, whenever the state calls for either.
import { type Game, botMove, consider } from "../../package/index.js";
import { wordsOf } from "../texts/languages.js";
import { play } from "./games.js";
import { mayCount, mySide, seatOf } from "./seats.js";
import type { Coaching } from "./state.js";
import { follow, state, update, updateDesk } from "./store.js";

/** Even a weak bot waits, so that its move is seen as a move of its own. */
const PAUSE_MILLIS = 500;

/** The tutor's effort for one position. It is not a time, so a slow phone gives the same advice as a fast one. */
export const TUTOR_NODES = 500_000;

/** What is being thought about. */
let current: { subject: Game | Coaching; control: AbortController } | undefined;

async function move(game: Game, strength: number, signal: AbortSignal): Promise<void> {
  try {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    const [pit] = await Promise.all([botMove(game, { strength, signal }), pause]);
    if (!signal.aborted) play(pit);
  } catch {
    if (!signal.aborted) update({ botFailed: true });
  }
}

/** A coach who fails to think lets the game go on. */
async function coach(coaching: Coaching, signal: AbortSignal): Promise<void> {
  const { before, pit } = coaching;
  const words = wordsOf(state.language, { counts: mayCount(before), you: mySide(before) });
  const verdict = await consider(before, pit, { ...words, nodes: TUTOR_NODES, signal }).catch(() => undefined);
  if (!signal.aborted) update({ coaching: verdict?.better ? { ...coaching, mistake: verdict } : undefined });
}

function due(): { subject: Game | Coaching; think: (signal: AbortSignal) => Promise<void> } | undefined {
  const { series, coaching, screen, driving, botFailed, sowing } = state;
  if (coaching) return coaching.mistake ? undefined : { subject: coaching, think: (signal) => coach(coaching, signal) };
  if (screen !== "play" || !driving || botFailed || sowing.length > 0) return undefined;
  const game = series.current;
  const seat = game.toMove && seatOf(game, game.toMove);
  return seat?.kind === "bot" ? { subject: game, think: (signal) => move(game, seat.strength, signal) } : undefined;
}

/** Has the coach weigh the last move again, as after a reload or in another language. */
function coachAgain(): void {
  const game = state.series.current;
  if (!state.desk.coached || state.desk.coached !== game.record) return;
  const { moves } = game;
  const last = moves.pop();
  if (last) update({ coaching: { before: game.at(moves.length), pit: last.pit } });
}

export function runBot(): void {
  coachAgain();
  follow((before) => {
    const coached = state.coaching && state.series.current.record;
    if (coached !== state.desk.coached) updateDesk({ coached });
    if (state.language !== before.language) coachAgain();
  });
  follow(() => {
    const task = due();
    if (task?.subject === current?.subject) return;
    current?.control.abort();
    current = task && { subject: task.subject, control: new AbortController() };
    if (current) void task?.think(current.control.signal);
  });
  // The tab in which the game is being looked at takes over, as when the other has been closed.
  for (const event of ["focus", "pointerdown", "keydown"]) {
    addEventListener(event, () => {
      if (state.screen === "play" && !state.driving) update({ driving: true });
    });
  }
}
