package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.ExtraState;
import io.mancala.Layout;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.rules.packed.TogyzkumalakFrames;
import io.mancala.rules.packed.TunedBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Togyzkumalak, and Bestemshe, which is the same on a smaller board with no tuzdyks. */
@SuppressWarnings("serial") // The id is written in its place.
final class Togyzkumalak extends ConfigurableRules {

  static final Settings GAME =
      Settings.of("togyzkumalak", settings -> new Togyzkumalak(settings, true), 9, 9);
  static final Settings BESTEMSHE =
      Settings.of("bestemshe", settings -> new Togyzkumalak(settings, false), 5, 5);

  private static final Clause SOW = Clause.worded("T2");
  private static final Clause CAPTURE = Clause.worded("T3");
  private static final Clause TUZDYK = Clause.worded("T4");
  private static final Clause COLLECT = Clause.worded("T5");
  private static final Clause ONLY_ONE = Clause.worded("T6");
  private static final Clause NOT_NINTH = Clause.worded("T7");
  private static final Clause NOT_TWIN = Clause.worded("T8");

  private static final Clause NO_SEEDS = Clause.worded("T10");

  private final boolean tuzdyks;
  private final int winningStore;
  private final Clause majority;

  Togyzkumalak(Settings settings, boolean tuzdyks) {
    super(settings);
    this.tuzdyks = tuzdyks;
    winningStore = pits() * seeds() + 1;
    majority = Clause.worded(tuzdyks ? "T9" : "T9b");
  }

  @Override
  public List<Clause> clauses() {
    List<Clause> all = new ArrayList<>(List.of(setUpClause("T1"), SOW, CAPTURE));
    if (tuzdyks) {
      Collections.addAll(all, TUZDYK, COLLECT, ONLY_ONE, NOT_NINTH, NOT_TWIN);
    }
    Collections.addAll(all, majority, NO_SEEDS);
    return Collections.unmodifiableList(all);
  }

  @Override
  public Layout layout() {
    return tuzdyks ? Layout.of(pits()).withMark("tuzdyk", "X") : super.layout();
  }

  @Override
  public ExtraState extraState() {
    return tuzdyks ? Tuzdyks.STATE : super.extraState();
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.NEVER_SWAPS);
  }

  @Override
  public void play(Board board, int pit) {
    int cell = board.pit(board.toMove(), pit);
    board.lift(cell, Math.max(1, board.seeds(cell) - 1), SOW);
    while (board.inHand() > 0) {
      cell = board.nextPit(cell);
      board.drop(cell, SOW);
      if (extraState().marks(board, cell)) {
        board.capture(cell, board.owner(cell).opponent(), COLLECT);
      }
    }
    if (!extraState().marks(board, cell)) {
      capture(board, cell);
    }
  }

  private void capture(Board board, int last) {
    Side mover = board.toMove();
    int number = board.number(last);
    if (board.owner(last) == mover) {
      board.noCapture(last, CAPTURE);
    } else if (board.seeds(last) % 2 == 0) {
      board.capture(last, mover, CAPTURE);
    } else if (board.seeds(last) != 3 || !tuzdyks) {
      board.noCapture(last, CAPTURE);
    } else if (Tuzdyks.heldBy(board, mover) != 0) {
      board.noCapture(last, ONLY_ONE);
    } else if (number == pits()) {
      board.noCapture(last, NOT_NINTH);
    } else if (number == Tuzdyks.heldBy(board, mover.opponent())) {
      board.noCapture(last, NOT_TWIN);
    } else {
      board.capture(last, mover, TUZDYK);
      Tuzdyks.give(board, mover, number);
      board.mark(last, TUZDYK);
    }
  }

  @Override
  public void endIfOver(Board board) {
    if (board.largerStore() >= winningStore) {
      board.end(Outcome.Reason.MAJORITY, majority);
      board.sweepToOwners(majority);
    } else if (board.isEmpty(board.toMove())) {
      board.end(Outcome.Reason.EMPTY_ROW, NO_SEEDS);
      board.sweepToOwners(NO_SEEDS);
    }
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    super.tunedBoard(position);
    return Optional.of(
        new TunedBoard(position, cells -> new TogyzkumalakFrames(pits(), winningStore, cells)));
  }
}
