package io.mancala.render;

import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.tutor.Figure;
import io.mancala.tutor.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The chart of a review: South's margin after each move, filled dots for exact figures and hollow
 * ones for estimates.
 */
final class MarginChart {
  private static final int LEFT = 44;
  private static final int SPAN = 440;
  private static final int ZERO = 95;
  private static final int REACH = 70;

  private MarginChart() {}

  static void draw(Markup page, Review review, Wording wording) {
    List<Figure> figures = new ArrayList<>(List.of(review.startMargin()));
    review.moves().forEach(move -> figures.add(move.margin()));
    int most =
        Math.max(2, figures.stream().mapToInt(figure -> Math.abs(figure.seeds())).max().orElse(0));
    int last = Math.max(1, figures.size() - 1);
    IntUnaryOperator x = i -> LEFT + SPAN * i / last;
    IntUnaryOperator y = i -> ZERO - REACH * figures.get(i).seeds() / most;
    String first = figures.get(0).toString(wording);
    String end = figures.get(figures.size() - 1).toString(wording);
    page.add(
        "<figure><svg id='chart' viewBox='0 0 500 190' role='img' font-size='15'"
            + " fill='currentColor' aria-label='{}'>",
        wording.say("chart.text", "first", first, "last", end));
    page.add(
        "<path d='M{} {}h{}' stroke='#999'/><g text-anchor='end'><text x='34'"
            + " y='{}'>+{}</text><text x='34' y='{}'>0</text><text x='34' y='{}'>−{}</text></g>",
        LEFT,
        ZERO,
        SPAN,
        ZERO - REACH + 5,
        most,
        ZERO + 5,
        ZERO + REACH + 5,
        most);
    page.add(
        "<text x='{}' y='14'>{}</text><text x='{}' y='186'>{}</text>",
        LEFT,
        wording.say("chart.ahead", "side", Side.SOUTH),
        LEFT,
        wording.say("chart.ahead", "side", Side.NORTH));
    if (review.turningPoint().isPresent()) {
      page.add(
          "<path d='M{} 20v150' stroke='#b3150f' stroke-width='2' stroke-dasharray='4 4'/>",
          x.applyAsInt(review.turningPoint().get().number()));
    }
    page.add(
        "<polyline fill='none' stroke='#0b57b0' stroke-width='2' points='{}'/>",
        IntStream.range(0, figures.size())
            .mapToObj(i -> x.applyAsInt(i) + "," + y.applyAsInt(i))
            .collect(Collectors.joining(" ")));
    for (int i = 0; i < figures.size(); i++) {
      page.add(
          "<circle cx='{}' cy='{}' r='3.5' stroke='#0b57b0' fill='{}'><title>{}</title></circle>",
          x.applyAsInt(i),
          y.applyAsInt(i),
          figures.get(i).isExact() ? "#0b57b0" : "#fff",
          wording.say("chart.point", "n", i, "margin", figures.get(i).toString(wording)));
    }
    page.add("</svg><figcaption>{}</figcaption></figure>\n", wording.say("chart.caption"));
  }
}
