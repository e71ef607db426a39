package io.mancala.referee.slips;

import io.mancala.Cell;
import io.mancala.Hand;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Step;
import io.mancala.StepFrame;
import io.mancala.Trait;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what would turn a move into a claimed board. The rules' own routine plays each slip, so any
 * relay or capture that follows is the game's own. Every cause gives the claimed board exactly.
 */
public final class Slips {
  /** A longer move is not made by hand. */
  private static final int MOST_STEPS = 600;

  private final Move move;
  private final Ruleset rules;
  private final int[] claimed;

  /** What a true hand does. */
  private final Played truly;

  /** The causes that are one slip, and those that need something more to be told. */
  private final Set<Message> simple = new LinkedHashSet<>();

  private final Set<Message> twofold = new LinkedHashSet<>();

  private Slips(Move move, int[] claimed) {
    this.move = move;
    this.claimed = claimed;
    rules = move.before().rules();
    truly = new Played(move.frames());
  }

  /** Returns the simplest explanations of a board that has the right number of seeds. */
  public static List<Message> of(Move move, int[] claimed) {
    if (move.steps().size() > MOST_STEPS) {
      return otherMoves(move, claimed);
    }
    Slips slips = new Slips(move, claimed);
    slips.simple.addAll(otherMoves(move, claimed));
    if (slips.isGatheredOtherwise()) {
      slips.simple.add(Message.of("slip.leftovers"));
    } else if (move.pit() != Move.SWAP) {
      slips.tryCaptures();
      slips.trySowings();
      slips.tryMisplacedSeeds();
    }
    return List.copyOf(slips.simple.isEmpty() ? slips.twofold : slips.simple);
  }

  private static List<Message> otherMoves(Move move, int[] claimed) {
    return move.before().legalMoves().stream()
        .map(move.before()::preview)
        .filter(
            other ->
                Arrays.equals(claimed, other.after().counts())
                    || Arrays.equals(claimed, other.countsBeforeSweep()))
        .map(other -> Message.of("slip.other-move", "move", other, "said", move))
        .collect(Collectors.toList());
  }

  /** Returns whether the move ends the game, and only the seeds left over are claimed wrongly. */
  private boolean isGatheredOtherwise() {
    int[] unswept = move.countsBeforeSweep();
    return move.after().isOver()
        && IntStream.range(0, claimed.length)
            .allMatch(
                at -> Cell.at(at, rules).isStore() ? claimed[at] >= unswept[at] : claimed[at] == 0);
  }

  /** Compares what was taken after a true sowing with what should have been. */
  private void tryCaptures() {
    List<Cell> taken = truly.taken();
    if (taken == null) {
      return;
    }
    List<Cell> extra = new ArrayList<>(taken);
    extra.removeAll(truly.captured);
    List<Cell> missed = new ArrayList<>(truly.captured);
    missed.removeAll(taken);
    if (!extra.isEmpty() && missed.isEmpty()) {
      simple.add(told(extra, pits -> Message.of("slip.capture-taken", "cell", pits)));
    } else if (extra.isEmpty() && !missed.isEmpty()) {
      // A capture that is missed whole is known by the opponent's pits.
      List<Cell> named = taken.isEmpty() ? across(missed) : missed;
      simple.add(Message.of("slip.capture-missed", "cell", Message.joined("mismatch.and", named)));
    }
  }

  /**
   * Tells a capture by the opponent's pits, and then names those of the mover that went with them.
   */
  private Message told(List<Cell> pits, UnaryOperator<Message> capture) {
    Message told = capture.apply(Message.joined("mismatch.and", across(pits)));
    List<Cell> own = new ArrayList<>(pits);
    own.removeAll(across(pits));
    return own.isEmpty()
        ? told
        : Message.of("slip.with-own", "slip", told, "cell", Message.joined("mismatch.and", own));
  }

  /** Returns those of some pits that are the opponent's, or all of them if none is. */
  private List<Cell> across(List<Cell> pits) {
    List<Cell> across = new ArrayList<>(pits);
    across.removeIf(pit -> pit.side() == move.side());
    across.sort(Comparator.comparingInt(Cell::pit));
    return across.isEmpty() ? pits : across;
  }

  private void trySowings() {
    List<Step> due = new ArrayList<>();
    move.framesBy(
        (step, held) -> {
          due.add(step);
          return step.seeds();
        },
        false);
    for (Slip slip : Slip.values()) {
      for (int number = 0; number < due.size(); number++) {
        if (slip.kind == due.get(number).kind()) {
          tryHand(slip.atStep(number), false, UserText.code(slip), due.get(number).cell());
        }
      }
    }
    // Someone who has the route wrong makes the same slip on every lap.
    for (int at = 0; at < claimed.length && simple.isEmpty() && twofold.isEmpty(); at++) {
      for (Slip slip : List.of(Slip.SKIPPED, Slip.SOWN)) {
        Cell cell = Cell.at(at, rules);
        tryHand(slip.atCell(cell), false, UserText.code(slip) + ".always", cell);
      }
    }
    if (rules.traits().has(Trait.BOTH_WAYS)) {
      // There the wrong way round is another move.
      return;
    }
    Cell start = Cell.pitOf(move.side(), move.pit());
    tryHand((step, held) -> step.seeds(), true, "clockwise", start);
    if (simple.isEmpty() && twofold.isEmpty()) {
      tryHand((step, held) -> Math.max(1, step.seeds()), true, "clockwise.everywhere", start);
    }
  }

