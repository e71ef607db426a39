// Runs searches in workers. To abort one is to end its worker, so it needs no shared memory.
import source from "built:worker";
import { MancalaError } from "./error.js";
import type { Answer, Jobs, Request } from "./jobs.js";
import { wasm } from "./loaded.js";
import { nodeThreads } from "./threads.js";

interface Thread {
  hear?: ((answer: Answer) => void) | undefined;
  post(request: Request): void;
  /** Lets the process exit although this thread lives. */
  rest(): void;
  end(): void;
}

const MOST_THREADS = Math.max(2, navigator.hardwareConcurrency);
const idle: Thread[] = [];
const waiting = new Set<() => void>();
let running = 0;
let script: string | undefined;

function spawn(): Thread {
  const hear = (answer: Answer) => thread.hear?.(answer);
  const fail = (message: string) => {
    hear({ error: { code: "internal", message: `the worker failed: ${message}` } });
  };
  let thread: Thread;
  if (nodeThreads) {
    const worker = new nodeThreads.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", hear).on("error", (cause) => {
      fail(String(cause));
    });
    thread = {
      post(request) {
        worker.ref();
        worker.postMessage(request);
      },
      rest() {
        worker.unref();
      },
      end: () => void worker.terminate(),
    };
  } else {
    const worker = new Worker((script ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }))));
    worker.onmessage = (event: MessageEvent<Answer>) => {
      hear(event.data);
    };
    worker.onerror = (event) => {
      fail(event.message);
    };
    thread = {
      post(request) {
        worker.postMessage(request);
      },
      rest: () => undefined,
      end() {
        worker.terminate();
      },
    };
  }
  return thread;
}

/** Runs a job once a thread is free. */
export async function run<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  signal?: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<ReturnType<Jobs[Name]>> {
  signal?.throwIfAborted();
  const answer = await new Promise<Answer | undefined>((resolve) => {
    let thread: Thread | undefined;
    const begin = () => {
      waiting.delete(begin);
      // Its own listener is about to hear of this.
      if (signal?.aborted) return;
      try {
        const warm = idle.pop();
        thread = warm ?? spawn();
        running++;
        thread.hear = (heard) => {
          if ("progress" in heard) onProgress?.(heard.progress);
          else finish(heard);
        };
        thread.post({ wasm: warm ? undefined : wasm, name, args });
      } catch (cause) {
        finish({ error: { code: "internal", message: String(cause) } });
      }
    };
    const finish = (last?: Answer) => {
      signal?.removeEventListener("abort", abort);
      waiting.delete(begin);
      if (thread) {
        thread.hear = undefined;
        running--;
        if (last && "value" in last) {
          thread.rest();
          idle.push(thread);
        } else {
          thread.end();
        }
      }
      for (const next of waiting) if (running < MOST_THREADS) next();
      resolve(last);
    };
    const abort = () => {
      finish();
    };
    signal?.addEventListener("abort", abort);
    if (running < MOST_THREADS) begin();
    else waiting.add(begin);
  });
  signal?.throwIfAborted();
  if (answer && "error" in answer) throw new MancalaError(answer.error);
  return (answer as { value: ReturnType<Jobs[Name]> }).value;
}
