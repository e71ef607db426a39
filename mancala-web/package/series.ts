import { text } from "./checks.js";
import type { GameHandle, SeriesHandle } from "./core.js";
import { open } from "./error.js";
import { type Game, adopt, heldBy } from "./game.js";
import type { Side } from "./types.js";
import { HELD, Held, embody, recordIn } from "./value.js";

const roundsOf = new WeakMap<Held<SeriesHandle>, Game[]>();

/** The rounds of a game such as Congkak, of which the last is being played. Under other rules it is one game. */
export class Series {
  /** The text to save: each round's record. Two series are equal if their records are. */
  declare readonly record: string;

  /** @internal */
  declare readonly [HELD]: () => Held<SeriesHandle>;

  private constructor(held: Held<SeriesHandle>) {
    embody(this, held);
  }

  /** Starts a series with its first round. */
  static of(first: Game): Series {
    return new Series(heldBy(first).derive((core, game) => core.seriesOf(game)));
  }

  /** Reads a series' record or its JSON. */
  static parse(written: string | { record: string }): Series {
    const record = text("a series", recordIn(written));
    return new Series(new Held((core) => core.parseSeries(record)));
  }

  get rounds(): Game[] {
    const held = this[HELD]();
    const round = (at: number) =>
      adopt(held.derive((core, series) => ({ value: open(core.rounds(series))[at] as GameHandle })));
    const rounds = roundsOf.get(held) ?? held.ask((core, series) => core.rounds(series)).map((_, at) => round(at));
    roundsOf.set(held, rounds);
    return [...rounds];
  }

  /** The last of the rounds. */
  get current(): Game {
    return this.rounds.pop() as Game;
  }

  /** Whether the current round is finished, and another follows it. */
  get hasNext(): boolean {
    return this[HELD]().ask((core, series) => core.hasNext(series));
  }

  /** Null until the series is decided. A round that ends off the board, as by resignation, ends it. */
  get winner(): Side | "draw" | null {
    return this[HELD]().ask((core, series) => core.seriesWinner(series));
  }

  /** Returns this series with its current round played on, taken back or tagged. */
  with(current: Game): Series {
    const round = heldBy(current);
    return new Series(this[HELD]().derive((core, series) => core.withRound(series, round.in(core))));
  }

  /** Returns this series with its next round begun. */
  next(): Series {
    return new Series(this[HELD]().derive((core, series) => core.next(series)));
  }

  /** Returns the `record`. */
  toString(): string {
    return this[HELD]().ask((core, series) => core.writeSeries(series));
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { rounds: this.rounds, winner: this.winner };
  }
}
