// One pit, store or end square on the screen.
import type { Cell, Rules } from "../types.js";
import { laySeeds } from "./seeds.js";
import type { BoardSettings } from "./settings.js";

/** The grid's rows for each of the layout's. The players' names are above and below them. */
const ROWS = ["2", "2 / 4", "3"];

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, parent: Node) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

export interface CellState {
  count: number;
  marked: boolean;
  numeral: boolean;
  pairs: boolean;
  open: boolean;
  pointed: boolean;
  note: string;
  step: string | undefined;
  saySeeds: (seeds: number) => string;
}

/** Reads what is typed in a cell. A lone minus sign is -0, so that it stays in the box until a digit follows. */
function typed(text: string, signed: boolean): number {
  const plain = text.normalize("NFKC");
  return (signed && plain.includes("-") ? -1 : 1) * Number(plain.replace(/\D/g, ""));
}

export class CellView {
  readonly element: HTMLElement;
  private readonly bowl: HTMLElement;
  private readonly seeds: HTMLElement;
  private readonly count: HTMLElement;
  private readonly isPit: boolean;

  /** How much of the count is a piece, and not seeds. */
  private worth = 0;

  constructor(
    board: HTMLElement,
    private readonly rules: Rules,
    private readonly cell: Cell,
    private readonly index: number,
    { bottom, mode }: BoardSettings,
    on: { tap: () => void; type: (count: number) => void },
  ) {
    this.isPit = cell.pit > 0 && !cell.neutral;
    const turned = bottom === "north";
    const kind = cell.neutral ? "end" : cell.pit ? "pit" : "store";
    const tag = mode === "edit" ? "label" : mode === "point" || (mode === "play" && this.isPit) ? "button" : "div";
    this.element = make(tag, `cell ${cell.side === bottom ? "near" : "far"} ${kind}`, board);
    this.element.style.setProperty("--column", String(turned ? rules.layout.columns - 1 - cell.column : cell.column));
    this.element.style.setProperty("--row", ROWS[turned ? 2 - cell.row : cell.row] ?? "");
    if (this.isPit) this.element.dataset.pit = String(cell.pit);
    if (tag === "div") this.element.setAttribute("role", "img");
    if (tag === "button") this.element.addEventListener("click", on.tap);
    this.bowl = make("span", "bowl", this.element);
    this.bowl.dataset.symbol = rules.layout.mark.symbol;
    this.seeds = make("span", "seeds", this.bowl);
    this.count = mode === "edit" ? this.makeInput(on.type) : make("span", "count", this.element);
  }

  private makeInput(onType: (count: number) => void): HTMLInputElement {
    const signed = this.rules.storesShrink && this.cell.pit === 0;
    const input = make("input", "count", this.element);
    // A phone's keypad for numbers has no minus sign.
    input.inputMode = signed ? "text" : "numeric";
    input.maxLength = signed ? 4 : 3;
    input.setAttribute("aria-label", this.cell.name);
    input.addEventListener("focus", () => {
      input.select();
    });
    input.addEventListener("input", () => {
      const seeds = typed(input.value, signed);
      onType(this.worth ? seeds + this.worth : seeds);
    });
    return input;
  }

  show({ count, marked, numeral, pairs, open, pointed, note, step, saySeeds }: CellState): void {
    const { mark } = this.rules.layout;
    this.worth = marked ? mark.worth : 0;
    const seeds = count - this.worth;
    const closed = marked && !this.worth;
    const flags = { open, pointed, closed, piece: this.worth > 0, debt: seeds < 0, pairs: pairs && this.isPit };
    for (const [name, isOn] of Object.entries(flags)) this.element.toggleAttribute(`data-${name}`, isOn);
    if (step) this.element.dataset.step = step;
    else delete this.element.dataset.step;
    this.element.title = marked ? mark.label : "";
    if (note) this.bowl.dataset.note = note;
    else delete this.bowl.dataset.note;
    laySeeds(this.seeds, seeds, this.index, flags.pairs);
    if (this.count instanceof HTMLInputElement) {
      const value = closed ? mark.symbol : Object.is(count, -0) ? "-" : String(seeds);
      if (this.count.value !== value) this.count.value = value;
      this.count.disabled = closed;
    } else {
      this.count.textContent = closed ? mark.symbol : numeral || seeds < 0 ? String(seeds) : "";
      const parts = [this.cell.name, !closed && saySeeds(seeds), marked && mark.label, note];
      this.element.setAttribute("aria-label", parts.filter(Boolean).join(", "));
    }
  }
}
