package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.StepFrame;
import io.mancala.internal.Layout;
import io.mancala.internal.Message;
import io.mancala.internal.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the slips of a hand that would turn a move into a claimed board. Each is a sowing that
 * differs from the true one in one way, followed by any capture at its last seed.
 */
final class Slips {
  /** A longer move is not made by hand. */
  private static final int MOST_STEPS = 600;

  private final Move move;
  private final int[] claimed;
  private final int pits;

  /** The slips that give the board exactly, and those that do with a capture after them. */
  private final Set<Message> exact = new LinkedHashSet<>();

  private final Set<Message> withCapture = new LinkedHashSet<>();

  /** The cells that a lap from the pit played passes over. */
  private final Set<Integer> passed = new TreeSet<>();

  private Slips(Move move, int[] claimed) {
    this.move = move;
    this.claimed = claimed;
    pits = move.before().rules().pits();
  }

  /** Returns the simplest explanations of a board that has the right number of seeds. */
  static List<Message> of(Move move, int[] claimed) {
    Slips slips = new Slips(move, claimed);
    for (int pit : move.before().legalMoves()) {
      Move other = move.before().preview(pit);
      if (Arrays.equals(claimed, other.after().counts())
          || Arrays.equals(claimed, Claims.beforeSweep(other))) {
        slips.exact.add(new Message("slip.other-move", "move", other, "said", move));
      }
    }
    if (slips.isGatheredOtherwise()) {
      slips.exact.add(new Message("slip.leftovers"));
    } else if (move.pit() != Move.SWAP && move.steps().size() <= MOST_STEPS) {
      slips.learnRoute();
      slips.captures();
      slips.sowings();
      slips.misplaced();
    }
    return List.copyOf(slips.exact.isEmpty() ? slips.withCapture : slips.exact);
  }

  /** Compares what was taken after a true sowing with what should have been. */
  private void captures() {
    List<StepFrame> frames = move.frames();
    int last = frames.size() - 1;
    while (last > 0 && frames.get(last).step().kind() != Step.Kind.DROP) {
      last--;
    }
    int[] sown = collected(frames.get(last).counts());
    List<Cell> due = taken(sown, Claims.beforeSweep(move));
    List<Cell> taken = taken(sown, claimed);
    if (due != null
        && taken != null
        && (taken.isEmpty() || isAt(taken, index(frames.get(last).step().cell())))) {
      List<Cell> extra =
          taken.stream().filter(cell -> !due.contains(cell)).collect(Collectors.toList());
      List<Cell> missed =
          due.stream().filter(cell -> !taken.contains(cell)).collect(Collectors.toList());
      if (!extra.isEmpty()) {
        exact.add(new Message("slip.capture-taken", "cell", name(extra)));
      } else if (!missed.isEmpty()) {
        exact.add(new Message("slip.capture-missed", "cell", name(missed)));
      }
    }
  }

  /** Returns whether the move ends the game, and only the seeds left over are claimed wrongly. */
  private boolean isGatheredOtherwise() {
    int[] unswept = Claims.beforeSweep(move);
    return move.after().isOver()
        && IntStream.range(0, claimed.length)
            .allMatch(at -> cell(at).isStore() ? claimed[at] >= unswept[at] : claimed[at] == 0);
  }

  /** Names the pits of a capture. The mover's own go without saying, if there are others. */
  private Object name(List<Cell> taken) {
    boolean across = taken.stream().anyMatch(cell -> cell.side() != move.side());
    return taken.stream()
        .filter(cell -> !across || cell.side() != move.side())
        .map(Object.class::cast)
        .reduce((first, rest) -> new Message("mismatch.and", "first", first, "rest", rest))
        .get();
  }

  private void sowings() {
    List<StepFrame> frames = move.frames();
    boolean relays =
        frames.stream().filter(frame -> frame.step().kind() == Step.Kind.LIFT).count() > 1;
    for (int at = 0; at < frames.size(); at++) {
      StepFrame lifted = frames.get(at);
      if (lifted.step().kind() == Step.Kind.LIFT) {
        int start = index(lifted.step().cell());
        Set<Integer> unsown = unsown(start);
        List<Integer> path = path(start, 1, lifted.hand() + 1, unsown);
        for (int seed = 0; seed < lifted.hand(); seed++) {
          int cell = path.get(seed);
          List<Integer> skipping = new ArrayList<>(path);
          skipping.remove(seed);
          sow(lifted, skipping, relays, "slip.skipped", cell);
          List<Integer> doubling = new ArrayList<>(path);
          doubling.add(seed, cell);
          sow(lifted, doubling, relays, "slip.twice", cell);
        }
        for (int cell : unsown) {
          Set<Integer> others = new HashSet<>(unsown);
          others.remove(cell);
          sow(lifted, path(start, 1, lifted.hand(), others), relays, "slip.sown", cell);
        }
        sow(lifted, path(start, -1, lifted.hand(), unsown), relays, "slip.clockwise", start);
        sow(lifted, path(start, -1, lifted.hand(), Set.of()), relays, "slip.clockwise", start);
        int[] emptied = lifted.counts();
        if (emptied[start] == 0) {
          path.add(0, start);
          sow(lifted, path, relays, "slip.left-behind", start);
        } else {
          emptied[start]--;
          sow(emptied, path, relays, "slip.none-left", start);
        }
        if (at > 0 && Arrays.equals(claimed, frames.get(at - 1).counts())) {
          exact.add(new Message("slip.stopped", "cell", cell(start)));
        }
      }
    }
  }

