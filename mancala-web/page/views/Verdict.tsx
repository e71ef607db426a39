// Rulings, as Settle shows them.
import { type Ruling, SWAP, saySeeds } from "../../package/index.js";
import { Lines, Says, type Tone } from "./parts.js";
import { lastMove } from "./Replay.js";
import { moveName, rulesOf, rulingWords, texts, upshot, words } from "./speech.js";

export interface Finding {
  tone: Tone;
  /** The first is the ruling itself. */
  lines: string[];
  otherRules?: string[];
}

/** Words a ruling. In a legal game, what is in dispute is the last move. */
export function findingOf(ruling: Ruling): Finding {
  const lines = ruling.report.split("\n");
  if (ruling.status === "illegal-move" || ruling.status === "wrong-claim") return { tone: "bad", lines };
  const { game } = ruling;
  const move = lastMove(game);
  if (!move) return { tone: "good", lines };
  const told = upshot(move);
  const why = told.filter(({ code }) => code === "capture").pop() ?? told[0];
  const captured = move.captured ? saySeeds(move.captured, words()) : "";
  const said = [
    ...(move.pit === SWAP ? [] : [texts().outcome(moveName(game, move), captured, move.again)]),
    ...(why ? [`${why.text} [${why.citation}]`] : []),
  ];
  return {
    tone: "good",
    lines: ruling.status === "unfinished" ? [...said, ...lines] : [...lines, ...(move.captured ? said : [])],
    otherRules: game
      .at(ruling.moves - 1)
      .otherReadings(move.pit, rulingWords())
      .map(({ text }) => text),
  };
}

/** Returns the index of each cell in which a ruling found a claimed board wrong. */
export function wrongCells({ rules, differences = [] }: Ruling): number[] {
  const names = rulesOf(rules).layout.cells.map(
    ({ side, pit, neutral }) => (side === "south" ? "S" : "N") + (neutral ? "-end" : pit ? String(pit) : "-store"),
  );
  return differences.map(({ cell }) => names.indexOf(cell));
}

/** The ruling, or until there is one what to do. */
export function Verdict({ finding, prompt }: { finding: Finding | undefined; prompt: string }) {
  const { tone = "plain", lines: [lead = prompt, ...rest] = [], otherRules = [] } = finding ?? {};
  return (
    <Says tone={tone} lead={lead}>
      <Lines lines={rest} />
      {otherRules.length > 0 && (
        <details>
          <summary>{texts().otherRules(otherRules.length)}</summary>
          <ul>
            {otherRules.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </details>
      )}
    </Says>
  );
}
