import { useState } from "preact/hooks";
import { Game } from "../package/index.js";
import { useTexts } from "./language.js";
import type { Boards, Written } from "./link.js";
import { Alert, Choice, type Problem } from "./parts.js";
import { RulesBar } from "./RulesChoice.js";
import { Afterwards, SetUp, TapAPit } from "./SettleBoard.js";
import { SettleGame } from "./SettleGame.js";

function start(rules: string): Boards {
  return { rules, board: Game.start(rules).state() };
}

export function Settle({ linked }: { linked: Written | Boards | Problem | undefined }) {
  const t = useTexts();
  const [boards, setBoards] = useState(() => (linked && "board" in linked ? linked : start("kalah")));
  const [written, setWritten] = useState(linked && "record" in linked ? linked : undefined);
  const [mode, setMode] = useState<keyof typeof t.modes>(written ? "game" : boards.after ? "after" : "tap");
  const setRules = (rules: string) => {
    // A board that was set up is kept, so that it can be judged under one rule after another.
    const { board } = start(rules);
    const untouched = String(boards.board.counts) === String(start(boards.rules).board.counts);
    const fits =
      board.counts.length === boards.board.counts.length &&
      (rules === boards.rules || boards.board.marked.length === 0);
    setBoards(
      fits && (!untouched || String(board.counts) === String(boards.board.counts))
        ? { ...boards, rules }
        : { rules, board },
    );
  };
  const key = String(boards.board.counts);
  return (
    <>
      <Alert problem={linked && "kind" in linked ? linked : undefined} />
      <RulesBar id={boards.rules} onChange={setRules} />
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
      {mode === "game" && (
        <SettleGame rules={boards.rules} written={written} onChange={setWritten} onRules={setRules} />
      )}
    </>
  );
}
