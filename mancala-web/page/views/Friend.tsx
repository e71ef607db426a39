// What Play shows of a game with a distant friend.
import type { Side } from "../../package/index.js";
import { answerOffer } from "../state/friend.js";
import { linkToTurn } from "../state/link.js";
import type { Offer } from "../state/state.js";
import { state } from "../state/store.js";
import { Action, Share } from "./parts.js";
import { texts } from "./speech.js";

export function SendTurn({ friend }: { friend: Side }) {
  const t = texts();
  const link = linkToTurn(state.series, friend);
  return (
    <div class="actions">
      <Share main link={link}>
        {t.copyTurn}
      </Share>
      {"share" in navigator && (
        <Action onClick={() => void navigator.share({ url: link }).catch(() => undefined)}>{t.sendTurn}</Action>
      )}
      {state.series.current.over && <p class="caption">{t.sendEnding}</p>}
      {location.protocol === "file:" && <p class="caption">{t.fromDisk}</p>}
    </div>
  );
}

/** Points out a link that is not the next turn of the game as it is known here. */
export function Doubt({ offer: { doubt, move } }: { offer: Offer }) {
  const t = texts();
  return (
    <div class="card bad" role="alert">
      <p class="lead">{move > 0 ? t.changedMove(move) : t.doubts[doubt]}</p>
      <div class="actions">
        <Action main onClick={() => answerOffer(false)}>
          {t.keepMine}
        </Action>
        <Action onClick={() => answerOffer(true)}>{t.useTheirs}</Action>
      </div>
    </div>
  );
}
