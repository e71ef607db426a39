import { useMemo } from "preact/hooks";
import type { Series } from "../../package/index.js";
import { readSeries, replaceSeries } from "../state/games.js";
import { SIDES } from "../state/seats.js";
import { state } from "../state/store.js";
import { Dialog, closeDialog } from "./parts.js";
import { playerName, rulesOf, texts, words } from "./speech.js";

function Entry({ series }: { series: Series }) {
  const t = texts();
  const game = series.current;
  const restore = () => {
    replaceSeries(series);
    closeDialog();
  };
  return (
    <button onClick={restore}>
      <strong>{rulesOf(game.rules).name}</strong> · {SIDES.map((side) => playerName(game, side)).join(" – ")}
      <cite>
        {rulesOf(game.rules).rounds && `${t.round(game.tags.SeriesRound ?? "1")} · `}
        {game.state(words()).ending ?? t.movesMade(game.moves.length)}
      </cite>
    </button>
  );
}

/** The games that were replaced. Taking one up puts the game on the board among them. */
export function Earlier() {
  const all = useMemo(() => state.earlier.flatMap((record) => readSeries(record) ?? []), [state.earlier]);
  return (
    <Dialog title={texts().earlier}>
      <ul class="steps">
        {all.map((series, at) => (
          <li key={at}>
            <Entry series={series} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
