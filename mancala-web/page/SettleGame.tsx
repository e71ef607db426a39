import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Game, MancalaError, type Ruling, decode, notations, referee } from "../package/index.js";
import { wrongCells } from "./cells.js";
import { useTexts, useWords } from "./language.js";
import type { Written } from "./link.js";
import { Action, Alert, type Problem } from "./parts.js";
import { Replay } from "./Replay.js";
import { Share, Verdict, useFinding } from "./Verdict.js";

/** More than the longest game that can be read, in any encoding. */
const MOST_BYTES = 4 << 20;

/** Returns the chosen rules, unless the game or its notation has rules of its own. */
function rulesToAdd(record: string, notation: string, chosen: string): string | undefined {
  const read = (rules?: string) => {
    try {
      return referee(record, { rules, notation }).rules;
    } catch (cause) {
      return cause;
    }
  };
  const own = read();
  if (typeof own === "string" && own !== Game.start().rules) return undefined;
  const added = read(chosen);
  return added instanceof MancalaError && added.code === "contradiction" ? undefined : chosen;
}

interface Props {
  /** The rules chosen on the page: a new object at each choice. */
  chosen: { rules: string };
  written: Written | undefined;
  onChange: (written: Written) => void;
  /** Is told the rules that the game turns out to be under, if it has been read. */
  onRules: (rules: string | undefined) => void;
}

/** A dispute about a whole written game. */
export function SettleGame({ chosen, written, onChange, onRules }: Props) {
  const t = useTexts();
  const words = useWords();
  const [text, setText] = useState(written?.record ?? "");
  const [notation, setNotation] = useState(written?.notation ?? "");
  const [stepped, setStepped] = useState<number>();
  const first = useRef(chosen);
  const [unread, setUnread] = useState<Problem>();
  const { ruling, problem } = useMemo<{ ruling?: Ruling; problem?: Problem }>(() => {
    try {
      return {
        ruling: written && referee(written.record, { ...words, rules: written.rules, notation: written.notation }),
      };
    } catch (cause) {
      const several =
        cause instanceof MancalaError && cause.code === "not-one-game" && /\[SeriesRound /i.test(written?.record ?? "");
      return { problem: { kind: several ? "series" : "game", cause } };
    }
  }, [written, words]);
  useEffect(() => {
    setStepped(undefined);
    onRules(ruling?.rules);
  }, [written]);
  const finding = useFinding(ruling);
  const edited = !!written && (text !== written.record || notation !== (written.notation ?? ""));
  const judge = (record: string) => {
    setUnread(undefined);
    scrollTo(0, 0);
    onChange({ record, notation, rules: rulesToAdd(record, notation, chosen.rules) });
  };
  useEffect(() => {
    if (chosen !== first.current && text.trim() !== "") judge(text);
  }, [chosen]);
  const open = async (file: File | undefined) => {
    try {
      if (!file) return;
      const record = decode(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
      setText(record);
      judge(record);
    } catch (cause) {
      setUnread({ kind: "game", cause });
    }
  };
  return (
    <>
      <Verdict finding={edited ? undefined : finding} prompt={edited ? t.edited : t.prompts.game} />
      {ruling && ruling.rules !== chosen.rules && <p class="caption">{t.ownRules}</p>}
      <Alert problem={unread ?? problem} />
      {ruling && (
        <Replay
          game={ruling.game}
          at={Math.min(stepped ?? Infinity, ruling.moves)}
          onStep={setStepped}
          pointed={wrongCells(ruling)}
        />
      )}
      <section class="card fields">
        <label class="wide">
          {t.gameText}
          <textarea
            rows={5}
            spellcheck={false}
            placeholder="S3 S6 N2"
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
            }}
          />
        </label>
        {ruling?.line && ruling.column && <p class="wide">{t.place(ruling.line, ruling.column)}</p>}
        <label>
          {t.notation}
          <select
            value={notation}
            onChange={(event) => {
              setNotation(event.currentTarget.value);
            }}
          >
            <option value="">{t.ownNotation}</option>
            {notations.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          {t.openFile}
          <input type="file" onChange={(event) => void open(event.currentTarget.files?.[0])} />
        </label>
        <div class="actions wide">
          <Action
            main
            when={text.trim() !== ""}
            onClick={() => {
              judge(text);
            }}
          >
            {t.judge}
          </Action>
          {ruling && written && !edited && <Share dispute={written} />}
        </div>
      </section>
    </>
  );
}
