package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Layout;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Rounds;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.rules.ConfigurableRules;
import io.mancala.rules.GameOption;
import io.mancala.rules.Settings;
import java.util.List;
import java.util.Optional;

/** Malay Congkak, which is played in rounds. Its id is {@code congkak}. */
@SuppressWarnings("serial") // The id is written in its place.
public final class Congkak extends ConfigurableRules {
  private static final Clause SOW = Clause.worded("C2");
  private static final Clause BURNT = Clause.worded("C3");
  private static final Clause RELAY = Clause.worded("C4");
  private static final Clause AGAIN = Clause.worded("C5");
  private static final Clause CAPTURE = Clause.worded("C6");
  private static final Clause ROUNDS = Clause.worded("C9");

  private static final Sowing SOWING = Sowing.ofPits(SOW).withOwnStore(SOW).skippingMarked(BURNT);
  private static final GameOption END =
      GameOption.of("end", "either", "all")
          .labelledAs("congkak-end")
          .withClause("either", Clause.worded("C8"))
          .withClause("all", Clause.worded("C8b"));
  private static final GameOption CIRCUIT =
      GameOption.of("circuit", "off", "on")
          .labelledAs("congkak-circuit")
          .withClause("on", Clause.worded("C7"));
  private static final Settings GAME = Settings.of("congkak", Congkak::new, 7, 7, END, CIRCUIT);

  /** Makes the usual rules. */
  public Congkak() {
    this(GAME);
  }

  private Congkak(Settings settings) {
    super(settings);
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(setUpClause("C1"), SOW, BURNT, RELAY, AGAIN, CAPTURE, ROUNDS);
  }

  @Override
  public void play(Board board, int pit) {
    Side mover = board.toMove();
    int last = SOWING.relay(board, board.pit(mover, pit), RELAY);
    if (!board.isStore(last)) {
      capture(board, last);
    }
    boolean earned = board.isStore(last);
    Side next = earned ? mover : mover.opponent();
    boolean passedOver = board.isEmpty(next) && !board.isEmpty(next.opponent()) && is(END, "all");
    if (earned == passedOver) {
      board.noExtraMove(last, passedOver ? clause(END) : AGAIN);
    } else {
      board.moveAgain(passedOver ? clause(END) : AGAIN);
    }
  }

  private void capture(Board board, int last) {
    Side mover = board.toMove();
    if (board.owner(last) != mover) {
      board.noCapture(last, CAPTURE);
    } else if (board.gained(mover) == 0 && is(CIRCUIT, "on")) {
      board.noCapture(last, clause(CIRCUIT));
    } else {
      board.capture(last, mover, CAPTURE);
      board.capture(board.facing(last), mover, CAPTURE);
    }
  }

  @Override
  public void endIfOver(Board board) {
    boolean south = board.isEmpty(Side.SOUTH);
    boolean north = board.isEmpty(Side.NORTH);
    if ((south && north) || ((south || north) && is(END, "either"))) {
      board.end(Outcome.Reason.EMPTY_ROW, clause(END));
      board.sweepToOwners(clause(END));
    }
  }

  @Override
  public Optional<Rounds> rounds() {
    return Optional.of((start, end) -> Refill.FROM_LAST_PIT.after(end, opener(start, end)));
  }

  /** The loser opens the next round; after a draw, the player who did not open the last. */
  private static Side opener(Position start, Position end) {
    boolean isNorth = end.margin() == 0 ? start.isToMove(Side.SOUTH) : end.margin() > 0;
    return isNorth ? Side.NORTH : Side.SOUTH;
  }

  @Override
  public Layout layout() {
    return Layout.of(pits()).withMark("burnt", "X");
  }

  @Override
  public Traits traits() {
    Traits traits = Traits.of(Trait.IGNORES_STORES, Trait.NEVER_SWAPS);
    return is(END, "all") ? traits.passingOver(clause(END)) : traits;
  }
}
