import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DialogName, Screen } from "../state/state.js";
import { state, update, updateSettings } from "../state/store.js";
import { LANGUAGES } from "../texts/languages.js";
import { Analyse } from "./Analyse.js";
import { Earlier } from "./Earlier.js";
import { DOORS, Home } from "./Home.js";
import { Learn } from "./Learn.js";
import { NewGame, Resign } from "./NewGame.js";
import { Action, Alert, Select, Switch, download } from "./parts.js";
import { Play } from "./Play.js";
import { Puzzles } from "./Puzzles.js";
import { Rulebook, RulesDialog } from "./RulesChoice.js";
import { Settle } from "./Settle.js";
import { texts } from "./speech.js";

const VIEWS: Record<Screen, FunctionComponent> = {
  home: Home,
  learn: Learn,
  play: Play,
  puzzles: Puzzles,
  settle: Settle,
  analyse: Analyse,
};

const DIALOG_VIEWS: Record<DialogName, FunctionComponent> = {
  rules: RulesDialog,
  rulebook: Rulebook,
  new: NewGame,
  resign: Resign,
  earlier: Earlier,
};

function Header() {
  const t = texts();
  return (
    <header>
      <h1>
        <a href="#">
          <span class="logo" />
          <span class="name">{t.title}</span>
        </a>
      </h1>
      {state.screen !== "home" && (
        <nav aria-label={t.views}>
          {DOORS.map((door) => (
            <a key={door} href={`#${door}`} aria-current={door === state.screen ? "page" : undefined}>
              {t.screens[door]}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}

function Footer() {
  const t = texts();
  const { setAside, storageFailed, settings } = state;
  return (
    <footer>
      <Alert problem={storageFailed && { kind: "storage" }} />
      <Alert problem={setAside !== undefined && { kind: "stored" }}>
        <div class="actions">
          <Action onClick={() => download("mancala-unreadable.txt", setAside ?? "")}>{t.saveIt}</Action>
          <Action onClick={() => update({ setAside: undefined })}>{t.discard}</Action>
        </div>
      </Alert>
      <div class="actions">
        <Select
          label={t.language}
          options={LANGUAGES.map(({ tag, name }) => [tag, name] as const)}
          value={t.tag}
          onChange={(language) => update({ language })}
        />
        <Switch on={settings.sound} onChange={(sound) => updateSettings({ sound })}>
          {t.sound}
        </Switch>
      </div>
      {t.translated && <p class="caption">{t.translated}</p>}
    </footer>
  );
}

export function App() {
  const t = texts();
  const { screen, dialog } = state;
  useLayoutEffect(() => {
    document.documentElement.lang = t.tag;
    document.title = screen === "home" ? t.title : `${t.title} · ${t.screens[screen]}`;
  }, [t, screen]);
  const View = VIEWS[screen];
  const Open = dialog && DIALOG_VIEWS[dialog];
  return (
    <div class={`page ${screen}`}>
      <Header />
      <main tabIndex={-1}>
        <View />
      </main>
      <Footer />
      {Open && <Open />}
    </div>
  );
}
