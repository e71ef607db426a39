package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds what sets a planned turn apart from its rivals, the moves that are not as good. A reason is
 * read off moves that were really played out, and no rival has as much of it. A capture is a threat
 * only if a search would choose it.
 */
final class Reasons {
  /** The share of the budget for each of at most four searches. */
  private static final int PERCENT = 3;

  /** A longer run of moves is too hard to follow in words. */
  private static final int LONGEST_TOLD = 3;

  private final Game game;
  private final Plan plan;
  private final Searches searches;
  private final Move move;
  private final List<Integer> pit;
  private final Side mover;

  /** South's margin after each rival. */
  private final Map<Integer, Figure> margins;

  /** The most tempting first: by the seeds that it wins at once, then by what it is worth. */
  private final List<Move> rivals;

  private final List<Reason> found = new ArrayList<>();

  private Reasons(Game game, Plan plan, Map<Integer, Figure> margins, Searches searches) {
    this.game = game;
    this.plan = plan;
    this.margins = margins;
    this.searches = searches;
    move = plan.moves.get(0);
    pit = List.of(move.pit());
    mover = move.side();
    rivals = margins.keySet().stream().sorted().map(game::preview).collect(Collectors.toList());
    rivals.sort(
        Comparator.<Move>comparingInt(rival -> -banked(rival))
            .thenComparing(rival -> !rival.earnsExtraMove())
            .thenComparingInt(rival -> -margin(rival).leadOf(mover)));
  }

  /** Returns at least one reason, then any capture that the turn allows, then the outlook. */
  static List<Reason> of(Game game, Plan plan, Map<Integer, Figure> rivals, Searches searches) {
    return new Reasons(game, plan, rivals, searches).find();
  }

  private List<Reason> find() {
    ending();
    if (game.legalMoves().size() == 1) {
      add(Reason.Kind.ONLY_MOVE, pit, 0, "only-move");
    }
    Plan reply = null;
    if (move.pit() == Move.SWAP) {
      add(Reason.Kind.SWAP, pit, 0, "swap");
    } else {
      gains();
      boolean passes =
          plan.end().isToMove(mover.opponent())
              && plan.moves.size() <= LONGEST_TOLD
              && !searches.isSpent();
      reply = passes ? searches.plan(plan.playedIn(game), PERCENT) : null;
    }
    if (reply != null) {
      threats(reply);
    }
    if (found.isEmpty()) {
      found.add(lesserReason(reply));
    }
    if (reply != null && reply.captured() > 1 && isTold(reply)) {
      add(Reason.Kind.ALLOWS_CAPTURE, reply, "allows-capture");
    }
    add(
        Reason.Kind.OUTLOOK,
        pit,
        plan.margin.seeds(),
        (plan.margin.isExact() ? "proven." : plan.end().isOver() ? "final." : "seems.")
            + result(plan.margin));
    return found;
  }

  /** Returns the best of the reasons that are given only when there is no other. */
  private Reason lesserReason(@Nullable Plan reply) {
    Reason reason = rivals.isEmpty() || reply == null ? null : avoidsCapture(reply);
    reason = reason != null || rivals.isEmpty() ? reason : quiet();
    reason = reason != null ? reason : worseRival();
    String key = plan.margin.isExact() ? "as-good.proven" : "as-good.seems";
    return reason != null ? reason : reason(Reason.Kind.AS_GOOD, pit, 0, key);
  }

  private String result(Figure margin) {
    int lead = margin.leadOf(mover);
    return lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
  }

  private Figure margin(Move rival) {
    return Objects.requireNonNull(margins.get(rival.pit()));
  }

  /** Returns whether every rival has less than an amount by some measure. */
  private boolean exceeds(int amount, ToIntFunction<Move> measure) {
    return amount > 0 && rivals.stream().allMatch(rival -> measure.applyAsInt(rival) < amount);
  }

