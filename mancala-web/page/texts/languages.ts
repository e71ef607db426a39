// The page's languages. To add one, write its texts and list them here; the core must have its words too.
import { languages } from "../../package/built/languages.js";
import type { Language, Words } from "../../package/index.js";
import { chinese } from "./chinese.js";
import { type Texts, english } from "./english.js";
import { french } from "./french.js";
import { indonesian } from "./indonesian.js";
import { russian } from "./russian.js";
import { vietnamese } from "./vietnamese.js";

const WRITTEN: Texts[] = [english, chinese, russian, french, indonesian, vietnamese];

const baseOf = (tag: string) => tag.toLowerCase().split("-")[0] ?? "";

function inCore({ tag }: Texts): string | Language | undefined {
  return ["en", "zh"].includes(baseOf(tag)) ? tag : languages.find((language) => language.tag === baseOf(tag));
}

export const LANGUAGES = WRITTEN.filter(inCore);

export function textsOf(tag: string): Texts {
  return LANGUAGES.find((each) => baseOf(each.tag) === baseOf(tag)) ?? english;
}

/** The page praises a right answer itself, unless it was the page that gave it. */
const UNPRAISED = { "try.right": "{why}", "lesson.right": "" };

const kept = new Map<string, Words>();

/** Returns how the core is to speak on this page. It is the same object each time, so that views can compare it. */
export function wordsOf(tag: string, { counts = true, you }: Pick<Words, "counts" | "you"> = {}): Words {
  const t = textsOf(tag);
  const key = [t.tag, counts, you].join();
  const words = kept.get(key) ?? { language: inCore(t), texts: { ...t.tutor, ...UNPRAISED }, counts, you };
  kept.set(key, words);
  return words;
}