  /** One seed that was sown lies in a cell beside its own. */
  private void misplaced() {
    int[] actual = Claims.beforeSweep(move);
    for (Step step : move.steps()) {
      int cell = index(step.cell());
      for (int other :
          new int[] {
            Math.floorMod(cell - 1, actual.length),
            (cell + 1) % actual.length,
            step.cell().isStore() ? cell : 2 * pits - cell
          }) {
        int[] moved = actual.clone();
        moved[cell]--;
        moved[other]++;
        if (step.kind() == Step.Kind.DROP && exact.isEmpty() && Arrays.equals(moved, claimed)) {
          exact.add(new Message("slip.misplaced", "cell", step.cell(), "other", cell(other)));
        }
      }
    }
  }

  /** Learns which cells a lap passes over, as the rules show on a full board. */
  private void learnRoute() {
    int[] counts = new int[claimed.length];
    Arrays.setAll(counts, cell -> cell(cell).isStore() ? 0 : 1);
    counts[index(Cell.pitOf(move.side(), move.pit()))] = 2 * counts.length;
    Position full =
        new Setup(counts, move.side() == Side.SOUTH ? 0 : 1, null, false)
            .under(move.before())
            .position;
    if (full != null && full.isLegal(move.pit())) {
      IntStream.range(0, counts.length).forEach(passed::add);
      full.preview(move.pit()).steps().stream()
          .filter(step -> step.kind() == Step.Kind.DROP)
          .limit(counts.length)
          .forEach(step -> passed.remove(index(step.cell())));
    }
  }

  /** Returns the cells that a lap from any pit passes over. */
  private Set<Integer> unsown(int start) {
    Set<Integer> unsown = new TreeSet<>(passed);
    if (unsown.remove(index(Cell.pitOf(move.side(), move.pit())))) {
      unsown.add(start);
    }
    return unsown;
  }

  private List<Integer> path(int start, int direction, int seeds, Set<Integer> unsown) {
    List<Integer> path = new ArrayList<>();
    for (int cell = start; path.size() < seeds; ) {
      cell = Math.floorMod(cell + direction, claimed.length);
      if (!unsown.contains(cell) || unsown.size() == claimed.length) {
        path.add(cell);
      }
    }
    return path;
  }

  /** Sows a hand along a path, and notes a slip if the board is then the claimed one. */
  private void sow(StepFrame lifted, List<Integer> path, boolean relays, String key, int where) {
    int start = index(lifted.step().cell());
    List<Integer> sown = path.subList(0, lifted.hand());
    if (!sown.equals(path(start, 1, lifted.hand(), unsown(start)))) {
      sow(lifted.counts(), sown, relays, key, where);
    }
  }

  private void sow(int[] counts, List<Integer> path, boolean relays, String key, int where) {
    int last = drop(counts, path);
    for (int lifts = 0;
        relays && lifts < MOST_STEPS && !cell(last).isStore() && counts[last] > 1;
        lifts++) {
      int hand = counts[last];
      counts[last] = 0;
      last = drop(counts, path(last, key.equals("slip.clockwise") ? -1 : 1, hand, unsown(last)));
    }
    int[] sown = collected(counts);
    Message slip = new Message(key, "cell", cell(where));
    List<Cell> taken = taken(sown, claimed);
    Position swept =
        new Setup(sown, move.side() == Side.SOUTH ? 1 : 0, null, false)
            .under(move.before())
            .position;

    if (Arrays.equals(sown, claimed) || (swept != null && Arrays.equals(swept.counts(), claimed))) {
      exact.add(slip);
    } else if (taken != null && isAt(taken, last)) {
      withCapture.add(new Message("slip.then-capture", "slip", slip, "cell", name(taken)));
    }
  }

  private static int drop(int[] counts, List<Integer> path) {
    path.forEach(cell -> counts[cell]++);
    return path.get(path.size() - 1);
  }

  /** Gives what fell into a marked pit, such as a tuzdyk, to the player opposite. */
  private int[] collected(int[] counts) {
    for (int at = 0; at < counts.length; at++) {
      Cell cell = cell(at);
      if (!cell.isStore() && move.before().isMarked(cell.side(), cell.pit())) {
        counts[index(Cell.storeOf(cell.side().opponent()))] += counts[at];
        counts[at] = 0;
      }
    }
    return counts;
  }

  /** Returns the pits that were emptied into the mover's store, if that is all that changed. */
  private @Nullable List<Cell> taken(int[] before, int[] after) {
    List<Cell> taken = new ArrayList<>();
    for (int at = 0; at < before.length; at++) {
      if (before[at] != after[at] && at != index(Cell.storeOf(move.side()))) {
        if (after[at] != 0 || cell(at).isStore()) {
          return null;
        }
        taken.add(cell(at));
      }
    }
    return taken;
  }

  /** Returns whether a capture is one that a last seed could be thought to make. */
  private boolean isAt(List<Cell> taken, int last) {
    return !cell(last).isStore()
        && (taken.contains(cell(last)) || taken.equals(List.of(cell(2 * pits - last))));
  }

  private Cell cell(int index) {
    return Mismatch.cell(pits, index);
  }

  private int index(Cell cell) {
    int side = cell.side() == Side.SOUTH ? 0 : 1;
    return cell.isStore() ? Layout.store(pits, side) : Layout.pit(pits, side, cell.pit());
  }
}
