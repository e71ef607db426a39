// The game in progress, kept in the browser as a record. It is a stored format: see docs/page.md.
import { useEffect, useState } from "preact/hooks";
import { Game, type Side, maxStrength, rules } from "../package/index.js";
import { SIDES } from "./cells.js";
import type { Problem } from "./parts.js";

const GAME = "mancala.game";
const SET_ASIDE = "mancala.unreadable";

export interface Seats {
  bot: Side | "nobody";
  strength: number;
}

/** The tags are those that the command line's `play` writes. */
const PLAYER = { south: "SouthPlayer", north: "NorthPlayer" };

export function seatsOf(game: Game): Seats {
  const { tags } = game.state();
  const bot = SIDES.find((side) => Number(tags[PLAYER[side]]) >= 1);
  return { bot: bot ?? "nobody", strength: bot ? Math.min(maxStrength, Math.floor(Number(tags[PLAYER[bot]]))) : 3 };
}

export function newGame(id: string, { bot, strength }: Seats): Game {
  const start = Game.start(id);
  return SIDES.reduce(
    (game, side) => game.withTag(PLAYER[side], side === bot ? String(strength) : "human"),
    rules(id).rounds ? start.withTag("SeriesRound", "1") : start,
  );
}

interface Stored {
  game: Game;
  problem?: Problem | undefined;
  /** What was kept and could not be read. */
  setAside?: string | undefined;
}

function load(): Stored {
  let game = newGame("kalah", { bot: "north", strength: 3 });
  try {
    const text = localStorage.getItem(GAME);
    try {
      if (text !== null) game = Game.parse(text);
    } catch {
      localStorage.setItem(SET_ASIDE, [localStorage.getItem(SET_ASIDE), text].filter(Boolean).join("\n\n"));
      localStorage.removeItem(GAME);
    }
    return { game, setAside: localStorage.getItem(SET_ASIDE) ?? undefined };
  } catch {
    return { game, problem: { kind: "storage" } };
  }
}

export function useStoredGame(): Stored & { setGame: (game: Game) => void; discard: () => void } {
  const [stored, setStored] = useState(load);
  useEffect(() => {
    // Another tab has moved.
    addEventListener("storage", ({ key }) => {
      if (key === GAME) setStored(load());
    });
  }, []);
  return {
    ...stored,
    setGame(game) {
      try {
        localStorage.setItem(GAME, String(game));
        setStored({ ...stored, game, problem: undefined });
      } catch {
        setStored({ ...stored, game, problem: { kind: "storage" } });
      }
    },
    discard() {
      localStorage.removeItem(SET_ASIDE);
      setStored({ ...stored, setAside: undefined });
    },
  };
}
