const { Game, botMove } = require("mancala");

console.log(require("mancala/package.json").name, Game.start().play(3).position);
botMove(Game.start(), { nodes: 3000, seed: 1 }).then(console.log);
