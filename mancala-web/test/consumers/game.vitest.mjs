// @vitest-environment jsdom
import { Game, Series, botMove } from "mancala";
import "mancala/board";
import { expect, test } from "vitest";
import { createApp, h, nextTick, reactive, ref } from "vue";

test("games are compared by value", () => {
  expect(Game.start().play(3)).toEqual(Game.parse("S3"));
  expect(Game.start().play(3)).not.toEqual(Game.start().play(4));
});

test("a game and a series survive Vue's proxies", async () => {
  const game = ref(Game.start("kalah"));
  expect(game.value.play(3).toMove).toBe("south");
  expect(game.value.legalPits).toContain(await botMove(game.value, { nodes: 100 }));
  const held = reactive({ series: Series.of(Game.start("congkak")) });
  held.series = held.series.with(held.series.current.play(2));
  expect(held.series.current.moves).toHaveLength(1);
});

test("a Vue component plays on the board", async () => {
  const game = ref(Game.start("kalah"));
  const onMove = ({ detail }) => (game.value = game.value.play(detail.pit));
  createApp(() => h("mancala-board", { game: game.value, onMove })).mount(document.body);
  const board = document.querySelector("mancala-board").shadowRoot;
  board.querySelector(`[aria-label="South's pit 3, 4 seeds"]`).click();
  await nextTick();
  await board.host.settled;
  expect(board.querySelector(`[aria-label="South's store, 1 seed"]`)).not.toBeNull();
});
