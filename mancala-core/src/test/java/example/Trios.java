package example;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Side;
import io.mancala.games.PitGame;
import io.mancala.games.Sowing;
import io.mancala.rules.GameOption;
import io.mancala.rules.Settings;
import java.util.List;

/** The guide's game with options. */
@SuppressWarnings("serial") // The id is written in its place.
public final class Trios extends PitGame {
  static final Clause SOW = Clause.of("T1", "sow counter-clockwise", "Sow each pit in turn.");
  static final Clause END = Clause.of("T3", "no move ends the game", "Take your own row.");
  static final GameOption TAKE =
      GameOption.of("take", "anywhere", "across")
          .withClause("anywhere", Clause.of("T2", "three are captured", "Take any pit of three."))
          .withClause("across", Clause.of("T2b", "capture across", "Take only in the other row."));

  static final Sowing SOWING = Sowing.ofPits(SOW);
  static final Settings GAME = Settings.of("trios", Trios::new, 5, 4, GameOption.SEEDS, TAKE);

  public Trios() {
    this(GAME);
  }

  private Trios(Settings settings) {
    super(settings, END);
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(SOW, END, Sowing.REPETITION);
  }

  @Override
  public void play(Board board, int pit) {
    Side mover = board.toMove();
    int last = SOWING.sow(board, board.pit(mover, pit));
    if (board.seeds(last) == 3 && (board.owner(last) != mover || is(TAKE, "anywhere"))) {
      board.capture(last, mover, clause(TAKE));
    } else {
      board.noCapture(last, clause(TAKE));
    }
  }
}
