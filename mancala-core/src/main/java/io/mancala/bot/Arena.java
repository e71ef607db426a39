package io.mancala.bot;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Side;
import io.mancala.notation.GameRecord;
import io.mancala.notation.dialects.Tags;
import io.mancala.solver.Budget;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Where bots play each other. A bot that throws, plays an illegal move, or takes longer than its
 * time and the grace loses that game. Immutable and safe across threads.
 */
public final class Arena {
  /** The tag of a record that says why its loser forfeited. */
  public static final String FORFEIT = "Forfeit";

  private static final int OPENING_MOVES = 4;
  private static final int LONGEST_GAME = 2000;
  private static final int LONGEST_REASON = 300;

  private final Position start;
  private final Budget perMove;
  private final long seed;
  private final Duration allowed;

  private Arena(Position start, Budget perMove, long seed, Duration allowed) {
    this.start = start;
    this.perMove = perMove;
    this.seed = seed;
    this.allowed = allowed;
  }

  /** Returns an arena with a budget for each move, the seed 0 and a grace of one second. */
  public static Arena of(Position start, Budget perMove) {
    return new Arena(start, perMove, 0, perMove.time().plusSeconds(1));
  }

  /** Sets the seed that fixes the openings, which are four random moves each. */
  public Arena withSeed(long newSeed) {
    return new Arena(start, perMove, newSeed, allowed);
  }

  /** Sets how far a move may run over its time, which must not be negative. */
  public Arena withGrace(Duration grace) {
    if (grace.isNegative()) {
      throw new IllegalArgumentException("the grace cannot be negative");
    }
    return new Arena(start, perMove, seed, perMove.time().plus(grace));
  }

  /**
   * Plays as {@link Match#play} does, but each game by {@link #game}, so a bot may even hang. The
   * listener gets each record as its game ends, with the players {@code first} and {@code second}.
   */
  public Match match(Bot first, Bot second, int pairs, Consumer<GameRecord> eachGame) {
    return playPairs(
        Watchdog.around(first, allowed), Watchdog.around(second, allowed), pairs, eachGame);
  }

  /**
   * Plays one game from the opening with this number. Each move is chosen on a thread of its own,
   * which is interrupted and left behind if it is late. If the budget is cancelled or the calling
   * thread interrupted, the record has no result.
   */
  public GameRecord game(int opening, Bot south, Bot north) {
    return play(opening, Watchdog.around(south, allowed), Watchdog.around(north, allowed));
  }

  Match playPairs(Bot first, Bot second, int pairs, Consumer<GameRecord> eachGame) {
    if (pairs < 1) {
      throw new IllegalArgumentException("a match needs at least one pair of games, not " + pairs);
    }
    Match match = Match.empty();
    for (int pair = 0; pair < pairs && !isStopped(); pair++) {
      GameRecord asSouth = play(pair, first, second);
      if (asSouth.isOver()) {
        eachGame.accept(asSouth.withTag("South", "first").withTag("North", "second"));
        GameRecord asNorth = play(pair, second, first);
        if (asNorth.isOver()) {
          eachGame.accept(asNorth.withTag("South", "second").withTag("North", "first"));
          match = match.plus(asSouth, asNorth);
        }
      }
    }
    return match;
  }

  private GameRecord play(int opening, Bot south, Bot north) {
    Bot random = Bot.of(Level.BEGINNER, seed * Integer.MAX_VALUE + opening);
    Game game = Game.from(start);
    while (!game.isOver() && game.moveCount() < OPENING_MOVES) {
      game = game.play(random.chooseMove(game, perMove));
    }
    GameRecord record = GameRecord.of(game);
    while (!record.isOver() && !isStopped()) {
      GameRecord next = move(record, record.game().toMove() == Side.SOUTH ? south : north);
      // A bot that is stopped in the middle of a move is not to blame for what comes of it.
      record = isStopped() ? record : next;
    }
    return record;
  }

  private GameRecord move(GameRecord record, Bot bot) {
    Game game = record.game();
    if (game.moveCount() == LONGEST_GAME) {
      return ended(record, Result.by(game.position().margin()), "move limit");
    }
    long began = System.nanoTime();
    int pit = 0;
    String fault;
    try {
      pit = bot.chooseMove(game, perMove);
      fault = game.isLegal(pit) ? "" : "illegal move " + pit + ": " + game.refusal(pit).get();
    } catch (Throwable e) {
      fault = "failed: " + (e instanceof MancalaException ? e.getMessage() : e);
    }
    if (Duration.ofNanos(System.nanoTime() - began).compareTo(allowed) > 0) {
      return forfeited(record, "time", "no move within " + allowed.toMillis() + " ms");
    }
    return fault.isEmpty() ? record.play(game.toMove(), pit) : forfeited(record, "forfeit", fault);
  }

  private static GameRecord forfeited(GameRecord record, String how, String why) {
    Result loss = record.game().toMove() == Side.SOUTH ? Result.NORTH_WINS : Result.SOUTH_WINS;
    return ended(record, loss, how)
        .withTag(FORFEIT, why.substring(0, Math.min(why.length(), LONGEST_REASON)));
  }

  private static GameRecord ended(GameRecord record, Result result, String how) {
    return record.withTag(Tags.RESULT, result.toString()).withTag(Tags.TERMINATION, how);
  }

  private boolean isStopped() {
    return perMove.isCancelled() || Thread.currentThread().isInterrupted();
  }
}
