// Disputes about a board on the table.
import { useMemo, useState } from "preact/hooks";
import { Game, type Side, findMoves, positionText, referee, standings } from "../package/index.js";
import { Board } from "./Board.js";
import { SIDES, type Table, moveText, tableText, wrongCells } from "./cells.js";
import { useRules, useTexts, useWords } from "./language.js";
import type { Boards } from "./link.js";
import { Action, Alert, type Problem } from "./parts.js";
import { Replay, Sown, moveAt } from "./Replay.js";
import { useSearch } from "./search.js";
import { type Finding, Share, Verdict, useFinding } from "./Verdict.js";

/** The layout's name for the mark of rules that have none. */
const UNNAMED_MARK = "marked";

/** Says what the rules make of a board, if there is more to say than that the game goes on. */
function useStanding({ rules, board }: Boards): { finding?: Finding; notes: string[]; problem?: Problem } {
  const words = useWords();
  return useMemo(() => {
    try {
      const cases = standings(tableText(board, rules), { ...words, rules });
      const notes = cases[0]?.notes ?? [];
      if (cases.every((each) => !each.over && each.otherReadings.length === 0)) return { notes };
      return { notes, finding: { tone: "good", lines: cases.flatMap(({ message }) => message.split("\n")) } };
    } catch (cause) {
      return { notes: [], problem: { kind: "board", cause } };
    }
  }, [rules, board, words]);
}

