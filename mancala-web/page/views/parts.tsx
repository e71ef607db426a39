// Small controls that every view uses.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { showDialog } from "../state/address.js";
import type { Problem } from "../state/state.js";
import type { Search } from "./search.js";
import { texts } from "./speech.js";

let ids = 0;

/** Preact's own ids start again whenever the root is rendered, and so are not unique here. */
function useId(): string {
  return useState(() => `id${ids++}`)[0];
}

export function closeDialog(): void {
  showDialog(undefined);
}

interface DialogProps {
  title: string;
  children?: ComponentChildren;
  /** The buttons that stay in sight below the rest. */
  foot?: ComponentChildren;
}

export function Dialog({ title, children, foot }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const touched = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const [opener, element] = [document.activeElement, dialog.current];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  // The second half of a double tap was meant for the button that opened this.
  const ignoreDoubleTap = (event: MouseEvent) => {
    if (event.detail > 1 && !touched.current) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      touched.current = true;
    }
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onCancel={closeDialog} onClickCapture={ignoreDoubleTap}>
      <div class="bar">
        <h2 id={heading}>{title}</h2>
        <button onClick={closeDialog}>{texts().close}</button>
      </div>
      {children && (
        <div class="scrolls" tabIndex={0}>
          {children}
        </div>
      )}
      {foot && <div class="actions">{foot}</div>}
    </dialog>
  );
}

interface RadiosProps<Value extends string> {
  legend: string;
  labels: Readonly<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Radios<Value extends string>({ legend, labels, value, onChange }: RadiosProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class="unseen">{legend}</legend>
      {(Object.keys(labels) as Value[]).map((each) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          <span>{labels[each]}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  options: (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>) {
  const id = useId();
  return (
    <div class="select">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ on, onChange, children }: { on: boolean; onChange: (on: boolean) => void; children: string }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {children}
    </label>
  );
}

interface ActionProps {
  when?: boolean;
  main?: boolean;
  onClick: () => void;
  children: string;
}

/** A button that keeps the focus when it cannot be used. */
export function Action({ when = true, main = false, onClick, children }: ActionProps) {
  return (
    <button class={main ? "main" : undefined} aria-disabled={!when} onClick={when ? () => onClick() : undefined}>
      {children}
    </button>
  );
}

export type Tone = "good" | "bad" | "plain";

/** What the page has to say about the board. It lies below it, so that the board stays put however long this is. */
export function Says({ tone = "plain", lead, children }: { tone?: Tone; lead: string; children?: ComponentChildren }) {
  return (
    <div class={`card verdict ${tone}`} role="status" tabIndex={-1}>
      <p class="lead">{lead}</p>
      {children}
    </div>
  );
}

export function Lines({ lines }: { lines: string[] }) {
  return (
    <>
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </>
  );
}

export function Alert({ problem, children }: { problem: Problem | false | undefined; children?: ComponentChildren }) {
  return problem ? (
    <div class="card bad" role="alert">
      <p class="lead">{texts().problems[problem.kind]}</p>
      {children}
    </div>
  ) : null;
}

/** Offers to think again, if the thinking failed. */
export function Failure({ of: { failure, retry } }: { of: Pick<Search<unknown>, "failure" | "retry"> }) {
  return (
    <Alert problem={!!failure && { kind: "search" }}>
      <Action onClick={retry}>{texts().tryAgain}</Action>
    </Alert>
  );
}

/** A button that hands over a link: to the clipboard if it may, and in a box in any case. */
export function Share({ link, main, children }: { link: string; main?: boolean; children: string }) {
  const t = texts();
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
      <Action main={main} onClick={() => void copy()}>
        {children}
      </Action>
      {shared?.link === link && (
        <div class="link">
          <input readOnly aria-label={t.link} value={link} onFocus={(event) => event.currentTarget.select()} />
          <span role="status">{shared.copied ? t.copied : t.copyByHand}</span>
        </div>
      )}
    </>
  );
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
}
