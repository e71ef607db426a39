// Who sits at each side of a game. It is kept in the game's tags, of which the players' are the command line's too.
import { Game, Series, type Side, maxStrength, rules } from "../../package/index.js";
import type { Pairing } from "./state.js";

export type Seat = { kind: "person" } | { kind: "bot"; strength: number } | { kind: "friend" };

export const SIDES = ["south", "north"] as const;
export const USUAL_PAIRING: Pairing = { opponent: "bot", mine: "south", strength: 3 };

const PLAYER = { south: "SouthPlayer", north: "NorthPlayer" };

/** The side of the distant friend, and a name by which both players' pages know the game. */
export const DISTANT = "Distant";
export const GAME_ID = "GameId";

export const other = (side: Side): Side => (side === "south" ? "north" : "south");

export function seatOf(game: Game, side: Side): Seat {
  const { tags } = game;
  const strength = Math.min(maxStrength, Math.floor(Number(tags[PLAYER[side]])));
  if (tags[DISTANT] === side) return { kind: "friend" };
  return strength >= 1 ? { kind: "bot", strength } : { kind: "person" };
}

/** Returns the side of the one person at this screen, unless there are two. */
export function mySide(game: Game): Side | undefined {
  const people = SIDES.filter((side) => seatOf(game, side).kind === "person");
  return people.length === 1 ? people[0] : undefined;
}

export function pairingOf(game: Game): Pairing {
  const mine = mySide(game) ?? "south";
  const seat = seatOf(game, other(mine));
  return { opponent: seat.kind, mine, strength: seat.kind === "bot" ? seat.strength : USUAL_PAIRING.strength };
}

export function newSeries(id: string, { opponent, mine, strength }: Pairing): Series {
  let game = Game.start(id);
  for (const side of SIDES) {
    game = game.withTag(PLAYER[side], opponent === "bot" && side !== mine ? String(strength) : "human");
  }
  if (opponent === "friend") {
    const [name = 0] = crypto.getRandomValues(new Uint32Array(1));
    game = game.withTag(GAME_ID, name.toString(36)).withTag(DISTANT, other(mine));
  }
  return Series.of(game);
}

export function isStudied(game: Game): boolean {
  return game.tags.Study === "yes";
}

/** Returns whether the table manners let numbers of seeds be shown and said. */
export function mayCount(game: Game): boolean {
  return isStudied(game) || rules(game.rules).allowsCounting;
}
