package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.internal.Lent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds what can truly be said for a planned turn. Every fact is read off moves that were really
 * played out, and a capture is a threat only if a search would choose it.
 */
final class Reasons {
  /** The share of the budget for each of at most five searches. */
  private static final int PERCENT = 4;

  private final Game game;
  private final Plan plan;
  private final Searches searches;
  private final Move move;
  private final List<Integer> pit;
  private final Side mover;
  private final List<Reason> found = new ArrayList<>();

  private Reasons(Game game, Plan plan, Searches searches) {
    this.game = game;
    this.plan = plan;
    this.searches = searches;
    move = plan.moves.get(0);
    pit = List.of(move.pit());
    mover = move.side();
  }

  static List<Reason> of(Game game, Plan plan, Searches searches) {
    return new Reasons(game, plan, searches).find();
  }

  private List<Reason> find() {
    Move last = plan.moves.get(plan.moves.size() - 1);
    String ends = plan.moves.size() == 1 ? "ends." : "ends-later.";
    last.outcome()
        .ifPresent(
            end ->
                add(
                    Reason.Kind.ENDS_GAME,
                    Plan.pits(plan.moves),
                    end.score(mover),
                    ends + gatherer(last)));
    if (game.legalMoves().size() == 1) {
      add(Reason.Kind.ONLY_MOVE, pit, 0, "only-move");
    }
    Plan reply = null;
    if (move.pit() == Move.SWAP) {
      add(Reason.Kind.SWAP, pit, 0, "swap");
    } else {
      gains();
      boolean passes = plan.end().isToMove(mover.opponent()) && !searches.isSpent();
      reply = passes ? searches.plan(plan.playedIn(game), PERCENT) : null;
    }
    if (reply != null) {
      threats(reply);
    }
    if (found.isEmpty() && (reply == null || !avoids(reply))) {
      quiet();
    }
    if (reply != null && reply.captured() > 1) {
      add(Reason.Kind.ALLOWS_CAPTURE, reply, "allows-capture");
    }
    int lead = plan.margin.leadOf(mover);
    add(
        Reason.Kind.OUTLOOK,
        pit,
        plan.margin.seeds(),
        (plan.margin.isExact() ? "proven." : plan.end().isOver() ? "final." : "seems.")
            + (lead > 0 ? "win" : lead < 0 ? "loss" : "draw"));
    return found;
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
    if (move.captured() > 0) {
      add(Reason.Kind.CAPTURE, pit, move.captured(), "capture");
    }
    if (move.earnsExtraMove()) {
      boolean inStore = move.landing().equals(Optional.of(Cell.storeOf(mover)));
      add(
          Reason.Kind.EXTRA_MOVE,
          pit,
          move.before().seeds(mover, move.pit()),
          inStore ? "extra-move.store" : "extra-move");
    }
    if (plan.moves.size() > 1) {
      add(
          Reason.Kind.CHAIN,
          Plan.pits(plan.moves),
          plan.end().store(mover) - move.before().store(mover),
          "chain");
    }
    for (Move later : plan.moves.subList(1, plan.moves.size())) {
      if (later.captured() > 0) {
        add(Reason.Kind.CAPTURE, List.of(later.pit()), later.captured(), "capture.later");
      }
    }
  }

  private void threats(Plan reply) {
    Plan theirs = ifToMove(move.before(), mover.opponent());
    int possible =
        plan.end().legalMoves().stream()
            .mapToInt(next -> plan.end().preview(next).captured())
            .max()
            .orElse(0);
    if (theirs != null
        && theirs.captured() > Math.max(1, Math.max(possible, reply.captured()))
        && !stillWorks(theirs)
        && theirs.margin.leadOf(mover) < reply.margin.leadOf(mover)) {
      add(Reason.Kind.MEETS_THREAT, theirs, "meets-threat");
    }
    Plan own = ifToMove(plan.end(), mover);
    if (own != null
        && own.captured() > Math.max(1, reply.captured())
        && own.margin.leadOf(mover) > reply.margin.leadOf(mover)) {
      add(Reason.Kind.MAKES_THREAT, own, "makes-threat");
    }
  }

  /** Returns whether a threat can be played after the turn, and captures as much. */
  private boolean stillWorks(Plan threat) {
    Position position = plan.end();
    int captured = 0;
    for (Move attack : threat.toCapture()) {
      if (!position.isToMove(attack.side()) || !position.isLegal(attack.pit())) {
        return false;
      }
      captured = position.preview(attack.pit()).captured();
      position = position.play(attack.pit());
    }
    return captured >= threat.captured();
  }

  private @Nullable Plan ifToMove(Position position, Side side) {
    Position turned =
        Lent.model(position).change(position, position, side == Side.SOUTH ? 0 : 1).position;
    return turned == null || searches.isSpent() ? null : searches.plan(Game.from(turned), PERCENT);
  }

  /** Gives as a reason, if it is so, that the next best move would lose more to a capture. */
  private boolean avoids(Plan reply) {
    Map<Integer, Integer> margins = searches.estimate(game, PERCENT);
    int other = margins.keySet().stream().filter(each -> each != move.pit()).iterator().next();
    Game instead = game.play(other);
    Plan punished =
        instead.position().isToMove(mover.opponent()) && !searches.isSpent()
            ? searches.plan(instead, PERCENT)
            : reply;
    boolean worse =
        punished.captured() > Math.max(1, reply.captured())
            && punished.margin.leadOf(mover) < reply.margin.leadOf(mover);
    if (worse) {
      add(Reason.Kind.AVOIDS_CAPTURE, List.of(other), punished.captured(), "avoids-capture");
    }
    return worse;
  }

  private void quiet() {
    Position before = move.before();
    int banked = move.after().store(mover) - before.store(mover);
    int fed = move.after().store(mover.opponent()) - before.store(mover.opponent());
    for (int each = 1; each <= before.rules().pits(); each++) {
      fed += move.after().seeds(mover.opponent(), each) - before.seeds(mover.opponent(), each);
    }
    if (banked > 0) {
      add(Reason.Kind.BANKS, pit, banked, "banks");
    } else if (fed > 0) {
      add(Reason.Kind.FEEDS, pit, fed, "feeds");
    } else {
      add(Reason.Kind.KEEPS_SEEDS, pit, before.seeds(mover, move.pit()), "keeps-seeds");
    }
  }

  private void add(Reason.Kind kind, Plan capture, String key) {
    add(kind, Plan.pits(capture.toCapture()), capture.captured(), key);
  }

  private void add(Reason.Kind kind, List<Integer> pits, int seeds, String key) {
    found.add(new Reason(kind, pits, seeds, key, mover.opponent()));
  }
}
