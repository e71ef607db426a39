// A dispute about a whole written game, or the rounds of a series.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MancalaError, notations, say } from "../../package/index.js";
import { analyse } from "../state/analysis.js";
import { dispute, disputedRules, judgeText, updateDispute } from "../state/dispute.js";
import { linkToText } from "../state/link.js";
import { notationChoices, notationName } from "./notations.js";
import { Action, Alert, Select, Share } from "./parts.js";
import { Replay } from "./Replay.js";
import { judged } from "./sight.js";
import { rulesOf, texts, words } from "./speech.js";
import { Verdict, findingOf, wrongCells } from "./Verdict.js";

/** More than the longest game that can be read, in any encoding. */
const MOST_BYTES = 4 << 20;
const MOST_QUOTED = 24;

function judgeNow(text: string, notation: string): void {
  updateDispute({ text, notation, judged: { text, notation }, round: undefined, at: undefined });
  scrollTo(0, 0);
}

/** Returns the notation in which most of a text's moves are legal, with that game's rules. */
function otherReading(text: string): { notation: string; rules: string } | undefined {
  const readings = notations.flatMap((notation) => {
    try {
      const [first] = judgeText(text, notation, disputedRules(), {});
      return first?.moves ? [{ notation, rules: first.rules, moves: first.moves }] : [];
    } catch {
      return [];
    }
  });
  return readings.sort((one, other) => other.moves - one.moves)[0];
}

/** Returns the core's sentence for an error's code, since an error's own message is English. */
function causeOf(code: string): string {
  try {
    return say(`error.${code}`, {}, words());
  } catch {
    return say("error.other", {}, words());
  }
}

function Unreadable({ text, failure }: { text: string; failure: unknown }) {
  const t = texts();
  const { code = "", line = 0, column = 0 } = failure instanceof MancalaError ? failure : {};
  const faulty = text.split(/\r\n?|\n/)[line - 1] ?? "";
  const [word] = faulty.slice(column - 1, column - 1 + MOST_QUOTED).split(/\s/);
  const reading = useMemo(() => otherReading(text), [text, failure]);
  return (
    <Alert problem={{ kind: "game" }}>
      <p>{causeOf(code)}</p>
      {line > 0 && (
        <p>
          {t.place(line, column)} {word && <q>{word}</q>}
        </p>
      )}
      {reading && (
        <Action main onClick={() => judgeNow(text, reading.notation)}>
          {t.readAs(rulesOf(reading.rules).name, notationName(reading.notation))}
        </Action>
      )}
    </Alert>
  );
}

function Form({ children }: { children: ComponentChildren }) {
  const t = texts();
  const { text, notation } = dispute();
  const [unopened, setUnopened] = useState(false);
  const open = async (file: File | undefined) => {
    try {
      // Its tables take a phone some time to set up, so that waits until a file is opened.
      const { decode } = await import("../../package/decode.js");
      if (file) judgeNow(decode(await file.slice(0, MOST_BYTES).arrayBuffer()), notation);
      setUnopened(false);
    } catch {
      setUnopened(true);
    }
  };
  return (
    <section class="card fields">
      <label class="wide">
        {t.gameText}
        <textarea
          rows={5}
          spellcheck={false}
          placeholder="S3 S6 N2"
          value={text}
          onInput={(event) => updateDispute({ text: event.currentTarget.value })}
        />
      </label>
      <Select
        label={t.notation}
        options={notationChoices(notation)}
        value={notation}
        onChange={(chosen) => updateDispute({ notation: chosen })}
      />
      <label class="file">
        {t.openFile}
        <input type="file" class="unseen" onChange={(event) => void open(event.currentTarget.files?.[0])} />
      </label>
      <Alert problem={unopened && { kind: "game" }} />
      <div class="actions wide">
        <Action main when={text.trim() !== ""} onClick={() => judgeNow(text, notation)}>
          {t.judge}
        </Action>
        {children}
      </div>
    </section>
  );
}

export function SettleGame() {
  const t = texts();
  const { text, notation, judged: written, at: stepped } = dispute();
  const { rulings, shown, failure } = judged();
  const finding = useMemo(() => shown && findingOf(shown), [shown]);
  const edited = !!written && (text !== written.text || notation !== written.notation);
  const at = Math.max(0, Math.min(stepped ?? Infinity, shown?.moves ?? 0));
  const verdict = <Verdict finding={edited ? undefined : finding} prompt={edited ? t.edited : t.prompts.game} />;
  const form = (
    <Form>
      {shown && !edited && (
        <>
          <Action onClick={() => analyse(shown.game, at)}>{t.screens.analyse}</Action>
          <Share link={linkToText(text, notation, disputedRules())}>{t.share}</Share>
        </>
      )}
    </Form>
  );
  return (
    <>
      {shown ? (
        <Replay game={shown.game} at={at} onStep={(to) => updateDispute({ at: to })} pointed={wrongCells(shown)}>
          {verdict}
          {!!shown.line && <p class="caption">{t.place(shown.line, shown.column ?? 1)}</p>}
          {shown.rules !== disputedRules() && <p class="caption">{t.ownRules}</p>}
          {rulings.length > 1 && (
            <Select
              label={t.whichGame}
              options={rulings.map(({ message }, each) => [String(each), `${each + 1}. ${message}`] as const)}
              value={String(rulings.indexOf(shown))}
              onChange={(round) => updateDispute({ round: Number(round), at: undefined })}
            />
          )}
        </Replay>
      ) : (
        verdict
      )}
      {!!failure && written && <Unreadable text={written.text} failure={failure} />}
      {form}
    </>
  );
}
