// The words of the views, in the language that has been chosen.
import {
  type Choice,
  type Game,
  type Move,
  type Rules,
  SWAP,
  type Sentence,
  type Side,
  type Words,
} from "../../package/index.js";
import { isClockwise, pitNumber, rules, say } from "../../package/index.js";
import { SIDES, mySide, seatOf } from "../state/seats.js";
import { state } from "../state/store.js";
import type { Texts } from "../texts/english.js";
import { textsOf, wordsOf } from "../texts/languages.js";

export const texts = (): Texts => textsOf(state.language);
export const words = (manner?: Pick<Words, "counts" | "you">): Words => wordsOf(state.language, manner);

const forRulings = new Map<Texts, Words>();

/** Returns words in which rulings name no ids. Texts of one's own take time to check, so only rulings have them. */
export function rulingWords(): Words {
  const found = forRulings.get(texts()) ?? { ...words(), texts: texts().core };
  forRulings.set(texts(), found);
  return found;
}

const described = new Map<string, Rules>();

export function rulesOf(id: string): Rules {
  const key = `${texts().tag} ${id}`;
  const found = described.get(key) ?? rules(id, words());
  described.set(key, found);
  return found;
}

/** Makes a sentence of one of the core's clauses. */
export function sentence(clause: string): string {
  return clause.charAt(0).toLocaleUpperCase(texts().tag) + clause.slice(1) + texts().fullStop;
}

export const sideName = (side: Side): string => say(`side.${side}`, {}, words());

/** Names a move without its side, as in "pit 3 clockwise". */
export function pitName(move: number): string {
  if (move === SWAP) return texts().swap;
  return say(isClockwise(move) ? "hint.pit.clockwise" : "hint.pit", { pit: pitNumber(move) }, words());
}

/** Names a player: as "You" or "Bot" if one person plays, or else by the record's name or the side. */
export function playerName(game: Game, side: Side): string {
  const t = texts();
  if (mySide(game)) return t.seatNames[seatOf(game, side).kind];
  return game.tags[side === "south" ? "South" : "North"] ?? sideName(side);
}

/** The names on a board say which side each player is, because rulings and records speak of sides. */
export function namesOn(game: Game): Record<Side, string> {
  const [south = "", north = ""] = SIDES.map((side) =>
    [...new Set([sideName(side), playerName(game, side)])].join(" · "),
  );
  return { south, north };
}

export function moveName(game: Game, { side, pit }: Choice): string {
  return texts().move(playerName(game, side), pitName(pit));
}

/** Names some moves of a game, one after another. */
export function lineName(game: Game, moves: Choice[]): string {
  return moves.map((move) => moveName(game, move)).join(" → ");
}

/** Returns what came of a move, without the sowing that led to it. Seeds that leave a store are a part of that. */
export function upshot(move: Move): Sentence[] {
  const stores = [move.counts.length / 2 - 1, move.counts.length - 1];
  let told = 0;
  return move.sentences.filter(({ code, steps }) => {
    const index = move.frames[told]?.index ?? 0;
    told += steps;
    return code === "lift" ? stores.includes(index) : !["drop", "skip"].includes(code);
  });
}

/** Returns the house rules by which some rules differ from the game that they are named after. */
export function houseRules(id: string): string[] {
  const usual = rulesOf(id.split(":")[0] ?? id).options;
  return rulesOf(id)
    .options.filter(({ id: option, value }) => usual.find((each) => each.id === option)?.value !== value)
    .map(({ label, value, choices }) => `${label}: ${choices.find((each) => each.value === value)?.label ?? value}`);
}
