import { useState } from "preact/hooks";
import { type Game, maxStrength } from "../package/index.js";
import { useTexts } from "./language.js";
import { Choice, Dialog } from "./parts.js";
import { RulesForm } from "./RulesChoice.js";
import { newGame, seatsOf } from "./stored.js";

export function NewGame({
  last,
  onStart,
  onClose,
}: {
  last: Game;
  onStart: (game: Game) => void;
  onClose: () => void;
}) {
  const t = useTexts();
  const [rules, setRules] = useState(last.rules);
  const [seats, setSeats] = useState(() => seatsOf(last));
  const { over, played, nextRound, tags } = last.state();
  const inProgress = over ? !!nextRound : played.length > 0 || Number(tags.SeriesRound) > 1;
  return (
    <Dialog title={t.newGame} onClose={onClose}>
      <Choice
        legend={t.opponent}
        labels={t.seats}
        value={seats.bot}
        onChange={(bot) => {
          setSeats({ ...seats, bot });
        }}
      />
      {seats.bot !== "nobody" && (
        <label class="strength">
          {t.strength(seats.strength, maxStrength)}
          <input
            type="range"
            min={1}
            max={maxStrength}
            value={seats.strength}
            onInput={(event) => {
              setSeats({ ...seats, strength: event.currentTarget.valueAsNumber });
            }}
          />
        </label>
      )}
      <RulesForm id={rules} onChange={setRules} />
      <div class="actions foot">
        {inProgress && <p>{t.replaces}</p>}
        <button
          class="main"
          onClick={() => {
            onStart(newGame(rules, seats));
          }}
        >
          {t.begin}
        </button>
      </div>
    </Dialog>
  );
}
