package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts what a turn does, and what sets it apart from its rivals, as reasons to play it. */
final class Reasons {
  /** A longer run of moves is too hard to follow in words. */
  private static final int LONGEST_TOLD = 3;

  /** An extra move is told before a gain of up to so many seeds. */
  private static final int EXTRA_MOVE = 4;

  /** The share of a hint's budget for comparing its moves. */
  private static final double PERCENT = 12;

  private Reasons() {}

  /** Returns at least one reason, then any capture that the turn allows, then the outlook. */
  static List<Reason> of(Game game, Plan plan, Map<Integer, Figure> costs, Searches searches) {
    Move move = plan.moves.get(0);
    List<Move> rivals = costs.keySet().stream().map(game::preview).collect(Collectors.toList());
    rivals.sort(Comparator.comparingInt(rival -> -banked(rival)));
    Contrast contrast = new Contrast(game, plan, searches, PERCENT / game.legalMoves().size());
    Optional<Reason> cause = Optional.empty();
    for (Move rival : rivals) {
      Figure cost = Objects.requireNonNull(costs.get(rival.pit()));
      cause =
          cause.isPresent()
              ? cause
              : contrast.cause(rival, cost.seeds(), rivals).map(why -> why.reason);
    }
    int least = costs.values().stream().mapToInt(cost -> (cost.seeds() + 3) / 4).min().orElse(0);
    List<Reason> reasons = new ArrayList<>();
    deeds(plan.moves, rivals).filter(deed -> weight(deed) >= least).forEach(reasons::add);
    cause.filter(reason -> !reasons.contains(reason)).ifPresent(reasons::add);
    reasons.sort(Comparator.comparingInt(reason -> -weight(reason)));
    if (game.legalMoves().size() == 1) {
      reasons.add(new Reason(Reason.Kind.ONLY_MOVE, move, 0, "only-move"));
    } else if (reasons.isEmpty()) {
      reasons.add(outOfSight(plan, rivals, costs, contrast.best(plan.moves)));
    }
    Gain reply =
        Gain.along(
            Lines.firstTurns(contrast.best(plan.moves), 2),
            Gain.Way.CAPTURE,
            move.side().opponent());
    if (reply.seeds > 1 && reply.turn.size() <= LONGEST_TOLD) {
      reasons.add(
          new Reason(
              Reason.Kind.ALLOWS_CAPTURE, reply.turn, reply.seeds, "allows-capture", move.side()));
    }
    String sureness =
        Lines.last(plan.moves).after().isOver()
            ? "final."
            : plan.margin.isExact() ? "proven." : "seems.";
    reasons.add(
        new Reason(
            Reason.Kind.OUTLOOK,
            move,
            plan.margin.seeds(),
            sureness + result(plan.margin.leadOf(move.side()))));
    return reasons;
  }

  private static String result(int lead) {
    return lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
  }

  private static int weight(Reason reason) {
    return switch (reason.kind()) {
      case EXTRA_MOVE, SWAP -> EXTRA_MOVE;
      case KEEPS_SEEDS, FEEDS -> 0;
      default -> reason.seeds();
    };
  }

  /** Says what is known of a move whose gain no simple cause shows. */
  private static Reason outOfSight(
      Plan plan, List<Move> rivals, Map<Integer, Figure> costs, List<Move> line) {
    Move move = plan.moves.get(0);
    if (rivals.isEmpty()) {
      return new Reason(
          Reason.Kind.AS_GOOD, move, 0, plan.margin.isExact() ? "as-good.proven" : "as-good.seems");
    }
    Figure cost = Objects.requireNonNull(costs.get(rivals.get(0).pit()));
    int own = plan.margin.leadOf(move.side());
    int lead = own - cost.seeds();
    return cost.isExact() && own >= 0
        ? new Reason(
            Reason.Kind.OTHER_IS_WORSE,
            rivals.get(0),
            move.side() == Side.SOUTH ? lead : -lead,
            "other." + result(lead))
        : farAhead(rivals.get(0), cost.seeds(), line);
  }

  static Reason farAhead(Move worse, int cost, List<Move> line) {
    return new Reason(
        Reason.Kind.OTHER_LOOKS_WORSE,
        List.of(worse),
        cost,
        "far-ahead",
        worse.side(),
        "line",
        Lines.text(Lines.firstTurns(line, LONGEST_TOLD)));
  }

  /** Returns the weightiest thing that a move does. */
  static Optional<Reason> deed(Move move) {
    return deeds(List.of(move), List.of()).min(Comparator.comparingInt(deed -> -weight(deed)));
  }

