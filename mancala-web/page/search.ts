import { useEffect, useMemo, useState } from "preact/hooks";
import type { Problem } from "./parts.js";

interface Search<Value> {
  value?: Value;
  problem?: Problem;
  pending: boolean;
}

/** Runs a search, if there is one, and aborts it when what it depends on changes. */
export function useSearch<Value>(
  start: false | undefined | ((signal: AbortSignal) => Promise<Value>),
  inputs: unknown[],
  kind: Problem["kind"] = "search",
): Search<Value> {
  const ticket = useMemo(() => ({}), [!start, ...inputs]);
  const [last, setLast] = useState<Search<Value> & { ticket: object }>();
  useEffect(() => {
    if (!start) return;
    const control = new AbortController();
    start(control.signal).then(
      (value) => {
        if (!control.signal.aborted) setLast({ ticket, value, pending: false });
      },
      (cause: unknown) => {
        if (!control.signal.aborted) setLast({ ticket, problem: { kind, cause }, pending: false });
      },
    );
    return () => {
      control.abort();
    };
  }, [ticket]);
  return last?.ticket === ticket ? last : { pending: !!start };
}
