package io.mancala.notation;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.Lent;
import io.mancala.internal.Result;
import io.mancala.internal.Row;
import io.mancala.internal.Setup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the referee may know of a written game, beyond the API. */
final class LentReader implements Lent.Reader<ReadOptions, Transcript, Game, Position> {
  @Override
  public Transcript read(ReadOptions options, Row row) {
    Ruleset rules = row.rules.isEmpty() ? options.rules : options.resolve(row.rules);
    if (options.rules != null && !options.rules.equals(rules)) {
      throw Header.contradiction(row.rules, options.rules);
    }
    ReadOptions ruled = rules == null ? options : options.withRules(rules);
    return RecordReader.ofRow(row.moves, row.start.isEmpty() ? ruled : ruled.withStart(row.start));
  }

  @Override
  public Result result(Transcript game) {
    return game.header.result;
  }

  @Override
  public @Nullable Setup finalBoard(Transcript game) {
    String text = game.header.tags.get(Tags.FINAL);
    return text == null ? null : game.notation().setup(game.rules(), text);
  }

  @Override
  public Setup.Checked<Position> start(Transcript game, Position usual) {
    return game.startLike(usual);
  }

  @Override
  public @Nullable Game next(Transcript game, Game soFar) {
    Replay next =
        Replay.of(
            soFar,
            game.notation().dialect,
            game.moves.subList(soFar.moveCount(), soFar.moveCount() + 1));
    return next.fault().isPresent() ? null : next.game();
  }

  @Override
  public Map<String, Game> otherReadings(Transcript game) {
    Map<String, Game> readings = new LinkedHashMap<>();
    for (Notation other : Notation.values()) {
      List<Ruleset> games = other.dialect.games();
      boolean free =
          !game.header.namesRules
              && game.start().equals(game.rules().start())
              && !other.isFor(game.rules());
      Position start = free ? games.get(0).start() : game.start();
      if (other != game.notation()
          && other.isFor(start.rules())
          && start.rules().pits() <= other.dialect.mostPits()) {
        MoveLexer lexer = new MoveLexer(other, start.rules());
        String[] lines = game.moveText.split("\n", -1);
        for (int line = 0; line < lines.length && lexer.fault == null; line++) {
          for (StringTokenizer words = new StringTokenizer(lines[line], " ");
              words.hasMoreTokens() && lexer.fault == null; ) {
            lexer.accept(words.nextToken(), line + 1, 1);
          }
        }
        Replay replay = Replay.of(Game.from(start), other.dialect, lexer.moves);
        if (lexer.fault == null
            && !replay.fault().isPresent()
            && !replay.game().equals(game.replay().game())) {
          readings.put(other.toString(), replay.game());
        }
      }
    }
    return readings;
  }

  @Override
  public String quote(Transcript game, Position position) {
    BoardForm form =
        game.notation().formOf(game.rules(), game.header.tags.getOrDefault(Tags.FINAL, ""));
    return form == null ? position.toString() : form.write(position);
  }

  @Override
  public Position usualStart(ReadOptions options, String board) {
    Notation notation = options.notation != null ? options.notation : Notation.NATIVE;
    return notation
        .rules(options.rules != null ? options.rules : notation.dialect.usualRules(board), board)
        .start();
  }

  @Override
  public Setup board(ReadOptions options, Position usual, String text) {
    Notation notation = options.notation != null ? options.notation : Notation.NATIVE;
    BoardForm form = notation.formOf(usual.rules(), text);
    Side side = options.toMove != null || form == null ? options.toMove : form.usualMover();
    Setup board = notation.setup(usual.rules(), text);
    if (options.toMove != null && board.turn == (options.toMove == Side.SOUTH ? 1 : 0)) {
      throw Header.contradiction(text, "side to move, " + side);
    }
    return side == null ? board : board.orToMove(side == Side.SOUTH ? 0 : 1);
  }

  @Override
  public Transcript transcribe(ReadOptions options, Game game, String end) {
    Header header =
        new Header(Map.of(), options.withStart(game.positionAt(0)).withFinalPosition(end), "");
    List<WrittenMove> moves =
        game.moves().stream()
            .map(
                move ->
                    new WrittenMove(
                        move.toString(),
                        1,
                        1,
                        new Meaning(move.side(), Meaning.Turn.UNSTATED, move.pit(), "")))
            .collect(Collectors.toList());
    return new Transcript(header, moves, "", new Comments(), List.of(), 1);
  }
}
