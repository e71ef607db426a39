// Keeps the address and the browser's history in step with the state. An open dialog is an entry of its own.
import { keepDispute } from "./dispute.js";
import { receive } from "./friend.js";
import { readLink } from "./link.js";
import { DIALOGS, type DialogName, SCREENS, type Screen } from "./state.js";
import { follow, state, update } from "./store.js";

/** Whether this page has asked to go back from a dialog's entry, and has yet to get there. */
let returning = false;

export const addressOf = (screen: Screen): string => (screen === "home" ? "" : screen);

function inBrowser() {
  const entry = history.state as { dialog?: unknown } | null;
  return { address: location.hash.slice(1), dialog: DIALOGS.find((name) => name === entry?.dialog) };
}

export function go(screen: Screen): void {
  update({ screen, address: addressOf(screen), dialog: undefined, badLink: undefined, sowing: [] });
  if (screen === "play") update({ driving: true });
}

export function showDialog(dialog: DialogName | undefined): void {
  update({ dialog });
}

function openLink(address: string): void {
  const linked = readLink(address);
  if ("turn" in linked) {
    go("play");
    receive(linked.turn, linked.mine);
    // The game is kept now, and Back or a reload must not bring this turn of it again.
    history.replaceState(null, "", `#${state.address}`);
    return;
  }
  // A link that is followed opens on its ruling. Back or a reload finds the entry marked, and what was done there since.
  const isFollowed = history.state === null;
  if (isFollowed) history.replaceState({}, "");
  if ("dispute" in linked && (isFollowed || !state.desk.disputes[address])) keepDispute(address, linked.dispute);
  update({ screen: "settle", address, badLink: "problem" in linked ? linked.problem : undefined, sowing: [] });
}

function arrive(): void {
  const { address, dialog } = inBrowser();
  const screen = SCREENS.find((each) => addressOf(each) === address);
  if (screen) go(screen);
  else openLink(address);
  update({ dialog });
}

function keepUp(): void {
  if (returning) return;
  const { address, dialog } = inBrowser();
  if (dialog && !state.dialog) {
    returning = true;
    history.back();
  } else if (address !== state.address) {
    history.pushState(null, "", `#${state.address}`);
  } else if (dialog !== state.dialog) {
    history[dialog ? "replaceState" : "pushState"]({ dialog: state.dialog }, "");
  }
}

export function keepInAddress(): void {
  arrive();
  follow((before) => {
    if (before.address !== state.address || before.dialog !== state.dialog) keepUp();
  });
  addEventListener("popstate", () => {
    const wasReturning = returning;
    returning = false;
    if (wasReturning) keepUp();
    else arrive();
  });
}
