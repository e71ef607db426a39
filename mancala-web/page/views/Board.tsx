// The package's <mancala-board>, as a component.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "../../package/board/element.js";
import type { BoardEvents, BoardSettings, MancalaBoard } from "../../package/board/element.js";
import { DEFAULTS } from "../../package/board/settings.js";
import { type Choice, type Move, SWAP, type Side, type Table, pitNumber } from "../../package/index.js";
import { sound } from "./sound.js";
import { rulesOf, words } from "./speech.js";

/** The games whose players lay their seeds in pairs. */
const PAIRED = ["togyzkumalak", "bestemshe"];

/** Returns the cell that a side's move starts from, whichever way it goes. */
export function indexOf(id: string, side: Side, move: number): number {
  if (move === SWAP) return -1;
  return rulesOf(id).layout.cells.findIndex((cell) => cell.side === side && cell.pit === pitNumber(move));
}

interface Props extends Partial<Omit<BoardSettings, "game" | "words">> {
  rules: string;
  table: Table;
  /** Moves that lead to the table. They are sown whenever this is another array. */
  sow?: Move[] | undefined;
  /** The frame of the last of them to stop at. */
  stopAt?: number | undefined;
  onMove?: (choice: Choice) => void;
  onCell?: (index: number) => void;
  onEdit?: (table: Table) => void;
  onStep?: (step: number) => void;
  onSown?: () => void;
}

export function Board({ sow, stopAt, onMove, onCell, onEdit, onStep, onSown, ...settings }: Props) {
  const board = useRef<MancalaBoard>(null);
  useLayoutEffect(() => {
    board.current?.set({
      ...DEFAULTS,
      mode: onEdit ? "edit" : onCell ? "point" : onMove ? "play" : "view",
      pairs: PAIRED.includes(settings.rules.split(":")[0] ?? ""),
      words: words(),
      ...settings,
    });
  });
  useLayoutEffect(() => {
    let wanted = true;
    const last = sow?.[sow.length - 1];
    if (last && stopAt !== undefined) board.current?.showStep(last, stopAt);
    else void board.current?.sow(sow ?? []).then(() => wanted && onSown?.());
    return () => {
      wanted = false;
    };
  }, [sow, stopAt]);
  return h("mancala-board", {
    ref: board,
    onmove: ({ detail }: BoardEvents["move"]) => onMove?.(detail),
    onpoint: ({ detail }: BoardEvents["point"]) => onCell?.(detail),
    onedit: ({ detail }: BoardEvents["edit"]) => onEdit?.(detail),
    onstep: ({ detail }: BoardEvents["step"]) => {
      if (stopAt === undefined) sound(detail.kind);
      onStep?.(detail.step);
    },
  });
}
