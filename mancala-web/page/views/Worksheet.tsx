import { Game, type Puzzle, type Rules } from "../../package/index.js";
import { Board, indexOf } from "./Board.js";
import { houseRules, pitName, rulesOf, sentence, texts } from "./speech.js";

export const ON_A_SHEET = 6;

/** Where the table manners forbid counting, a puzzle is solved by eye, unless it is about the score. */
export function showsNumerals(rules: Rules, { theme }: Puzzle): boolean {
  return rules.allowsCounting || theme === "win-the-ending";
}

function solution(id: string, { asks, answer }: Puzzle): { text: string; pointed: number[] } {
  if (asks === "move") return { text: pitName(answer), pointed: [indexOf(id, "south", answer)] };
  if (asks === "cell") return { text: rulesOf(id).layout.cells[answer]?.name ?? "", pointed: [answer] };
  return { text: String(answer), pointed: [] };
}

/** Two pages that are seen only in print: the puzzles, then their answers. */
export function Worksheet({ id, puzzles }: { id: string; puzzles: Puzzle[] }) {
  const t = texts();
  const rules = rulesOf(id);
  const { theme, asks } = puzzles[0] as Puzzle;
  return (
    <div class="worksheet">
      {[false, true].map((answers) => (
        <section key={answers}>
          <div class="bar">
            <h2>
              {rules.name} · {t.themes[theme]}
            </h2>
            {answers ? <h2>{t.answers}</h2> : <p class="pupil">{t.pupil}</p>}
          </div>
          {!answers && (
            <p>
              {t.instructions[asks === "move" && rules.bothWays ? "way" : asks]} {houseRules(id).join(" · ")}
            </p>
          )}
          <ol>
            {puzzles.map((puzzle, at) => (
              <li key={at}>
                <p>
                  <strong>{at + 1}.</strong>{" "}
                  {answers ? `${sentence(solution(id, puzzle).text)} ${puzzle.reason}` : puzzle.question}
                </p>
                <Board
                  rules={id}
                  table={Game.start(id, puzzle.position).state()}
                  numerals={answers || showsNumerals(rules, puzzle)}
                  pointed={answers ? solution(id, puzzle).pointed : []}
                />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
