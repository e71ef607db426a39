// A board with something to do on it: a puzzle, or a step of a lesson.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Answer, type Choice, type Exercise, Game, SWAP, say } from "../../package/index.js";
import { Board, indexOf } from "./Board.js";
import { lineOf } from "./lines.js";
import { Action, Says } from "./parts.js";
import { sound } from "./sound.js";
import { sentence, sideName, texts, words } from "./speech.js";

interface Props {
  rules: string;
  exercise: Exercise;
  numerals: boolean;
  /** What to know before trying. */
  preface?: string | undefined;
  /** The cell that the question is about. */
  pointed?: number[];
  onRight?: () => void;
  /** Gives the buttons that lead on, which may depend on whether it has been solved. */
  children: (solved: boolean) => ComponentChildren;
}

/** Give it a `key`, so that another exercise starts with no try. */
export function ExerciseView({ rules, exercise, numerals, preface, pointed = [], onRight, children }: Props) {
  const t = texts();
  const { position, asks, answers, question } = exercise;
  const game = useMemo(() => Game.start(rules, position), [rules, position]);
  const mover = game.toMove ?? "south";
  const [tried, setTried] = useState<{ choice: number; shown: boolean } | { refusal: Choice }>();
  const answer = tried && "choice" in tried ? answers.find(({ choice }) => choice === tried.choice) : undefined;
  const refusal =
    tried &&
    "refusal" in tried &&
    game.refusal(tried.refusal.pit, { ...words({ you: mover }), side: tried.refusal.side });
  const line = useMemo(() => lineOf(game, answer?.line ?? []), [game, tried]);
  const end = line[line.length - 1];

  const give = (given: Answer | undefined, shown = false) => {
    if (!given) return;
    setTried({ choice: given.choice, shown });
    if (given.right) {
      sound("capture");
      onRight?.();
    }
  };
  const choose = (choice: number) => {
    if (!answer?.right) give(answers.find((each) => each.choice === choice));
  };
  const tap = (choice: Choice) => {
    if (answer?.right) return;
    if (choice.side === mover && answers.some((each) => each.choice === choice.pit)) choose(choice.pit);
    else setTried({ refusal: choice });
  };
  const solution = answers.find(({ right }) => right);
  const solved = !!answer?.right;
  const isEarned = solved && tried && "shown" in tried && !tried.shown;
  const praise = isEarned ? say("lesson.right", {}, { language: words().language }) : "";
  return (
    <>
      <Board
        rules={rules}
        table={end ?? game.state()}
        sow={line}
        bottom={mover}
        names={{ [mover]: `${sideName(mover)} · ${t.seatNames.person}` }}
        numerals={numerals}
        toMove={end ? end.toMove : mover}
        open={asks === "move" && !end ? game.legalPits.map((pit) => indexOf(rules, mover, pit)) : []}
        pointed={asks === "cell" && solved ? [answer.choice] : end ? [] : pointed}
        onMove={asks === "move" ? tap : undefined}
        onCell={asks === "cell" ? choose : undefined}
      />
      <Says tone={answer ? (solved ? "good" : "bad") : "plain"} lead={preface ?? question}>
        {preface && <p class="task">{question}</p>}
        <p>{refusal ? sentence(refusal.message) : [praise, answer?.text].filter(Boolean).join(" ")}</p>
      </Says>
      {asks === "number" && (
        <div class="actions numbers">
          {answers.map(({ choice }) => (
            <Action key={choice} main={solved && choice === answer.choice} onClick={() => choose(choice)}>
              {String(choice)}
            </Action>
          ))}
        </div>
      )}
      <div class="actions">
        {asks === "move" && !end && game.legalPits.includes(SWAP) && (
          <Action onClick={() => choose(SWAP)}>{t.swap}</Action>
        )}
        {children(solved)}
        <Action main={!!end && !solved} when={!!answer} onClick={() => setTried(undefined)}>
          {t.tryAgain}
        </Action>
        <Action when={!solved} onClick={() => give(solution, true)}>
          {t.showAnswer}
        </Action>
      </div>
    </>
  );
}

/** Holds the board's place while an exercise is being found, or says that there is none. */
export function NoExercise({ rules, says }: { rules: string; says: string }) {
  const empty = useMemo(() => ({ counts: Game.start(rules).counts.map(() => 0), marked: [] }), [rules]);
  return (
    <>
      <Board rules={rules} table={empty} numerals={false} />
      <Says lead={says} />
    </>
  );
}
