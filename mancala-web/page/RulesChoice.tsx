import { useState } from "preact/hooks";
import { type Rules, presets, withOption } from "../package/index.js";
import { useRules, useTexts } from "./language.js";
import { Alert, Dialog, type Problem } from "./parts.js";

/** A game's board in little, with its number of seeds in each pit. */
function Picture({ rules: { pits, seeds } }: { rules: Rules }) {
  const width = (pits + 2) * 20 + 6;
  return (
    <svg class="picture" viewBox={`0 0 ${width} 48`} aria-hidden="true">
      <rect width={width} height="48" rx="13" fill="#d9a05b" />
      {[5, width - 21].map((x) => (
        <rect key={x} x={x} y="5" width="16" height="38" rx="8" fill="#5c3417" />
      ))}
      {Array.from({ length: 2 * pits }, (_, at) => (
        <g key={at} transform={`translate(${33 + (at >> 1) * 20} ${14 + (at % 2) * 20})`}>
          <circle r="9" fill="#5c3417" />
          {Array.from({ length: Math.min(seeds, 9) }, (_, seed) => (
            <circle
              key={seed}
              class={`c${(at + seed) % 5}`}
              r="1.9"
              cx="5"
              transform={`rotate(${(360 * seed) / Math.min(seeds, 9)})`}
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
                  {(["pits", "seeds"].includes(option) && Number(value) <= sizes.length ? sizes : choices).map(
                    (choice) => (
                      <option key={choice.value} value={choice.value}>
                        {choice.label}
                      </option>
                    ),
                  )}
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
