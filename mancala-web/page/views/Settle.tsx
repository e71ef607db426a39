import { dispute, updateDispute } from "../state/dispute.js";
import { state } from "../state/store.js";
import { Alert, Radios } from "./parts.js";
import { RulesBar } from "./RulesChoice.js";
import { Afterwards, SetUp, TapAPit } from "./SettleBoard.js";
import { SettleGame } from "./SettleGame.js";
import { texts } from "./speech.js";

const MODES = { tap: TapAPit, setUp: SetUp, after: Afterwards, game: SettleGame };

export function Settle() {
  const t = texts();
  const { mode } = dispute();
  const Mode = MODES[mode];
  return (
    <>
      <Alert problem={state.badLink} />
      <RulesBar />
      <Radios legend={t.ways} labels={t.modes} value={mode} onChange={(chosen) => updateDispute({ mode: chosen })} />
      <Mode />
    </>
  );
}
