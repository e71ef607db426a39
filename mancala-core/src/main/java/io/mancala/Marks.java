package io.mancala;

import io.mancala.text.UserText;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Extra state that says which pits bear a {@link Layout}'s mark. In a position's text it is the
 * mark's name and the pits, as in {@code burnt=S1,S2}. Immutable and safe across threads.
 */
public final class Marks extends ValueObject implements ExtraState {
  private final Layout layout;

  Marks(Layout layout) {
    super(layout.mark());
    this.layout = layout;
  }

  static String field(Layout layout, Collection<Cell> marked) {
    Set<String> names = marked.stream().map(Cell::label).collect(Collectors.toSet());
    String pits =
        layout.cells().stream()
            .map(Cell::label)
            .filter(names::contains)
            .collect(Collectors.joining(","));
    return pits.isEmpty() ? "" : layout.mark() + "=" + pits;
  }

  /**
   * A side's one cell has bit p set if its pit p is marked. A layout with no mark needs no cell.
   */
  @Override
  public int cellsPerSide() {
    return layout.hasMark() ? 1 : 0;
  }

  @Override
  public void setUp(Board board) {
    if (layout.hasEnds && layout.worth() > 0) {
      board.setMarked(board.pit(Side.SOUTH, layout.pits), true);
      board.setMarked(board.pit(Side.NORTH, layout.pits), true);
    }
  }

  @Override
  public boolean marks(Board board, int cell) {
    return layout.hasMark() && (board.extra(board.owner(cell), 0) >>> board.number(cell) & 1) != 0;
  }

  @Override
  public String write(Board board) {
    return field(
        layout,
        layout.cells().stream()
            .filter(cell -> !cell.isStore() && marks(board, board.pit(cell.side(), cell.pit())))
            .collect(Collectors.toList()));
  }

  @Override
  public void read(String field, Board board) {
    if (!layout.hasMark()) {
      throw new NotationException("these rules have no extra state, so there is no fourth field");
    }
    String prefix = layout.mark() + "=";
    for (String name :
        field.substring(field.startsWith(prefix) ? prefix.length() : 0).split(",", -1)) {
      int pit = name.matches("[sn]\\d++") ? UserText.number(name.substring(1)) : 0;
      if (!field.startsWith(prefix) || pit < 1 || pit > layout.pits) {
        throw new NotationException(
            String.format(
                "the fourth field is %s; expected pits, as in %sS1,N2",
                UserText.quote(field), prefix));
      }
      int cell = board.pit(name.charAt(0) == 's' ? Side.SOUTH : Side.NORTH, pit);
      if (layout.worth() == 0 ? board.seeds(cell) > 0 : board.seeds(cell) < layout.worth()) {
        throw new NotationException(
            String.format(
                "%s is marked as %s, so it cannot hold %s",
                layout.cell(cell), layout.mark(), UserText.plural(board.seeds(cell), "seed")));
      }
      board.setMarked(cell, true);
      if (layout.worth() == 0
          && Integer.bitCount(board.extra(board.owner(cell), 0)) == layout.pits) {
        throw new NotationException(
            "every pit of " + board.owner(cell) + "'s is marked as " + layout.mark());
      }
    }
  }
}
