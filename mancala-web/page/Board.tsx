import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Frame, type Side, clockwise } from "../package/index.js";
import { SIDES, type Table } from "./cells.js";
import { useRules, useTexts } from "./language.js";
import { Choice } from "./parts.js";
import type { Scene } from "./sowing.js";

const MOST_DRAWN = 170;
const MOST_IN_A_RING = 9;
const GOLDEN_ANGLE = 2.39996;
const COLOURS = 5;

/** The grid's rows for each of the layout's. The players' names are above and below them. */
const ROWS = ["2", "2 / 4", "3"];

/** Returns a seed's distance from the middle, in percent, and its angle. A few lie in a ring, to be counted at a glance. */
function place(seed: number, count: number): [number, number] {
  if (count > MOST_IN_A_RING)
    return [Math.sqrt((seed + 0.5) / count) * (46 - 27 / Math.sqrt(count)), seed * GOLDEN_ANGLE];
  const middle = count === 1 || count > 5 ? 1 : 0;
  const ring = count - middle;
  return seed < middle ? [0, 0] : [Math.min(32, 11 + 2.7 * ring + 4 * middle), (2 * Math.PI * seed) / ring];
}

function Seeds({ count, salt }: { count: number; salt: number }) {
  const drawn = Math.min(Math.max(count, 0), MOST_DRAWN);
  return (
    <span class="seeds" style={{ "--size": Math.min(24, 60 / Math.sqrt(drawn)) }}>
      {Array.from({ length: drawn }, (_, at) => {
        const [reach, angle] = place(at, drawn);
        const style = {
          left: `${50 + reach * Math.cos(angle + salt)}%`,
          top: `${50 + reach * Math.sin(angle + salt)}%`,
        };
        return <i key={at} class={`seed c${(at * 2 + salt) % COLOURS}`} style={style} />;
      })}
    </span>
  );
}

/** The seeds that have been lifted, which glide from cell to cell. */
function Hand({ frame }: { frame: Frame }) {
  const hand = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cell = hand.current?.parentElement?.children[frame.index];
    if (hand.current && cell instanceof HTMLElement) {
      hand.current.style.left = `${cell.offsetLeft + cell.offsetWidth / 2}px`;
      hand.current.style.top = `${cell.offsetTop + 6}px`;
    }
  });
  return (
    <div class="hand" ref={hand} aria-hidden="true">
      <Seeds count={frame.hand} salt={0} />
    </div>
  );
}

/** Reads what is typed in a cell. A lone minus sign is -0, so that it stays in the box until a digit follows. */
function typed(text: string, signed: boolean): number {
  const plain = text.normalize("NFKC");
  return (signed && plain.includes("-") ? -1 : 1) * Number(plain.replace(/\D/g, ""));
}

interface Props {
  rules: string;
  table: Table;
  /** The step being shown, whose counts and marks replace the table's. */
  frame?: Scene | undefined;
  numerals?: boolean;
  names?: Record<Side, string>;
  toMove?: Side | null;
  /** Indexes: pits that invite a tap, and cells to point out. */
  open?: number[];
  pointed?: number[];
  /** Is told the move as `play` takes it, in the direction that has been chosen. */
  onPit?: (side: Side, pit: number) => void;
  onCount?: (index: number, seeds: number) => void;
}

export function Board({
  rules,
  table,
  frame,
  numerals = true,
  names,
  toMove,
  open = [],
  pointed = [],
  onPit,
  onCount,
}: Props) {
  const t = useTexts();
  const { layout, bothWays } = useRules(rules);
  const { mark } = layout;
  const [way, setWay] = useState<keyof typeof t.directions>("counter");
  const shown = frame ?? table;
  const cells = layout.cells.map(({ side, pit, neutral, row, column, name }, index) => {
    const count = shown.counts[index] ?? 0;
    const marked = shown.marked.includes(index);
    const piece = marked && mark.worth > 0;
    const seeds = piece ? count - mark.worth : count;
    const label = (seeds < 0 ? t.owes(name, -seeds) : t.holds(name, seeds)) + (marked ? `, ${mark.label}` : "");
    const shared = {
      class: `cell ${side} ${neutral ? "end" : pit ? "pit" : "store"}`,
      style: { "--column": column, "--row": ROWS[row] },
      title: marked ? mark.label : undefined,
      "data-open": open.includes(index) || undefined,
      "data-pointed": pointed.includes(index) || undefined,
      "data-step": frame?.index === index ? frame.kind : undefined,
      "data-pit": (!neutral && pit) || undefined,
      "data-debt": seeds < 0 || undefined,
    };
    const bowl = (
      <span class={piece ? "bowl with-piece" : marked ? "bowl marked" : "bowl"} data-symbol={mark.symbol}>
        <Seeds count={seeds} salt={index} />
      </span>
    );
    if (onCount && (!marked || piece)) {
      return (
        <label key={index} {...shared}>
          {bowl}
          <input
            class="count"
            inputMode="numeric"
            maxLength={seeds < 0 ? 4 : 3}
            aria-label={name}
            value={Object.is(count, -0) ? "-" : seeds}
            onFocus={(event) => {
              event.currentTarget.select();
            }}
            onInput={(event) => {
              onCount(
                index,
                piece ? typed(event.currentTarget.value, false) + mark.worth : typed(event.currentTarget.value, !pit),
              );
            }}
          />
        </label>
      );
    }
    const numeral = (numerals || seeds < 0) && (
      <span class="count">{marked && !piece ? <small>{mark.label}</small> : seeds}</span>
    );
    return onPit && pit && !neutral ? (
      <button
        key={index}
        {...shared}
        aria-label={label}
        onClick={() => {
          onPit(side, bothWays && way === "clockwise" ? clockwise(pit) : pit);
        }}
      >
        {bowl}
        {numeral}
      </button>
    ) : (
      <div key={index} {...shared} role="img" aria-label={label}>
        {bowl}
        {numeral}
      </div>
    );
  });
  return (
    <>
      <div class="table" role="group" aria-label={t.board}>
        <div class="board" style={{ "--inner": layout.columns - 2 }}>
          {cells}
          {SIDES.map((side) => (
            <span key={side} class={`player ${side}`} data-turn={toMove === side || undefined}>
              {names?.[side] ?? t[side]}
            </span>
          ))}
          {frame && frame.hand > 0 && <Hand frame={frame} />}
        </div>
      </div>
      {bothWays && onPit && <Choice legend={t.direction} labels={t.directions} value={way} onChange={setWay} />}
    </>
  );
}
