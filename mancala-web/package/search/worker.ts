// A worker's whole script, in a browser or in Node.
import { type Packed, perform } from "./engine.js";
import { nodeThreads } from "./node.js";
import type { Answer, Request } from "./threads.js";

const port = (nodeThreads?.parentPort ?? globalThis) as unknown as MessagePort;
let files: Packed;

function send(answer: Answer): void {
  port.postMessage(answer);
}

port.addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("packed" in data) {
    files = data.packed;
    send({ started: true });
  } else {
    void perform(data.job, files, (progress) => {
      send({ progress });
    }).then(send);
  }
});
