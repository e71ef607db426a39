import { packed } from "../built/packed.js";
import type { Reply } from "../error.js";
import type { Job } from "./jobs.js";

/** Does a job on the caller's own thread, which is the last resort. */
export async function performHere(job: Job, progress: (share: number) => void): Promise<Reply<unknown>> {
  const { perform } = await import("./engine.js");
  return perform(job, packed, progress);
}
