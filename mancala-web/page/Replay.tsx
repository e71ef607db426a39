import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Game, type GameState, type Move, type Side, type Words } from "../package/index.js";
import { Board } from "./Board.js";
import { type Table, pitOf } from "./cells.js";
import { useTexts, useWords } from "./language.js";
import { Action } from "./parts.js";
import { useSowing } from "./sowing.js";

/** Returns a game as it was after so many moves. */
export function gameAt({ rules, start, played }: GameState, moves: number): Game {
  return Game.parse(`[Rules "${rules}"] [Start "${start}"] ${played.slice(0, moves).join(" ")} *`);
}

/** Returns a game's move by its number, from 1. */
export function moveAt(state: GameState, number: number, words: Words): Move | undefined {
  const played = state.played[number - 1];
  return played === undefined ? undefined : gameAt(state, number - 1).preview(pitOf(played), words);
}

interface SownProps {
  rules: string;
  move: Move | undefined;
  /** What to show if there is no move. */
  table: Table;
  pointed?: number[];
  onPit?: (side: Side, pit: number) => void;
  children?: ComponentChildren;
}

/** A board on which a move is sown, above its steps, each with its rule. */
export function Sown({ rules, move, table, pointed, onPit, children }: SownProps) {
  const t = useTexts();
  const { frame, shown, seek } = useSowing(rules, move);
  let told = 0;
  return (
    <>
      <Board
        rules={rules}
        table={move ?? table}
        frame={frame}
        toMove={frame ? move?.side : move?.toMove}
        pointed={frame ? [] : pointed}
        onPit={onPit}
      />
      {children}
      {move && (
        <section class="card">
          <div class="bar">
            <h2>{t.steps}</h2>
            <button
              onClick={() => {
                seek(1, true);
              }}
            >
              {t.again}
            </button>
          </div>
          <ol class="steps">
            {move.sentences.map(({ text, citation, steps }, at) => {
              const [from, to] = [told, (told += steps)];
              return (
                <li key={at}>
                  <button
                    aria-current={frame && from < shown && shown <= to ? "step" : undefined}
                    onClick={() => {
                      seek(to);
                    }}
                  >
                    {text} <cite>{citation}</cite>
                  </button>
                </li>
              );
            })}
          </ol>
        </section>
      )}
    </>
  );
}

interface ReplayProps {
  game: Game;
  at: number;
  onStep: (at: number) => void;
  /** Cells to point out on the last board. */
  pointed?: number[];
  remark?: string | undefined;
}

/** Steps through a game. */
export function Replay({ game, at, onStep, pointed, remark }: ReplayProps) {
  const t = useTexts();
  const words = useWords();
  const state = useMemo(() => game.state(), [game]);
  const move = useMemo(() => moveAt(state, at, words), [state, at, words]);
  const start = useMemo(() => gameAt(state, 0).state(), [state]);
  const last = state.played.length;
  const played = state.played[at - 1];
  const title = played ? t.moveOf(at, last, played) : t.start;
  const names = [state.tags.South, state.tags.North].filter((name) => name !== undefined);
  return (
    <Sown rules={state.rules} move={move} table={start} pointed={at === last ? pointed : []}>
      {last > 0 && (
        <div class="stepper">
          <Action
            when={at > 0}
            onClick={() => {
              onStep(at - 1);
            }}
          >
            {t.back}
          </Action>
          <input
            type="range"
            min={0}
            max={last}
            value={at}
            aria-label={t.move}
            aria-valuetext={title}
            onInput={(event) => {
              onStep(event.currentTarget.valueAsNumber);
            }}
          />
          <Action
            when={at < last}
            onClick={() => {
              onStep(at + 1);
            }}
          >
            {t.next}
          </Action>
        </div>
      )}
      <div class="caption" aria-live="polite">
        {names.length > 0 && <p>{names.join(" – ")}</p>}
        <p class="lead">{title}</p>
        {remark && <p>{remark}</p>}
        {state.comments
          .filter(({ after }) => after === at)
          .map(({ text }, index) => (
            <p key={index}>
              <q>{text}</q>
            </p>
          ))}
      </div>
    </Sown>
  );
}
