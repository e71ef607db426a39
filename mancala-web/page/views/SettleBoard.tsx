// Disputes about a board on the table.
import { useMemo, useState } from "preact/hooks";
import { type Choice, Game, MancalaError, type Ruling, SWAP, type Side, type Table } from "../../package/index.js";
import { findMoves, judge, positionText, standings } from "../../package/index.js";
import { analyse } from "../state/analysis.js";
import { boards, disputedRules, startOf, updateBoards, updateDispute } from "../state/dispute.js";
import { linkToBoards } from "../state/link.js";
import { SIDES } from "../state/seats.js";
import { Editor } from "./Editor.js";
import { Action, Alert, Failure, Lines, Share } from "./parts.js";
import { Replay, Sown } from "./Replay.js";
import { useSearch } from "./search.js";
import { lineName, rulesOf, sideName, rulingWords, texts } from "./speech.js";
import { type Finding, Verdict, findingOf, wrongCells } from "./Verdict.js";

const NO_TAPS: Choice[] = [];

/** Returns the rules and the boards in dispute. Until one is typed, the board is that of the start. */
function useBoards() {
  const rules = disputedRules();
  const start = useMemo(() => startOf(rules), [rules]);
  const { board = start, after, checked = false, taps = NO_TAPS } = boards();
  return { rules, board, after, checked, taps };
}

/** Says what the rules make of a board, if there is more to say than that the game goes on. */
function useStanding(rules: string, board: Table): { finding?: Finding; notes: string[]; unusable?: true } {
  const t = texts();
  return useMemo(() => {
    try {
      const cases = standings(board, { ...rulingWords(), rules });
      const notes = cases[0]?.notes ?? [];
      if (cases.every((each) => !each.over && each.otherReadings.length === 0)) return { notes };
      const lines = cases.flatMap(({ message }) => message.split("\n"));
      return { notes, finding: { tone: "good", lines: cases.length > 1 ? [t.dependsOnTurn, ...lines] : lines } };
    } catch {
      return { notes: [], unusable: true };
    }
  }, [rules, board, t]);
}

/** Returns the game that starts from a board with a side to move, if the rules allow it. */
function gameOn(rules: string, board: Table, toMove: Side): Game | undefined {
  try {
    const start = Game.start(rules);
    const typed = positionText(board, toMove, { rules });
    // The start holds more than can be typed, such as the right to swap.
    const isStart = toMove === start.toMove && typed === positionText(start.state(), toMove, { rules });
    return isStart ? start : Game.start(rules, typed);
  } catch {
    return undefined;
  }
}

function Notes({ notes }: { notes: string[] }) {
  return (
    <div class="caption" role="status">
      <Lines lines={notes} />
    </div>
  );
}

export function SetUp() {
  const t = texts();
  const { rules, board } = useBoards();
  const { notes, unusable } = useStanding(rules, board);
  const set = (table: Table | undefined) => updateBoards({ board: table, taps: [], checked: false });
  // Two buttons wipe out what was typed, so it is kept for Undo.
  const [wiped, setWiped] = useState<{ typed: Table; by: Table }>();
  const wipe = (by: Table) => {
    setWiped({ typed: wiped?.by === board ? wiped.typed : board, by });
    set(by);
  };
  return (
    <>
      <Editor rules={rules} table={board} onChange={set} />
      <Verdict finding={undefined} prompt={t.prompts.setUp} />
      <Notes notes={notes} />
      <Alert problem={unusable && { kind: "board" }} />
      <div class="actions">
        <Action main onClick={() => updateDispute({ mode: "tap" })}>
          {t.boardReady}
        </Action>
        <Action onClick={() => wipe(startOf(rules))}>{t.resetBoard}</Action>
        <Action onClick={() => wipe({ counts: board.counts.map(() => 0), marked: [] })}>{t.emptyBoard}</Action>
        <Action when={wiped?.by === board} onClick={() => set(wiped?.typed)}>
          {t.undo}
        </Action>
      </div>
      <div class="actions">
        {SIDES.map((side) => {
          const game = gameOn(rules, board, side);
          return (
            <Action key={side} when={!!game} onClick={() => game && analyse(game, 0)}>
              {t.analyseFor(sideName(side))}
            </Action>
          );
        })}
      </div>
    </>
  );
}

