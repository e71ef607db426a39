import { Game, type Puzzle } from "../package/index.js";
import { Board } from "./Board.js";
import { pitOf } from "./cells.js";
import { useRules, useTexts } from "./language.js";

export const ON_A_SHEET = 6;

/** Two pages that are seen only in print: the puzzles, then their answers. */
export function Worksheet({ id, puzzles }: { id: string; puzzles: Puzzle[] }) {
  const t = useTexts();
  const rules = useRules(id);
  return (
    <div class="worksheet">
      {[false, true].map((answers) => (
        <section key={answers}>
          <div class="bar">
            <h2>
              {rules.name} · {puzzles[0] && t.themes[puzzles[0].theme]}
            </h2>
            {answers ? <h2>{t.answers}</h2> : <p class="pupil">{t.pupil}</p>}
          </div>
          {!answers && <p>{t.instructions}</p>}
          <ol>
            {puzzles.map(({ position, question, best, reason, theme }, at) => (
              <li key={position}>
                <p>
                  <strong>{at + 1}.</strong> {answers ? `${t.answer(pitOf(best))} ${reason}` : question}
                </p>
                <Board
                  table={Game.start(id, position).state()}
                  numerals={answers || rules.allowsCounting || theme === "win-the-ending"}
                  pointed={answers ? [pitOf(best) - 1] : []}
                />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
