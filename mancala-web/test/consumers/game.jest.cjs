/** @jest-environment jsdom */
const { expect, test } = require("@jest/globals");
const { Game, botMove, decode } = require("mancala");
const { MancalaBoard } = require("mancala/board");

test("games are compared by value", () => {
  expect(Game.start().play(3)).toEqual(Game.parse("S3"));
  expect(Game.start().play(3)).not.toEqual(Game.start().play(4));
});

test("a bot moves, and the rest loads", async () => {
  expect(Game.start().legalPits).toContain(await botMove(Game.start(), { nodes: 100 }));
  expect(document.createElement("mancala-board")).toBeInstanceOf(MancalaBoard);
  expect(decode).toBeInstanceOf(Function);
}, 60_000);
