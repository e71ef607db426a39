package io.mancala.render;

import io.mancala.Cell;
import io.mancala.Layout;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
  private static final String BOLD = " font-weight='bold'";

  private final Position position;
  private final @Nullable Move move;

  private final boolean counts;
  private final Layout layout;
  private final int width;
  private final Wording wording;
  private final Markup svg;

  BoardPicture(
      Markup svg, Position position, @Nullable Move move, boolean counts, Wording wording) {
    this.svg = svg;
    this.position = position;
    this.move = move;

    this.counts = counts;
    this.wording = wording;
    layout = position.rules().layout();
    width = PITCH * layout.columns() + 16;
  }

  /** Draws everything, as one picture. */
  String draw() {
    open();
    for (Cell cell : layout.cells()) {
      svg.add("<g transform='translate({} {})'>", x(cell), y(cell));
      dots(shown(position, cell), isTall(cell));
      svg.add("</g>");
      count(cell);
    }
    marks();
    return svg.add("</svg>").toString();
  }

  /**
   * Draws a board that a script can change: each cell, in the order of {@link Position#counts()},
   * has a {@code use} of a pattern of dots and a count; the {@link #marks()} are in a last group.
   *
   * @param positions all that it will show
   */
  void drawChangeable(List<Position> positions) {
    open();
    Set<String> patterns = new HashSet<>();
    svg.add("<defs>");
    List<Cell> cells = layout.cells();
    for (Position each : positions) {
      for (Cell cell : cells) {
        if (patterns.add(pattern(each, cell))) {
          svg.add("<g id='{}'>", pattern(each, cell));
          dots(shown(each, cell), isTall(cell));
          svg.add("</g>");
        }
      }
    }
    svg.add("</defs><g id='cells' data-most='{}'>", MOST_DOTS);
    for (Cell cell : cells) {
      svg.add("<use href='#{}' x='{}' y='{}'/>", pattern(position, cell), x(cell), y(cell));
      count(cell);
    }
    svg.add("</g><g id='marks'>");
    marks();
    svg.add("</g></svg>");
  }

  private String pattern(Position each, Cell cell) {
    return (isTall(cell) ? "s" : "p") + Math.min(MOST_DOTS, shown(each, cell));
  }

  /** Returns the seeds that are drawn in a cell, which leaves out what a piece counts as. */
  int shown(Position each, Cell cell) {
    return each.seeds(cell) - (layout.worth() > 0 && each.isMarked(cell) ? layout.worth() : 0);
  }

  private boolean isTall(Cell cell) {
    return layout.row(cell) == 1;
  }

  /** Opens the picture, and draws the empty board. */
  private void open() {
    svg.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' width='{}' height='{}'"
            + " role='img' aria-label='{}' font-family='sans-serif' text-anchor='middle'"
            + " fill='{}'>",
        width,
        HEIGHT,
        width,
        HEIGHT,
        alternative(),
        INK);
    svg.add(
        "<title>{}</title><rect width='{}' height='{}' rx='24' fill='#ecd3a5'/>",
        alternative(),
        width,
        HEIGHT);
    for (Cell cell : layout.cells()) {
      int reach = isTall(cell) ? ROW_OFFSET + RADIUS : RADIUS;
      svg.add(
          "<rect x='{}' y='{}' width='{}' height='{}' rx='{}' fill='#fff8ea' stroke='#8a6532'"
              + " stroke-width='2'/>",
          x(cell) - RADIUS,
          y(cell) - reach,
          2 * RADIUS,
          2 * reach,
          RADIUS);
      boolean south = cell.side() == Side.SOUTH;
      String pit = cell.isNeutral() ? "" : (south ? "S" : "N") + cell.pit();
      String label = cell.isStore() ? cell.side().toString(wording) : pit;
      text(x(cell), south ? 266 : 23, 15, "", label);
    }
  }

  /** Draws what is not a count: marks, the move's path and captures, and who is to move. */
  void marks() {
    Map<Cell, Integer> taken = new HashMap<>();
    steps(Step.Kind.CAPTURE).forEach(step -> taken.merge(step.cell(), step.seeds(), Integer::sum));
    for (Cell cell : layout.cells()) {
      boolean marked = position.isMarked(cell);
      if (marked) {
        text(x(cell), y(cell) + 11 - (isTall(cell) ? ROW_OFFSET : 0), 30, BOLD, layout.symbol());
      }
      if (taken.containsKey(cell)) {
        ring(cell, CAPTURE, "none", RADIUS + 2);
      }
      if (taken.containsKey(cell) && !marked) {
        String seeds = counts ? "−" + taken.get(cell) : "×";
        text(x(cell), y(cell) + 8, 22, BOLD + " fill='" + CAPTURE + "'", seeds);
      }
    }
    if (move != null && move.landing().isPresent()) {
      path(Cell.pitOf(move.side(), Move.pitNumber(move.pit())), move.landing().get());
    }
    text(width / 2, HEIGHT - 11, 17, "", status());
  }

  private Stream<Step> steps(Step.Kind kind) {
    return move == null
        ? Stream.empty()
        : move.steps().stream().filter(step -> step.kind() == kind);
  }

  private void count(Cell cell) {
    if (counts) {
      int size = Arrays.stream(position.counts()).sum() > 999 ? 17 : 25;
      text(x(cell), cell.side() == Side.SOUTH ? 247 : 51, size, BOLD, shown(position, cell));
    }
  }

  /** Lays seeds out about the origin as a sunflower does, stretched to fill a store. */
  private void dots(int count, boolean store) {
    int stretch = store ? 3 : 1;
    int seeds = Math.min(MOST_DOTS, count);
    if (seeds <= 0) {
      return;
    }
    double size = Math.min(9, 32 * Math.sqrt((double) stretch / seeds));
    double reach = Math.min(RADIUS - 2 - size / 2, 7.5 * Math.sqrt((double) seeds / stretch));
    StringBuilder points = new StringBuilder();
    for (int i = 0; i < seeds; i++) {
      double away = seeds == 1 ? 0 : reach * Math.sqrt((i + 0.5) / seeds);
      long x = Math.round(away * StrictMath.cos(i * GOLDEN_ANGLE));
      long y = Math.round(away * stretch * StrictMath.sin(i * GOLDEN_ANGLE));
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
    steps(Step.Kind.DROP).forEach(step -> route.add(step.cell()));
    route.subList(route.lastIndexOf(landing) + 1, route.size()).clear();
    List<Cell> shown =
        route.subList(Math.max(0, route.size() - layout.cells().size() - 1), route.size());
    svg.add(
        "<polyline points='{}' fill='none' stroke='{}' stroke-width='3' stroke-linejoin='round'/>",
        shown.stream()
            .map(cell -> laneX(cell) + "," + laneY(cell))
            .collect(Collectors.joining(" ")),
        PATH);
    String beads =
        shown.stream()
            .skip(1)
            .map(cell -> "M" + laneX(cell) + " " + laneY(cell) + "h0")
            .collect(Collectors.joining());
    svg.add("<path d='{}' stroke='{}' stroke-width='10' stroke-linecap='round'/>", beads, PATH);
    svg.add("<circle cx='{}' cy='{}' r='8' fill='{}'/>", laneX(landing), laneY(landing), PATH);
    ring(start, PATH, "6 5", RADIUS);
    if (!isTall(landing)) {
      ring(landing, PATH, "none", RADIUS - 2);
    }
  }

  private void text(int x, int y, int size, String style, Object text) {
    svg.add("<text x='{}' y='{}' font-size='{}'" + style + ">{}</text>", x, y, size, text);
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
    return 8 + PITCH / 2 + PITCH * layout.column(cell);
  }

  private int y(Cell cell) {
    return isTall(cell) ? MIDDLE : MIDDLE + direction(cell) * ROW_OFFSET;
  }

  private int laneX(Cell cell) {
    return x(cell) - (isTall(cell) ? direction(cell) * RADIUS : 0);
  }

  private int laneY(Cell cell) {
    return isTall(cell) ? MIDDLE : MIDDLE + direction(cell) * LANE_OFFSET;
  }

  private static int direction(Cell cell) {
    return cell.side() == Side.SOUTH ? 1 : -1;
  }

  private String status() {
    return position.isOver()
        ? wording.say("picture.over")
        : wording.say("picture.to-move", "side", position.toMove());
  }

  private String told(Cell pit) {
    String seeds = Integer.toString(shown(position, pit));
    String held =
        !position.isMarked(pit)
            ? seeds
            : layout.worth() == 0 ? layout.mark(wording) : seeds + " + " + layout.mark(wording);
    return pit.isNeutral() ? wording.say("picture.end", "seeds", held) : held;
  }

  /** Returns the picture in words. */
  String alternative() {
    List<String> sentences = new ArrayList<>();
    if (move == null || !move.landing().isPresent()) {
      sentences.add(wording.say(move == null ? "picture.board" : "picture.swap"));
    } else {
      String key = move.captured() > 0 ? "picture.capture" : "picture.move";
      sentences.add(
          wording.say(key, "move", move, "cell", move.landing().get(), "n", move.captured()));
    }
    for (Side side : Side.values()) {
      String row =
          layout.cells().stream()
              .filter(cell -> cell.side() == side && !cell.isStore())
              .map(this::told)
              .collect(Collectors.joining(", "));
      sentences.add(
          wording.say("picture.row", "side", side, "pits", row, "store", position.store(side)));
    }
    return wording.say("picture.text", "board", String.join(" ", sentences), "status", status());
  }
}
