// Choosing the game and its house rules, and reading them.
import { useState } from "preact/hooks";
import { type Rules, presets, withOption } from "../../package/index.js";
import { showDialog } from "../state/address.js";
import { dispute, updateDispute } from "../state/dispute.js";
import { chooseRules } from "../state/games.js";
import { state } from "../state/store.js";
import { Action, Alert, Dialog, Select, closeDialog } from "./parts.js";
import { rulesInSight } from "./sight.js";
import { houseRules, rulesOf, texts } from "./speech.js";

const SIZES = Array.from({ length: 12 }, (_, at) => String(at + 1));

/** A game's board in little, with its number of seeds in each pit. */
function Picture({ rules: { layout, seeds } }: { rules: Rules }) {
  const width = layout.columns * 20 + 6;
  const drawn = Math.min(seeds, 9);
  return (
    <svg class="picture" viewBox={`0 0 ${width} 48`} aria-hidden="true">
      <rect width={width} height="48" rx="13" fill="#d9a05b" />
      {layout.cells.map(({ row, column, neutral }, at) => (
        <g key={at} transform={`translate(${13 + column * 20} ${14 + row * 10})`}>
          {row === 1 ? (
            <rect x="-8" y="-19" width="16" height="38" rx="8" fill={neutral ? "#3b4d35" : "#5c3417"} />
          ) : (
            <circle r="9" fill="#5c3417" />
          )}
          {neutral && layout.mark.worth > 0 && <circle class="c0" r="5" />}
          {Array.from({ length: row === 1 ? 0 : drawn }, (_, seed) => (
            <circle
              key={seed}
              class={`c${(at + seed) % 5}`}
              r="1.9"
              cx="5"
              transform={`rotate(${(360 * seed) / drawn})`}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

function choose(id: string): void {
  if (state.screen === "settle" && dispute().rules) updateDispute({ rules: id });
  chooseRules(id);
}

/** Some games take only the sizes that they list. */
function takesAnySize(id: string, option: string, value: string): boolean {
  try {
    return (
      ["pits", "seeds"].includes(option) && SIZES.includes(value) && SIZES.every((size) => withOption(id, option, size))
    );
  } catch {
    return false;
  }
}

function HouseRules({ id }: { id: string }) {
  const [refused, setRefused] = useState<string>();
  const set = (option: string, value: string) => {
    try {
      choose(withOption(id, option, value));
    } catch {
      setRefused(id);
    }
  };
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: "start" })}>
      <summary>{texts().houseRules}</summary>
      <div class="fields">
        {rulesOf(id).options.map(({ id: option, label, value, choices }) => (
          <Select
            key={option}
            label={label}
            value={value}
            options={
              takesAnySize(id, option, value)
                ? SIZES.map((size) => [size, size] as const)
                : choices.map((choice) => [choice.value, choice.label] as const)
            }
            onChange={(chosen) => set(option, chosen)}
          />
        ))}
      </div>
      <Alert problem={refused === id && { kind: "rules" }} />
    </details>
  );
}

/** The games by name and picture, and then the house rules of the one chosen. */
export function RulesForm({ id }: { id: string }) {
  return (
    <>
      <div class="presets">
        {presets.map((preset) => (
          <button key={preset} class="preset" aria-pressed={id.split(":")[0] === preset} onClick={() => choose(preset)}>
            <Picture rules={rulesOf(preset)} />
            <strong>{rulesOf(preset).name}</strong>
            <small>{texts().about[preset]}</small>
          </button>
        ))}
      </div>
      {rulesOf(id).options.length > 0 && <HouseRules id={id} />}
    </>
  );
}

export function RulesDialog() {
  const t = texts();
  const done = (
    <Action main onClick={closeDialog}>
      {t.done}
    </Action>
  );
  return (
    <Dialog title={t.chooseGame} foot={done}>
      <RulesForm id={(state.screen === "settle" ? dispute().rules : undefined) ?? state.settings.rules} />
    </Dialog>
  );
}

export function Rulebook() {
  const id = rulesInSight();
  const { name, clauses } = rulesOf(id);
  return (
    <Dialog title={`${texts().rulebook}: ${name}`}>
      <p>{houseRules(id).join(" · ")}</p>
      <ul class="clauses">
        {clauses.map(({ id: clause, text, citation }) => (
          <li key={clause}>
            {text} <cite>{citation}</cite>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Names the rules of the board that is shown, with a way to change them and a way to read them. */
export function RulesBar() {
  const t = texts();
  const rules = rulesOf(rulesInSight());
  const change = () => showDialog(state.screen === "play" ? "new" : "rules");
  return (
    <div class="bar">
      <button class="rules" aria-label={t.changeRules(rules.name)} onClick={change}>
        <Picture rules={rules} />
        <span>{rules.name}</span>
      </button>
      <button onClick={() => showDialog("rulebook")}>{t.rulebook}</button>
    </div>
  );
}