  private void ending() {
    Move last = plan.moves.get(plan.moves.size() - 1);
    boolean atOnce = plan.moves.size() == 1;
    if (last.after().isOver()
        && plan.moves.size() <= LONGEST_TOLD
        && rivals.stream()
            .noneMatch(
                rival -> atOnce ? rival.after().isOver() : Turn.startingWith(rival).canEndGame)) {
      add(
          Reason.Kind.ENDS_GAME,
          Plan.pits(plan.moves),
          last.after().store(mover),
          (atOnce ? "ends." : "ends-later.") + gatherer(last));
    }
  }

  private String gatherer(Move last) {
    boolean own = gathers(last, mover);
    if (gathers(last, mover.opponent())) {
      return own ? "each" : "other";
    }
    return own ? "you" : last.after().seedsInPlay() > 0 ? "nobody" : "none";
  }

  private static boolean gathers(Move last, Side side) {
    return last.steps().stream()
        .anyMatch(
            step -> step.kind() == Step.Kind.SWEEP && step.side() == side && step.seeds() > 0);
  }

  private void gains() {
    if (exceeds(move.captured(), Move::captured)) {
      add(Reason.Kind.CAPTURE, pit, move.captured(), "capture");
    }
    if (move.earnsExtraMove() && rivals.stream().noneMatch(Move::earnsExtraMove)) {
      found.add(Reason.extraMove(move));
    }
    int gain = plan.end().store(mover) - move.before().store(mover);
    if (plan.moves.size() > 1 && exceeds(gain, rival -> Turn.startingWith(rival).gain)) {
      add(
          Reason.Kind.CHAIN,
          Plan.pits(plan.moves),
          gain,
          plan.moves.size() <= LONGEST_TOLD ? "chain" : "chain.long");
    }
    if (plan.moves.size() > 1
        && exceeds(plan.moves.get(1).captured(), rival -> Turn.startingWith(rival).capture)) {
      add(
          Reason.Kind.CAPTURE,
          List.of(plan.moves.get(1).pit()),
          plan.moves.get(1).captured(),
          "capture.later");
    }
  }

  private void threats(Plan reply) {
    Plan theirs = ifToMove(move.before(), mover.opponent());
    if (theirs != null
        && theirs.captured() > Math.max(1, Turn.from(plan.end()).capture)
        && isTold(theirs)
        && theirs.margin.leadOf(mover) < reply.margin.leadOf(mover)
        && rivals.stream().allMatch(rival -> stillWorks(theirs, rival))) {
      add(Reason.Kind.MEETS_THREAT, theirs, "meets-threat");
    }
    Plan own = plan.moves.size() == 1 ? ifToMove(plan.end(), mover) : null;
    if (own != null
        && own.captured() > Math.max(1, reply.captured())
        && isTold(own)
        && own.margin.leadOf(mover) > reply.margin.leadOf(mover)
        && exceeds(own.captured(), this::threatAfter)) {
      add(Reason.Kind.MAKES_THREAT, own, "makes-threat");
    }
  }

  private static boolean isTold(Plan capture) {
    return capture.toCapture().size() <= LONGEST_TOLD;
  }

  private int threatAfter(Move rival) {
    Position turned = turnedTo(mover, rival.after());
    return turned == null ? 0 : Turn.from(turned).capture;
  }

  /** Returns whether a threat can be played after a rival, and captures as much. */
  private boolean stillWorks(Plan threat, Move rival) {
    Position position = turnedTo(mover.opponent(), rival.after());
    int captured = 0;
    for (Move attack : threat.toCapture()) {
      if (position == null
          || !position.isToMove(attack.side())
          || !position.isLegal(attack.pit())) {
        return false;
      }
      captured = position.preview(attack.pit()).captured();
      position = position.play(attack.pit());
    }
    return captured >= threat.captured();
  }

  /** Returns a position as it would be with a side to move; null if it could not be. */
  static @Nullable Position turnedTo(Side side, Position position) {
    return position.isOver()
        ? null
        : position
            .toSetup()
            .withToMove(side)
            .position()
            .filter(turned -> !turned.isOver())
            .orElse(null);
  }

