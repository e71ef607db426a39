import { useMemo, useState } from "preact/hooks";
import {
  type Choice,
  type Game,
  type Move,
  type ReviewedMove,
  SWAP,
  type Words,
  hint,
  saySeeds,
} from "../../package/index.js";
import { showDialog } from "../state/address.js";
import { analyse } from "../state/analysis.js";
import { TUTOR_NODES } from "../state/bot.js";
import { play, redo, setStudy, startGame, takeBackTo, takenBack } from "../state/games.js";
import { isStudied, mayCount, mySide, other, pairingOf, seatOf } from "../state/seats.js";
import { state, update, updateSettings } from "../state/store.js";
import { Board, indexOf } from "./Board.js";
import { Ending } from "./Ending.js";
import { Doubt, SendTurn } from "./Friend.js";
import { causeOf, lineOf } from "./lines.js";
import { MoveList } from "./MoveList.js";
import { Action, Failure, Lines, Says, Switch, download } from "./parts.js";
import { RulesBar } from "./RulesChoice.js";
import { useSearch } from "./search.js";
import { lineName, moveName, namesOn, rulesOf, sentence, sideName, texts, upshot, words } from "./speech.js";

/** How many of the last moves are told. */
const MOST_TOLD = 4;

/** Tells the last turn of each player in a few words. The rules behind it are there for whoever asks. */
function LastMoves({ game, said }: { game: Game; said: Words }) {
  const t = texts();
  const { lines, reasons } = useMemo(() => {
    const { moves } = game;
    const turns = moves.flatMap(({ side }, at) => (moves[at - 1]?.side === side ? [] : [at]));
    const first = turns[turns.length - 2] ?? 0;
    const from = Math.max(first, moves.length - MOST_TOLD);
    const last = lineOf(
      game.at(from),
      moves.slice(from).map(({ pit }) => pit),
      said,
    );
    const told = last.map((move) =>
      t.told(moveName(game, move), move.captured ? saySeeds(move.captured, said) : "", move.again),
    );
    return {
      lines: from > first ? ["…", ...told] : told,
      reasons: last
        .flatMap(upshot)
        .flatMap(({ code, text }) => (/^(turn-|result|extra-move)/.test(code) ? [] : [text])),
    };
  }, [game, said]);
  return (
    <>
      <Lines lines={lines} />
      {reasons.length > 0 && (
        <details>
          <summary>{t.why}</summary>
          <Lines lines={reasons} />
        </details>
      )}
    </>
  );
}

interface CoachProps {
  before: Game;
  mistake: ReviewedMove;
  /** The line that the board shows in place of the game. */
  shown: Move[] | undefined;
  onShow: (line?: Move[]) => void;
}

function Coach({ before, mistake, shown, onShow }: CoachProps) {
  const t = texts();
  return (
    <Says tone="bad" lead={t.coachSays}>
      <p>{causeOf(mistake)?.text}</p>
      <div class="actions">
        <Action main onClick={() => takeBackTo(before)}>
          {t.takeItBack}
        </Action>
        <Action onClick={() => onShow(shown ? undefined : lineOf(before, causeOf(mistake)?.line ?? []))}>
          {shown ? t.backToGame : t.showMe}
        </Action>
        <Action onClick={() => update({ coaching: undefined })}>{t.playOn}</Action>
      </div>
      {shown && <Lines lines={[t.example, lineName(before, shown)]} />}
    </Says>
  );
}

function Rounds() {
  const t = texts();
  const { rounds } = state.series;
  return (
    <section class="card">
      <h2>{t.moves}</h2>
      {rounds.reverse().map((round, at) => {
        const list = <MoveList game={round} onPick={(number) => analyse(round, number)} />;
        const title = rulesOf(round.rules).rounds && t.round(round.tags.SeriesRound ?? "1");
        return at === 0 ? (
          <div key={at}>
            <p>{title}</p>
            {list}
          </div>
        ) : (
          <details key={at}>
            <summary>
              {title}: {round.state(words()).ending}
            </summary>
            {list}
          </details>
        );
      })}
    </section>
  );
}

