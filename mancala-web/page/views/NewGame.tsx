// The dialogs that end one game and begin another.
import { maxStrength } from "../../package/index.js";
import { isUntouched, resign, startGame } from "../state/games.js";
import { mySide, pairingOf } from "../state/seats.js";
import type { Pairing } from "../state/state.js";
import { state, updateDesk } from "../state/store.js";
import { Action, Dialog, Radios, closeDialog } from "./parts.js";
import { RulesForm } from "./RulesChoice.js";
import { rulesOf, sideName, texts } from "./speech.js";

export function NewGame() {
  const t = texts();
  const pairing = state.desk.pairing ?? pairingOf(state.series.current);
  const set = (changes: Partial<Pairing>) => updateDesk({ pairing: { ...pairing, ...changes } });
  const begin = () => {
    startGame(pairing);
    closeDialog();
  };
  const foot = (
    <>
      {!isUntouched(state.series) && <p class="caption">{t.replaces}</p>}
      <Action main onClick={begin}>
        {t.begin}
      </Action>
    </>
  );
  return (
    <Dialog title={t.newGame} foot={foot}>
      <Radios
        legend={t.opponent}
        labels={t.opponents}
        value={pairing.opponent}
        onChange={(opponent) => set({ opponent })}
      />
      {pairing.opponent !== "person" && (
        <Radios legend={t.whoStarts} labels={t.starts} value={pairing.mine} onChange={(mine) => set({ mine })} />
      )}
      {pairing.opponent === "friend" && <p>{t.byLink}</p>}
      {pairing.opponent === "bot" && (
        <label class="strength">
          {t.strength(pairing.strength, maxStrength)}
          <input
            type="range"
            min={1}
            max={maxStrength}
            value={pairing.strength}
            onInput={(event) => set({ strength: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
      <RulesForm id={state.settings.rules} />
    </Dialog>
  );
}

export function Resign() {
  const t = texts();
  const game = state.series.current;
  const side = mySide(game) ?? game.toMove ?? "south";
  const giveUp = () => {
    resign(side);
    closeDialog();
  };
  const foot = (
    <Action main when={!game.over} onClick={giveUp}>
      {t.resign}
    </Action>
  );
  return <Dialog title={(rulesOf(game.rules).rounds ? t.resignSeriesAsk : t.resignAsk)(sideName(side))} foot={foot} />;
}
