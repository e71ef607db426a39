package io.mancala.render;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.Outcome;
import io.mancala.internal.text.UserText;
import io.mancala.notation.GameRecord;
import io.mancala.referee.Sentence;
import io.mancala.tutor.Review;
import io.mancala.tutor.ReviewedMove;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes one self-contained HTML page that steps through a game. Names and comments stay text. Safe
 * across threads.
 */
public final class GamePage {
  private static final int MAX_MOVES = 5000;
  private static final int MAX_SENTENCES = 60;

  private static final String STYLE =
      """
      body{font:17px/1.45 system-ui,sans-serif;color:#221a10;background:#fff;max-width:42em;margin:0 auto;padding:12px;overflow-wrap:anywhere}
      h1{font-size:1.35em;margin:.3em 0}h2{font-size:1.1em;margin:.5em 0}p,ol{margin:.5em 0}
      svg{display:block;width:100%;height:auto}.board{overflow-x:auto}figure{margin:1em 0}section{scroll-margin-top:64px}
      figcaption,small,dl{font-size:.85em;color:#594c3c}dt{font-weight:bold}dd{margin:0 0 .3em}
      nav{display:flex;gap:6px;position:sticky;top:0;background:#fff;padding:6px 0}[hidden]{display:none}
      nav input{flex:1;min-width:0}button{font:inherit;min-height:44px;min-width:64px}
      blockquote{margin:.5em 0;padding:0 .8em;border-left:4px solid #ecd3a5;white-space:pre-wrap}
      .cost{color:#b3150f;font-weight:bold}#chart circle{cursor:pointer}#chart .now{stroke:#e08a00;stroke-width:6}
      """;

  private static final String SCRIPT =
      """
      const steps = [...document.querySelectorAll('section')], dots = [...document.querySelectorAll('#chart circle')];
      const [back, slider, next] = document.querySelector('nav').children;
      let at = 0;
      function show(i) {
        at = Math.max(0, Math.min(steps.length - 1, i));
        steps.forEach((step, k) => step.hidden = k !== at);
        dots.forEach((dot, k) => dot.classList.toggle('now', k === at));
        slider.value = at;
      }
      const follow = () => show(parseInt(location.hash.slice(2)) || 0);
      back.onclick = () => show(at - 1);
      next.onclick = () => show(at + 1);
      slider.oninput = () => show(+slider.value);
      dots.forEach((dot, k) => dot.onclick = () => show(k));
      document.querySelectorAll('a').forEach(link => link.onclick = () => show(+link.hash.slice(2)));
      onkeydown = e => { if (e.target !== slider) show(at + (e.key === 'ArrowRight') - (e.key === 'ArrowLeft')); };
      onhashchange = follow;
      slider.parentNode.hidden = false;
      follow();
      """;

  private GamePage() {}

  /**
   * Returns a page with each move drawn and explained.
   *
   * @throws LimitExceededException if the game has more than 5,000 moves
   */
  public static String of(GameRecord record) {
    return write(record, null);
  }

  /**
   * Returns that page with a review's verdicts and a chart of the margin.
   *
   * @throws LimitExceededException if the game has more than 5,000 moves
   * @throws IllegalArgumentException if the review is of another game
   */
  public static String of(GameRecord record, Review review) {
    if (!review.game().equals(record.game())) {
      throw new IllegalArgumentException("the review is of another game than the record");
    }
    return write(record, review);
  }

  private static String write(GameRecord record, @Nullable Review review) {
    Game game = record.game();
    if (game.moveCount() > MAX_MOVES) {
      throw new LimitExceededException(
          "a page is limited to " + MAX_MOVES + " moves, and the game has " + game.moveCount());
    }
    String title = player(record, "South", "White") + " v " + player(record, "North", "Black");
    Markup page = new Markup();
    page.add(
            "<!DOCTYPE html>\n"
                + "<html lang='en'><head><meta charset='utf-8'><meta name='viewport'"
                + " content='width=device-width,initial-scale=1'>\n"
                + "<title>{}</title><style>",
            title)
        .add(STYLE);
    page.add(
        "section svg{min-width:{}px}</style></head><body><main>\n", 32 * (game.rules().pits() + 2));
    page.add(
        "<h1>{}</h1><p>{}, {}. {}.",
        title,
        game.rules().id(),
        UserText.plural(game.moveCount(), "move"),
        game.outcome().map(Outcome::toString).orElse("Not played to the end"));
    if (review != null) {
      review
          .turningPoint()
          .ifPresent(
              move ->
                  page.add(
                      " <a href='#m{}'>Turning point: move {}{}</a>.",
                      move.number(),
                      move.number(),
                      move.cost().isExact() ? "" : " (estimated)"));
    }
    page.add(
        "</p>\n"
            + "<nav hidden><button>Back</button><input type='range' aria-label='Move' min='0'"
            + " max='{}'><button>Next</button></nav>\n"
            + "<div aria-live='polite'>\n",
        game.moveCount());
    page.add("<section id='m0'><h2>Start</h2><div class='board'>")
        .add(Svg.of(game.positionAt(0)))
        .add("</div>");
    endSection(page, record, 0);
    List<Move> moves = game.moves();
    for (int number = 1; number <= moves.size(); number++) {
      section(
          page,
          number,
          moves.get(number - 1),
          review == null ? null : review.moves().get(number - 1));
      endSection(page, record, number);
    }
    page.add("</div>\n");
    if (review != null) {
      MarginChart.draw(page, review);
    }
    page.add(
        "<p><small>Dashed blue ring: the pit played. Blue line and ring: the sowing and its last"
            + " seed. Red ring: a capture. Codes such as G1 are clauses of the"
            + " rulebook.</small></p><dl>");
    record.tags().forEach((name, value) -> page.add("<dt>{}</dt><dd>{}</dd>", name, value));
    return page.add("</dl></main><script>\n")
        .add(SCRIPT)
        .add("</script></body></html>\n")
        .toString();
  }

  private static void section(Markup page, int number, Move move, @Nullable ReviewedMove verdict) {
    page.add("<section id='m{}'><h2>Move {}: {}</h2><div class='board'>", number, number, move)
        .add(Svg.of(move))
        .add("</div>");
    if (verdict != null) {
      page.add("<p class='{}'>{}</p>", verdict.better().isPresent() ? "cost" : "fine", verdict);
    }
    page.add("<ol>");
    List<Sentence> sentences = Sentence.explain(move);
    for (int i = 0; i < sentences.size(); i++) {
      Sentence sentence = sentences.get(i);
      if (i < MAX_SENTENCES / 2 || i >= sentences.size() - MAX_SENTENCES / 2) {
        page.add(
            "<li>{} <small title='{}'>{}</small></li>",
            sentence.text(),
            sentence.clause().text(),
            sentence.clause().id());
      } else if (i == MAX_SENTENCES / 2) {
        page.add(
            "<li>The sowing goes on for {} more.</li>",
            UserText.plural(sentences.size() - (long) MAX_SENTENCES, "step"));
      }
    }
    page.add("</ol>");
  }

  private static void endSection(Markup page, GameRecord record, int number) {
    record
        .comments(number)
        .forEach(comment -> page.add("<blockquote dir='auto'>{}</blockquote>", comment));
    page.add("</section>\n");
  }

  private static String player(GameRecord record, String side, String colour) {
    String name = record.tags().getOrDefault(side, record.tags().getOrDefault(colour, "?"));
    return name.equals("?") || name.isEmpty() ? side : name + " (" + side + ")";
  }
}
