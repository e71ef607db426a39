// Workers, which are alike here in a browser and in Node.
import { packed } from "../built/packed.js";
import { source } from "../built/worker.js";
import type { Reply } from "../error.js";
import type { Packed } from "./engine.js";
import type { Job } from "./jobs.js";
import { nodeThreads } from "./node.js";

export type Request = { packed: Packed } | { job: Job };
export type Answer = { started: true } | { progress: number } | Reply<unknown>;

export interface Thread {
  hear: (answer: Answer) => void;
  post(request: Request): void;
  /** Lets the process exit although this thread lives. */
  rest(): void;
  end(): void;
}

let script: string | undefined;

const failure = (cause: string): Answer => ({ error: { code: "internal", message: `the worker failed: ${cause}` } });

function inNode({ Worker }: NonNullable<typeof nodeThreads>): Thread {
  const worker = new Worker(source, { eval: true, execArgv: [] });
  const thread: Thread = {
    hear: () => undefined,
    post(request) {
      worker.ref();
      worker.postMessage(request);
    },
    rest() {
      worker.unref();
    },
    end: () => void worker.terminate(),
  };
  worker.on("message", (answer: Answer) => {
    thread.hear(answer);
  });
  worker.on("error", (cause) => {
    thread.hear(failure(String(cause)));
  });
  return thread;
}

function inBrowser(): Thread {
  const worker = new Worker((script ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }))));
  const thread: Thread = {
    hear: () => undefined,
    post(request) {
      worker.postMessage(request);
    },
    rest: () => undefined,
    end() {
      worker.terminate();
    },
  };
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    thread.hear(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    thread.hear(failure(event.message));
  };
  return thread;
}

/** Starts a worker. It rejects where there are none, or a security policy forbids them. */
export function spawn(): Promise<Thread> {
  return new Promise((resolve, reject) => {
    const thread = nodeThreads ? inNode(nodeThreads) : inBrowser();
    thread.hear = (answer) => {
      if ("started" in answer) {
        resolve(thread);
      } else {
        thread.end();
        reject(new Error("no worker can be started"));
      }
    };
    thread.post({ packed });
  });
}
