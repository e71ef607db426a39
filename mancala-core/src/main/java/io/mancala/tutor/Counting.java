package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.text.UserText;
import io.mancala.tutor.Puzzle.Theme;
import io.mancala.tutor.Reason.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sets the puzzles that need no strategy: each is about one sowing, which is counted out. */
final class Counting {
  private Counting() {}

  static Optional<Puzzle> puzzle(Theme theme, int difficulty, Move move) {
    if (theme != Theme.REACH_THE_STORE) {
      int banked = move.after().store(Side.SOUTH) - move.before().store(Side.SOUTH);
      int cell = move.landing().get().index(move.before().rules());
      // Few moves bank anything in some games, and the answer should not always be none.
      boolean isDull =
          theme == Theme.SEEDS_BANKED
              && (banked < 0 || (banked == 0 && move.before().key() % 16 != 0));
      return isOneSowing(move) && level(move) == difficulty && !isDull
          ? Optional.of(
              puzzle(theme, difficulty, move, move, theme == Theme.LAST_SEED ? cell : banked))
          : Optional.empty();
    }
    for (int more = 0; more <= move.before().counts().length; more++) {
      Move fuller = withMore(move, more).orElse(null);
      if (fuller != null
          && drops(fuller).get(drops(fuller).size() - 1).equals(Cell.storeOf(Side.SOUTH))) {
        int level = level(fuller) == 3 ? 3 : more > 2 ? 2 : 1;
        return more > 0 && level == difficulty
            ? Optional.of(puzzle(theme, difficulty, move, fuller, more))
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  private static Optional<Move> withMore(Move move, int more) {
    int[] counts = move.before().counts();
    counts[Move.pitNumber(move.pit()) - 1] += more;
    Ruleset rules = move.before().rules();
    List<Cell> marked = new ArrayList<>(rules.layout().cells());
    marked.removeIf(cell -> !move.before().isMarked(cell));
    return Setup.of(rules, counts)
        .withMarks(marked)
        .withToMove(Side.SOUTH)
        .position()
        .filter(position -> position.isLegal(move.pit()))
        .map(position -> position.preview(move.pit()));
  }

  private static boolean isOneSowing(Move move) {
    return !move.after().isOver()
        && move.steps().stream().filter(step -> step.kind() == Step.Kind.LIFT).count() == 1;
  }

  /** Returns the cells of the move's first sowing. */
  private static List<Cell> drops(Move move) {
    List<Step> steps = move.steps();
    return steps.stream()
        .filter(step -> step.kind() == Step.Kind.DROP)
        .limit(steps.get(0).seeds())
        .map(Step::cell)
        .collect(Collectors.toList());
  }

  /** Returns 1 for fewer seeds than a row has pits, 3 for a lap of the board, and else 2. */
  private static int level(Move move) {
    List<Cell> drops = drops(move);
    int pits = move.before().rules().layout().ownPits();
    return new HashSet<>(drops).size() < drops.size()
        ? 3
        : drops.size() >= pits ? 2 : drops.size() > 1 ? 1 : 0;
  }

  private static Puzzle puzzle(Theme theme, int difficulty, Move asked, Move sown, int answer) {
    List<Cell> drops = drops(sown);
    List<Message> counted = new ArrayList<>();
    for (Cell cell : drops) {
      Message name = cell.isStore() || cell.isNeutral() ? cell : said(cell);
      counted.add(Message.of("counted", "n", counted.size() + 1, "cell", name));
    }
    int held = sown.before().seeds(Gain.pit(sown));
    counted.addAll(0, held > drops.size() ? List.of(Message.of("counted.stays")) : List.of());
    String key =
        UserText.code(theme)
            + (theme == Theme.SEEDS_BANKED && sown.captured() > 0 ? ".capture" : "");
    Message count = Message.joined("mismatch.and", counted);
    Cell last = drops.get(drops.size() - 1);
    Object[] more = {"counted", count, "cell", last, "n", answer, "captured", sown.captured()};
    Reason reason = new Reason(Kind.COUNTED, asked, held, key, more);
    // A sowing of more seeds than the pit holds cannot be shown on the puzzle's board.
    Answer right = Puzzle.right(answer, asked.equals(sown) ? List.of(asked) : List.of(), reason);
    return new Puzzle(theme, difficulty, reason, List.of(asked), List.of(right));
  }

  private static Message said(Cell pit) {
    String name = pit.side().name().substring(0, 1) + pit.pit();
    return Message.of("said.cell", "name", name, "cell", pit);
  }
}
