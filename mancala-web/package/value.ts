// What makes a Java object, which JavaScript cannot look into, behave as a plain value.
import { wrong } from "./checks.js";
import { type Core, call } from "./core.js";
import { type Reply, open } from "./error.js";

/** A Java object, with the step that made it, so that it can be made again in a new instance of the core. */
export class Held<Handle> {
  private core: Core | undefined;
  private handle: Handle | undefined;

  constructor(
    private readonly make: (core: Core) => Reply<Handle>,
    private readonly from?: Held<unknown>,
  ) {
    call((core) => ({ value: this.in(core) }));
  }

  /** Returns the object in an instance. A long game's steps are taken in a loop, to spare the stack. */
  in(core: Core): Handle {
    if (this.core === core) return this.handle as Handle;
    const stale: Held<unknown>[] = [this];
    for (let held = this.from; held && held.core !== core; held = held.from) stale.push(held);
    for (const held of stale.reverse()) {
      held.handle = open(held.make(core));
      held.core = core;
    }
    return this.handle as Handle;
  }

  ask<V>(question: (core: Core, handle: Handle) => Reply<V>): V {
    return call((core) => question(core, this.in(core)));
  }

  derive<Other>(step: (core: Core, handle: Handle) => Reply<Other>): Held<Other> {
    return new Held((core) => step(core, this.in(core)), this);
  }
}

/** Under this key is a function that gives what an object holds. A proxy leaves a function as it is. */
export const HELD = Symbol("held");

/** Gives an object what it holds, and a `record` by which tests compare it and `structuredClone` copies it. */
export function embody(value: object, held: Held<unknown>): void {
  if (!(held instanceof Held)) throw wrong("a game or series", "made by start, of or parse", "new");
  Object.defineProperty(value, HELD, { value: () => held });
  Object.defineProperty(value, "record", RECORD);
}

const RECORD = {
  enumerable: true,
  get(this: { toString(): string }) {
    return this.toString();
  },
};

/** Returns the record in a value's JSON, as text or parsed. Anything else is returned as it is. */
export function recordIn(given: unknown): unknown {
  // This is what storage keeps of an object that it is given, and it would be read as a game with one tag.
  if (typeof given === "string" && /^\[object \w+]$/.test(given)) throw wrong("the text", "a record", given);
  let parsed = given;
  try {
    if (typeof given === "string" && /^\s*\{\s*"/.test(given)) parsed = JSON.parse(given);
  } catch {
    // A record may begin with a comment in braces.
  }
  return typeof parsed === "object" && parsed && "record" in parsed ? parsed.record : given;
}
