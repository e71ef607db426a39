import { Game } from "mancala";

console.log(Game.start().play(3).position);