  private @Nullable Plan ifToMove(Position position, Side side) {
    Position turned = turnedTo(side, position);
    return turned == null || searches.isSpent() ? null : searches.plan(Game.from(turned), PERCENT);
  }

  /** Says, if it is so, that the tempting rival would lose more to a capture than this turn can. */
  private @Nullable Reason avoidsCapture(Plan reply) {
    if (!rivals.get(0).after().isToMove(mover.opponent()) || searches.isSpent()) {
      return null;
    }
    int other = rivals.get(0).pit();
    Plan punished = searches.plan(game.play(other), PERCENT);
    boolean holds =
        punished.captured() > Math.max(1, Turn.from(plan.end()).capture)
            && punished.margin.leadOf(mover) < reply.margin.leadOf(mover);
    return holds
        ? reason(Reason.Kind.AVOIDS_CAPTURE, List.of(other), punished.captured(), "avoids-capture")
        : null;
  }

  /** Says what comes of the most tempting rival that is known to be worse. */
  private @Nullable Reason worseRival() {
    for (Move rival : rivals) {
      Figure margin = margin(rival);
      int loss = plan.margin.leadOf(mover) - margin.leadOf(mover);
      if (loss > 0) {
        return (margin.isExact() && plan.margin.isExact())
            ? reason(
                Reason.Kind.OTHER_IS_WORSE,
                List.of(rival.pit()),
                margin.seeds(),
                "other." + result(margin) + (plan.margin.leadOf(mover) < 0 ? ".more" : ""))
            : reason(Reason.Kind.OTHER_LOOKS_WORSE, List.of(rival.pit()), loss, "other.seems");
      }
    }
    return null;
  }

  /** Says where the seeds go, if no rival banks, feeds or keeps as many. */
  private @Nullable Reason quiet() {
    if (!move.after().isOver() && exceeds(banked(move), rival -> Turn.startingWith(rival).gain)) {
      return reason(Reason.Kind.BANKS, pit, banked(move), "banks");
    }
    int fed = fed(move);
    if (exceeds(fed, this::fed) && exceeds(fed, this::sownAcross) && fed == sownAcross(move)) {
      return reason(Reason.Kind.FEEDS, pit, fed, "feeds");
    }
    return keeps(move) && rivals.stream().noneMatch(this::keeps)
        ? reason(
            Reason.Kind.KEEPS_SEEDS,
            pit,
            move.before().seeds(mover, Move.pitNumber(move.pit())),
            "keeps-seeds")
        : null;
  }

  private int banked(Move any) {
    return any.after().store(mover) - any.before().store(mover);
  }

  /** Returns how many more seeds a move leaves in the opponent's pits. */
  private int fed(Move any) {
    return row(any.after(), mover.opponent()) - row(any.before(), mover.opponent());
  }

  private int sownAcross(Move any) {
    return (int)
        any.steps().stream()
            .filter(
                step ->
                    step.kind() == Step.Kind.DROP
                        && !step.cell().isStore()
                        && !step.cell().isNeutral()
                        && step.cell().side() != mover)
            .count();
  }

  private boolean keeps(Move any) {
    return row(any.after(), mover) == row(any.before(), mover) && sownAcross(any) == 0;
  }

  private static int row(Position position, Side side) {
    return Arrays.stream(position.counts(side), 0, position.rules().layout().ownPits()).sum();
  }

  private void add(Reason.Kind kind, Plan capture, String key) {
    add(kind, Plan.pits(capture.toCapture()), capture.captured(), key);
  }

  private void add(Reason.Kind kind, List<Integer> pits, int seeds, String key) {
    found.add(reason(kind, pits, seeds, key));
  }

  private Reason reason(Reason.Kind kind, List<Integer> pits, int seeds, String key) {
    return new Reason(kind, pits, seeds, key, mover.opponent());
  }
}
