import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, Side } from "../package/index.js";
import { SIDES, type Table, cellAt } from "./cells.js";
import { useTexts } from "./language.js";

const MOST_DRAWN = 170;
const MOST_IN_A_RING = 9;
const GOLDEN_ANGLE = 2.39996;
const COLOURS = 5;

/** Returns a seed's distance from the middle, in percent, and its angle. A few lie in a ring, to be counted at a glance. */
function place(seed: number, count: number): [number, number] {
  if (count > MOST_IN_A_RING)
    return [Math.sqrt((seed + 0.5) / count) * (46 - 27 / Math.sqrt(count)), seed * GOLDEN_ANGLE];
  const middle = count === 1 || count > 5 ? 1 : 0;
  const ring = count - middle;
  return seed < middle ? [0, 0] : [Math.min(32, 11 + 2.7 * ring + 4 * middle), (2 * Math.PI * seed) / ring];
}

function Seeds({ count, salt }: { count: number; salt: number }) {
  const drawn = Math.min(count, MOST_DRAWN);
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

interface Props {
  table: Table;
  /** The step being shown, whose counts replace the table's. */
  frame?: Frame | undefined;
  numerals?: boolean;
  names?: Record<Side, string>;
  toMove?: Side | null;
  /** Indexes: pits that invite a tap, and cells to point out. */
  open?: number[];
  pointed?: number[];
  onPit?: (side: Side, pit: number) => void;
  onCount?: (index: number, seeds: number) => void;
}

export function Board({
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
  const counts = frame?.counts ?? table.counts;
  const pits = counts.length / 2 - 1;
  const cells = counts.map((seeds, index) => {
    const { side, pit } = cellAt(pits, index);
    const marked = table.marked.includes(index);
    const name = pit ? t.pit(t[side], pit) : t.store(t[side]);
    const label = t.holds(name, seeds) + (marked ? ` (${t.tuzdyk})` : "");
    const shared = {
      class: `cell ${side} ${pit ? "pit" : "store"}`,
      style: { "--column": side === "south" ? pit : pits + 1 - pit },
      "data-open": open.includes(index) || undefined,
      "data-pointed": pointed.includes(index) || undefined,
      "data-step": frame?.index === index ? frame.kind : undefined,
      "data-pit": pit || undefined,
    };
    const bowl = (
      <span class={marked ? "bowl marked" : "bowl"}>
        <Seeds count={seeds} salt={index} />
      </span>
    );
    if (onCount && !marked) {
      return (
        <label key={index} {...shared}>
          {bowl}
          <input
            class="count"
            inputMode="numeric"
            maxLength={3}
            aria-label={name}
            value={seeds}
            onFocus={(event) => {
              event.currentTarget.select();
            }}
            onInput={(event) => {
              onCount(index, Number(event.currentTarget.value.normalize("NFKC").replace(/\D/g, "")));
            }}
          />
        </label>
      );
    }
    const count = numerals && <span class="count">{seeds}</span>;
    return onPit && pit ? (
      <button
        key={index}
        {...shared}
        aria-label={label}
        onClick={() => {
          onPit(side, pit);
        }}
      >
        {bowl}
        {count}
      </button>
    ) : (
      <div key={index} {...shared} role="img" aria-label={label}>
        {bowl}
        {count}
      </div>
    );
  });
  return (
    <div class="table" role="group" aria-label={t.board}>
      <div class="board" style={{ "--pits": pits }}>
        {cells}
        {SIDES.map((side) => (
          <span key={side} class={`player ${side}`} data-turn={toMove === side || undefined}>
            {names?.[side] ?? t[side]}
          </span>
        ))}
        {frame && frame.hand > 0 && <Hand frame={frame} />}
      </div>
    </div>
  );
}
