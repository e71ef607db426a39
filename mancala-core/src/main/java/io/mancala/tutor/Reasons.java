package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.text.UserText;
import io.mancala.tutor.Gain.Way;
import io.mancala.tutor.Reason.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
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
  static List<Reason> of(Game game, Plan plan, Map<Move, Figure> costs, Searches searches) {
    Move move = plan.moves.get(0);
    List<Move> rivals = new ArrayList<>(costs.keySet());
    rivals.sort(Comparator.comparingInt(rival -> -rival.after().store(move.side())));
    Contrast contrast = new Contrast(game, plan, searches, PERCENT / game.legalMoves().size());
    Optional<Reason> cause =
        rivals.stream()
            .map(
                rival ->
                    contrast.cause(rival, Objects.requireNonNull(costs.get(rival)).seeds(), rivals))
            .filter(Optional::isPresent)
            .findFirst()
            .map(gain -> of(gain.get()));
    int least = costs.values().stream().mapToInt(cost -> (cost.seeds() + 3) / 4).min().orElse(0);
    List<Reason> reasons = new ArrayList<>();
    deeds(plan.moves, rivals).filter(deed -> weight(deed) >= least).forEach(reasons::add);
    cause.filter(reason -> !reasons.contains(reason)).ifPresent(reasons::add);
    reasons.sort(Comparator.comparingInt(reason -> -weight(reason)));
    if (game.legalMoves().size() == 1) {
      reasons.add(new Reason(Kind.ONLY_MOVE, move, 0, "only-move"));
    } else if (reasons.isEmpty() || rivals.isEmpty()) {
      reasons.add(outOfSight(plan, rivals, costs, contrast.best(plan.moves)));
    }
    Gain reply =
        Gain.along(
            Lines.firstTurns(contrast.best(plan.moves), 2), Way.CAPTURE, move.side().opponent());
    if (reply.seeds > 1
        && !Lines.last(plan.moves).earnsExtraMove()
        && reply.turn.size() <= LONGEST_TOLD) {
      reasons.add(
          new Reason(Kind.ALLOWS_CAPTURE, reply.turn, reply.seeds, "allows-capture", move.side()));
    }
    String sureness =
        Lines.last(plan.moves).after().isOver()
            ? "final."
            : plan.margin.isExact() ? "proven." : "seems.";
    String outlook = sureness + result(plan.margin.leadOf(move.side()));
    reasons.add(new Reason(Kind.OUTLOOK, move, plan.margin.seeds(), outlook));
    return reasons;
  }

  private static String result(int lead) {
    return lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
  }

  private static int weight(Reason reason) {
    return switch (reason.kind()) {
      case EXTRA_MOVE, SWAP -> EXTRA_MOVE;
      case KEEPS_SEEDS, FEEDS -> 0;
      // What a move does says more than what another would allow.
      case AVOIDS_CAPTURE, AVOIDS_LOSS -> reason.seeds() / 2;
      default -> reason.seeds();
    };
  }

  /** Says what is known of a move whose gain no simple cause shows. */
  private static Reason outOfSight(
      Plan plan, List<Move> rivals, Map<Move, Figure> costs, List<Move> line) {
    Move move = plan.moves.get(0);
    if (rivals.isEmpty()) {
      return new Reason(
          Kind.AS_GOOD, move, 0, plan.margin.isExact() ? "as-good.proven" : "as-good.seems");
    }
    Move rival = rivals.get(0);
    Figure cost = Objects.requireNonNull(costs.get(rival));
    int own = plan.margin.leadOf(move.side());
    int lead = own - cost.seeds();
    int margin = move.side() == Side.SOUTH ? lead : -lead;
    return cost.isExact() && own >= 0
        ? new Reason(Kind.OTHER_IS_WORSE, rival, margin, "other." + result(lead))
        : farAhead(rival, cost.seeds(), line);
  }

  static Reason farAhead(Move worse, int cost, List<Move> line) {
    Message opening = Lines.said(Lines.firstTurns(line, LONGEST_TOLD));
    return new Reason(Kind.OTHER_LOOKS_WORSE, worse, cost, "far-ahead", "line", opening);
  }

  /** Returns the weightiest thing that a move does. */
  static Optional<Reason> deed(Move move) {
    return deeds(List.of(move), List.of()).min(Comparator.comparingInt(deed -> -weight(deed)));
  }

  /** Returns what a turn does more of than any rival can. */
  private static Stream<Reason> deeds(List<Move> turn, List<Move> rivals) {
    Move move = turn.get(0);
    if (move.pit() == Move.SWAP) {
      return Stream.of(new Reason(Kind.SWAP, move, 0, "swap"));
    }
    Map<Gain, Integer> gains = new LinkedHashMap<>();
    Gain.NEAR.stream()
        .map(way -> Gain.along(turn, way, move.side()))
        .filter(own -> own.way == Way.SEEDS ? turn.size() == 1 : own.seeds > 1)
        .filter(own -> rivals.stream().allMatch(rival -> own.mostIn(List.of(rival)) < own.seeds))
        .forEach(own -> gains.put(own, own.seeds));

    Stream<Function<Move, Optional<Reason>>> facts =
        Stream.of(Reasons::extraMove, Reasons::stopsThreat, Reasons::sows);
    Stream<Optional<Reason>> unique =
        facts.map(
            fact ->
                fact.apply(move)
                    .filter(own -> rivals.stream().map(fact).noneMatch(Optional::isPresent)));
    return Stream.concat(Stream.of(Gain.simplest(gains, 1).map(Reasons::of)), unique)
        .filter(Optional::isPresent)
        .map(Optional::get);
  }

  /** Returns a gain as a reason to play the move that wins it, or not the one that allows it. */
  static Reason of(Gain gain) {
    Move move = gain.line.get(0);
    Move last = Lines.last(gain.line);
    boolean isTold = gain.isAtOnce() && gain.line.size() <= LONGEST_TOLD;
    if (gain.way == Way.PIT) {
      return new Reason(Kind.KEEPS_MOVES, last, gain.seeds, "keeps-moves");
    }
    if (gain.side != move.side()) {
      boolean isLater = gain.way == Way.CAPTURE && Lines.turns(gain.line).size() > 2;
      Kind kind = gain.way == Way.CAPTURE ? Kind.AVOIDS_CAPTURE : Kind.AVOIDS_LOSS;
      return new Reason(
          kind, move, gain.seeds, "avoids-" + UserText.code(gain.way) + (isLater ? ".later" : ""));
    }
    if (gain.way == Way.CAPTURE) {
      return gain.line.size() <= 2
          ? new Reason(
              Kind.CAPTURE, last, gain.seeds, last.equals(move) ? "capture" : "capture.later")
          : new Reason(Kind.MAKES_THREAT, last, gain.seeds, "makes-threat");
    }
    if (gain.way == Way.CHAIN && gain.isAtOnce()) {
      return new Reason(
          Kind.CHAIN, gain.line, gain.seeds, isTold ? "chain" : "chain.long", move.side());
    }
    if (gain.way == Way.LEFTOVERS && isTold) {
      boolean isShared = Gain.along(gain.line, gain.way, gain.side.opponent()).seeds > 0;
      String key = (last.equals(move) ? "ends." : "ends-later.") + (isShared ? "each" : "you");
      return new Reason(Kind.ENDS_GAME, gain.line, last.after().store(gain.side), key, move.side());
    }
    if (last.equals(move)) {
      return new Reason(
          Kind.BANKS, move, Gain.along(gain.line, gain.way, gain.side).seeds, "banks");
    }
    String key = gain.outlasts() ? "starves" : "wins-" + UserText.code(gain.way);
    return new Reason(Kind.WINS_SEEDS, move, gain.seeds, key);
  }

  static Optional<Reason> extraMove(Move move) {
    String key =
        move.landing().filter(Cell::isStore).isPresent() ? "extra-move.store" : "extra-move";
    return Optional.of(move)
        .filter(Move::earnsExtraMove)
        .map(any -> new Reason(Kind.EXTRA_MOVE, move, move.before().seeds(Gain.pit(move)), key));
  }

  /** A threat is met if at most half as much can then be captured. */
  private static Optional<Reason> stopsThreat(Move move) {
    Side opponent = move.side().opponent();
    List<List<Move>> ways = Lines.ways(Lines.options(opponent, move.before()));
    ways.removeIf(way -> way.size() > LONGEST_TOLD);
    Gain threat = Gain.largest(ways.stream(), Way.CAPTURE, opponent).orElse(null);
    if (threat == null || threat.seeds <= 1) {
      return Optional.empty();
    }
    int left = Gain.mostInTurn(Lines.options(opponent, move.after()), Way.CAPTURE, opponent);
    return threat.seeds > 2 * left
        ? Optional.of(
            new Reason(Kind.MEETS_THREAT, threat.line, threat.seeds, "meets-threat", move.side()))
        : Optional.empty();
  }

  /** Says where the seeds go, if they only move along the mover's row or into the other. */
  private static Optional<Reason> sows(Move move) {
    if (move.pit() == Move.SWAP || move.after().seedsInPlay() != move.before().seedsInPlay()) {
      return Optional.empty();
    }
    Side opponent = move.side().opponent();
    int fed =
        IntStream.rangeClosed(1, move.before().rules().layout().ownPits())
            .map(pit -> move.after().seeds(opponent, pit) - move.before().seeds(opponent, pit))
            .sum();
    return fed == 0
        ? Optional.of(
            new Reason(Kind.KEEPS_SEEDS, move, move.before().seeds(Gain.pit(move)), "keeps-seeds"))
        : Optional.of(new Reason(Kind.FEEDS, move, fed, "feeds")).filter(any -> fed > 0);
  }
}
