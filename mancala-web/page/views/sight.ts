// What is on the screen, where more than one view must know.
import { Game, MancalaError, type Ruling } from "../../package/index.js";
import { analysis } from "../state/analysis.js";
import { dispute, disputedRules, judgeText } from "../state/dispute.js";
import { state } from "../state/store.js";
import { rulingWords } from "./speech.js";

/** Returns a function that works its answer out again only when its arguments have changed. */
function remembering<Args extends unknown[], Value>(compute: (...args: Args) => Value): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, at) => arg === args[at])) last = { args, value: compute(...args) };
    return last.value;
  };
}

const parsed = remembering((record: string) => Game.parse(record));

export const analysedGame = (): Game => parsed(analysis().record);

const judging = remembering((...args: Parameters<typeof judgeText>): { rulings: Ruling[]; failure?: unknown } => {
  try {
    const rulings = judgeText(...args);
    if (rulings.length === 0) throw new MancalaError({ code: "not-a-move", message: "the text has no move" });
    return { rulings };
  } catch (failure) {
    return { rulings: [], failure };
  }
});

/** Returns the rulings on the written games under Settle, with the one that is shown; or why they cannot be read. */
export function judged(): { rulings: Ruling[]; shown?: Ruling | undefined; failure?: unknown } {
  const { judged: written, round } = dispute();
  if (!written) return { rulings: [] };
  const found = judging(written.text, written.notation, disputedRules(), rulingWords());
  const faulty = found.rulings.find(({ status }) => status === "illegal-move" || status === "wrong-claim");
  return { ...found, shown: found.rulings[round ?? -1] ?? faulty ?? found.rulings[found.rulings.length - 1] };
}

export function rulesInSight(): string {
  switch (state.screen) {
    case "play":
      return state.series.current.rules;
    case "analyse":
      return analysedGame().rules;
    case "settle":
      return (dispute().mode === "game" ? judged().shown?.rules : undefined) ?? disputedRules();
    default:
      return state.settings.rules;
  }
}
