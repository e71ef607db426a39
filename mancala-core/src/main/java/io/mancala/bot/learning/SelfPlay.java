package io.mancala.bot.learning;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.bot.search.LearnedEvaluator;
import io.mancala.bot.search.Negamax;
import io.mancala.bot.search.SearchTable;
import io.mancala.platform.Dice;
import io.mancala.platform.Meter;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import io.mancala.solver.network.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays noisy games by a short search on a network, and says what each position was worth. */
final class SelfPlay {
  /**
   * Takes the values of a position's slots, and the lead in seeds that the mover has still to win.
   */
  interface Sink {
    void accept(int[] selected, float lead);
  }

  private static final int TURNS = 2;

  /** The extra moves that the search tries in one turn. */
  private static final int WIDTH = 16;

  /** Where a game is left, since some go round for ever. */
  private static final int LONGEST_GAME = 500;

  /** The most moves in a hundred that one game plays at random. */
  private static final int MOST_RANDOM = 40;

  /** How much of a target is the next position's, after a best move: the lambda of TD(lambda). */
  private static final float HINDSIGHT = 0.7f;

  private final List<Position> starts = new ArrayList<>();
  private final Dice dice;
  private final Meter meter;

  /** Where the next game starts, if it goes on with a series. */
  private @Nullable Position nextRound;

  /** A position as the search saw it. */
  private static final class Seen {
    final int[] selected;
    final int sign;

    /** South's margin in the stores, and in the end. */
    final int banked;

    final float margin;
    final boolean wasRandom;

    Seen(int[] selected, int sign, int banked, float margin, boolean wasRandom) {
      this.selected = selected;
      this.sign = sign;
      this.banked = banked;
      this.margin = margin;
      this.wasRandom = wasRandom;
    }
  }

  /**
   * Where the seeds are an option, some games start with fewer, so that the weights serve those
   * too.
   */
  SelfPlay(Ruleset rules, Dice dice, Meter meter) {
    this.dice = dice;
    this.meter = meter;
    starts.add(rules.start());
    for (GameOption option : Rulesets.options(rules)) {
      for (String choice : option.changesPlay() ? List.<String>of() : option.choices()) {
        Rulesets.with(rules, Map.of(option, choice))
            .filter(other -> other.seeds() < rules.seeds() && 2 * other.seeds() >= rules.seeds())
            .ifPresent(other -> starts.add(other.start()));
      }
    }
  }

  /** Plays one game, which teaches nothing if the meter runs out first. */
  void play(Network network, Sink sink) {
    Position start =
        nextRound != null ? nextRound : starts.get(dice.roll(2) * dice.roll(starts.size()));
    SearchBoard board = SearchBoard.of(start);
    LearnedEvaluator evaluator = new LearnedEvaluator(board, network, true);
    List<Seen> game = new ArrayList<>();
    int noise = 5 + dice.roll(MOST_RANDOM);
    try (SearchTable table = new SearchTable(SearchTable.FIRST_BYTES)) {
      Negamax search = new Negamax(evaluator, meter, table, WIDTH);
      while (!board.isOver() && game.size() < LONGEST_GAME && !search.stopped) {
        Side mover = board.toMove();
        int sign = mover == Side.SOUTH ? 1 : -1;
        evaluator.select(mover, board.store(mover), board.store(mover.opponent()));
        int[] selected = evaluator.selection.values.clone();
        int best = -Negamax.INFINITY;
        int bestPit = 0;
        for (int moves = board.legalMoves(); moves != 0; moves -= Integer.highestOneBit(moves)) {
          int pit = 31 - Integer.numberOfLeadingZeros(moves);
          int lead = search.tryMove(mover, pit, TURNS, best, Negamax.INFINITY);
          bestPit = lead > best ? pit : bestPit;
          best = Math.max(best, lead);
        }
        int pit =
            dice.roll(100) < noise
                ? Dice.nthBit(board.legalMoves(), dice.roll(Integer.bitCount(board.legalMoves())))
                : bestPit;
        game.add(
            new Seen(
                selected, sign, margin(board), (float) sign * best / Network.UNIT, pit != bestPit));
        board.make(pit);
      }
      if (search.stopped || meter.spend(1 + search.nodes() - meter.nodes())) {
        return;
      }
    }
    // Three rounds in four are followed by the next, so that later rounds are learned too.
    nextRound =
        start
            .rules()
            .rounds()
            .filter(rounds -> board.isOver() && dice.roll(4) > 0)
            .flatMap(rounds -> rounds.next(start, board.position()))
            .orElse(null);
    float margin = board.isOver() ? margin(board) : game.get(game.size() - 1).margin;
    for (int at = game.size() - 1; at >= 0; at--) {
      Seen seen = game.get(at);
      margin = seen.margin + (seen.wasRandom ? 0 : HINDSIGHT * (margin - seen.margin));
      sink.accept(seen.selected, seen.sign * (margin - seen.banked));
    }
  }

  private static int margin(SearchBoard board) {
    return board.store(Side.SOUTH) - board.store(Side.NORTH);
  }
}
