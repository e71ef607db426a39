package io.mancala.referee.slips;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Carries out each cause from its English words alone, with a sowing of the test's own. */
class SlipsTest {
  private static final Pattern CELL = Pattern.compile("(South|North)'s (?:pit (\\d)|store)");

  @Property(seed = "1", tries = 3000)
  void aCauseDoneAsToldGivesExactlyTheClaimedBoard(@ForAll long seed) {
    Random random = new Random(seed);
    int[] counts =
        IntStream.range(0, 14)
            .map(cell -> random.nextInt(random.nextInt(8) == 0 ? 18 : 5))
            .toArray();
    int pit = 1 + random.nextInt(6);
    // Both rows keep a seed, so that the game goes on.
    counts[pit - 1]++;
    counts[7 + random.nextInt(6)]++;
    Move move = Position.of(Rulesets.kalah(), Side.SOUTH, counts).preview(pit);
    int[] claimed = spoil(move, random);
    if (move.after().isOver() || Arrays.equals(claimed, move.after().counts())) {
      return;
    }
    List<Message> causes = Slips.of(move, claimed);
    for (Message cause : causes) {
      String told = cause.toString(Wording.english());
      assertTrue(
          boards(move, told).stream().anyMatch(board -> Arrays.equals(board, claimed)),
          () -> move.before() + " " + move + ", " + Arrays.toString(claimed) + ": " + told);
    }
    Statistics.label("unexplained")
        .collect(causes.isEmpty())
        .coverage(cases -> cases.check(false).percentage(share -> share > 30));
  }

  /** Returns a board after a careless sowing, with a few pits emptied into South's store. */
  private static int[] spoil(Move move, Random random) {
    int cell = random.nextInt(14);
    int[] board =
        random.nextInt(3) == 0
            ? move.after().counts()
            : sow(move, 1, cell, random.nextInt(3), random.nextInt(2), 0);
    for (int emptied = random.nextInt(3); emptied > 0; emptied--) {
      int landing = move.landing().orElseThrow().index(move.before().rules());
      bank(board, new int[] {landing, 12 - landing, random.nextInt(13)}[random.nextInt(3)]);
    }
    return board;
  }

  private static void bank(int[] board, int cell) {
    int seeds = board[cell];
    board[cell] = 0;
    board[6] += seeds;
  }

  /** Sows with so many seeds for one cell on one lap, or on every lap if that is negative. */
  private static int[] sow(Move move, int direction, int odd, int seeds, int lap, int left) {
    int[] board = move.before().counts();
    int cell = move.pit() - 1;
    int hand = board[cell] - left;
    board[cell] = left;
    for (int passed = 0; hand > 0; ) {
      cell = Math.floorMod(cell + direction, 14);
      boolean slips = cell == odd && (passed++ == lap || lap < 0);
      int dropped = Math.min(hand, slips ? seeds : cell == 13 ? 0 : 1);
      board[cell] += dropped;
      hand -= dropped;
    }
    return board;
  }

  private static List<Integer> cells(String words) {
    return CELL.matcher(words)
        .results()
        .map(
            cell ->
                (cell.group(1).equals("South") ? 0 : 7)
                    + (cell.group(2) == null ? 6 : Integer.parseInt(cell.group(2)) - 1))
        .toList();
  }

  /** Returns the boards that a cause can mean. It does not say on which lap a slip was made. */
  private static List<int[]> boards(Move move, String told) {
    List<Integer> cells = cells(told);
    int[] board = move.after().counts();
    if (told.contains("was played")) {
      Move other = move.before().preview(told.charAt(1) - '0');
      return List.of(other.after().counts(), other.countsBeforeSweep());
    }
    if (told.contains("fell into")) {
      board[cells.get(0)]--;
      board[cells.get(1)]++;
      return List.of(board);
    }
    if (told.contains("was not allowed")) {
      cells.forEach(cell -> bank(board, cell));
      return List.of(board);
    }
    if (told.contains("was missed")) {
      // Missing the facing pit may mean missing the whole capture.
      int[] sown = sow(move, 1, -1, 0, 0, 0);
      cells.forEach(cell -> board[cell] = sown[cell]);
      cells.forEach(cell -> board[6] -= sown[cell]);
      return List.of(board, sown);
    }
    String[] parts = told.split(", and then came ", -1);
    List<int[]> boards = new ArrayList<>();
    for (int lap = 0; lap < 2; lap++) {
      int[] sown = sowAsTold(move, parts[0], lap);
      cells(parts.length > 1 ? parts[1] : "").forEach(cell -> bank(sown, cell));
      boards.add(sown);
      boards.add(Position.of(move.before().rules(), Side.NORTH, sown).counts());
    }
    return boards;
  }

  private static int[] sowAsTold(Move move, String slip, int lap) {
    if (slip.contains("clockwise")) {
      return sow(move, -1, 13, slip.contains("no store") ? 1 : 0, -1, 0);
    }
    if (slip.contains("was left in")) {
      return sow(move, 1, -1, 0, 0, 1);
    }
    int seeds = slip.contains("skipped") ? 0 : slip.contains("twice") ? 2 : 1;
    return sow(move, 1, cells(slip).get(0), seeds, slip.contains("every lap") ? -1 : lap, 0);
  }
}
