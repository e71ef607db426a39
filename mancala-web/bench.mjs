// Times the package's search on the positions and nodes of the JMH benchmark Searching.weights.
import { Game, botMove } from "./lib/index.js";

const NODES = 200_000;
for (const rules of ["boqi", "oware", "togyzkumalak"]) {
  const times = [];
  for (let round = 0; round < 60; round++) {
    const began = performance.now();
    await botMove(Game.start(rules), { nodes: NODES, seed: 0 });
    times.push(performance.now() - began);
  }
  const warm = times.slice(20).sort((one, other) => one - other);
  console.log(`${rules}: ${warm[warm.length / 2].toFixed(1)} ms for ${NODES} nodes`);
}
