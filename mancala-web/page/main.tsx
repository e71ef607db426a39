import { render } from "preact";
import { keepInAddress } from "./state/address.js";
import { runBot } from "./state/bot.js";
import { firstState } from "./state/first.js";
import { keepInStorage, load } from "./state/storage.js";
import { begin, follow, updateDesk } from "./state/store.js";
import { App } from "./views/App.js";
import { keepSteady } from "./views/steady.js";

const root = document.getElementById("app") as HTMLElement;

begin(firstState(load()));
keepInStorage();
keepInAddress();
runBot();
root.replaceChildren();
follow(
  keepSteady(root, () => {
    render(<App />, root);
  }),
);
// The first puzzle's seed is stored with the rest, so that a reload shows the same one.
updateDesk({});
