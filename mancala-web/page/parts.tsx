// Small controls that every view uses.
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Texts } from "./english.js";
import { useTexts } from "./language.js";

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const t = useTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="bar">
        <h2 id={heading}>{title}</h2>
        <button onClick={onClose}>{t.close}</button>
      </div>
      {children}
    </dialog>
  );
}

interface ChoiceProps<Value extends string> {
  legend: string;
  labels: Readonly<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ legend, labels, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class="unseen">{legend}</legend>
      {(Object.keys(labels) as Value[]).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => {
              onChange(each);
            }}
          />
          <span>{labels[each]}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** A button that keeps the focus when it cannot be used. */
export function Action({
  when = true,
  main = false,
  onClick,
  children,
}: {
  when?: boolean;
  main?: boolean;
  onClick: () => void;
  children: string;
}) {
  return (
    <button
      class={main ? "main" : undefined}
      aria-disabled={!when}
      onClick={() => {
        if (when) onClick();
      }}
    >
      {children}
    </button>
  );
}

export interface Problem {
  kind: keyof Texts["problems"];
  cause?: unknown;
}

export function Alert({ problem, children }: { problem: Problem | undefined; children?: ComponentChildren }) {
  const t = useTexts();
  return problem ? (
    <div class="card bad" role="alert">
      <p class="lead">{t.problems[problem.kind]}</p>
      {problem.cause instanceof Error && <p lang="en">{problem.cause.message}</p>}
      {children}
    </div>
  ) : null;
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
}
