package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.solver.Solution;
import io.mancala.solver.search.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Reviews a run of moves from the last one back. A position is worth the better of what followed it
 * and of its best other move, so every swing in the margin is the cost of one move.
 */
final class Reviewer {
  /** After so many positions in a row that the solver could not finish, it is not asked again. */
  static final int PATIENCE = 4;

  /** An estimate that another move is better by no more than this changes nothing. */
  static final int NOISE = 2;

  // The shares of a position's budget.
  private static final int PROOF = 50;
  private static final int ESTIMATE = 28;

  private static final int CONTRAST = 8;

  private final Function<Position, Searches> searchesAt;
  private final List<Game> games;

  // By position: the bounds proven for South's margin, and a perfect move or -1.
  private final Bounds[] known;
  private final int[] perfect;

  /** Takes a game after each move of the run, and first as it was before them. */
  Reviewer(Function<Position, Searches> searchesAt, List<Game> games) {
    this.searchesAt = searchesAt;
    this.games = games;
    known = new Bounds[games.size()];
    perfect = new int[games.size()];
    Arrays.fill(known, new Bounds(-Ruleset.MAX_SEEDS, Ruleset.MAX_SEEDS));
    Arrays.fill(perfect, -1);
  }

  /** Returns the verdict on one move. */
  static ReviewedMove consider(Function<Position, Searches> searchesAt, Game game, int pit) {
    return new Reviewer(searchesAt, List.of(game, game.play(pit)))
        .review(share -> {})
        .moves()
        .get(0);
  }

  Review review(DoubleConsumer progress) {
    prove(done -> progress.accept(done / 2));
    int last = games.size() - 1;
    Game end = games.get(last);
    int guess =
        known[last].isExact()
            ? 0
            : searches(last).estimate(end, ESTIMATE).values().iterator().next();
    Figure after = figure(last, guess);
    ReviewedMove[] reviewed = new ReviewedMove[last];
    for (int at = last - 1; at >= 0; at--) {
      reviewed[at] = judge(at, after);
      int cost = reviewed[at].cost().seeds();
      after = figure(at, after.seeds() + sign(at) * cost);
      progress.accept(1 - at / 2.0 / last);
    }
    return new Review(end, after, Arrays.asList(reviewed), searches(0).isCancelled(), null);
  }

  private void prove(DoubleConsumer progress) {
    int failures = 0;
    for (int at = games.size() - 1; at >= 0 && failures < PATIENCE; at--) {
      Position position = games.get(at).position();
      Solution solution = position.isOver() ? null : searches(at).solve(games.get(at), PROOF);
      if (position.isOver()) {
        known[at] = Bounds.of(position);
      } else if (solution != null) {
        known[at] = new Bounds(solution.lower(), solution.upper());
        perfect[at] = solution.bestMove().orElse(-1);
      }
      failures = known[at].isExact() ? 0 : failures + 1;
      progress.accept(1 - (double) at / games.size());
    }
    for (int at = 0; at < games.size() - 1; at++) {
      shareBounds(at);
    }
    for (int at = games.size() - 2; at >= 0; at--) {
      shareBounds(at);
    }
  }

  /** No move improves on the position before it, and a perfect or only move keeps its value. */
  private void shareBounds(int at) {
    boolean forced =
        games.get(at).legalMoves().size() == 1
            || perfect[at] == games.get(at + 1).lastMove().get().pit();
    Side mover = games.get(at).toMove();
    Bounds before = known[at];
    Bounds after = known[at + 1];
    known[at] = forced ? before.and(after) : after.forcedBy(mover, before);
    known[at + 1] = forced ? known[at] : before.forcedBy(mover.opponent(), after);
  }

  private ReviewedMove judge(int at, Figure after) {
    Game game = games.get(at);
    Move move = games.get(at + 1).lastMove().get();
    Searches searches = searches(at);
    int other = perfect[at];
    if (other < 0 && known[at].isExact() && after.isExact() && known[at].lower != after.seeds()) {
      other = provenBetter(at, after.seeds(), searches);
    }
    int margin = after.seeds();
    int seen = Ruleset.MAX_SEEDS;
    boolean settled = known[at].isExact() && (other >= 0 || known[at].lower == margin);
    if (!settled && game.legalMoves().size() > 1) {
      Map<Integer, Integer> estimates = searches.estimate(game, ESTIMATE);
      other = estimates.keySet().stream().filter(pit -> pit != move.pit()).iterator().next();
      int instead = Objects.requireNonNull(estimates.get(other));
      margin = sign(at) * (instead - margin) > NOISE ? instead : margin;
      seen = sign(at) * (instead - Objects.requireNonNull(estimates.get(move.pit())));
    }
    // A cost counts as proven only together with a move that is proven to be better.
    Figure before = new Figure(figure(at, margin).seeds(), settled);
    int cost = sign(at) * (before.seeds() - after.seeds());
    // What came later may show up a move and its rival alike, so the search must see the gap too.
    boolean mistake =
        (settled && after.isExact()) ? cost > 0 : Math.min(cost, seen) > searches.error();
    if (!mistake) {
      return new ReviewedMove(game.moveCount() + 1, move, before, after, null);
    }
    List<Move> line =
        searches.bestLine(game, List.of(game.preview(other)), settled, CONTRAST / 2.0);
    Plan better = new Plan(Lines.firstTurns(line, 1), before);
    Contrast contrast = new Contrast(game, better, searches, CONTRAST);
    Cause cause = contrast.cause(move, cost, List.of(move)).map(Cause::new).orElse(null);
    Reason why = cause != null ? Reasons.of(cause.gain) : Reasons.farAhead(move, cost, line);
    List<Move> reply =
        Lines.firstTurns(
            cause != null && cause.gain.side != move.side()
                ? cause.line()
                : contrast.best(List.of(move)),
            2);
    ReviewedMove.Mistake found =
        new ReviewedMove.Mistake(line.get(0), cause, why, reply.subList(1, reply.size()));
    return new ReviewedMove(game.moveCount() + 1, move, before, after, found);
  }

  /** Returns the move that is proven to do best, if that is better than a margin; else -1. */
  private int provenBetter(int at, int margin, Searches searches) {
    int best = -1;
    int lead = sign(at) * margin;
    for (Map.Entry<Integer, Solution> move : searches.solveMoves(games.get(at), PROOF).entrySet()) {
      int sure = move.getValue().sureLead(games.get(at).toMove());
      best = sure > lead ? move.getKey() : best;
      lead = Math.max(lead, sure);
    }
    return best;
  }

  /** Returns an estimate of a position's margin, kept within what is proven. */
  private Figure figure(int at, int margin) {
    return new Figure(
        Math.max(known[at].lower, Math.min(known[at].upper, margin)), known[at].isExact());
  }

  private int sign(int at) {
    return games.get(at).toMove() == Side.SOUTH ? 1 : -1;
  }

  private Searches searches(int at) {
    return searchesAt.apply(games.get(at).position());
  }
}
