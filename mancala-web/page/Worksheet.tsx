import { Game, type Puzzle, isClockwise, pitNumber } from "../package/index.js";
import { Board } from "./Board.js";
import { indexOf, pitOf } from "./cells.js";
import type { Texts } from "./english.js";
import { useRules, useTexts } from "./language.js";

export const ON_A_SHEET = 6;

export function answerTo({ best }: Pick<Puzzle, "best">, t: Texts): string {
  return t.answer(pitNumber(pitOf(best)), isClockwise(pitOf(best)));
}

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
          {!answers && <p>{rules.bothWays ? t.instructionsBothWays : t.instructions}</p>}
          <ol>
            {puzzles.map(({ position, question, best, reason, theme }, at) => (
              <li key={position}>
                <p>
                  <strong>{at + 1}.</strong> {answers ? `${answerTo({ best }, t)} ${reason}` : question}
                </p>
                <Board
                  rules={id}
                  table={Game.start(id, position).state()}
                  numerals={answers || rules.allowsCounting || theme === "win-the-ending"}
                  pointed={answers ? [indexOf(rules.layout, "south", pitOf(best))] : []}
                />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
