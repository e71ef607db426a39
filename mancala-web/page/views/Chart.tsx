import type { Side } from "../../package/index.js";
import { texts } from "./speech.js";

const [WIDTH, HEIGHT, EDGE] = [600, 120, 8];
const LEAST_RANGE = 4;

interface Props {
  /** South's margin at the start and after each move. */
  margins: number[];
  /** The side whose lead is drawn upward, and that player's name and the other's. */
  side: Side;
  names: [string, string];
  at: number;
  mistakes: number[];
  onPick: (at: number) => void;
}

/** The final margin that best play would give, move by move. */
export function Chart({ margins, side, names, at, mistakes, onPick }: Props) {
  const leads = margins.map((margin) => (side === "south" ? margin : -margin));
  const range = Math.max(LEAST_RANGE, ...leads.map(Math.abs));
  const last = leads.length - 1;
  const x = (move: number) => EDGE + ((WIDTH - 2 * EDGE) * move) / last;
  const y = (lead = 0) => HEIGHT / 2 - ((HEIGHT / 2 - EDGE) * lead) / range;
  const points = leads.map((lead, move) => `${x(move)},${y(lead)}`).join(" ");
  const pick = (event: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onPick(Math.max(0, Math.min(last, Math.round((last * (event.clientX - left)) / width))));
  };
  return (
    <figure class="chart">
      <span>
        {names[0]} +{range}
      </span>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${names[0]}: ${leads.join(", ")}`} onClick={pick}>
        <polygon points={`${x(0)},${y()} ${points} ${x(last)},${y()}`} />
        <line class="even" x1={0} x2={WIDTH} y1={y()} y2={y()} />
        <line class="now" x1={x(at)} x2={x(at)} y1={0} y2={HEIGHT} />
        <polyline points={points} />
        {mistakes.map((move) => (
          <circle key={move} cx={x(move)} cy={y(leads[move])} r={6} />
        ))}
      </svg>
      <span>
        {names[1]} +{range}
      </span>
      <figcaption>{texts().chart}</figcaption>
    </figure>
  );
}
