// How seeds lie in a bowl.

const MOST_DRAWN = 170;
const MOST_IN_A_RING = 9;
const GOLDEN_ANGLE = 2.39996;
const COLOURS = 5;

/** So many pairs fit one above another in a pit. More lie closer. */
const PAIRS_APART = 7;

type Place = [left: number, top: number];

/** Returns a seed's distance from the middle, in percent, and its angle. A few lie in a ring, to be counted at a glance. */
function polar(seed: number, count: number): [number, number] {
  if (count > MOST_IN_A_RING) {
    return [Math.sqrt((seed + 0.5) / count) * (46 - 27 / Math.sqrt(count)), seed * GOLDEN_ANGLE];
  }
  const middle = count === 1 || count > 5 ? 1 : 0;
  const ring = count - middle;
  return seed < middle ? [0, 0] : [Math.min(32, 11 + 2.7 * ring + 4 * middle), (2 * Math.PI * seed) / ring];
}

function heaped(seed: number, count: number, salt: number): Place {
  const [reach, angle] = polar(seed, count);
  return [50 + reach * Math.cos(angle + salt), 50 + reach * Math.sin(angle + salt)];
}

/** An odd seed lies alone at the end, so that odd and even can be told without counting. */
function paired(seed: number, count: number): Place {
  const rows = Math.max(PAIRS_APART, Math.ceil(count / 2));
  return [seed % 2 ? 68 : 32, 14 + (72 * Math.floor(seed / 2)) / (rows - 1)];
}

/** Makes an element hold so many seeds. Those that it has already slide to their new places. */
export function laySeeds(holder: HTMLElement, seeds: number, salt: number, inPairs: boolean): void {
  const count = Math.min(Math.max(seeds, 0), MOST_DRAWN);
  const key = `${count}${inPairs ? " pairs" : ""}`;
  if (holder.dataset.laid === key) return;
  holder.dataset.laid = key;
  holder.style.setProperty("--size", String(inPairs ? 30 : Math.min(24, 60 / Math.sqrt(count))));
  while (holder.children.length > count) holder.lastChild?.remove();
  for (let at = 0; at < count; at++) {
    const seed = (holder.children[at] ?? holder.appendChild(document.createElement("i"))) as HTMLElement;
    const [left, top] = inPairs ? paired(at, count) : heaped(at, count, salt);
    seed.className = `seed c${((inPairs ? Math.floor(at / 2) : at * 2) + salt) % COLOURS}`;
    seed.style.left = `${left}%`;
    seed.style.top = `${top}%`;
  }
}
