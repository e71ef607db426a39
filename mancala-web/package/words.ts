// Languages, and the wordings that the compiled Java makes of them.
import { chinese, english } from "./built/words.js";
import { isObject, members, oneOf, text, wrong } from "./checks.js";
import { type Reply, open } from "./error.js";
import type { Language, Side, Words } from "./types.js";

export interface WordsHandle {
  readonly words: unique symbol;
}

/** Is Host.java. */
export interface Host {
  bundle(name: string): string[] | null;
  plural(language: string, number: number): string;
}

/** What both facades export. */
export interface Speaker {
  connect(host: Host): void;
  words(language: string, keysAndTexts: string[], counts: boolean, you: string): Reply<WordsHandle>;
}

/** Words that have been checked, as plain data that a worker can be sent. */
export interface Speech {
  language: Language;
  counts: boolean;
  texts: Record<string, string>;
  you: Side | undefined;
}

const BUNDLE = "io.mancala.Words";

/** Under this name the core looks for the variants to drop when a text is replaced. */
const SHIPPED = "io.mancala.words.Words";
const KEPT_WORDINGS = 16;
const bundles = new Map([[BUNDLE, english]]);
const pluralRules = new Map<string, Intl.PluralRules>();
const wordings = new WeakMap<Speaker, Map<string, WordsHandle>>();

const baseOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0] ?? "";

export const host: Host = {
  bundle(name) {
    const language = bundles.get(name);
    return language ? Object.entries(language.texts).flat() : null;
  },
  plural(language, number) {
    const rules = pluralRules.get(language) ?? new Intl.PluralRules(language);
    pluralRules.set(language, rules);
    return rules.select(number);
  },
};

function languageOf(given: unknown): Language {
  const found = typeof given === "string" ? [english, chinese].find(({ tag }) => tag === baseOf(given)) : given;
  if (!isObject(found) || typeof found.tag !== "string" || !/^[a-z]{2,3}$/.test(found.tag) || !isObject(found.texts)) {
    throw wrong("language", '"en", "zh", or a default import such as that of mancala/languages/fr', given);
  }
  return found as unknown as Language;
}

export function speech({ language = "en", counts = true, texts = {}, you }: Words): Speech {
  oneOf("counts", counts, true, false);
  const own = Object.entries(members("texts", texts)).map(([key, value]) => [key, text(key, value)] as const);
  return { language: languageOf(language), counts, texts: Object.fromEntries(own), you };
}

export function wording(speaker: Speaker, words: Words): WordsHandle {
  const { language, counts, texts, you = "" } = speech(words);
  const kept = wordings.get(speaker) ?? new Map<string, WordsHandle>();
  wordings.set(speaker, kept);
  const key = JSON.stringify([language.tag, counts, texts, text("you", you)]);
  let handle = kept.get(key);
  if (!handle) {
    for (const name of [BUNDLE, SHIPPED]) bundles.set(`${name}_${language.tag}`, language);
    handle = open(speaker.words(language.tag, Object.entries(texts).flat(), counts, you));
    if (kept.size === KEPT_WORDINGS) kept.clear();
    kept.set(key, handle);
  }
  return handle;
}
