import { useState } from "preact/hooks";
import { type Game, review } from "../package/index.js";
import { useTexts, useWords } from "./language.js";
import { Alert } from "./parts.js";
import { Replay } from "./Replay.js";
import { useSearch } from "./search.js";

/** A finished game's most important moments, and a verdict on each move. */
export function GameReview({ game }: { game: Game }) {
  const t = useTexts();
  const words = useWords();
  const [share, setShare] = useState(0);
  const [stepped, setStepped] = useState<number>();
  const { value, problem, pending } = useSearch(
    (signal) => review(game, { ...words, signal, onProgress: setShare }),
    [game, words],
  );
  const at = stepped ?? value?.moments[0] ?? 0;
  return (
    <>
      <Alert problem={problem} />
      <section class="card" aria-live="polite">
        <h2>{t.review}</h2>
        {pending && (
          <label class="strength">
            {t.reviewing} <progress value={share} />
          </label>
        )}
        {value?.moments.length === 0 && <p>{t.noMistake}</p>}
        <ol class="steps">
          {value?.moments.map((move, place) => (
            <li key={move}>
              <button
                aria-current={at === move ? "step" : undefined}
                onClick={() => {
                  setStepped(move);
                }}
              >
                {value.summary.at(place - value.moments.length)}
              </button>
            </li>
          ))}
        </ol>
      </section>
      <Replay game={game} at={at} onStep={setStepped} remark={value?.moves[at - 1]?.text} />
    </>
  );
}