  /** Returns what a turn does more of than any rival can. */
  private static Stream<Reason> deeds(List<Move> turn, List<Move> rivals) {
    Move move = turn.get(0);
    if (move.pit() == Move.SWAP) {
      return Stream.of(new Reason(Reason.Kind.SWAP, move, 0, "swap"));
    }
    Map<Gain, Integer> gains = new LinkedHashMap<>();
    Stream.of(Gain.Way.values())
        .map(way -> Gain.along(turn, way, move.side()))
        .filter(own -> own.way == Gain.Way.SEEDS ? turn.size() == 1 : own.seeds > 1)
        .filter(own -> rivals.stream().allMatch(rival -> own.mostIn(List.of(rival)) < own.seeds))
        .forEach(own -> gains.put(own, own.seeds));
    Stream<Reason> gain =
        Gain.simplest(gains, 1).map(Reasons::of).map(Stream::of).orElseGet(Stream::empty);
    List<Function<Move, Optional<Reason>>> facts =
        List.of(Reasons::extraMove, Reasons::stopsThreat, Reasons::keepsSeeds);
    Stream<Reason> others =
        facts.stream()
            .filter(fact -> rivals.stream().noneMatch(rival -> fact.apply(rival).isPresent()))
            .flatMap(fact -> fact.apply(move).map(Stream::of).orElseGet(Stream::empty));
    Stream<Reason> feeds =
        Stream.of(new Reason(Reason.Kind.FEEDS, move, fed(move), "feeds"))
            .filter(reason -> reason.seeds() > 0 && rivals.isEmpty());
    return Stream.concat(Stream.concat(gain, others), feeds);
  }

  /** Returns a gain as a reason to play the move that wins it, or not the one that allows it. */
  static Reason of(Gain gain) {
    Move move = gain.line.get(0);
    Move last = Lines.last(gain.line);
    boolean isTold = gain.isAtOnce() && gain.line.size() <= LONGEST_TOLD;
    if (gain.side != move.side()) {
      return gain.way == Gain.Way.CAPTURE
          ? new Reason(Reason.Kind.AVOIDS_CAPTURE, move, gain.seeds, "avoids-capture")
          : new Reason(
              Reason.Kind.AVOIDS_LOSS, move, gain.seeds, "avoids-" + UserText.code(gain.way));
    }
    if (gain.way == Gain.Way.CAPTURE) {
      return gain.line.size() <= 2
          ? new Reason(
              Reason.Kind.CAPTURE, last, gain.seeds, last == move ? "capture" : "capture.later")
          : new Reason(Reason.Kind.MAKES_THREAT, last, gain.seeds, "makes-threat");
    }
    if (gain.way == Gain.Way.CHAIN && gain.isAtOnce()) {
      return new Reason(
          Reason.Kind.CHAIN, gain.line, gain.seeds, isTold ? "chain" : "chain.long", move.side());
    }
    if (gain.way == Gain.Way.LEFTOVERS && isTold) {
      boolean isShared = Gain.along(gain.line, gain.way, gain.side.opponent()).seeds > 0;
      String key = (last == move ? "ends." : "ends-later.") + (isShared ? "each" : "you");
      return new Reason(
          Reason.Kind.ENDS_GAME, gain.line, last.after().store(gain.side), key, move.side());
    }
    return last == move
        ? new Reason(Reason.Kind.BANKS, move, banked(move), "banks")
        : new Reason(
            Reason.Kind.WINS_SEEDS,
            move,
            gain.seeds,
            gain.outlasts() ? "starves" : "wins-" + UserText.code(gain.way));
  }

  static Optional<Reason> extraMove(Move move) {
    if (!move.earnsExtraMove()) {
      return Optional.empty();
    }
    boolean inStore = move.landing().equals(Optional.of(Cell.storeOf(move.side())));
    int seeds = move.before().seeds(move.side(), Move.pitNumber(move.pit()));
    return Optional.of(
        new Reason(
            Reason.Kind.EXTRA_MOVE, move, seeds, inStore ? "extra-move.store" : "extra-move"));
  }

  /** A threat is met if at most half as much can then be captured. */
  private static Optional<Reason> stopsThreat(Move move) {
    Side opponent = move.side().opponent();
    int left = threat(move.after(), opponent).map(gain -> gain.seeds).orElse(0);
    return threat(move.before(), opponent)
        .filter(gain -> gain.seeds > Math.max(1, 2 * left) && gain.line.size() <= LONGEST_TOLD)
        .map(
            gain ->
                new Reason(
                    Reason.Kind.MEETS_THREAT, gain.line, gain.seeds, "meets-threat", move.side()));
  }

  private static Optional<Gain> threat(Position position, Side side) {
    return Lines.turnedTo(side, position)
        .flatMap(turned -> Gain.inTurn(Lines.options(turned), Gain.Way.CAPTURE, side));
  }

  private static Optional<Reason> keepsSeeds(Move move) {
    boolean keeps =
        move.pit() != Move.SWAP
            && fed(move) == 0
            && move.after().seedsInPlay() == move.before().seedsInPlay();
    return Optional.of(move)
        .filter(any -> keeps)
        .map(
            any ->
                new Reason(
                    Reason.Kind.KEEPS_SEEDS,
                    move,
                    move.before().seeds(move.side(), Move.pitNumber(move.pit())),
                    "keeps-seeds"));
  }

  private static int banked(Move move) {
    return move.after().store(move.side()) - move.before().store(move.side());
  }

  /** Returns how many more seeds a move leaves in the opponent's pits. */
  private static int fed(Move move) {
    Side opponent = move.side().opponent();
    return IntStream.rangeClosed(1, move.before().rules().layout().ownPits())
        .map(pit -> move.after().seeds(opponent, pit) - move.before().seeds(opponent, pit))
        .sum();
  }
}
