// The <mancala-board> element. Importing this module defines it.
import { isObject } from "../checks.js";
import { Game } from "../game.js";
import { pitNumber } from "../moves.js";
import type { Choice, Move, Table } from "../types.js";
import { Picture } from "./picture.js";
import { type Scene, prefersStill, scenes, timed } from "./scenes.js";
import { type BoardSettings, DEFAULTS, changed } from "./settings.js";
import css from "./style.css";

export type { BoardSettings, Scene };

/** The events of a board, by their `detail`. They bubble. */
export interface BoardEvents {
  /** A move has been chosen. The board does not play it. */
  move: CustomEvent<Choice>;
  /** A cell has been pointed at, and this is its index. */
  point: CustomEvent<number>;
  /** A number has been typed, and this is the board with it. */
  edit: CustomEvent<Table>;
  /** A frame of a move is being shown. */
  step: CustomEvent<Scene>;
}

/** A server has no elements, and may still import this. */
const Base = (typeof HTMLElement === "undefined" ? Object : HTMLElement) as new () => HTMLElement & BoardSettings;

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet needs nothing of a security policy, but an older browser has none. */
function addStyle(root: ShadowRoot): void {
  if ("replaceSync" in CSSStyleSheet.prototype && "adoptedStyleSheets" in ShadowRoot.prototype) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    root.adoptedStyleSheets = [sheet];
  } else {
    root.appendChild(document.createElement("style")).textContent = css;
  }
}

/** Returns the move that leads from one game to another, if one does. */
function moveBetween(before: Game | null, after: Game | null): Move | undefined {
  const moves = after?.moves ?? [];
  const last = moves.pop();
  if (!before || !after || !last || before.rules !== after.rules || before.moves.length !== moves.length) return;
  const move = before.refusal(last.pit) ? undefined : before.preview(last.pit);
  return move?.position === after.position ? move : undefined;
}

export class MancalaBoard extends Base {
  static readonly observedAttributes = ["rules", "bottom", "mode"];

  private settings = DEFAULTS;
  private readonly shadow = this.attachShadow({ mode: "open" });
  private picture: Picture | undefined;
  private built = "";
  private scene: Scene | undefined;

  /** Counts the sowings, so that one that has been overtaken stops. */
  private sowings = 0;
  private sowing: Promise<void> = Promise.resolve();
  private isSowing = false;

  static {
    for (const name of Object.keys(DEFAULTS) as (keyof BoardSettings)[]) {
      Object.defineProperty(this.prototype, name, {
        get(this: MancalaBoard) {
          return this.settings[name];
        },
        set(this: MancalaBoard, value: unknown) {
          this.set({ [name]: value });
        },
      });
    }
  }

  constructor() {
    super();
    addStyle(this.shadow);
  }

  connectedCallback(): void {
    // A property that was set before this element was defined hides the class's own.
    const early = Object.entries(this).filter(([name]) => name in DEFAULTS);
    for (const [name] of early) Reflect.deleteProperty(this, name);
    this.set(Object.fromEntries(early));
  }

  disconnectedCallback(): void {
    this.stop();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.set({ [name]: value ?? undefined });
  }

  /** Changes some settings. One that is `undefined` goes back to its default. */
  set(changes: Partial<BoardSettings>): void {
    const before = this.settings;
    this.settings = changed(before, changes);
    const { game } = this.settings;
    if (game?.record === before.game?.record) {
      this.draw();
    } else {
      const move = moveBetween(before.game, game);
      void this.sow(move ? [move] : []);
    }
  }

  /** Is fulfilled once what is being sown has been shown, or overtaken. */
  get settled(): Promise<void> {
    return this.sowing;
  }

  /** Sows moves, as `preview` gives them, and then shows the settings again. Under reduced motion it shows only that. */
  sow(moves: Move | readonly Move[]): Promise<void> {
    const steps = prefersStill() ? [] : [moves].flat().flatMap((move) => timed(scenes(this.rulesId, move)));
    this.stop();
    return (this.sowing = this.run(steps, this.sowings));
  }

  /** Stops at one frame of a move, from 1, until the next `sow`. */
  showStep(move: Move, step: number): void {
    this.stop();
    this.showScene(scenes(this.rulesId, move)[step - 1]);
  }

  private stop(): void {
    this.sowings++;
    this.isSowing = false;
    this.scene = undefined;
    this.picture?.closeWays();
  }

  private async run(steps: ReturnType<typeof timed>, sowing: number): Promise<void> {
    for (const { scene, millis } of steps) {
      this.isSowing = true;
      this.showScene(scene);
      await new Promise((resolve) => setTimeout(resolve, millis));
      if (sowing !== this.sowings) return;
    }
    this.isSowing = false;
    this.showScene(undefined);
  }

  private showScene(scene: Scene | undefined): void {
    this.scene = scene;
    this.draw();
    if (scene) this.tell("step", scene);
  }

  private get rulesId(): string {
    return this.settings.game?.rules ?? this.settings.rules;
  }

  private get lying(): Table {
    const { game, table, rules } = this.settings;
    return game?.state() ?? table ?? Game.start(rules).state();
  }

  private tell<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]["detail"]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }

  private choose(choice: Choice): void {
    const { game, anyPit } = this.settings;
    if (!this.isSowing && (anyPit || !game?.refusal(choice.pit, { side: choice.side }))) this.tell("move", choice);
  }

  private type(index: number, count: number): void {
    const { counts, marked } = this.lying;
    const table = { counts: counts.map((seeds, at) => (at === index ? count : seeds)), marked };
    this.set({ game: null, rules: this.rulesId, table });
    this.tell("edit", table);
  }

  private draw(): void {
    if (!this.isConnected) return;
    const { game, bottom, mode, words, open, toMove } = this.settings;
    const language = isObject(words.language) ? words.language.tag : words.language;
    const built = JSON.stringify([this.rulesId, bottom, mode, language, words.texts]);
    if (!this.picture || built !== this.built) {
      const picture = new Picture(this.rulesId, this.settings, {
        choose: this.choose.bind(this),
        point: (index) => this.tell("point", index),
        type: this.type.bind(this),
      });
      const focused = this.picture?.focused;
      this.picture?.root.remove();
      this.shadow.append(picture.root);
      picture.focus(focused);
      this.picture = picture;
      this.built = built;
    }
    const mover = game ? game.toMove : toMove;
    const pits = mode === "play" ? (game?.legalPits.map(pitNumber) ?? []) : [];
    const legal = this.picture.rules.layout.cells.flatMap(({ side, pit }, index) =>
      side === mover && pit > 0 && pits.includes(pit) ? [index] : [],
    );
    this.picture.show({ ...this.lying, toMove: mover, open: open ?? legal, scene: this.scene }, this.settings);
  }
}

if (typeof customElements !== "undefined" && !customElements.get("mancala-board")) {
  customElements.define("mancala-board", MancalaBoard);
}

declare global {
  interface HTMLElementTagNameMap {
    "mancala-board": MancalaBoard;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds the board's events to those of elements.
  interface HTMLElementEventMap extends BoardEvents {}
}
