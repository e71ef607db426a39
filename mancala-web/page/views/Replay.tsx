// Moves that are shown step by step, each step with its rule.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Choice, Game, Move } from "../../package/index.js";
import { Board } from "./Board.js";
import { Action } from "./parts.js";
import { moveName, namesOn, texts, words } from "./speech.js";

/** Returns a game's last move, as it went. */
export function lastMove(game: Game): Move | undefined {
  const { moves } = game;
  const last = moves.pop();
  return last && game.at(moves.length).preview(last.pit, words());
}

export function stepTitle(game: Game, at: number): string {
  const { moves } = game;
  const move = moves[at - 1];
  return move ? texts().moveOf(at, moves.length, moveName(game, move)) : texts().start;
}

interface SownProps {
  /** The game whose last move is shown. */
  game: Game;
  /** What to show if it has no move. */
  table?: Parameters<typeof Board>[0]["table"];
  pointed?: number[];
  onMove?: (choice: Choice) => void;
  children?: ComponentChildren;
}

/** A board on which a move is sown, with its steps below whatever else there is to say. */
export function Sown({ game, table, pointed = [], onMove, children }: SownProps) {
  const t = texts();
  const move = useMemo(() => lastMove(game), [game.record, t]);
  const [seen, setSeen] = useState<{ move: Move; stopAt?: number; again?: object }>();
  const { stopAt, again } = seen && seen.move === move ? seen : {};
  const sow = useMemo(() => (move ? [move] : []), [move, again]);
  const [shown, setShown] = useState(0);
  let told = 0;
  return (
    <>
      <Board
        rules={game.rules}
        table={move ?? table ?? game.state()}
        sow={sow}
        stopAt={stopAt}
        names={namesOn(game)}
        toMove={move?.toMove ?? null}
        pointed={pointed}
        onMove={onMove}
        onStep={setShown}
        onSown={() => setShown(0)}
      />
      {children}
      {move && (
        <section class="card">
          <div class="bar">
            <h2>{t.steps}</h2>
            <Action onClick={() => setSeen({ move, again: {} })}>{t.again}</Action>
          </div>
          <ol class="steps">
            {move.sentences.map(({ text, citation, steps }, at) => {
              const [from, to] = [told, (told += steps)];
              return (
                <li key={at}>
                  <button
                    aria-current={from < shown && shown <= to ? "step" : undefined}
                    onClick={() => setSeen({ move, stopAt: to })}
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

interface StepperProps {
  game: Game;
  at: number;
  onStep: (at: number) => void;
}

export function Stepper({ game, at, onStep }: StepperProps) {
  const t = texts();
  const last = game.moves.length;
  return last === 0 ? null : (
    <div class="stepper">
      <Action when={at > 0} onClick={() => onStep(at - 1)}>
        {t.back}
      </Action>
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t.moves}
        aria-valuetext={stepTitle(game, at)}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <Action when={at < last} onClick={() => onStep(at + 1)}>
        {t.next}
      </Action>
    </div>
  );
}

/** Steps through a game. The cells are pointed out on its last board. */
export function Replay({
  game,
  at,
  onStep,
  pointed,
  children,
}: StepperProps & Pick<SownProps, "pointed" | "children">) {
  const then = useMemo(() => game.at(at), [game, at]);
  const { comments } = useMemo(() => game.state(), [game]);
  return (
    <Sown game={then} pointed={at === game.moves.length ? pointed : []}>
      <Stepper game={game} at={at} onStep={onStep} />
      <div class="caption" aria-live="polite">
        <p class="lead">{stepTitle(game, at)}</p>
        {comments
          .filter(({ after }) => after === at)
          .map(({ text }, index) => (
            <p key={index}>
              <q>{text}</q>
            </p>
          ))}
      </div>
      {children}
    </Sown>
  );
}
