package io.mancala.render;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The geometry and paint of one board. */
final class BoardPicture {
  private static final int PITCH = 64;
  private static final int RADIUS = 27;
  private static final int HEIGHT = 300;
  private static final int MIDDLE = 140;
  private static final int ROW_OFFSET = 54;
  private static final int LANE_OFFSET = 13;
  private static final int MOST_DOTS = 200;
  private static final double GOLDEN_ANGLE = 2.399963;
  private static final String INK = "#2b1d0e";
  private static final String PATH = "#0b57b0";
  private static final String CAPTURE = "#b3150f";

  private final Position position;
  private final @Nullable Move move;
  private final List<Step> steps;
  private final boolean counts;
  private final int pits;
  private final int width;
  private final Markup svg = new Markup();

  BoardPicture(Position position, @Nullable Move move, boolean counts) {
    this.position = position;
    this.move = move;
    this.steps = move == null ? List.of() : move.steps();
    this.counts = counts;
    pits = position.rules().pits();
    width = PITCH * (pits + 2) + 16;
  }

  String draw() {
    String alternative = alternative();
    svg.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' width='{}' height='{}'"
            + " role='img' aria-label='{}' font-family='sans-serif' text-anchor='middle'"
            + " fill='{}'>",
        width,
        HEIGHT,
        width,
        HEIGHT,
        alternative,
        INK);
    svg.add(
        "<title>{}</title><rect width='{}' height='{}' rx='24' fill='#ecd3a5'/>",
        alternative,
        width,
        HEIGHT);
    for (Side side : Side.values()) {
      store(side);
      for (int pit = 1; pit <= pits; pit++) {
        pit(Cell.pitOf(side, pit));
      }
    }
    if (move != null && move.landing().isPresent()) {
      path(Cell.pitOf(move.side(), move.pit()), move.landing().get());
    }
    return svg.add(
            "<text x='{}' y='{}' font-size='17'>{}</text></svg>", width / 2, HEIGHT - 11, status())
        .toString();
  }

  private void store(Side side) {
    Cell store = Cell.storeOf(side);
    svg.add(
        "<rect x='{}' y='{}' width='{}' height='{}' rx='{}' fill='#fff8ea' stroke='#8a6532'"
            + " stroke-width='2'/>",
        x(store) - RADIUS,
        MIDDLE - ROW_OFFSET - RADIUS,
        2 * RADIUS,
        2 * (ROW_OFFSET + RADIUS),
        RADIUS);
    dots(store, 3);
    labels(store, side.toString());
  }

  private void pit(Cell cell) {
    svg.add(
        "<circle cx='{}' cy='{}' r='{}' fill='#fff8ea' stroke='#8a6532' stroke-width='2'/>",
        x(cell),
        y(cell),
        RADIUS);
    if (position.isMarked(cell.side(), cell.pit())) {
      svg.add(
          "<text x='{}' y='{}' font-size='30' font-weight='bold'>X</text>", x(cell), y(cell) + 11);
    }
    dots(cell, 1);
    labels(cell, (cell.side() == Side.SOUTH ? "S" : "N") + cell.pit());
    int taken =
        steps.stream()
            .filter(step -> step.kind() == Step.Kind.CAPTURE && step.cell().equals(cell))
            .mapToInt(Step::seeds)
            .sum();
    if (taken > 0) {
      ring(cell, CAPTURE, "none", RADIUS + 2);
      if (!position.isMarked(cell.side(), cell.pit())) {
        svg.add(
            "<text x='{}' y='{}' font-size='22' font-weight='bold' fill='{}'>{}</text>",
            x(cell),
            y(cell) + 8,
            CAPTURE,
            counts ? "−" + taken : "×");
      }
    }
  }

  private void labels(Cell cell, String name) {
    boolean south = cell.side() == Side.SOUTH;
    int seeds = position.seeds(cell);
    if (counts) {
      svg.add(
          "<text x='{}' y='{}' font-size='{}' font-weight='bold'>{}</text>",
          x(cell),
          south ? 247 : 51,
          seeds > 999 ? 17 : 25,
          seeds);
    }
    svg.add("<text x='{}' y='{}' font-size='15'>{}</text>", x(cell), south ? 266 : 23, name);
  }

  /** Lays the seeds out as a sunflower does, stretched to fill a store. */
  private void dots(Cell cell, int stretch) {
    int seeds = Math.min(MOST_DOTS, position.seeds(cell));
    if (seeds == 0) {
      return;
    }
    double size = Math.min(9, 32 * Math.sqrt((double) stretch / seeds));
    double reach = Math.min(RADIUS - 2 - size / 2, 7.5 * Math.sqrt((double) seeds / stretch));
    StringBuilder points = new StringBuilder();
    for (int i = 0; i < seeds; i++) {
      double away = seeds == 1 ? 0 : reach * Math.sqrt((i + 0.5) / seeds);
      long x = x(cell) + Math.round(away * StrictMath.cos(i * GOLDEN_ANGLE));
      long y = y(cell) + Math.round(away * stretch * StrictMath.sin(i * GOLDEN_ANGLE));
      points.append('M').append(x).append(' ').append(y).append("h0");
    }
    svg.add(
        "<path d='{}' stroke='#4b6b2a' stroke-width='{}' stroke-linecap='round'/>",
        points,
        Math.round(size));
  }

  /** Draws the last lap of the sowing between the rows, a bead beside each cell sown. */
  private void path(Cell start, Cell landing) {
    List<Cell> route = new ArrayList<>(List.of(start));
    steps.stream()
        .filter(step -> step.kind() == Step.Kind.DROP)
        .forEach(step -> route.add(step.cell()));
    List<Cell> shown = route.subList(Math.max(0, route.size() - 2 * pits - 3), route.size());
    svg.add(
        "<polyline points='{}' fill='none' stroke='{}' stroke-width='3' stroke-linejoin='round'/>",
        shown.stream()
            .map(cell -> laneX(cell) + "," + laneY(cell))
            .collect(Collectors.joining(" ")),
        PATH);
    for (Cell cell : shown.subList(1, shown.size())) {
      svg.add(
          "<circle cx='{}' cy='{}' r='{}' fill='{}'/>",
          laneX(cell),
          laneY(cell),
          cell.equals(landing) ? 8 : 5,
          PATH);
    }
    ring(start, PATH, "6 5", RADIUS);
    if (!landing.isStore()) {
      ring(landing, PATH, "none", RADIUS - 2);
    }
  }

  private void ring(Cell cell, String colour, String dashes, int radius) {
    svg.add(
        "<circle cx='{}' cy='{}' r='{}' fill='none' stroke='{}' stroke-width='4'"
            + " stroke-dasharray='{}'/>",
        x(cell),
        y(cell),
        radius,
        colour,
        dashes);
  }

  private int x(Cell cell) {
    int fromOwnLeft = cell.isStore() ? pits + 1 : cell.pit();
    return 8
        + PITCH / 2
        + PITCH * (cell.side() == Side.SOUTH ? fromOwnLeft : pits + 1 - fromOwnLeft);
  }

  private static int y(Cell cell) {
    return cell.isStore() ? MIDDLE : MIDDLE + direction(cell) * ROW_OFFSET;
  }

  private int laneX(Cell cell) {
    return x(cell) - (cell.isStore() ? direction(cell) * RADIUS : 0);
  }

  private static int laneY(Cell cell) {
    return cell.isStore() ? MIDDLE : MIDDLE + direction(cell) * LANE_OFFSET;
  }

  private static int direction(Cell cell) {
    return cell.side() == Side.SOUTH ? 1 : -1;
  }

  private String status() {
    return position.isOver() ? "Game over" : position.toMove() + " to move";
  }

  private String alternative() {
    StringBuilder text = new StringBuilder("Mancala board");
    if (move != null) {
      text.append(" after ")
          .append(move)
          .append(move.landing().map(cell -> ", which lands in " + cell).orElse(""));
      text.append(move.captured() > 0 ? " and captures " + move.captured() : "");
    }
    for (Side side : Side.values()) {
      text.append(". ").append(side).append("'s pits: ");
      for (int pit = 1; pit <= pits; pit++) {
        text.append(position.isMarked(side, pit) ? "marked" : position.seeds(side, pit))
            .append(pit < pits ? ", " : "; store: ");
      }
      text.append(position.store(side));
    }
    return text.append(". ").append(status()).append('.').toString();
  }
}
