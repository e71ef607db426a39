package io.mancala.notation;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.internal.Lent;
import io.mancala.internal.Result;
import io.mancala.internal.Row;
import io.mancala.internal.Setup;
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
}
