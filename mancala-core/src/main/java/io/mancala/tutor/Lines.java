package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.platform.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Facts about lines of play, which are lists of moves. */
final class Lines {
  /** A relay can give one turn more lines than anyone could try. */
  static final int MOST_WAYS = 200;

  private static final int LONGEST_GAME = 300;

  private Lines() {}

  static Move last(List<Move> line) {
    return line.get(line.size() - 1);
  }

  static List<Integer> pits(List<Move> line) {
    return line.stream().map(Move::pit).collect(Collectors.toList());
  }

  /** Names a move in a sentence that makes its player clear. */
  static Message said(Move move) {
    return said("said.move", move);
  }

  /** Names each move of a line with its player. */
  static Message said(List<Move> line) {
    return Message.joined(
        "said.line",
        line.stream().map(move -> said("said.step", move)).collect(Collectors.toList()));
  }

  private static Message said(String key, Move move) {
    Message pit = Reason.name(List.of(move));
    return Message.of(key, "move", move.toString(), "side", move.side(), "pit", pit);
  }

  static List<Move> joined(List<Move> first, List<Move> rest) {
    return Stream.concat(first.stream(), rest.stream()).collect(Collectors.toList());
  }

  static Stream<Move> options(Position position) {
    return position.legalMoves().stream().map(position::preview);
  }

  static Game play(Game game, List<Integer> pits) {
    Game played = game;
    for (int pit : pits) {
      played = played.play(pit);
    }
    return played;
  }

  static List<Move> moves(Game game, List<Integer> pits) {
    return play(game, pits).moves().subList(game.moveCount(), game.moveCount() + pits.size());
  }

  static List<List<Move>> turns(List<Move> line) {
    List<List<Move>> turns = new ArrayList<>();
    for (int first = 0, at = 0; at < line.size(); at++) {
      if (!line.get(at).earnsExtraMove() || at == line.size() - 1) {
        turns.add(line.subList(first, at + 1));
        first = at + 1;
      }
    }
    return turns;
  }

  static List<Move> firstTurns(List<Move> line, int turns) {
    return line.subList(0, turns(line).stream().limit(turns).mapToInt(List::size).sum());
  }

  /** Returns the ways to play on in a turn from some first moves, with every stop on the way. */
  static List<List<Move>> ways(Stream<Move> first) {
    List<List<Move>> ways = first.map(List::of).collect(Collectors.toList());
    for (int at = 0; at < ways.size() && ways.size() < MOST_WAYS; at++) {
      List<Move> way = ways.get(at);
      if (last(way).earnsExtraMove()) {
        options(last(way).after()).forEach(next -> ways.add(joined(way, List.of(next))));
      }
    }
    return ways;
  }

  /** Returns the moves that a side would have if it were to move; none if it could not be. */
  static Stream<Move> options(Side side, Position position) {
    Position turned = position.toSetup().withToMove(side).position().orElse(null);
    return turned == null || position.isOver() ? Stream.empty() : options(turned);
  }

  /** Returns a move's captures, less the seeds that only fall into a pit that collects them. */
  static List<Step> captures(Move move) {
    return move.steps().stream()
        .filter(step -> step.kind() == Step.Kind.CAPTURE && step.side() == move.side())
        .filter(
            step ->
                !move.before().isMarked(step.cell()) || move.before().rules().layout().worth() > 0)
        .collect(Collectors.toList());
  }

  /** Returns the moves of a random game, or its first 300. */
  static List<Move> randomGame(Position start, Dice dice) {
    Game game = Game.from(start);
    while (!game.isOver() && game.moveCount() < LONGEST_GAME) {
      game = game.play(game.legalMoves().get(dice.roll(game.legalMoves().size())));
    }
    return game.moves();
  }

  /** Returns a position with South to move, seen from the other side if need be. */
  static Position forSouth(Position position) {
    return position.isToMove(Side.SOUTH) ? position : position.mirrored();
  }
}
