// The front door.
import { useMemo } from "preact/hooks";
import { Game } from "../../package/index.js";
import { go } from "../state/address.js";
import { isUntouched, play } from "../state/games.js";
import { mySide } from "../state/seats.js";
import { state } from "../state/store.js";
import { Board } from "./Board.js";
import { RulesBar } from "./RulesChoice.js";
import { rulesOf, texts } from "./speech.js";

export const DOORS = ["learn", "play", "puzzles", "settle"] as const;

export function Home() {
  const t = texts();
  const { rules } = state.settings;
  const start = useMemo(() => Game.start(rules).state(), [rules]);
  const game = state.series.current;
  const isNew = isUntouched(state.series) && game.rules === rules && mySide(game) !== "north";
  return (
    <>
      <RulesBar />
      <Board
        rules={rules}
        table={start}
        numerals={rulesOf(rules).allowsCounting}
        onMove={({ side, pit }) => {
          go("play");
          if (isNew && !game.refusal(pit, { side })) play(pit);
        }}
      />
      <nav class="doors" aria-label={t.views}>
        {DOORS.map((door) => (
          <a key={door} href={`#${door}`}>
            <strong>{t.screens[door]}</strong> <small>{t.doors[door]}</small>
          </a>
        ))}
      </nav>
      <p class="caption">
        <a href="#analyse">{t.doors.analyse}</a>
      </p>
    </>
  );
}
