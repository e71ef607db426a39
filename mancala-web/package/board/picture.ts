// The board on the screen. It is built once for some rules, and then only updated, so that the focus stays.
import { clockwise } from "../moves.js";
import { rules as describe, say, saySeeds } from "../rules.js";
import type { Choice, Rules, Side, Table } from "../types.js";
import { CellView, make } from "./cell.js";
import type { Scene } from "./scenes.js";
import { laySeeds } from "./seeds.js";
import type { BoardSettings } from "./settings.js";

const SIDES = ["south", "north"] as const;

/** The cell that an arrow key goes to is the nearest one in that direction. */
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A little more than half an arrow's height, in pixels. */
const ARROW_REACH = 26;

export interface Listeners {
  choose(choice: Choice): void;
  point(index: number): void;
  type(index: number, count: number): void;
}

export interface Shown extends Table {
  toMove: Side | null;
  open: number[];
  scene: Scene | undefined;
}

export class Picture {
  readonly root = document.createElement("div");
  readonly rules: Rules;
  private readonly board = make("div", "board", this.root);
  private readonly cells: CellView[];
  private readonly players: HTMLElement[];
  private readonly hand: HTMLElement;
  private readonly ways: HTMLElement;
  private readonly counted = new Map<number, string>();

  constructor(
    id: string,
    private readonly made: BoardSettings,
    private readonly on: Listeners,
  ) {
    this.rules = describe(id, made.words);
    this.root.className = "table";
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", say("picture.board", {}, made.words));
    this.board.style.setProperty("--inner", String(this.rules.layout.columns - 2));
    this.board.addEventListener("keydown", (event) => {
      this.steer(event);
    });
    this.cells = this.rules.layout.cells.map(
      (cell, index) =>
        new CellView(this.board, this.rules, cell, index, made, {
          tap: () => {
            if (made.mode === "point") on.point(index);
            else if (this.rules.bothWays) this.askWay(cell, index);
            else on.choose({ side: cell.side, pit: cell.pit });
          },
          type: (count) => {
            on.type(index, count);
          },
        }),
    );
    this.players = SIDES.map((side) => make("span", `player ${side === made.bottom ? "near" : "far"}`, this.board));
    this.hand = make("div", "hand", this.board);
    make("span", "seeds", this.hand);
    this.ways = make("div", "ways", this.board);
  }

  /** The index of the cell that a keyboard's user is on, or -1. */
  get focused(): number {
    return this.cells.findIndex(({ element }) => element.matches(":focus-visible"));
  }

  /** Gives the focus to a cell, if there is one with that index, even if it is only to be looked at. */
  focus(index = -1): void {
    const cell = this.cells[index]?.element;
    if (cell instanceof HTMLDivElement) cell.tabIndex = -1;
    cell?.focus({ preventScroll: true });
  }

  /** Offers two arrows, which cover none of the pit's own row. A second tap on the pit puts them away. */
  private askWay({ side, pit }: Choice, index: number): void {
    const again = this.ways.dataset.index === String(index);
    this.closeWays();
    const cell = this.cells[index]?.element;
    if (again || !cell) return;
    this.ways.dataset.index = String(index);
    this.centre(this.ways, cell);
    this.ways.style.setProperty(
      "--shift",
      `${(side === this.made.bottom ? -1 : 1) * (cell.offsetHeight / 2 + ARROW_REACH)}px`,
    );
    cell.toggleAttribute("data-asking", true);
    const ways = [
      { move: clockwise(pit), key: "hint.pit.clockwise" },
      { move: pit, key: "hint.pit.counter-clockwise" },
    ];
    (side === this.made.bottom ? ways : ways.reverse()).forEach(({ move, key }, at) => {
      const arrow = make("button", "way", this.ways);
      arrow.textContent = at === 0 ? "←" : "→";
      arrow.setAttribute("aria-label", say(key, { pit }, this.made.words));
      arrow.addEventListener("click", () => {
        this.closeWays();
        cell.focus({ preventScroll: true });
        this.on.choose({ side, pit: move });
      });
    });
    this.ways.querySelector("button")?.focus({ preventScroll: true });
  }

  closeWays(): void {
    this.cells[Number(this.ways.dataset.index)]?.element.removeAttribute("data-asking");
    delete this.ways.dataset.index;
    this.ways.replaceChildren();
  }

  private centre(element: HTMLElement, cell: HTMLElement): void {
    element.style.setProperty("--left", `${cell.offsetLeft + cell.offsetWidth / 2}px`);
    element.style.setProperty("--top", `${cell.offsetTop + cell.offsetHeight / 2}px`);
  }

  private steer(event: KeyboardEvent): void {
    const from = event.target;
    if (!(from instanceof HTMLButtonElement)) return;
    if (event.key === "Escape" && this.ways.contains(from)) {
      this.cells[Number(this.ways.dataset.index)]?.element.focus();
      this.closeWays();
    }
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const places = Array.from(from.parentElement?.children ?? [])
      .filter((each) => each instanceof HTMLButtonElement)
      .map((button) => ({ button, x: button.offsetLeft - from.offsetLeft, y: button.offsetTop - from.offsetTop }))
      .filter(({ x, y }) => x * across + y * down > 0)
      .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));
    places[0]?.button.focus();
  }

  private saySeeds = (seeds: number): string => {
    const said = this.counted.get(seeds) ?? saySeeds(seeds, { ...this.made.words, counts: true });
    this.counted.set(seeds, said);
    return said;
  };

  show({ counts, marked, toMove, open, scene }: Shown, settings: BoardSettings): void {
    this.cells.forEach((cell, index) => {
      cell.show({
        count: (scene?.counts ?? counts)[index] ?? 0,
        marked: (scene?.marked ?? marked).includes(index),
        numeral: settings.numerals,
        pairs: settings.pairs,
        open: !scene && open.includes(index),
        pointed: !scene && settings.pointed.includes(index),
        note: (!scene && settings.notes[index]) || "",
        step: scene?.index === index ? scene.kind : undefined,
        saySeeds: this.saySeeds,
      });
    });
    SIDES.forEach((side, at) => {
      const player = this.players[at] as HTMLElement;
      player.textContent = settings.names[side] ?? say(`side.${side}`, {}, settings.words);
      player.toggleAttribute("data-turn", side === (scene?.mover ?? toMove));
    });
    const under = scene?.hand ? this.cells[scene.index]?.element : undefined;
    if (under) this.centre(this.hand, under);
    this.hand.hidden = !under;
    laySeeds(this.hand.firstChild as HTMLElement, scene?.hand ?? 0, 0, false);
  }
}
