// Keeps the state in the browser, and hears what other tabs keep. The formats are listed in docs/page.md.
import type { GenericSchema } from "valibot";
import { Series } from "../../package/index.js";
import * as formats from "./formats.js";
import type { State } from "./state.js";
import { follow, state, update } from "./store.js";

type Kept = "series" | "language" | "settings" | "progress" | "earlier" | "desk";

interface Entry<Value> {
  key: string;
  read(text: string): Value;
  write(value: Value): string;
  /** Whether each tab has its own. A new tab starts from the last that any tab wrote. */
  perTab?: true;
}

const SET_ASIDE = "mancala.unreadable";

/** A tab writes here to say that it plays the bot from now on. */
const DRIVER = "mancala.driver";

function json<Value>(key: string, schema: GenericSchema<Value>): Entry<Value> {
  return { key, read: (text) => formats.readJson(schema, text), write: formats.writeJson };
}

const ENTRIES: { [Name in Kept]: Entry<State[Name]> } = {
  series: { key: "mancala.game", read: (text) => Series.parse(text), write: String },
  language: { key: "mancala.language", read: String, write: String },
  settings: json("mancala.settings", formats.settings),
  progress: json("mancala.progress", formats.progress),
  earlier: json("mancala.earlier", formats.earlier),
  desk: { ...json("mancala.desk", formats.desk), perTab: true },
};
const NAMES = Object.keys(ENTRIES) as Kept[];

/** The values that came from storage, and need not be written back. */
const heard: Partial<Record<Kept, unknown>> = {};

/** Reads one entry. One that cannot be read is set aside, and not lost. */
function read(name: Kept): Partial<State> {
  const entry: Entry<unknown> = ENTRIES[name];
  const text = (entry.perTab && sessionStorage.getItem(entry.key)) ?? localStorage.getItem(entry.key);
  if (text === null) return {};
  try {
    return { [name]: (heard[name] = entry.read(text)) };
  } catch {
    localStorage.setItem(SET_ASIDE, [localStorage.getItem(SET_ASIDE), text].filter(Boolean).join("\n\n"));
    localStorage.removeItem(entry.key);
    sessionStorage.removeItem(entry.key);
    return {};
  }
}

function readAll(names: Kept[]): Partial<State> {
  try {
    const found = names.reduce<Partial<State>>((all, name) => ({ ...all, ...read(name) }), {});
    return { ...found, setAside: localStorage.getItem(SET_ASIDE) ?? undefined };
  } catch {
    return { storageFailed: true };
  }
}

export function load(): Partial<State> {
  return readAll(NAMES);
}

function attempt(write: () => void): void {
  try {
    write();
  } catch {
    if (!state.storageFailed) update({ storageFailed: true });
  }
}

function save(before: State): void {
  for (const name of NAMES.filter((each) => state[each] !== before[each] && state[each] !== heard[each])) {
    const entry: Entry<unknown> = ENTRIES[name];
    heard[name] = undefined;
    attempt(() => {
      const text = entry.write(state[name]);
      if (entry.perTab) sessionStorage.setItem(entry.key, text);
      localStorage.setItem(entry.key, text);
    });
  }
  attempt(() => {
    if (state.driving && !before.driving) localStorage.setItem(DRIVER, `${Date.now()} ${performance.now()}`);
    if (before.setAside !== undefined && state.setAside === undefined) localStorage.removeItem(SET_ASIDE);
  });
}

function hear({ key, storageArea }: StorageEvent): void {
  if (storageArea !== localStorage) return;
  update(readAll(NAMES.filter((name) => ENTRIES[name].key === key && !ENTRIES[name].perTab)));
  if (key === DRIVER) update({ driving: false });
  if (key === ENTRIES.series.key) {
    update({ driving: false, sowing: [], coaching: undefined, desk: { ...state.desk, undone: [] } });
  }
}

export function keepInStorage(): void {
  follow(save);
  addEventListener("storage", hear);
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) update(load());
  });
}
