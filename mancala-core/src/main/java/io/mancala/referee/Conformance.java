package io.mancala.referee;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Replay;
import io.mancala.notation.reading.Source;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Rows of {@code rules, start, moves, end} by which two implementations can be compared. The
 * columns are separated by tabs; {@code end} is a position, or {@code illegal} if the last move
 * must be refused.
 */
public final class Conformance {

  /** The rules that get whole games, beside the presets. */
  private static final List<String> WITH_OPTIONS =
      List.of(
          "kalah:capture=opposite,leftovers=finisher,lap=skip",
          "kalah:capture=none,leftovers=nobody,end=mover",
          "kalah:pits=3,seeds=9,pie=on",
          "kalah:end=all,stores=both,again=capture",
          "kalah:lap=skip,relay=on,again=never",
          "sungka:circuit=on",
          "oware:slam=forbidden,repetition=third",
          "oware:slam=taken,repetition=never,idle=40,unfed=nobody",
          "congkak:end=all,circuit=on",
          "o-an-quan:mandarin=5,young=spared",
          "pallanguzhi:seeds=4,fours=sower",
          "ayoayo:capture=opposite");

  private Conformance() {}

  /**
   * Returns the library's own conformance file: every clause from both sides of the board, then
   * whole games. A fifth column names the clause.
   */
  public static String file() {
    StringBuilder file = new StringBuilder("# rules\tstart\tmoves\tend\tclause\n");
    for (String[] parts : ClauseExamples.rows().toArray(String[][]::new)) {
      Ruleset rules = Rulesets.parse(parts[1]);
      Position start = parts[2].isEmpty() ? rules.start() : Position.parse(rules, parts[2]);
      addRow(file, start, parts[3], parts[0]);
      if (!parts[3].isEmpty() && !start.maySwap()) {
        addRow(
            file,
            start.mirrored(),
            parts[3].replace('S', '_').replace('N', 'S').replace('_', 'N'),
            parts[0]);
      }
    }
    Random random = new Random(1);
    List<Ruleset> games = new ArrayList<>(Rulesets.presets());
    WITH_OPTIONS.forEach(id -> games.add(Rulesets.parse(id)));
    for (Ruleset rules : games) {
      for (int i = 0; i < 3; i++) {
        Game game = Game.from(rules.start());
        while (!game.isOver()) {
          game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
        }
        addRow(file, game.positionAt(0), game.toString(), game.outcome().get().clause().id());
      }
    }
    return file.toString();
  }

  /**
   * Checks the rows of a UTF-8 stream, as {@link #check(Reader, ReadOptions, Consumer)} does.
   *
   * @throws NotationException at the first line that is not UTF-8
   */
  public static void check(InputStream rows, ReadOptions options, Consumer<RowVerdict> verdicts) {
    check(new Source(rows), new RowChecker(options, verdicts));
  }

  /**
   * Checks another program's rows one at a time, passing on a verdict for each. Blank lines, lines
   * that start with #, and further columns are skipped. A heading may name the columns in any
   * order, and a title may stand above it. A row past a limit is unreadable. The caller closes the
   * reader. For CSV, split the rows with a library and give them to a {@link RowChecker}.
   *
   * @param options how to read the rows' rules and moves
   * @throws LimitExceededException if a line, or the gap between rows, seems to have no end
   * @throws UncheckedIOException if the reader fails
   */
  public static void check(Reader rows, ReadOptions options, Consumer<RowVerdict> verdicts) {
    check(new Source(rows), new RowChecker(options, verdicts));
  }

  private static void check(Source rows, RowChecker checker) {
    int line = 0;
    try {
      for (String row = rows.nextRow(); row != null; row = rows.nextRow()) {
        checker.add(++line, List.of(row.replace("\"", "").split("\t", -1)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    checker.finish();
  }

  private static void addRow(StringBuilder file, Position start, String moves, String clause) {
    ReadOptions row = ReadOptions.defaults().withRules(start.rules()).withStart(start.toString());
    Replay replay = RecordReader.ofMoves(moves, row).only().replay();
    String end =
        replay.fault().isPresent() ? RowVerdict.ILLEGAL : replay.game().position().toString();
    file.append(String.join("\t", start.rules().id(), start.toString(), moves, end, clause))
        .append('\n');
  }
}
