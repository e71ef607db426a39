// The lesson for the chosen game, and then some counting puzzles.
import { type Exercise, type Theme, type Words, lesson, puzzles } from "../../package/index.js";
import { go } from "../state/address.js";
import { startGame } from "../state/games.js";
import type { Progress } from "../state/state.js";
import { state, update, updateSettings } from "../state/store.js";
import { ExerciseView, NoExercise } from "./Exercise.js";
import { Action, Failure, Lines } from "./parts.js";
import { RulesBar } from "./RulesChoice.js";
import { useSearch } from "./search.js";
import { rulesOf, texts, words } from "./speech.js";

const COUNTING: Theme[] = ["last-seed", "reach-the-store", "seeds-banked"];

type Step = Exercise & { sentence?: string; clause?: string };

/** It is the same course every time, so that progress through it can be kept as a number. */
async function course(id: string, options: Words & { signal: AbortSignal }): Promise<Step[]> {
  const steps: Step[] = (await lesson(id, options)).steps;
  for (const theme of COUNTING) steps.push(...(await puzzles(id, { ...options, theme, seed: 1 })));
  return steps;
}

function firstGame(): void {
  startGame({ opponent: "bot", mine: "south", strength: 1 });
  updateSettings({ coach: true });
  go("play");
}

/** Gives a step's rule in full. Of the rules that no move shows, those before the sowing go first and the rest last. */
function InFull({ id, steps, at }: { id: string; steps: Step[]; at: number }) {
  const taught = steps.flatMap(({ clause }) => clause ?? []);
  const { clauses } = rulesOf(id);
  const sowing = clauses.findIndex((clause) => clause.id === taught[1]);
  const shown = clauses.filter(({ id: clause }, place) =>
    taught.includes(clause) ? clause === taught[at] : at === (place < sowing ? 0 : taught.length - 1),
  );
  return shown.length === 0 ? null : (
    <section class="card">
      <h2>{texts().rulebook}</h2>
      <Lines lines={shown.map(({ text }) => text)} />
    </section>
  );
}

export function Learn() {
  const t = texts();
  const id = state.settings.rules;
  const found = useSearch((signal) => course(id, { ...words({ you: "south" }), signal }), [id, t]);
  const steps = found.value ?? [];
  const kept = state.progress[id] ?? { step: 0, done: 0 };
  const at = Math.max(0, Math.min(kept.step, steps.length - 1));
  const step = steps[at];
  const keep = (changes: Partial<Progress>) =>
    update({ progress: { ...state.progress, [id]: { ...kept, ...changes } } });
  const isLast = at === steps.length - 1;
  return (
    <>
      <RulesBar />
      {step ? (
        <ExerciseView
          key={`${id} ${at}`}
          rules={id}
          exercise={step}
          preface={step.sentence}
          numerals
          onRight={() => keep({ done: Math.max(kept.done, at + 1) })}
        >
          {(solved) => (
            <Action
              main={solved}
              when={solved || at < kept.done}
              onClick={isLast ? firstGame : () => keep({ step: at + 1 })}
            >
              {isLast ? t.firstGame : t.next}
            </Action>
          )}
        </ExerciseView>
      ) : (
        <NoExercise rules={id} says={found.pending ? t.thinking : "…"} />
      )}
      <Failure of={found} />
      <ol class="course">
        {steps.map((_, each) => (
          <li key={each}>
            <button
              aria-label={t.step(each + 1, steps.length, each < kept.done)}
              aria-current={each === at ? "step" : undefined}
              data-done={each < kept.done || undefined}
              onClick={() => keep({ step: each })}
            >
              {each + 1}
            </button>
          </li>
        ))}
      </ol>
      {step && <InFull id={id} steps={steps} at={at} />}
    </>
  );
}
