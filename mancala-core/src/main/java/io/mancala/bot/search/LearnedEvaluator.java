package io.mancala.bot.search;

import io.mancala.Marks;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.cells.Cells;
import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.TunedBoard;
import io.mancala.solver.network.Inputs;
import io.mancala.solver.network.Network;
import io.mancala.solver.network.Selection;
import io.mancala.solver.search.KalahProver;
import org.jspecify.annotations.Nullable;

/** Shows a board to a {@link Network}. */
public final class LearnedEvaluator extends Evaluator {
  public final Selection selection;

  private final Inputs inputs;

  /** Null unless the pits can be read at once, which they can only just after a move. */
  private final @Nullable TunedBoard packed;

  private final boolean keysOnPits;

  /** Where every seed is scored in the end, every final lead is even or every one is odd. */
  private final boolean knowsParity;

  private final int total;
  private final boolean storesShrink;

  /** Whether the extra cells are masks of marked pits, of which the network sees the number. */
  private final boolean countsMarks;

  /** If it is asked only just after moves, it can read a packed board faster. */
  public LearnedEvaluator(SearchBoard board, Network network, boolean onlyAfterMoves) {
    super(board);

    inputs = network.inputs;
    selection = new Selection(network);
    packed = onlyAfterMoves && board instanceof TunedBoard lanes ? lanes : null;

    keysOnPits =
        packed != null
            && packed.kernel() != null
            && inputs.stores == 0
            && board.rules().traits().has(Trait.IGNORES_STORES);
    knowsParity = KalahProver.tables(board.rules()) != null;
    int seeds = board.store(Side.SOUTH) + board.store(Side.NORTH);
    for (int pit = 1; pit <= inputs.pits; pit++) {
      seeds += board.seeds(Side.SOUTH, pit) + board.seeds(Side.NORTH, pit);
    }
    total = seeds;
    storesShrink = board.rules().traits().has(Trait.STORES_SHRINK);
    countsMarks = board.rules().extraState() instanceof Marks;
  }

  @Override
  public int lead(Side side, Side toMove) {
    int own = board.store(toMove);
    int other = board.store(toMove.opponent());
    select(toMove, own, other);
    int open =
        Network.UNIT
            * (storesShrink ? Ruleset.MAX_SEEDS - Math.abs(own - other) : total - own - other);
    int lead = Network.UNIT * (own - other) + Math.max(-open, Math.min(open, selection.evaluate()));
    return side == toMove ? lead : -lead;
  }

  /** Sets the {@link #selection}, given the mover's store and the other. */
  public void select(Side mover, int own, int other) {
    Side opponent = mover.opponent();
    int pits = inputs.pits;
    int[] selected = selection.values;
    if (packed != null) {
      packed.readLatest(mover == Side.SOUTH, selected);
    } else {
      for (int pit = 1; pit <= pits; pit++) {
        selected[pit - 1] = board.seeds(mover, pit);
        selected[pits + pit - 1] = board.seeds(opponent, pit);
      }
    }
    int slot = 0;
    for (int values = inputs.values; slot < 2 * pits; slot++) {
      if (selected[slot] >= values) {
        selected[slot] = inputs.value(selected[slot]);
      }
    }
    for (int cell = 0; cell < 2 * inputs.extraCells; cell++, slot++) {
      int extra =
          board.extra(cell < inputs.extraCells ? mover : opponent, cell % inputs.extraCells);
      selected[slot] = inputs.value(countsMarks ? Integer.bitCount(extra) : extra);
    }
    if (inputs.stores > 0) {
      selected[slot] = inputs.storeValue(own, total);
      selected[slot + 1] = inputs.storeValue(other, total);
    }
  }

  @Override
  long key(Side toMove) {
    if (packed == null || !keysOnPits) {
      return board.key();
    }
    long own = packed.latestRow(toMove == Side.SOUTH);
    long other = packed.latestRow(toMove != Side.SOUTH);
    return ((own | other) & Lanes.FLAG) != 0
        ? board.key()
        : Cells.mix(Cells.mix(own & Lanes.PITS) + (other & Lanes.PITS));
  }

  @Override
  boolean isLearned() {
    return true;
  }

  @Override
  public int seeds(int lead) {
    int parity = total & 1;
    int pairs = (Math.abs(lead) + Network.UNIT * (1 - parity)) / (2 * Network.UNIT);
    return knowsParity ? (lead < 0 ? -1 : 1) * (2 * pairs + parity) : super.seeds(lead);
  }
}
