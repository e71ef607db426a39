// Keeps the board and the focus where they are while the page is drawn again.
import type { State } from "../state/state.js";
import { state } from "../state/store.js";

/** When the control that has the focus goes, what the page says about the board takes it. */
function keepFocus(root: HTMLElement): void {
  let focused: Element | null = null;
  root.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    (root.querySelector<HTMLElement>(".verdict") ?? root.querySelector("main"))?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

/** Returns a follower that draws the page. */
export function keepSteady(root: HTMLElement, draw: () => void): (before: State) => void {
  // A page that grew shorter than it is scrolled would slide down under the finger.
  const holdHeight = () => {
    root.style.minHeight = scrollY > 0 ? `${Math.min(scrollY + innerHeight, root.offsetHeight)}px` : "";
  };
  addEventListener("scroll", holdHeight);
  keepFocus(root);
  return (before) => {
    if (before.address !== state.address) scrollTo(0, 0);
    holdHeight();
    draw();
  };
}
