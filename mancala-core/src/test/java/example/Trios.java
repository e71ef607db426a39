package example;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Layout;
import io.mancala.Move;
import io.mancala.Rounds;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.games.PitGame;
import io.mancala.games.Refill;
import io.mancala.games.Sowing;
import io.mancala.rules.GameOption;
import io.mancala.rules.Settings;
import java.util.List;
import java.util.Optional;

/** Trio with options, a choice of direction, and rounds. */
@SuppressWarnings("serial") // The id is written in its place.
public final class Trios extends PitGame {
  static final Clause SOW = Clause.of("T1", "seeds are sown either way round", "Sow each pit.");
  static final Clause END = Clause.of("T3", "a player has no move", "Each takes their own row.");
  static final Clause CLOSED = Clause.of("T4", "a closed pit is not sown", "It was not refilled.");
  static final GameOption TAKE =
      GameOption.of("take", "anywhere", "across")
          .withClause("anywhere", Clause.of("T2", "only a three is captured", "In either row."))
          .withClause("across", Clause.of("T2b", "only a far three is captured", "Not your own."));

  static final Sowing SOWING = Sowing.ofPits(SOW).skippingMarked(CLOSED);
  static final Sowing CLOCKWISE = SOWING.clockwise();
  static final Settings GAME = Settings.of("trios", Trios::new, 5, 4, GameOption.SEEDS, TAKE);

  public Trios() {
    this(GAME);
  }

  private Trios(Settings settings) {
    super(settings, END);
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(SOW, END, CLOSED, Sowing.REPETITION);
  }

  @Override
  public void play(Board board, int move) {
    Side mover = board.toMove();
    Sowing sowing = Move.isClockwise(move) ? CLOCKWISE : SOWING;
    int last = sowing.sow(board, board.pit(mover, Move.pitNumber(move)));
    if (board.seeds(last) == 3 && (board.owner(last) != mover || is(TAKE, "anywhere"))) {
      board.capture(last, mover, clause(TAKE));
    } else {
      board.noCapture(last, clause(TAKE));
    }
  }

  /** Without this trait, no move would ever be clockwise. */
  @Override
  public Traits traits() {
    return super.traits().with(Trait.BOTH_WAYS, true);
  }

  /** The player who did not open a round opens the next. */
  @Override
  public Optional<Rounds> rounds() {
    return Optional.of((start, end) -> Refill.FROM_FIRST_PIT.after(end, start.toMove().opponent()));
  }

  /** A pit that cannot be refilled gets this mark. */
  @Override
  public Layout layout() {
    return Layout.of(pits()).withMark("closed", "X");
  }
}
