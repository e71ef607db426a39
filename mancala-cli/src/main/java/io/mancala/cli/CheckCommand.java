package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.referee.RowVerdict;
import java.io.IOException;
import java.io.Reader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Check another program's rows of rules, start, moves and end.")
final class CheckCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "Rows with tabs or as CSV, or - for standard input.")
  String file = "-";

  private long right;
  private long wrong;
  private long unreadable;

  @Override
  int run(Terminal terminal) throws IOException {
    try (Reader in = terminal.openText(file)) {
      Table.check(in, readOptions(), verdict -> report(terminal, verdict));
    }
    if (right + wrong + unreadable == 0) {
      throw new MancalaException(file + " has no rows");
    }
    terminal.print(
        json
            ? new JsonLine().put("right", right).put("wrong", wrong).put("unreadable", unreadable)
            : right + " right, " + wrong + " wrong, " + unreadable + " unreadable");
    return unreadable > 0 ? UNREADABLE : wrong > 0 ? BREAKS_RULES : DONE;
  }

  private void report(Terminal terminal, RowVerdict verdict) {
    switch (verdict.kind()) {
      case RIGHT -> right++;
      case UNREADABLE -> unreadable++;
      default -> wrong++;
    }
    if (verdict.kind() == RowVerdict.Kind.UNREADABLE && !json) {
      terminal.fail(file + ", " + verdict);
    } else if (verdict.kind() != RowVerdict.Kind.RIGHT) {
      terminal.print(
          json
              ? new JsonLine()
                  .put("line", verdict.line())
                  .put("cause", JsonLine.code(verdict.kind()))
                  .put("message", verdict.message())
                  .put("expected", verdict.expected())
              : verdict);
    }
  }
}
