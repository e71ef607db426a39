import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { type Rules, type Words, rules } from "../package/index.js";
import { type Texts, english } from "./english.js";

export const Language = createContext<Texts>(english);

export function useTexts(): Texts {
  return useContext(Language);
}

/** Returns how the core is to speak on this page. */
export function useWords(counts = true): Words {
  const t = useTexts();
  return useMemo(() => ({ language: t.tag, texts: t.core, counts }), [t, counts]);
}

export function useRules(id: string): Rules {
  const words = useWords();
  return useMemo(() => rules(id, words), [id, words]);
}
