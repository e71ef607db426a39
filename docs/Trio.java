import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Ruleset;
import io.mancala.games.Sowing;
import java.util.List;
import java.util.Optional;

/** A small game made up for the guide: five pits of four seeds, and a pit of three is captured. */
public record Trio() implements Ruleset {
  static final Clause SOW =
      Clause.of("T1", "seeds are sown counter-clockwise", "Sow each pit, but no store.");
  static final Clause CAPTURE =
      Clause.of("T2", "only a last seed that makes three captures", "You take that pit.");
  static final Clause END =
      Clause.of("T3", "a player with no move ends the game", "Each takes their own row.");

  static final Sowing SOWING = Sowing.ofPits(SOW);

  @Override
  public String id() {
    return "trio";
  }

  @Override
  public int pits() {
    return 5;
  }

  @Override
  public int seeds() {
    return 4;
  }

  @Override
  public List<Clause> clauses() {
    return List.of(SOW, CAPTURE, END, Sowing.REPETITION);
  }

  @Override
  public void play(Board board, int pit) {
    int last = SOWING.sow(board, board.pit(board.toMove(), pit));
    if (board.seeds(last) == 3) {
      board.capture(last, board.toMove(), CAPTURE);
    } else {
      board.noCapture(last, CAPTURE);
    }
  }

  @Override
  public void endIfOver(Board board) {
    if (legalMoves(board) == 0) {
      board.end(Outcome.Reason.NO_LEGAL_MOVE, END);
      board.sweepToOwners(END);
    }
  }

  /** Seeds can go round for ever, so a board that occurs again ends the game. */
  @Override
  public Optional<Clause> repetition() {
    return Optional.of(Sowing.REPETITION);
  }
}
