import { useState } from "preact/hooks";
import { Game, rules as describe } from "../package/index.js";
import { useTexts } from "./language.js";
import type { Boards, Written } from "./link.js";
import { Alert, Choice, type Problem } from "./parts.js";
import { RulesBar } from "./RulesChoice.js";
import { Afterwards, SetUp, TapAPit } from "./SettleBoard.js";
import { SettleGame } from "./SettleGame.js";

function start(rules: string): Boards {
  return { rules, board: Game.start(rules).state() };
}

/** Boards of one shape have their cells in the same places. */
function shape({ rules, board }: Boards): string {
  return `${board.counts.length} in ${describe(rules).layout.columns}`;
}

function markOf(rules: string): string {
  return JSON.stringify(describe(rules).layout.mark);
}

export function Settle({ linked }: { linked: Written | Boards | Problem | undefined }) {
  const t = useTexts();
  const [boards, setBoards] = useState(() => (linked && "board" in linked ? linked : start("kalah")));
  const [written, setWritten] = useState(linked && "record" in linked ? linked : undefined);
  const [ownRules, setOwnRules] = useState<string>();
  const [mode, setMode] = useState<keyof typeof t.modes>(written ? "game" : boards.after ? "after" : "tap");
  // A board that was set up is kept, to be judged under each of the rules that it fits.
  const [typed] = useState(() => new Map<string, Boards>());
  const setRules = (rules: string) => {
    const fresh = start(rules);
    const untouched = String(boards.board.counts) === String(start(boards.rules).board.counts);
    if (untouched) typed.delete(shape(boards));
    else typed.set(shape(boards), boards);
    const kept =
      typed.get(shape(fresh)) ?? (String(fresh.board.counts) === String(boards.board.counts) ? boards : fresh);
    const unmarked = kept.board.marked.length === 0 && !kept.after?.marked.length;
    setBoards(unmarked || markOf(kept.rules) === markOf(rules) ? { ...kept, rules } : fresh);
  };
  const key = String(boards.board.counts);
  return (
    <>
      <Alert problem={linked && "kind" in linked ? linked : undefined} />
      <RulesBar id={(mode === "game" ? ownRules : undefined) ?? boards.rules} onChange={setRules} />
      <Choice legend={t.ways} labels={t.modes} value={mode} onChange={setMode} />
      {mode === "tap" && <TapAPit key={key} boards={boards} />}
      {mode === "setUp" && (
        <SetUp
          boards={boards}
          onChange={setBoards}
          onReady={() => {
            setMode("tap");
          }}
        />
      )}
      {mode === "after" && <Afterwards key={key} boards={boards} onChange={setBoards} />}
      {mode === "game" && <SettleGame chosen={boards} written={written} onChange={setWritten} onRules={setOwnRules} />}
    </>
  );
}
