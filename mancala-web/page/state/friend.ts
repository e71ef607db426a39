// A game with a distant friend, whose turns come and go as links.
import { type Game, Series, type Side } from "../../package/index.js";
import { readSeries, replaceSeries, setSeries } from "./games.js";
import { DISTANT, GAME_ID, mySide, other } from "./seats.js";
import type { Offer } from "./state.js";
import { state, updateDesk } from "./store.js";

/** Returns a series as the player of one side keeps it. */
function seatedAt(series: Series, mine: Side): Series {
  const seat = (round: Game) =>
    round.withTag("SouthPlayer", "human").withTag("NorthPlayer", "human").withTag(DISTANT, other(mine));
  const [first = series.current, ...later] = series.rounds.map(seat);
  return later.reduce((soFar, round) => soFar.next().with(round), Series.of(first));
}

function movesOf(series: Series) {
  return series.rounds.flatMap((game) => game.moves.map((move, at) => ({ ...move, game, at })));
}

function isResignedBy(series: Series, side: Side): boolean {
  const { termination, winner } = series.current.state();
  return termination !== null && termination !== "board" && winner !== side;
}

/** Says why a link is not simply the game as it is known here with a turn of the friend's added. */
function doubtAbout(sent: Series, known: Series, mine: Side): Omit<Offer, "record"> | undefined {
  const [theirs, ours] = [movesOf(sent), movesOf(known)];
  const [first, ourFirst] = [sent, known].map(({ rounds }) => rounds[0]?.at(0));
  if (first?.rules !== ourFirst?.rules || first?.position !== ourFirst?.position) return { doubt: "changed", move: 0 };
  const differing = theirs.findIndex(({ side, pit }, at) =>
    ours[at] ? ours[at].side !== side || ours[at].pit !== pit : side === mine,
  );
  if (differing >= 0) return { doubt: "changed", move: differing + 1 };
  if (theirs.length < ours.length || (known.winner && !sent.winner)) return { doubt: "older", move: 0 };
  return isResignedBy(sent, mine) && !isResignedBy(known, mine) ? { doubt: "changed", move: 0 } : undefined;
}

/** Returns what this browser has of the same game, played from one side. */
function keptCopy(sent: Series, side: Side): Series | undefined {
  const id = sent.current.tags[GAME_ID];
  const candidates = [state.series.record, ...state.earlier].filter((record) => id && record.includes(id));
  return candidates
    .map(readSeries)
    .find((kept) => kept?.current.tags[GAME_ID] === id && kept && mySide(kept.current) === side);
}

/** Takes up the game in a friend's link, or else keeps it as an offer beside the game as it is known. */
export function receive(sent: Series, mine: Side): void {
  const seated = seatedAt(sent, mine);
  const known = keptCopy(sent, mine);
  const own = known ? undefined : keptCopy(sent, other(mine));
  const doubt = known ? doubtAbout(sent, known, mine) : own && { doubt: "own" as const, move: 0 };
  const kept = known ?? own;
  if (kept && kept.record !== state.series.record) replaceSeries(kept);
  updateDesk({ offer: doubt && { ...doubt, record: seated.record } });
  if (doubt) return;
  if (known) {
    const news = movesOf(seated).slice(movesOf(known).length);
    const sowing = news
      .filter(({ game }) => game === seated.current)
      .map(({ game, at, pit }) => game.at(at).preview(pit));
    setSeries(seated, sowing);
  } else {
    replaceSeries(seated);
  }
}

export function answerOffer(accepted: boolean): void {
  const series = accepted ? readSeries(state.desk.offer?.record ?? "") : undefined;
  if (series) replaceSeries(series);
  updateDesk({ offer: undefined });
}
