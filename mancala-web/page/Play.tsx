import { useEffect, useMemo, useState } from "preact/hooks";
import { type Game, type Side, botMove, hint, pitNumber } from "../package/index.js";
import { Board } from "./Board.js";
import { indexOf } from "./cells.js";
import { GameReview } from "./GameReview.js";
import { useRules, useTexts, useWords } from "./language.js";
import { NewGame } from "./NewGame.js";
import { Action, Alert, Dialog, download } from "./parts.js";
import { moveAt } from "./Replay.js";
import { RulesBar } from "./RulesChoice.js";
import { useSearch } from "./search.js";
import { upshot, useSowing } from "./sowing.js";
import { seatsOf, useStoredGame } from "./stored.js";

const SWAP = 0;

/** Even a weak bot waits, so that its move is seen as a move of its own. */
const PAUSE_MILLIS = 500;

/** A relay can capture many times, and so many sentences would push the buttons off a phone. */
const MOST_TOLD = 4;

/** What was asked about one game, and lapses when a move is made. */
type Asked = { game: Game } & ({ for: "hint" | "review" | "resign" | "new" } | { for: "pit"; side: Side; pit: number });

export function Play() {
  const t = useTexts();
  const { game, setGame, problem, setAside, discard } = useStoredGame();
  const rules = useRules(game.rules);
  const study = game.state().tags.Study === "yes";
  const numerals = rules.allowsCounting || study || game.over;
  const words = useWords(numerals);
  const state = useMemo(() => game.state(words), [game, words]);
  const { bot, strength } = seatsOf(game);
  const person = bot === "nobody" ? undefined : bot === "south" ? "north" : "south";
  const [question, ask] = useState<Asked>();
  const asked =
    question?.game === game || question?.for === "new" || (question?.for === "resign" && !game.over)
      ? question
      : undefined;

  const [sown, setSown] = useState<{ game: Game; move: ReturnType<Game["preview"]> }>();
  const { frame, running } = useSowing(game.rules, sown?.game === game ? sown.move : undefined);
  const play = (pit: number) => {
    const next = game.play(pit);
    setSown({ game: next, move: game.preview(pit) });
    setGame(next);
  };

  const botToMove = state.toMove === bot;
  const reply = useSearch(
    botToMove &&
      !running &&
      (async (signal) => {
        const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
        return (await Promise.all([botMove(game, { strength, signal }), pause]))[0];
      }),
    [game],
  );
  useEffect(() => {
    if (reply.value !== undefined) play(reply.value);
  }, [reply]);
  const advice = useSearch(asked?.for === "hint" && ((signal) => hint(game, { ...words, signal })), [game, words]);

  const mover = running || botToMove ? null : state.toMove;
  const tap = (side: Side, pit: number) => {
    if (running || botToMove) return;
    if (game.refusal(pit, { side })) ask({ game, for: "pit", side, pit });
    else play(pit);
  };
  const last = useMemo(() => moveAt(state, state.played.length, words), [state]);
  const told =
    last && !running
      ? [
          last.pit === SWAP ? "" : t.played(t[last.side], pitNumber(last.pit), last.clockwise),
          ...upshot(last)
            .filter(({ code }) => !/^(no-|turn-|result)/.test(code))
            .map(({ text }) => text),
        ]
      : [];
  const lead = running
    ? "…"
    : (state.ending ??
      (botToMove || advice.pending ? t.thinking : person ? t.yourTurn : t.turnOf(t[mover ?? "south"])));
  // A round that ends off the board, as by resignation, ends the series too.
  const series = rules.rounds && state.over && !state.nextRound ? (state.seriesWinner ?? state.winner ?? "draw") : null;
  const refusal = asked?.for === "pit" ? game.refusal(asked.pit, { ...words, side: asked.side })?.message : undefined;
  const undoable = study ? game.forStudy() : game;
  const resigner = person ?? state.toMove ?? "south";
  const name = (side: Side) => (person ? `${t[side]} · ${side === person ? t.you : t.bot}` : t[side]);
  const close = () => {
    ask(undefined);
  };

  return (
    <>
      <Alert problem={setAside === undefined ? undefined : { kind: "stored" }}>
        <div class="actions">
          <Action
            onClick={() => {
              download("mancala-unreadable.txt", setAside ?? "");
            }}
          >
            {t.save}
          </Action>
          <Action onClick={discard}>{t.discard}</Action>
        </div>
      </Alert>
      <Alert problem={problem ?? reply.problem ?? advice.problem} />
      <RulesBar
        id={game.rules}
        onOpen={() => {
          ask({ game, for: "new" });
        }}
      />
      {asked?.for === "review" ? (
        <GameReview game={game} />
      ) : (
        <>
          <Board
            rules={game.rules}
            table={state}
            frame={frame}
            numerals={numerals}
            names={{ south: name("south"), north: name("north") }}
            toMove={running ? last?.side : state.toMove}
            open={
              mover ? state.legalPits.filter((pit) => pit !== SWAP).map((pit) => indexOf(rules.layout, mover, pit)) : []
            }
            pointed={mover && advice.value?.pit ? [indexOf(rules.layout, mover, advice.value.pit)] : []}
            onPit={tap}
          />
          <div class={`card verdict ${state.over && !running ? "good" : "plain"}`} role="status">
            <p class="lead">{advice.value?.text ?? refusal ?? lead}</p>
            {rules.rounds && !running && (
              <p>
                {t.round(state.tags.SeriesRound ?? "1")}{" "}
                {series && <strong>{series === "draw" ? t.seriesDrawn : t.seriesWon(t[series])}</strong>}
              </p>
            )}
            <p>{(told.length > MOST_TOLD ? told.slice(0, 1) : told).join(" ")}</p>
            {told.length > MOST_TOLD && (
              <details>
                <summary>{t.more}</summary>
                <p>{told.slice(1).join(" ")}</p>
              </details>
            )}
          </div>
        </>
      )}
      <div class="actions">
        {mover && state.legalPits.includes(SWAP) && (
          <Action
            main
            onClick={() => {
              play(SWAP);
            }}
          >
            {t.swap}
          </Action>
        )}
        {state.nextRound && !running && (
          <Action
            main
            onClick={() => {
              setGame(game.nextRound() ?? game);
            }}
          >
            {t.nextRound}
          </Action>
        )}
        <Action
          main={!state.nextRound}
          when={!running && (state.over ? asked?.for !== "review" : !botToMove)}
          onClick={() => {
            ask({ game, for: state.over ? "review" : "hint" });
          }}
        >
          {state.over ? t.review : t.hint}
        </Action>
        {(rules.allowsTakeBacks || study) && (
          <Action
            when={undoable.canUndo(person)}
            onClick={() => {
              setGame(undoable.undo(person));
            }}
          >
            {t.undo}
          </Action>
        )}
        <Action
          when={!state.over}
          onClick={() => {
            ask({ game, for: "resign" });
          }}
        >
          {t.resign}
        </Action>
        <Action
          onClick={() => {
            download("mancala.txt", String(game));
          }}
        >
          {t.save}
        </Action>
        <Action
          onClick={() => {
            ask({ game, for: "new" });
          }}
        >
          {t.newGame}
        </Action>
      </div>
      {!(rules.allowsCounting && rules.allowsTakeBacks) && (
        <label class="switch">
          <input
            type="checkbox"
            checked={study}
            onChange={() => {
              setGame(game.withTag("Study", study ? null : "yes"));
            }}
          />
          {t.study}
        </label>
      )}
      {asked?.for === "new" && (
        <NewGame
          last={game}
          onClose={close}
          onStart={(next) => {
            close();
            setGame(next);
          }}
        />
      )}
      {asked?.for === "resign" && (
        <Dialog title={(rules.rounds ? t.resignSeriesAsk : t.resignAsk)(t[resigner])} onClose={close}>
          <div class="actions">
            <Action
              main
              onClick={() => {
                close();
                setGame(game.resign(resigner));
              }}
            >
              {t.resign}
            </Action>
          </div>
        </Dialog>
      )}
    </>
  );
}
