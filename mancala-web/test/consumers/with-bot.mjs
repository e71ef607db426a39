import { Game, botMove } from "mancala";
import "mancala/board";

const board = document.body.appendChild(document.createElement("mancala-board"));
board.game = Game.start();
botMove(board.game, { nodes: 3000, seed: 1 }).then((pit) => (document.title = `pit ${pit}`));
