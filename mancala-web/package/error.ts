export interface Fault {
  code: string;
  message: string;
  clause?: string;
  line?: number;
  column?: number;
}

/** Whatever the library refuses. Its message is English. */
export class MancalaError extends Error {
  override readonly name = "MancalaError";
  /** Such as `empty-pit`, `bad-position` or `limit-exceeded`. */
  readonly code: string;
  /** The rule that a move would break. */
  readonly clause: string | undefined;
  /** The place in a written game, from 1; else 0. */
  readonly line: number;
  readonly column: number;

  constructor(fault: Fault, options?: { cause: unknown }) {
    super(fault.message, options);
    this.code = fault.code;
    this.clause = fault.clause;
    this.line = fault.line ?? 0;
    this.column = fault.column ?? 0;
  }
}

/** What every call of the compiled Java gives. */
export type Reply<V> = { value: V; error?: undefined } | { error: Fault };

export function open<V>(reply: Reply<V>): V {
  if (reply.error) throw new MancalaError(reply.error);
  return reply.value;
}
