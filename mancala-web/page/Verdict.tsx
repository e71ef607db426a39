import { useMemo, useState } from "preact/hooks";
import { type Ruling, pitNumber } from "../package/index.js";
import { pitOf } from "./cells.js";
import { useTexts, useWords } from "./language.js";
import { type Boards, type Written, linkTo } from "./link.js";
import { gameAt } from "./Replay.js";
import { upshot } from "./sowing.js";

/** More would push the board off a phone. */
const MOST_LINES = 4;

export interface Finding {
  tone: "good" | "bad" | "plain";
  /** The first is the ruling itself. */
  lines: string[];
  otherRules?: string[];
}

/** Words a ruling. In a legal game that goes on, what is in dispute is the last move. */
export function useFinding(ruling: Ruling | undefined): Finding | undefined {
  const t = useTexts();
  const words = useWords();
  return useMemo(() => {
    if (!ruling) return undefined;
    const lines = ruling.report.split("\n");
    if (ruling.status === "illegal-move" || ruling.status === "wrong-claim") return { tone: "bad", lines };
    const state = ruling.game.state();
    const last = state.played.at(-1);
    if (last === undefined) return { tone: "good", lines };
    const before = gameAt(state, state.played.length - 1);
    const move = before.preview(pitOf(last), words);
    const why = upshot(move).findLast(({ code }) => code === "capture") ?? upshot(move)[0];
    const said = [
      move.pit
        ? t.outcome(t.pit(t[move.side], pitNumber(move.pit), move.clockwise), move.captured, move.again)
        : t.swap,
      why ? `${why.text} [${why.citation}]` : "",
    ];
    return {
      tone: "good",
      lines: ruling.status === "unfinished" ? [...said, ...lines] : lines,
      otherRules: before.otherReadings(pitOf(last), words).map(({ text }) => text),
    };
  }, [ruling, words]);
}

/** The ruling, or until there is one what to do. */
export function Verdict({ finding, prompt }: { finding: Finding | undefined; prompt: string }) {
  const t = useTexts();
  const { tone = "plain", lines = [prompt], otherRules = [] } = finding ?? {};
  const shown = lines.length > MOST_LINES + 1 ? MOST_LINES : lines.length;
  return (
    <section class={`card verdict ${tone}`} aria-label={t.ruling}>
      <div role="status">
        {lines.slice(0, shown).map((line, at) => (
          <p key={at} class={at === 0 ? "lead" : undefined}>
            {line}
          </p>
        ))}
      </div>
      {shown < lines.length && (
        <details>
          <summary>{t.more}</summary>
          {lines.slice(shown).map((line, at) => (
            <p key={at}>{line}</p>
          ))}
        </details>
      )}
      {otherRules.length > 0 && (
        <details>
          <summary>{t.otherRules(otherRules.length)}</summary>
          <ul>
            {otherRules.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

export function Share({ dispute }: { dispute: Written | Boards }) {
  const t = useTexts();
  const link = linkTo(dispute);
  const [shared, setShared] = useState<{ link: string; copied: boolean }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setShared({ link, copied: true });
    } catch {
      setShared({ link, copied: false });
    }
  };
  return (
    <>
      <button onClick={() => void copy()}>{t.share}</button>
      {shared?.link === link && (
        <div class="link">
          <input
            readOnly
            aria-label={t.link}
            value={link}
            onFocus={(event) => {
              event.currentTarget.select();
            }}
          />
          <span role="status">{shared.copied ? t.copied : t.copyByHand}</span>
        </div>
      )}
    </>
  );
}