  private void tryHand(Hand hand, boolean reversed, String name, Cell where) {
    List<StepFrame> frames = move.framesBy(hand, reversed);
    Played played = new Played(frames);
    Message slip = Message.of("slip." + name, "cell", where);
    tryStopping(frames, slip);
    if (!played.isWhole || Arrays.equals(played.sown, truly.sown)) {
      return;
    }

    boolean followsRules = Arrays.equals(claimed, frames.get(frames.size() - 1).counts());
    List<Cell> taken = followsRules ? played.captured : played.taken();
    if (taken != null && taken.isEmpty()) {
      simple.add(slip);
    } else if (taken != null) {
      twofold.add(told(taken, pits -> Message.of("slip.then-capture", "slip", slip, "cell", pits)));
    }
  }

  /** A player who slips may also not know that the sowing goes on. */
  private void tryStopping(List<StepFrame> frames, Message slip) {
    IntStream.range(1, frames.size())
        .filter(at -> frames.get(at).step().kind() == Step.Kind.LIFT)
        .limit(1)
        .filter(at -> Arrays.equals(claimed, frames.get(at - 1).counts()))
        .mapToObj(at -> frames.get(at).step().cell())
        .forEach(cell -> twofold.add(Message.of("slip.then-stopped", "slip", slip, "cell", cell)));
  }

  /** One seed lies in a cell beside its own, and the rest of the move touches neither. */
  private void tryMisplacedSeeds() {
    List<Step> steps = move.steps();
    Set<Cell> emptiedLater = new HashSet<>();
    for (int at = steps.size() - 1; at >= 0 && simple.isEmpty(); at--) {
      Step step = steps.get(at);
      if (step.kind() == Step.Kind.LIFT || step.kind() == Step.Kind.CAPTURE) {
        emptiedLater.add(step.cell());
      } else if (step.kind() == Step.Kind.DROP && !emptiedLater.contains(step.cell())) {
        int cell = step.cell().index(rules);
        for (int beside : new int[] {cell - 1, cell + 1, 2 * rules.pits() - cell}) {
          Cell other = Cell.at(Math.floorMod(beside, claimed.length), rules);
          int[] moved = move.countsBeforeSweep();
          moved[cell]--;
          moved[other.index(rules)]++;
          boolean bothStores = step.cell().isStore() && other.isStore();
          if (Arrays.equals(moved, claimed) && !emptiedLater.contains(other) && !bothStores) {
            simple.add(Message.of("slip.misplaced", "cell", step.cell(), "other", other));
          }
        }
      }
    }
  }

  /** What a hand has done: the board after its last seed, and what the rules then capture. */
  private final class Played {
    final List<Cell> captured = new ArrayList<>();
    int[] sown = move.before().counts();
    boolean isWhole;
    private Cell last = Cell.storeOf(move.side());

    Played(List<StepFrame> frames) {
      for (StepFrame frame : frames) {
        Cell cell = frame.step().cell();
        boolean captures = frame.step().kind() == Step.Kind.CAPTURE;
        // What falls into a pit that stays marked is collected as a part of the sowing.
        if (frame.step().kind() == Step.Kind.DROP
            || (captures && move.before().isMarked(cell) && move.after().isMarked(cell))) {
          last = cell;
          sown = frame.counts();
          captured.clear();
        } else if (captures) {
          captured.add(cell);
        }
        isWhole = frame.hand() == 0 && frames.size() < Hand.MAX_STEPS;
      }
    }

    /**
     * Returns the pits that the claim has emptied into the mover's store after this sowing; null if
     * it differs otherwise, or nobody could take that for a capture by the last seed.
     */
    @Nullable List<Cell> taken() {
      List<Cell> taken = new ArrayList<>();
      for (int at = 0; at < sown.length; at++) {
        Cell cell = Cell.at(at, rules);
        if (sown[at] != claimed[at] && !cell.equals(Cell.storeOf(move.side()))) {
          if (claimed[at] != 0 || cell.isStore()) {
            return null;
          }
          taken.add(cell);
        }
      }
      boolean isLikely =
          taken.isEmpty()
              || taken.contains(last)
              || captured.containsAll(taken)
              || (!last.isStore()
                  && taken.equals(List.of(Cell.at(2 * rules.pits() - last.index(rules), rules))));
      return isLikely ? taken : null;
    }
  }
}
