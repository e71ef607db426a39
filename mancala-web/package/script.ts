// What a script tag gets, as the global `mancala`.
export * from "./index.js";
export { MancalaBoard } from "./board/element.js";