/** What is done to the game as a whole, and how it is played. */
function Options({ game }: { game: Game }) {
  const t = texts();
  const { series, settings, earlier } = state;
  const rules = rulesOf(game.rules);
  return (
    <>
      <div class="actions">
        <Action onClick={() => showDialog("new")}>{t.newGame}</Action>
        <Action when={!game.over} onClick={() => showDialog("resign")}>
          {t.resign}
        </Action>
        <Action onClick={() => download("mancala.txt", series.record)}>{t.save}</Action>
        {earlier.length > 0 && <Action onClick={() => showDialog("earlier")}>{t.earlier}</Action>}
        {settings.rules !== game.rules && (
          <Action onClick={() => startGame(pairingOf(game))}>{t.startChosen(rulesOf(settings.rules).name)}</Action>
        )}
      </div>
      {pairingOf(game).opponent === "bot" && (
        <Switch on={settings.coach} onChange={(coach) => updateSettings({ coach })}>
          {t.coach}
        </Switch>
      )}
      {!(rules.allowsCounting && rules.allowsTakeBacks) && (
        <Switch on={isStudied(game)} onChange={setStudy}>
          {t.study}
        </Switch>
      )}
    </>
  );
}

export function Play() {
  const t = texts();
  const { series, sowing, coaching, botFailed, desk } = state;
  const game = series.current;
  const mine = mySide(game);
  const running = sowing.length > 0;
  const counts = useMemo(() => mayCount(game), [game]) || (game.over && !running);
  const said = words({ counts, you: mine });
  const table = useMemo(() => game.state(), [game]);
  const undone = useMemo(() => takenBack(game), [game]);
  const seat = game.toMove && seatOf(game, game.toMove).kind;
  const mover = seat === "person" && !running && !coaching ? game.toMove : null;

  // What was asked about one position lapses with it.
  const [asked, ask] = useState<{ game: Game; hint?: true; refused?: Choice; shown?: Move[] }>();
  const { hint: wantsHint, refused, shown } = asked?.game === game ? asked : {};
  const advice = useSearch(wantsHint && ((signal) => hint(game, { ...said, nodes: TUTOR_NODES, signal })), [
    game,
    said,
  ]);
  const refusal = refused && game.refusal(refused.pit, { ...said, side: refused.side });
  const demonstration = coaching?.mistake ? shown : undefined;

  const tap = (choice: Choice) => {
    if (!mover) return;
    if (game.refusal(choice.pit, { side: choice.side })) ask({ game, refused: choice });
    else play(choice.pit);
  };
  const lead = () => {
    if (running) return "…";
    if (coaching || seat === "bot" || advice.pending) return botFailed ? "…" : t.thinking;
    if (seat === "friend") return t.friendsTurn;
    if (refusal) return sentence(refusal.message);
    return advice.value?.text ?? (mine ? t.yourTurn : t.turnOf(sideName(mover ?? "south")));
  };
  const isDistant = pairingOf(game).opponent === "friend";
  const before = useMemo(() => game.at(game.moves.length - sowing.length), [game, sowing]);

  return (
    <>
      <RulesBar />
      <Board
        rules={game.rules}
        table={demonstration?.[demonstration.length - 1] ?? table}
        sow={demonstration ?? sowing}
        bottom={mine ?? "south"}
        numerals={counts}
        names={namesOn(game)}
        toMove={demonstration ? null : game.toMove}
        open={mover ? game.legalPits.map((pit) => indexOf(game.rules, mover, pit)) : []}
        pointed={mover && advice.value ? [indexOf(game.rules, mover, advice.value.pit)] : []}
        onMove={tap}
        onSown={() => state.sowing.length > 0 && update({ sowing: [] })}
      />
      {desk.offer && <Doubt offer={desk.offer} />}
      <Failure of={botFailed ? { failure: true, retry: () => update({ botFailed: false }) } : advice} />
      {coaching?.mistake && !running ? (
        <Coach
          before={coaching.before}
          mistake={coaching.mistake}
          shown={shown}
          onShow={(line) => ask({ game, shown: line })}
        />
      ) : game.over && !running && !coaching ? (
        <Ending series={series} />
      ) : (
        <Says lead={lead()}>
          {mover && rulesOf(game.rules).bothWays && <p>{t.thenWay}</p>}
          <LastMoves game={before} said={said} />
        </Says>
      )}
      {isDistant && mine && seat !== "person" && <SendTurn friend={other(mine)} />}
      <div class="actions">
        {mover && game.legalPits.includes(SWAP) && (
          <Action main onClick={() => play(SWAP)}>
            {t.swap}
          </Action>
        )}
        <Action when={!!mover} onClick={() => ask({ game, hint: true })}>
          {t.hint}
        </Action>
        <Action when={!!undone} onClick={() => undone && takeBackTo(undone)}>
          {t.undo}
        </Action>
        <Action when={desk.undone.length > 0} onClick={redo}>
          {t.redo}
        </Action>
      </div>
      <Options game={game} />
      {(series.rounds.length > 1 || game.moves.length > 0) && <Rounds />}
    </>
  );
}
