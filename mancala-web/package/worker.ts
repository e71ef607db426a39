// A worker's whole script, in a browser or in Node.
import { type Core, instantiate } from "./core.js";
import { MancalaError } from "./error.js";
import { type Answer, type Request, jobs } from "./jobs.js";
import { nodeThreads } from "./threads.js";

const port = (nodeThreads?.parentPort ?? globalThis) as unknown as MessagePort;
let core: Core | undefined;

function send(answer: Answer): void {
  port.postMessage(answer);
}

async function answer({ wasm, name, args }: Request): Promise<void> {
  try {
    core ??= await instantiate(wasm ?? new ArrayBuffer(0));
    const job = jobs(core, (progress) => {
      send({ progress });
    })[name] as (...given: unknown[]) => unknown;
    send({ value: job(...args) });
  } catch (cause) {
    send({
      error:
        cause instanceof MancalaError
          ? { code: cause.code, message: cause.message }
          : { code: "internal", message: String(cause) },
    });
  }
}

port.addEventListener("message", (event: MessageEvent<Request>) => void answer(event.data));
