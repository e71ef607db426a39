import { useEffect } from "preact/hooks";
import { type Series, maxStrength, say } from "../../package/index.js";
import { analyse } from "../state/analysis.js";
import { nextRound, startGame } from "../state/games.js";
import { SIDES, mySide, pairingOf } from "../state/seats.js";
import { Action } from "./parts.js";
import { sound } from "./sound.js";
import { playerName, rulesOf, sideName, texts, upshot, words } from "./speech.js";

const CONFETTI = 18;

/** The result of a game or a round, how it came about, and what to do next. */
export function Ending({ series }: { series: Series }) {
  const t = texts();
  const game = series.current;
  const mine = mySide(game);
  const pairing = pairingOf(game);
  const { winner, ending, termination, ...scores } = game.state(words());
  const cheers = winner !== null && winner === (mine ?? winner);
  useEffect(() => {
    if (cheers) sound("win");
  }, [cheers]);
  const { moves } = game;
  const last = termination === "board" ? moves.pop() : undefined;
  const told = last ? upshot(game.at(moves.length).preview(last.pit, words({ you: mine }))) : [];
  const headline = !winner ? t.drawn : !mine ? t.wins(sideName(winner)) : cheers ? t.youWin : t.youLose;
  const whole = rulesOf(game.rules).rounds ? series.winner : null;
  const canClimb = cheers && pairing.opponent === "bot" && pairing.strength < maxStrength;
  return (
    <div class={`card verdict ending ${cheers ? "good" : "plain"}`} role="status" tabIndex={-1}>
      {cheers && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, at) => (
            <i key={at} class={`c${at % 5}`} style={{ "--at": at / CONFETTI, "--delay": (at * 7) % 5 }} />
          ))}
        </div>
      )}
      <p class="headline">{headline}</p>
      <p class="score">
        {SIDES.map((side) => (
          <span key={side}>
            <strong>{scores[side]}</strong> {playerName(game, side)}{" "}
          </span>
        ))}
      </p>
      <p>{[...told.filter(({ code }) => ["end", "sweep"].includes(code)).map(({ text }) => text), ending].join(" ")}</p>
      {series.hasNext && series.next().current.state().marked.length > 0 && <p>{t.pitsOut}</p>}
      {whole && (
        <p class="lead">
          {whole === "draw" ? say("series.drawn", {}, words()) : say("series.won", { side: sideName(whole) }, words())}
        </p>
      )}
      <div class="actions">
        {series.hasNext ? (
          <Action main onClick={nextRound}>
            {t.nextRound}
          </Action>
        ) : (
          <Action main onClick={() => startGame(pairing, game.rules)}>
            {t.playAgain}
          </Action>
        )}
        {canClimb && !series.hasNext && (
          <Action onClick={() => startGame({ ...pairing, strength: pairing.strength + 1 }, game.rules)}>
            {t.stronger}
          </Action>
        )}
        <Action onClick={() => analyse(game, game.moves.length, mine ?? "both")}>{t.review}</Action>
      </div>
    </div>
  );
}
