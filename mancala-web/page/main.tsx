import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chinese } from "./chinese.js";
import { english } from "./english.js";
import { Language } from "./language.js";
import { readLink } from "./link.js";
import { Play } from "./Play.js";
import { Puzzles } from "./Puzzles.js";
import { Settle } from "./Settle.js";

const VIEWS = ["settle", "play", "puzzles"] as const;
const LANGUAGE = "mancala.language";

function firstLanguage() {
  let chosen = navigator.language;
  try {
    chosen = localStorage.getItem(LANGUAGE) ?? chosen;
  } catch {
    // Storage is switched off, which the game in progress reports.
  }
  return chosen.startsWith("zh") ? chinese : english;
}

function App() {
  const [t, setTexts] = useState(firstLanguage);
  const [hash, setHash] = useState(location.hash);
  const view = VIEWS.find((each) => hash === `#${each}`) ?? "settle";
  // A view is made when it is first seen, and then kept as it was left.
  const [seen] = useState(() => new Set<string>());
  seen.add(view);
  const [link, setLink] = useState(() => ({ hash, linked: readLink(hash) }));
  useEffect(() => {
    addEventListener("hashchange", () => {
      const linked = readLink(location.hash);
      if (linked) setLink({ hash: location.hash, linked });
      setHash(location.hash);
    });
  }, []);
  useEffect(() => {
    document.documentElement.lang = t.tag;
    document.title = `${t.title} · ${t[view]}`;
  }, [t, view]);
  const other = t === english ? chinese : english;
  const translate = () => {
    setTexts(other);
    localStorage.setItem(LANGUAGE, other.tag);
  };
  return (
    <Language.Provider value={t}>
      <header>
        <h1>{t.title}</h1>
        <nav aria-label={t.views}>
          {VIEWS.map((each) => (
            <a key={each} href={`#${each}`} aria-current={each === view ? "page" : undefined}>
              {t[each]}
            </a>
          ))}
        </nav>
        <button lang={other.tag} onClick={translate}>
          {t.otherLanguage}
        </button>
      </header>
      <main>
        {VIEWS.filter((each) => seen.has(each)).map((each) => (
          <div key={each} class="view" hidden={each !== view}>
            {each === "settle" ? (
              <Settle key={link.hash} linked={link.linked} />
            ) : each === "play" ? (
              <Play />
            ) : (
              <Puzzles />
            )}
          </div>
        ))}
      </main>
    </Language.Provider>
  );
}

const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}
