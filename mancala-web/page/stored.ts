// The game in progress, kept in the browser as a record. It is a stored format: see docs/page.md.
import { useEffect, useState } from "preact/hooks";
import { Game, type Side, maxStrength } from "../package/index.js";
import type { Problem } from "./parts.js";

const GAME = "mancala.game";
const SET_ASIDE = "mancala.unreadable";

export interface Seats {
  bot: Side | "nobody";
  strength: number;
}

export function seatsOf(game: Game): Seats {
  const [, bot, strength] = /^(south|north) (\d+)$/.exec(game.state().tags.Bot ?? "") ?? [];
  return { bot: (bot as Side | undefined) ?? "nobody", strength: Math.min(maxStrength, Number(strength) || 3) };
}

export function newGame(rules: string, { bot, strength }: Seats): Game {
  return Game.start(rules).withTag("Bot", bot === "nobody" ? null : `${bot} ${strength}`);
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
