// Any game or board, with the value of each move. A review is this with the mistakes of a player listed.
import { useMemo, useRef, useState } from "preact/hooks";
import {
  type Game,
  type Move,
  type MoveValue,
  SWAP,
  type Side,
  isClockwise,
  review,
  values,
} from "../../package/index.js";
import { go } from "../state/address.js";
import { analyse, analysis, showLine } from "../state/analysis.js";
import { TUTOR_NODES } from "../state/bot.js";
import { updateDispute } from "../state/dispute.js";
import { mySide } from "../state/seats.js";
import type { Dispute } from "../state/state.js";
import { state } from "../state/store.js";
import { Board, indexOf } from "./Board.js";
import { causeOf, lineOf } from "./lines.js";
import { Overview } from "./Overview.js";
import { Action, Failure, Says } from "./parts.js";
import { Stepper, stepTitle } from "./Replay.js";
import { useSearch } from "./search.js";
import { analysedGame } from "./sight.js";
import { lineName, namesOn, rulesOf, texts, words } from "./speech.js";

/** A review looks at every position of a game, and so less deeply than the coach. */
const REVIEW_NODES = 150_000;

/** Returns what a move is worth to whoever makes it. */
const worth = ({ margin }: MoveValue, mover: Side) => (mover === "south" ? margin : -margin);

function valueText(value: MoveValue, mover: Side): string {
  const seeds = worth(value, mover);
  return `${value.exact ? "" : "≈"}${seeds > 0 ? "+" : seeds < 0 ? "−" : ""}${Math.abs(seeds)}`;
}

/** Returns the text for each pit, with a line for each way that it can be sown. */
function notesOf(id: string, all: MoveValue[], mover: Side): Record<number, string> {
  const notes: Record<number, string> = {};
  for (const value of all) {
    const index = indexOf(id, mover, value.pit);
    const way = rulesOf(id).bothWays ? (isClockwise(value.pit) ? "↻" : "↺") : "";
    notes[index] = [notes[index], way + valueText(value, mover)].filter(Boolean).join("\n");
  }
  return notes;
}

/** Plays as many of some stored moves as are legal. */
function playOn(game: Game, moves: number[]): Game {
  return moves.reduce((reached, pit) => (reached.refusal(pit) ? reached : reached.play(pit)), game);
}

function Sources() {
  const t = texts();
  const game = state.series.current;
  const type = (mode: Dispute["mode"]) => {
    go("settle");
    updateDispute({ mode });
  };
  return (
    <div class="actions">
      <Action onClick={() => analyse(game, game.moves.length)}>{t.analyseMine}</Action>
      <Action onClick={() => type("game")}>{t.analysePasted}</Action>
      <Action onClick={() => type("setUp")}>{t.modes.setUp}</Action>
    </div>
  );
}

export function Analyse() {
  const t = texts();
  const game = analysedGame();
  const { tries, review: reviewed, ...place } = analysis();
  const length = game.moves.length;
  const at = Math.max(0, Math.min(place.at, length));
  const mine = mySide(game);
  const side = reviewed === "both" ? undefined : (reviewed ?? mine);
  const said = words({ you: mine });
  const here = useMemo(() => playOn(game.at(at), tries), [game, at, tries]);
  const mover = here.toMove;

  const [share, setShare] = useState(0);
  const whole = useSearch(
    length > 0 && ((signal) => review(game, { ...said, side, nodes: REVIEW_NODES, signal, onProgress: setShare })),
    [game, said, side],
  );
  const valued = useSearch(!!mover && ((signal) => values(here, { nodes: TUTOR_NODES, signal })), [here]);
  const all = valued.value ?? [];
  const best = mover ? all.filter((one) => all.every((each) => worth(one, mover) >= worth(each, mover))) : [];
  const swap = all.find(({ pit }) => pit === SWAP);

  // The moves that the last step added are sown; a jump or a step back is only shown.
  const [sown, setSown] = useState<{ line: Move[]; cause?: string | undefined; pointed?: number[] | undefined }>({
    line: [],
  });
  const board = useRef<HTMLDivElement>(null);
  const step = (to: number) => {
    setSown({ line: to === at + 1 && tries.length === 0 ? lineOf(here, [game.moves[at]?.pit ?? 0]) : [] });
    showLine(to);
  };
  const tryMove = (pit: number) => {
    if (tries.length === 0 && game.moves[at]?.pit === pit) {
      step(at + 1);
      return;
    }
    setSown({ line: lineOf(here, [pit]) });
    showLine(at, [...tries, pit]);
  };
  const showCause = (number: number) => {
    const verdict = whole.value?.moves[number - 1];
    const why = verdict && causeOf(verdict);
    if (!why) {
      step(number);
      return;
    }
    const line = lineOf(game.at(number - 1), why.line);
    setSown({ line, cause: why.text, pointed: why.cells });
    showLine(
      number - 1,
      line.map(({ pit }) => pit),
    );
    board.current?.scrollIntoView({ block: "nearest" });
  };
  const tried = here.moves.slice(at);
  const judged = tried.length === 0 ? whole.value?.moves[at - 1] : undefined;

  return (
    <>
      <div class="bar">
        <h2>
          {reviewed ? t.review : t.screens.analyse} · {rulesOf(game.rules).name}
        </h2>
        {reviewed && <Action onClick={() => go("play")}>{t.backToGame}</Action>}
      </div>
      <div ref={board}>
        <Board
          rules={game.rules}
          table={here.state()}
          sow={sown.line}
          bottom={mine ?? "south"}
          names={namesOn(game)}
          toMove={mover}
          notes={mover && !sown.cause ? notesOf(game.rules, all, mover) : {}}
          pointed={sown.pointed ?? (mover ? best.map(({ pit }) => indexOf(game.rules, mover, pit)) : [])}
          onMove={({ side: tapped, pit }) => !here.refusal(pit, { side: tapped }) && tryMove(pit)}
        />
      </div>
      <Stepper game={game} at={at} onStep={step} />
      <Says lead={sown.cause ?? (tried.length > 0 ? t.trying : stepTitle(game, at))}>
        <p>{tried.length > 0 ? lineName(game, tried) : judged?.text}</p>
        {(tried.length > 0 || length === 0) && <p>{here.state(said).ending}</p>}
        <div class="actions">
          {swap && mover && <Action onClick={() => tryMove(SWAP)}>{`${t.swap} (${valueText(swap, mover)})`}</Action>}
          {judged?.better && <Action onClick={() => showCause(at)}>{t.showMe}</Action>}
          {tried.length > 0 && <Action onClick={() => step(at)}>{t.stopTrying}</Action>}
        </div>
      </Says>
      <Failure of={whole.failure ? whole : valued} />
      {length > 0 && (
        <Overview game={game} side={side} review={whole} share={share} at={at} onStep={step} onCause={showCause} />
      )}
      <p class="caption">{t.valuesMean}</p>
      <Sources />
    </>
  );
}
