import { useEffect, useMemo, useState } from "preact/hooks";

export interface Search<Value> {
  value?: Value;
  failure?: unknown;
  pending: boolean;
  retry: () => void;
}

/** Runs a search, if there is one, and aborts it when what it depends on changes or its view goes. */
export function useSearch<Value>(
  start: false | undefined | ((signal: AbortSignal) => Promise<Value>),
  inputs: unknown[],
): Search<Value> {
  const [tries, setTries] = useState(0);
  const ticket = useMemo(() => ({}), [!start, tries, ...inputs]);
  const [last, setLast] = useState<{ ticket: object; value?: Value; failure?: unknown }>();
  useEffect(() => {
    if (!start) return;
    const control = new AbortController();
    start(control.signal).then(
      (value) => {
        if (!control.signal.aborted) setLast({ ticket, value });
      },
      (failure: unknown) => {
        if (!control.signal.aborted) setLast({ ticket, failure });
      },
    );
    return () => {
      control.abort();
    };
  }, [ticket]);
  const retry = () => {
    setTries(tries + 1);
  };
  return last?.ticket === ticket ? { ...last, pending: false, retry } : { pending: !!start, retry };
}
