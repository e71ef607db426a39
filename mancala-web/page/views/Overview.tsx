// A whole game at a glance: its result, its worst moves, the chart of the margin and the list of moves.
import type { Game, Review, Side } from "../../package/index.js";
import { mySide, other } from "../state/seats.js";
import { Chart } from "./Chart.js";
import { causeOf } from "./lines.js";
import { MoveList } from "./MoveList.js";
import type { Search } from "./search.js";
import { playerName, texts, words } from "./speech.js";

interface Props {
  game: Game;
  /** The player whose mistakes are marked, if not both. */
  side: Side | undefined;
  review: Search<Review>;
  /** How much of the review is done, from 0 to 1. */
  share: number;
  at: number;
  onStep: (at: number) => void;
  onCause: (number: number) => void;
}

function Moments({ found, onCause }: { found: Review } & Pick<Props, "onCause">) {
  const t = texts();
  const moments = found.moments.flatMap((number) => found.moves[number - 1] ?? []);
  return moments.length === 0 ? (
    <p>{t.noMistake}</p>
  ) : (
    <ol class="steps">
      {moments.map((moment) => (
        <li key={moment.move}>
          <button onClick={() => onCause(moment.move)}>
            {causeOf(moment)?.text} <cite>{t.moment(moment.move)}</cite>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Overview({ game, side, review: { value: found, pending }, share, at, onStep, onCause }: Props) {
  const t = texts();
  const played = game.moves;
  const mistakes = (found?.moves ?? [])
    .filter(({ better }, each) => better !== null && (!side || played[each]?.side === side))
    .map(({ move }) => move);
  const upper = side ?? "south";
  return (
    <section class="card">
      <h2>{game.state(words({ you: mySide(game) })).ending ?? t.moves}</h2>
      {pending && (
        <label class="strength">
          {t.reviewing} <progress value={share} />
        </label>
      )}
      {found && (
        <>
          <Moments found={found} onCause={onCause} />
          <Chart
            margins={[found.startMargin, ...found.moves.map(({ margin }) => margin)]}
            side={upper}
            names={[playerName(game, upper), playerName(game, other(upper))]}
            at={at}
            mistakes={mistakes}
            onPick={onStep}
          />
        </>
      )}
      <MoveList game={game} at={at} mistakes={mistakes} onPick={onStep} />
    </section>
  );
}
