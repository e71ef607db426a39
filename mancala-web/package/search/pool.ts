// Runs searches in workers. To abort one is to end its worker, so it needs no shared memory.
import type { Reply } from "../error.js";
import { performHere } from "./here.js";
import type { Job } from "./jobs.js";
import { type Thread, spawn } from "./threads.js";

const MOST_THREADS = Math.max(2, (globalThis as { navigator?: Navigator }).navigator?.hardwareConcurrency ?? 0);
const idle: Thread[] = [];
const waiting: (() => void)[] = [];
let running = 0;

type Progress = (share: number) => void;

/** Gives nothing if it is stopped first. */
function ask(thread: Thread, job: Job, stopped: Promise<undefined>, progress: Progress) {
  const answered = new Promise<Reply<unknown>>((resolve) => {
    thread.hear = (answer) => {
      if ("progress" in answer) progress(answer.progress);
      else if (!("started" in answer)) resolve(answer);
    };
    thread.post({ job });
  });
  return Promise.race([stopped, answered]);
}

async function runInTurn(job: Job, stop: AbortSignal, stopped: Promise<undefined>, progress: Progress) {
  const isStopped = () => stop.aborted;
  if (running < MOST_THREADS) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    if (isStopped()) return undefined;
    const thread = idle.pop() ?? (await spawn().catch(() => undefined));
    if (!thread) return isStopped() ? undefined : await performHere(job, progress);
    const reply = await ask(thread, job, stopped, progress);
    thread.hear = () => undefined;
    if (reply && reply.error?.code !== "internal") {
      thread.rest();
      idle.push(thread);
    } else {
      thread.end();
    }
    return reply;
  } catch (cause) {
    return { error: { code: "internal", message: `the search failed: ${String(cause)}` } };
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

/** Runs a job once a thread is free. It gives nothing if it is aborted, and rejects only with what `onProgress` throws. */
export async function run(job: Job, signal?: AbortSignal, onProgress?: Progress): Promise<Reply<unknown> | undefined> {
  if (signal?.aborted) return undefined;
  const control = new AbortController();
  const stopped = new Promise<undefined>((resolve) => {
    control.signal.addEventListener("abort", () => {
      resolve(undefined);
    });
  });
  const stop = () => {
    control.abort();
  };
  const thrown: unknown[] = [];
  const progress = (share: number) => {
    try {
      if (!control.signal.aborted) onProgress?.(share);
    } catch (cause) {
      thrown.push(cause);
      stop();
    }
  };
  signal?.addEventListener("abort", stop);
  const reply = await Promise.race([stopped, runInTurn(job, control.signal, stopped, progress)]);
  signal?.removeEventListener("abort", stop);
  if (thrown.length > 0) throw thrown[0];
  return reply;
}
