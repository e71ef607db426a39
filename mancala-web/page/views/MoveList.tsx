import { useMemo } from "preact/hooks";
import { type Game, type Played, SWAP, isClockwise, pitNumber } from "../../package/index.js";
import { moveName, playerName, texts } from "./speech.js";

interface Props {
  game: Game;
  /** The number of the move that is shown, from 1. */
  at?: number | undefined;
  /** The numbers of the moves to mark as mistakes. */
  mistakes?: number[];
  onPick: (number: number) => void;
}

type Numbered = Played & { number: number };

/** Groups moves into turns, each of which is one player's. */
function turnsOf(moves: Played[]): Numbered[][] {
  const turns: Numbered[][] = [];
  moves.forEach((move, at) => {
    if (moves[at - 1]?.side !== move.side) turns.push([]);
    turns[turns.length - 1]?.push({ ...move, number: at + 1 });
  });
  return turns;
}

function brief({ pit }: Played): string {
  return pit === SWAP ? "⇅" : `${pitNumber(pit)}${isClockwise(pit) ? "↻" : ""}`;
}

export function MoveList({ game, at, mistakes = [], onPick }: Props) {
  const t = texts();
  const turns = useMemo(
    () =>
      turnsOf(game.moves).map((moves) => ({
        player: playerName(game, moves[0]?.side ?? "south"),
        moves: moves.map((move) => ({ ...move, label: `${move.number}. ${moveName(game, move)}` })),
      })),
    [game, t],
  );
  return (
    <ol class="moves" aria-label={t.moves}>
      {turns.map(({ player, moves }, turn) => (
        <li key={turn} class={moves[0]?.side}>
          <span>{player}</span>
          {moves.map((move) => (
            <button
              key={move.number}
              aria-label={mistakes.includes(move.number) ? `${move.label}, ${t.mistake}` : move.label}
              aria-current={move.number === at ? "step" : undefined}
              data-capture={move.captured > 0 || undefined}
              onClick={() => onPick(move.number)}
            >
              {brief(move)}
              {mistakes.includes(move.number) && "?"}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}
