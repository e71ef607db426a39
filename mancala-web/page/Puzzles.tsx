import { useEffect, useMemo, useState } from "preact/hooks";
import { Game, type Move, type Puzzle, type Theme, type Words, puzzles } from "../package/index.js";
import { Board } from "./Board.js";
import { indexOf, pitOf } from "./cells.js";
import { useRules, useTexts, useWords } from "./language.js";
import { Action, Alert, Choice } from "./parts.js";
import { RulesBar } from "./RulesChoice.js";
import { useSearch } from "./search.js";
import { upshot, useSowing } from "./sowing.js";
import { ON_A_SHEET, Worksheet, answerTo } from "./Worksheet.js";

/** The codes of the sentences that say why an answer fails. */
const TELLING: Record<Theme, RegExp> = {
  "move-again": /extra-move|end/,
  capture: /capture|end/,
  "save-a-pit": /^capture|turn|end/,
  "win-the-ending": /^(capture|extra|turn|sweep|result)/,
};

const dice = () => Math.floor(Math.random() * 2 ** 31);

/** Returns an answer as it is played. A pit that was not saved is shown being taken. */
function playOut(game: Game, puzzle: Puzzle, pit: number, words: Words): Move[] {
  const after = game.play(pit);
  const punished = puzzle.theme === "save-a-pit" && pit !== pitOf(puzzle.best) && after.toMove === "north";
  const replies = punished
    ? after.legalPits.map((reply) => after.preview(reply, words)).filter(({ captured }) => captured > 0)
    : [];
  return [game.preview(pit, words), ...replies.sort((one, other) => other.captured - one.captured).slice(0, 1)];
}

function Question({ id, puzzle, onNext }: { id: string; puzzle: Puzzle; onNext: () => void }) {
  const t = useTexts();
  const { allowsCounting, layout } = useRules(id);
  const words = useWords();
  const game = useMemo(() => Game.start(id, puzzle.position), [id, puzzle]);
  const [tried, setTried] = useState<{ pit: number; given: boolean; shown: number }>();
  const [refusal, setRefusal] = useState<string>();
  const moves = useMemo(() => (tried ? playOut(game, puzzle, tried.pit, words) : []), [game, tried?.pit, words]);
  const move = moves[tried?.shown ?? 0];
  const { frame, running } = useSowing(id, move);
  useEffect(() => {
    if (tried && !running && tried.shown + 1 < moves.length) setTried({ ...tried, shown: tried.shown + 1 });
  }, [running, move]);
  const answer = (pit: number, given = false) => {
    setRefusal(undefined);
    setTried({ pit, given, shown: 0 });
  };
  const right = tried?.pit === pitOf(puzzle.best);
  return (
    <>
      <div class={`card verdict ${tried ? (right ? "good" : "bad") : "plain"}`} role="status">
        <p class="lead">{!tried ? puzzle.question : !right ? t.wrong : tried.given ? answerTo(puzzle, t) : t.right}</p>
        <p>
          {right
            ? puzzle.reason
            : (refusal ??
              (move &&
                upshot(move)
                  .filter(({ code }) => TELLING[puzzle.theme].test(code))
                  .map(({ text }) => text)
                  .join(" ")))}
        </p>
      </div>
      <Board
        rules={id}
        table={move ?? game.state()}
        frame={frame}
        numerals={allowsCounting || puzzle.theme === "win-the-ending"}
        toMove={move?.side ?? "south"}
        open={tried ? [] : game.legalPits.map((pit) => indexOf(layout, "south", pit))}
        onPit={(side, pit) => {
          if (tried) return;
          const refused = game.refusal(pit, { ...words, side });
          if (refused) setRefusal(refused.message);
          else answer(pit);
        }}
      />
      <div class="actions">
        <Action
          main={!!tried && !right}
          when={!!tried}
          onClick={() => {
            setTried(undefined);
          }}
        >
          {t.tryAgain}
        </Action>
        <Action
          when={!right}
          onClick={() => {
            answer(pitOf(puzzle.best), true);
          }}
        >
          {t.showAnswer}
        </Action>
        <Action main={right} onClick={onNext}>
          {t.nextPuzzle}
        </Action>
      </div>
    </>
  );
}

export function Puzzles() {
  const t = useTexts();
  const words = useWords();
  const [id, setId] = useState("boqi");
  const [theme, setTheme] = useState<Theme>("move-again");
  const [level, setLevel] = useState<"1" | "2" | "3">("1");
  const [seed, setSeed] = useState(dice);
  const kind = { ...words, theme, difficulty: Number(level) as 1 | 2 | 3 };
  const { value, problem, pending } = useSearch(
    (signal) => puzzles(id, { ...kind, seed, signal }),
    [id, theme, level, seed, words],
  );

  const name = [id, theme, level, t.tag].join();
  const [order, setOrder] = useState<{ name: string }>();
  const sheet = useSearch(order?.name === name && ((signal) => puzzles(id, { ...kind, count: ON_A_SHEET, signal })), [
    order,
  ]);
  const full = sheet.value?.length === ON_A_SHEET ? sheet.value : undefined;
  useEffect(() => {
    if (full) print();
    return () => {
      if (full) setOrder((last) => (last === order ? undefined : last));
    };
  }, [full]);

  const [easy = "", medium = "", hard = ""] = t.difficulties;
  return (
    <>
      <RulesBar id={id} onChange={setId} />
      <div class="choices">
        <Choice legend={t.theme} labels={t.themes} value={theme} onChange={setTheme} />
        <Choice legend={t.difficulty} labels={{ 1: easy, 2: medium, 3: hard }} value={level} onChange={setLevel} />
      </div>
      <Alert problem={problem ?? sheet.problem} />
      {value?.[0] ? (
        <Question
          key={`${name} ${seed}`}
          id={id}
          puzzle={value[0]}
          onNext={() => {
            setSeed(dice());
          }}
        />
      ) : (
        !problem && (
          <div class="card verdict plain waiting" role="status">
            <p class="lead">{pending ? t.drawing : t.noPuzzle}</p>
          </div>
        )
      )}
      <div class="actions">
        <Action
          when={!sheet.pending}
          onClick={() => {
            setOrder({ name });
          }}
        >
          {sheet.pending ? t.drawing : t.print}
        </Action>
      </div>
      <div class="caption" role="status">
        {sheet.value && !full && <p>{t.tooFew(sheet.value.length)}</p>}
      </div>
      {full && <Worksheet id={id} puzzles={full} />}
    </>
  );
}
