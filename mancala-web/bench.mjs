// Times the package's search against the JVM's. They take turns at the same search, so that a busy machine slows both.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Game, botMove } from "./lib/esm/index.js";

const NODES = 200_000;
const WARM_UP = 20;
const ROUNDS = 61;
const jvm = spawn("java", ["-jar", "../mancala-bench/target/bench.jar", "search"]);
const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];

async function timed(search) {
  const began = performance.now();
  return { pit: Number(await search()), millis: performance.now() - began };
}

for (const rules of ["boqi", "oware", "togyzkumalak"]) {
  const rounds = [];
  while (rounds.length < WARM_UP + ROUNDS) {
    const theirs = await timed(() => {
      jvm.stdin.write(`${rules}\n`);
      return once(jvm.stdout, "data");
    });
    const ours = await timed(() => botMove(Game.start(rules), { nodes: NODES, seed: 0 }));
    if (ours.pit !== theirs.pit) throw new Error(`under ${rules} they chose ${ours.pit} and ${theirs.pit}`);
    rounds.push([theirs.millis, ours.millis, ours.millis / theirs.millis]);
  }
  const [java, node, ratio] = [0, 1, 2].map((at) => median(rounds.slice(WARM_UP).map((round) => round[at])));
  console.log(`${rules}: ${java.toFixed(0)} ms on the JVM, ${node.toFixed(0)} here: ${ratio.toFixed(2)} times`);
}
jvm.stdin.end();
