// The one copy of the state.
import type { Desk, Settings, State } from "./state.js";

export let state: State;

type Follower = (before: State) => void;

const followers: Follower[] = [];
let told: State;
let telling = false;

export function begin(first: State): void {
  told = state = first;
}

/** Has a function called after every change, with the state before it. */
export function follow(follower: Follower): void {
  followers.push(follower);
}

/** Changes the state. The followers hear once of all the changes that one event makes. */
export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  if (telling) return;
  telling = true;
  queueMicrotask(() => {
    const before = told;
    told = state;
    telling = false;
    for (const follower of followers) follower(before);
  });
}

export function updateDesk(changes: Partial<Desk>): void {
  update({ desk: { ...state.desk, ...changes } });
}

export function updateSettings(changes: Partial<Settings>): void {
  update({ settings: { ...state.settings, ...changes } });
}