/** The first pit that is tapped says whose move it is. */
export function TapAPit() {
  const t = texts();
  const { rules, board, taps } = useBoards();
  const standing = useStanding(rules, board);
  const { ruling, finding } = useMemo((): { ruling?: Ruling; finding?: Finding } => {
    const start = taps[0] && gameOn(rules, board, taps[0].side);
    if (!start || start.over) return {};
    const judged = judge(start, taps, rulingWords());
    return { ruling: judged, finding: findingOf(judged) };
  }, [rules, board, taps, t]);
  // A tap takes the place of one that was not allowed.
  const tap = (choice: Choice) => updateBoards({ taps: [...taps.slice(0, ruling?.moves ?? 0), choice] });
  const shown = useMemo(() => (ruling?.legal ? ruling.game : Game.start(rules)), [ruling, rules]);
  return (
    <Sown game={shown} table={ruling ?? board} onMove={tap}>
      <Verdict finding={finding ?? standing.finding} prompt={t.prompts.tap} />
      <Notes notes={ruling ? [] : standing.notes} />
      <Alert problem={standing.unusable && { kind: "board" }} />
      <div class="actions">
        {ruling?.legalPits.includes(SWAP) && (
          <Action onClick={() => tap({ side: "north", pit: SWAP })}>{t.swap}</Action>
        )}
        <Action when={taps.length > 0} onClick={() => updateBoards({ taps: taps.slice(0, -1) })}>
          {t.takeBack}
        </Action>
        {(finding ?? standing.finding) && <Share link={linkToBoards(rules, board, { taps })}>{t.share}</Share>}
      </div>
    </Sown>
  );
}

function findingBetween(rulings: Ruling[]): Finding {
  const t = texts();
  const moves = ({ game }: Ruling) => lineName(game, game.moves);
  const right = rulings.filter(({ status }) => status !== "wrong-claim");
  if (right.length > 0) {
    return { tone: "good", lines: right.map((ruling) => (ruling.moves ? t.leads(moves(ruling)) : ruling.message)) };
  }
  const near = rulings.flatMap((ruling) => [t.nearest(moves(ruling)), ...ruling.report.split("\n").slice(1)]);
  return { tone: "bad", lines: [t.noMoveLeads, ...near] };
}

export function Afterwards() {
  const t = texts();
  const { rules, board, checked, ...typed } = useBoards();
  const after = typed.after ?? board;
  const found = useSearch(checked && ((signal) => findMoves(board, after, { ...rulingWords(), rules, signal })), [
    rules,
    board,
    after,
    t,
  ]);
  const unusable = found.failure instanceof MancalaError && found.failure.code !== "internal";
  const [stepped, setStepped] = useState<number>();
  const first = found.value?.[0];
  const { worth } = rulesOf(rules).layout.mark;
  const before = board.counts.map((seeds, index) => String(board.marked.includes(index) ? seeds - worth : seeds));
  return (
    <>
      <Editor
        rules={rules}
        table={after}
        pointed={first ? wrongCells(first) : []}
        notes={Object.fromEntries(before.entries())}
        onChange={(table) => updateBoards({ after: table, checked: false })}
      />
      <Verdict
        finding={found.value && findingBetween(found.value)}
        prompt={found.pending ? t.thinking : t.prompts.after}
      />
      {unusable ? <Alert problem={{ kind: "board" }} /> : <Failure of={found} />}
      <div class="actions">
        <Action main onClick={() => updateBoards({ checked: true })}>
          {t.check}
        </Action>
        {found.value && <Share link={linkToBoards(rules, board, { after })}>{t.share}</Share>}
      </div>
      {first && <h2 class="caption">{t.shouldBe}</h2>}
      {first && <Replay game={first.game} at={Math.min(stepped ?? 1, first.moves)} onStep={setStepped} />}
    </>
  );
}
