// Disputes about a board on the table.
import { useMemo, useState } from "preact/hooks";
import { Game, type Side, findMoves, referee, standings } from "../package/index.js";
import { Board } from "./Board.js";
import { SIDES, type Table, cellAt, indexOf, letter, positionText, tableText, wrongCells } from "./cells.js";
import { useRules, useTexts, useWords } from "./language.js";
import type { Boards } from "./link.js";
import { Action, Alert, type Problem } from "./parts.js";
import { Replay, Sown, moveAt } from "./Replay.js";
import { useSearch } from "./search.js";
import { type Finding, Share, Verdict, useFinding } from "./Verdict.js";

/** Says what the rules make of a board, if there is more to say than that the game goes on. */
function useStanding({ rules, board }: Boards): { finding?: Finding; notes: string[]; problem?: Problem } {
  const words = useWords();
  return useMemo(() => {
    try {
      const cases = standings(tableText(board), { ...words, rules });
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
  const { pits } = useRules(rules);
  const mark = (side: Side, pit: number) => {
    const marked = table.marked
      .filter((index) => cellAt(pits, index).side !== side)
      .concat(pit ? [indexOf(pits, side, pit)] : []);
    onChange({ marked, counts: table.counts.map((seeds, index) => (marked.includes(index) ? 0 : seeds)) });
  };
  return (
    <>
      <Board
        table={table}
        pointed={pointed}
        onCount={(index, seeds) => {
          onChange({ ...table, counts: table.counts.with(index, seeds) });
        }}
      />
      {rules === "togyzkumalak" && (
        <div class="fields">
          {SIDES.map((side) => (
            <label key={side}>
              {t.tuzdykIn(t[side])}
              <select
                value={table.marked.map((index) => cellAt(pits, index)).find((cell) => cell.side === side)?.pit ?? 0}
                onChange={(event) => {
                  mark(side, Number(event.currentTarget.value));
                }}
              >
                {Array.from({ length: pits + 1 }, (_, pit) => (
                  <option key={pit} value={pit}>
                    {pit || t.none}
                  </option>
                ))}
              </select>
            </label>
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
  const record =
    taps[0] &&
    `[MancalaFormat "1"]\n[Rules "${rules}"]\n[Start "${positionText(board, taps[0].side)}"]\n\n${taps.map(({ side, pit }) => `${letter(side)}${pit}`).join(" ")} *`;
  const { ruling, move, problem } = useMemo(() => {
    try {
      const judged = record ? referee(record, words) : undefined;
      return { ruling: judged, move: judged?.legal ? moveAt(judged.game.state(), judged.moves, words) : undefined };
    } catch (cause) {
      // A game that has ended on this board is refused here, and the standing says why.
      return { problem: standing.finding ? undefined : { kind: "board" as const, cause } };
    }
  }, [record, words]);
  const finding = useFinding(ruling) ?? standing.finding;
  return (
    <>
      <Verdict finding={finding} prompt={t.prompts.tap} />
      <Alert problem={standing.problem ?? problem} />
      <Sown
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
    checked && ((signal) => findMoves(tableText(board), tableText(draft), { ...words, rules, signal })),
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
