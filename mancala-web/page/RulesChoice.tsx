import { useState } from "preact/hooks";
import { type Rules, presets, withOption } from "../package/index.js";
import { useRules, useTexts } from "./language.js";
import { Alert, Dialog, type Problem } from "./parts.js";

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

function Preset({ id, chosen, onChoose }: { id: string; chosen: boolean; onChoose: () => void }) {
  const rules = useRules(id);
  return (
    <button class="preset" aria-pressed={chosen} onClick={onChoose}>
      <Picture rules={rules} />
      <strong>{rules.name}</strong>
      <small>{useTexts().about[id]}</small>
    </button>
  );
}

interface Props {
  id: string;
  onChange: (id: string) => void;
}

/** The games by name and picture, and then the house rules of the one chosen. */
export function RulesForm({ id, onChange }: Props) {
  const t = useTexts();
  const { options } = useRules(id);
  const [problem, setProblem] = useState<Problem>();
  const set = (option: string, value: string) => {
    try {
      onChange(withOption(id, option, value));
      setProblem(undefined);
    } catch (cause) {
      setProblem({ kind: "rules", cause });
    }
  };
  const sizes = Array.from({ length: 12 }, (_, at) => ({ value: String(at + 1), label: String(at + 1) }));
  // Some games take only the sizes that they list.
  const isAnySize = (option: string, value: string) => {
    if (!["pits", "seeds"].includes(option) || Number(value) > sizes.length) return false;
    try {
      return sizes.every((size) => withOption(id, option, size.value));
    } catch {
      return false;
    }
  };
  return (
    <>
      <div class="presets">
        {presets.map((preset) => (
          <Preset
            key={preset}
            id={preset}
            chosen={id.split(":")[0] === preset}
            onChoose={() => {
              onChange(preset);
            }}
          />
        ))}
      </div>
      {options.length > 0 && (
        <details>
          <summary>{t.houseRules}</summary>
          <div class="fields">
            {options.map(({ id: option, label, value, choices }) => (
              <label key={option}>
                {label}
                <select
                  value={value}
                  onChange={(event) => {
                    set(option, event.currentTarget.value);
                  }}
                >
                  {(isAnySize(option, value) ? sizes : choices).map((choice) => (
                    <option key={choice.value} value={choice.value}>
                      {choice.label}
                    </option>
                  ))}
                </select>
              </label>
            ))}
          </div>
          <Alert problem={problem} />
        </details>
      )}
    </>
  );
}

/** Names the rules in use, with a way to change them and a way to read them. */
export function RulesBar({ id, onChange, onOpen }: { id: string; onChange?: Props["onChange"]; onOpen?: () => void }) {
  const t = useTexts();
  const rules = useRules(id);
  const [open, setOpen] = useState<"form" | "book">();
  const close = () => {
    setOpen(undefined);
  };
  return (
    <div class="bar">
      <button
        class="rules"
        aria-label={t.changeRules(rules.name)}
        onClick={
          onOpen ??
          (() => {
            setOpen("form");
          })
        }
      >
        <Picture rules={rules} />
        <span>{rules.name}</span>
      </button>
      <button
        onClick={() => {
          setOpen("book");
        }}
      >
        {t.rulebook}
      </button>
      {open === "form" && onChange && (
        <Dialog title={t.chooseGame} onClose={close}>
          <RulesForm id={id} onChange={onChange} />
          <div class="actions foot">
            <button class="main" onClick={close}>
              {t.done}
            </button>
          </div>
        </Dialog>
      )}
      {open === "book" && (
        <Dialog title={`${t.rulebook}: ${rules.name}`} onClose={close}>
          <ul class="clauses">
            {rules.clauses.map(({ id: clause, text, citation }) => (
              <li key={clause}>
                {text} <cite>{citation}</cite>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
