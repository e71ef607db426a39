import { useEffect, useState } from "preact/hooks";
import { type Puzzle, puzzles } from "../../package/index.js";
import { roll } from "../state/first.js";
import { THEMES } from "../state/formats.js";
import type { PuzzleChoice } from "../state/state.js";
import { state, updateDesk } from "../state/store.js";
import { ExerciseView, NoExercise } from "./Exercise.js";
import { Action, Failure, Radios, Select } from "./parts.js";
import { RulesBar } from "./RulesChoice.js";
import { useSearch } from "./search.js";
import { rulesOf, texts, words } from "./speech.js";
import { ON_A_SHEET, Worksheet, showsNumerals } from "./Worksheet.js";

function choose(changes: Partial<PuzzleChoice>): void {
  updateDesk({ puzzle: { ...state.desk.puzzle, ...changes } });
}

/** Finds a sheet of puzzles and prints it. Leaving the screen, or choosing other puzzles, calls it off. */
function PrintWorksheet({ id, theme, level }: { id: string } & Omit<PuzzleChoice, "seed">) {
  const t = texts();
  const [order, setOrder] = useState<object>();
  const sheet = useSearch<Puzzle[]>(
    order && ((signal) => puzzles(id, { ...words(), theme, difficulty: level, count: ON_A_SHEET, signal })),
    [order],
  );
  const full = sheet.value?.length === ON_A_SHEET ? sheet.value : undefined;
  useEffect(() => {
    if (full) print();
  }, [full]);
  return (
    <>
      <div class="actions">
        <Action when={!sheet.pending} onClick={() => setOrder({})}>
          {sheet.pending ? t.drawing : t.print}
        </Action>
      </div>
      <Failure of={sheet} />
      <div class="caption" role="status">
        {sheet.value && !full && <p>{t.tooFew}</p>}
      </div>
      {full && <Worksheet id={id} puzzles={full} />}
    </>
  );
}

export function Puzzles() {
  const t = texts();
  const id = state.settings.rules;
  const { theme, level, seed } = state.desk.puzzle;
  const kind = [id, theme, level, t.tag].join();
  const found = useSearch(
    (signal) => puzzles(id, { ...words({ you: "south" }), theme, difficulty: level, seed, signal }),
    [kind, seed],
  );
  const puzzle = found.value?.[0];
  return (
    <>
      <RulesBar />
      {puzzle ? (
        <ExerciseView
          key={`${kind} ${seed}`}
          rules={id}
          exercise={puzzle}
          numerals={showsNumerals(rulesOf(id), puzzle)}
        >
          {(solved) => (
            <Action main={solved} onClick={() => choose({ seed: roll() })}>
              {t.nextPuzzle}
            </Action>
          )}
        </ExerciseView>
      ) : (
        <NoExercise rules={id} says={found.value ? t.noPuzzle : found.pending ? t.drawing : "…"} />
      )}
      <Failure of={found} />
      <div class="fields">
        <Select
          label={t.theme}
          options={THEMES.map((each) => [each, t.themes[each]] as const)}
          value={theme}
          onChange={(chosen) => choose({ theme: chosen })}
        />
        <Radios
          legend={t.difficulty}
          labels={t.difficulties}
          value={`${level}`}
          onChange={(chosen) => choose({ level: Number(chosen) as PuzzleChoice["level"] })}
        />
      </div>
      <PrintWorksheet key={kind} id={id} theme={theme} level={level} />
    </>
  );
}
