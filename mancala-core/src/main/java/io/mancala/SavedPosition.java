package io.mancala;

import io.mancala.cells.Cells;
import java.io.Serializable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position as it is serialized: its rules, its text and how its game ended. */
final class SavedPosition implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Rules that are not serializable fail as any such field does.
  private final Ruleset rules;

  private final String text;

  // Null while the game goes on, and in what 1.1.0 wrote.
  private final @Nullable String reason;
  private final @Nullable String clause;

  SavedPosition(Position position) {
    rules = position.rules();
    text = position.toString();
    reason = position.outcome().map(outcome -> outcome.reason().name()).orElse(null);
    clause = position.outcome().map(outcome -> outcome.clause().id()).orElse(null);
  }

  private Object readResolve() {
    Setup setup = PositionText.read(rules, text);
    if (setup.turn != Cells.OVER || (reason == null && setup.position().isPresent())) {
      return Position.parse(rules, text);
    }
    // The board need not show an ending, as a user's rules may end a game within a move.
    Form form = new Form(rules);
    Board board = PositionSetup.board(form, PositionSetup.cells(form, setup), Cells.OVER);
    board.end(
        reason == null ? Outcome.Reason.OTHER : Outcome.Reason.valueOf(reason),
        Stream.concat(rules.clauses().stream(), Clause.general().stream())
            .filter(listed -> listed.id().equals(clause))
            .findFirst()
            .orElse(Clause.RESULT));
    return board.finish(0);
  }
}