function Notes({ notes }: { notes: string[] }) {
  return (
    <div class="caption" role="status">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}

function Editor({
  rules,
  table,
  pointed,
  onChange,
}: {
  rules: string;
  table: Table;
  pointed?: number[];
  onChange: (table: Table) => void;
}) {
  const t = useTexts();
  const { mark, cells } = useRules(rules).layout;
  const setMark = (index: number, on: boolean) => {
    // A piece comes and goes with its worth; any other mark empties its pit.
    const seeds = mark.worth ? (table.counts[index] ?? 0) + (on ? mark.worth : -mark.worth) : 0;
    onChange({
      marked: on ? [...table.marked, index] : table.marked.filter((each) => each !== index),
      counts: table.counts.with(index, seeds),
    });
  };
  // Where there are end squares, a position's text has marks only on them.
  const hasEnds = cells.some(({ neutral }) => neutral);
  return (
    <>
      <Board
        rules={rules}
        table={table}
        pointed={pointed}
        onCount={(index, seeds) => {
          onChange({ ...table, counts: table.counts.with(index, seeds) });
        }}
      />
      {mark.name !== UNNAMED_MARK && (
        <div class="fields">
          {SIDES.map((side) => (
            <fieldset key={side} class="marks">
              <legend>{t.markIn(mark.label, t[side])}</legend>
              {cells.map(
                (cell, index) =>
                  cell.side === side &&
                  (hasEnds ? cell.neutral : cell.pit > 0) && (
                    <label key={index} class="switch">
                      <input
                        type="checkbox"
                        checked={table.marked.includes(index)}
                        onChange={(event) => {
                          setMark(index, event.currentTarget.checked);
                        }}
                      />
                      {cell.neutral ? cell.name : cell.pit}
                    </label>
                  ),
              )}
            </fieldset>
          ))}
        </div>
      )}
    </>
  );
}

interface Props {
  boards: Boards;
  onChange: (boards: Boards) => void;
}

export function SetUp({ boards, onChange, onReady }: Props & { onReady: () => void }) {
  const t = useTexts();
  const { rules, board } = boards;
  const { notes, problem } = useStanding(boards);
  const set = (table: Table) => {
    onChange({ rules, board: table });
  };
  return (
    <>
      <Verdict finding={undefined} prompt={t.prompts.setUp} />
      <Editor rules={rules} table={board} onChange={set} />
      <Notes notes={notes} />
      <Alert problem={problem} />
      <div class="actions">
        <Action main onClick={onReady}>
          {t.boardReady}
        </Action>
        <Action
          onClick={() => {
            set(Game.start(rules).state());
          }}
        >
          {t.resetBoard}
        </Action>
        <Action
          onClick={() => {
            set({ counts: board.counts.map(() => 0), marked: [] });
          }}
        >
          {t.emptyBoard}
        </Action>
      </div>
    </>
  );
}

/** The first pit that is tapped says whose move it is. */
export function TapAPit({ boards }: { boards: Boards }) {
  const t = useTexts();
  const words = useWords();
  const { rules, board } = boards;
  const standing = useStanding(boards);
  const [taps, setTaps] = useState<{ side: Side; pit: number }[]>([]);
  const { record, ruling, move, problem } = useMemo(() => {
    try {
      const start = taps[0] && positionText(tableText(board, rules), taps[0].side, { rules });
      const record =
        start &&
        `[MancalaFormat "1"]\n[Rules "${rules}"]\n[Start "${start}"]\n\n${taps.map(({ side, pit }) => moveText(side, pit)).join(" ")} *`;
      const judged = record ? referee(record, words) : undefined;
      return {
        record,
        ruling: judged,
        move: judged?.legal ? moveAt(judged.game.state(), judged.moves, words) : undefined,
      };
    } catch (cause) {
      // A game that has ended on this board is refused here, and the standing says why.
      return { problem: standing.finding ? undefined : { kind: "board" as const, cause } };
    }
  }, [rules, board, taps, words]);
  const finding = useFinding(ruling) ?? standing.finding;
  return (
    <>
      <Verdict finding={finding} prompt={t.prompts.tap} />
      <Alert problem={standing.problem ?? problem} />
      <Sown
        rules={rules}
        move={move}
        table={ruling ?? board}
        onPit={(side, pit) => {
          // A second pit of a side that may not move again is tried in place of the first.
          const legal = taps.slice(0, ruling?.moves ?? 0);
          const instead = legal.at(-1)?.side === side && ruling?.toMove !== side;
          setTaps([...(instead ? legal.slice(0, -1) : legal), { side, pit }]);
        }}
      >
        <Notes notes={ruling ? [] : standing.notes} />
        <div class="actions">
          <Action
            when={taps.length > 0}
            onClick={() => {
              setTaps(taps.slice(0, -1));
            }}
          >
            {t.takeBack}
          </Action>
          {finding && <Share dispute={ruling && record ? { record } : { rules, board }} />}
        </div>
      </Sown>
    </>
  );
}

export function Afterwards({ boards, onChange }: Props) {
  const t = useTexts();
  const words = useWords();
  const { rules, board, after } = boards;
  const [draft, setDraft] = useState(after ?? board);
  const checked = after === draft;
  const {
    value: rulings,
    problem,
    pending,
  } = useSearch(
    checked && ((signal) => findMoves(tableText(board, rules), tableText(draft, rules), { ...words, rules, signal })),
    [rules, draft, words],
    "board",
  );
  const [stepped, setStepped] = useState<number>();
  const first = rulings?.[0];
  const moves = (game: Game) => game.state().played.join(" ");
  const right = rulings?.filter(({ status }) => status !== "wrong-claim") ?? [];
  const finding: Finding | undefined =
    rulings &&
    (right.length
      ? { tone: "good", lines: right.map(({ game }) => t.leads(moves(game))) }
      : {
          tone: "bad",
          lines: [
            t.noMoveLeads,
            ...rulings.flatMap(({ game, report }) => [t.nearest(moves(game)), ...report.split("\n").slice(1)]),
          ],
        });
  return (
    <>
      <Verdict finding={finding} prompt={pending ? t.thinking : t.prompts.after} />
      <Alert problem={problem} />
      <Editor
        rules={rules}
        table={draft}
        pointed={first && wrongCells(first)}
        onChange={(table) => {
          setDraft(table);
          setStepped(undefined);
        }}
      />
      <div class="actions">
        <Action
          main
          onClick={() => {
            onChange({ ...boards, after: draft });
          }}
        >
          {t.check}
        </Action>
        {finding && <Share dispute={boards} />}
      </div>
      {first && <h2 class="caption">{t.shouldBe}</h2>}
      {first && <Replay game={first.game} at={stepped ?? 1} onStep={setStepped} />}
    </>
  );
}
