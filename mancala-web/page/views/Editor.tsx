import type { Table } from "../../package/index.js";
import { SIDES } from "../state/seats.js";
import { Board } from "./Board.js";
import { Switch } from "./parts.js";
import { rulesOf, sideName, texts } from "./speech.js";

/** The layout's name for the mark of rules that have none. */
const UNNAMED_MARK = "marked";

interface Props {
  rules: string;
  table: Table;
  pointed?: number[];
  /** A text to show on each cell. */
  notes?: Record<number, string>;
  onChange: (table: Table) => void;
}

/** A board whose seeds are typed, and whose marks are ticked. */
export function Editor({ rules, table, pointed = [], notes = {}, onChange }: Props) {
  const { mark, cells } = rulesOf(rules).layout;
  const setMark = (index: number, on: boolean) => {
    // A piece comes and goes with its worth; any other mark empties its pit.
    const changed = (seeds: number) => (mark.worth ? seeds + (on ? mark.worth : -mark.worth) : 0);
    onChange({
      marked: on ? [...table.marked, index] : table.marked.filter((each) => each !== index),
      counts: table.counts.map((seeds, at) => (at === index ? changed(seeds) : seeds)),
    });
  };
  // Where there are end squares, a position has marks only on them.
  const hasEnds = cells.some(({ neutral }) => neutral);
  return (
    <>
      <Board rules={rules} table={table} pointed={pointed} notes={notes} onEdit={onChange} />
      {mark.name !== UNNAMED_MARK && (
        <div class="fields">
          {SIDES.map((side) => (
            <fieldset key={side} class="marks">
              <legend>{texts().markIn(mark.label, sideName(side))}</legend>
              {cells.map(
                (cell, index) =>
                  cell.side === side &&
                  (hasEnds ? cell.neutral : cell.pit > 0) && (
                    <Switch key={index} on={table.marked.includes(index)} onChange={(on) => setMark(index, on)}>
                      {cell.neutral ? cell.name : String(cell.pit)}
                    </Switch>
                  ),
              )}
            </fieldset>
          ))}
        </div>
      )}
    </>
  );
}
