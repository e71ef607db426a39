package io.mancala.render;

import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.notation.dialects.Tags;
import io.mancala.referee.Ruling;
import io.mancala.referee.Sentence;
import io.mancala.tutor.Review;
import io.mancala.tutor.ReviewedMove;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes one self-contained HTML page that steps through a game. Names and comments stay text. Safe
 * across threads.
 */
public final class GamePage {
  private static final int MAX_MOVES = 5000;
  private static final int MAX_SENTENCES = 12;

  private static final String STYLE =
      """
      body{font:17px/1.45 system-ui,sans-serif;color:#221a10;background:#fff;max-width:42em;margin:0 auto;padding:12px;overflow-wrap:anywhere}
      h1{font-size:1.35em;margin:.3em 0}h2{font-size:1.1em;margin:.5em 0}p,ol{margin:.5em 0}
      svg{display:block;width:100%;height:auto}.board{overflow-x:auto}figure{margin:1em 0}section{scroll-margin-top:100vh}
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
      const board = document.querySelector('.board svg'), cells = document.getElementById('cells');
      let at = 0;
      function draw(step) {
        step.dataset.counts.split(',').forEach((seeds, k) => {
          const pattern = cells.children[2 * k];
          pattern.setAttribute('href', pattern.getAttribute('href').slice(0, 2) + Math.min(seeds, cells.dataset.most));
          cells.children[2 * k + 1].textContent = seeds;
        });
        document.getElementById('marks').replaceChildren(...step.content.firstChild.cloneNode(true).children);
        board.setAttribute('aria-label', board.firstChild.textContent = step.dataset.text);
      }
      function show(i) {
        at = Math.max(0, Math.min(steps.length - 1, i));
        steps.forEach((step, k) => step.hidden = k !== at);
        dots.forEach((dot, k) => dot.classList.toggle('now', k === at));
        slider.value = at;
        draw(steps[at].firstChild);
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

  private final GameRecord record;
  private final @Nullable Review review;
  private final @Nullable Ruling ruling;
  private final Wording wording;
  private final Markup page = new Markup();

  /** The clauses cited so far, whose texts the page gives once. */
  private final Set<Clause> cited = new LinkedHashSet<>();

  /** The tags as they were written, claims that an illegal move cut off among them. */
  private final Map<String, String> tags;

  private GamePage(
      GameRecord record,
      @Nullable Review review,
      @Nullable Ruling ruling,
      Map<String, String> tags,
      Wording wording) {
    this.record = record;
    this.ruling = ruling;
    this.tags = tags;
    this.review = review;
    this.wording = wording;
  }

  /**
   * Returns a page with each move drawn and explained.
   *
   * @throws LimitExceededException if the game has more than 5,000 moves
   */
  public static String of(GameRecord record) {
    return of(record, Wording.english());
  }

  /** Returns that page in a wording. */
  public static String of(GameRecord record, Wording wording) {
    return new GamePage(record, null, objection(record), record.tags(), wording).write();
  }

  /**
   * Returns the page of a written game, legal or not, as far as it is legal. It leads with the
   * {@link Ruling}.
   *
   * @throws MancalaException if the claimed final position is malformed, or there are more than
   *     5,000 moves
   */
  public static String ruled(Transcript game, Wording wording) {
    GameRecord legal = game.legalPart();
    Map<String, String> tags = new LinkedHashMap<>(legal.tags());
    tags.putAll(game.tags());
    return new GamePage(legal, null, Ruling.on(game), tags, wording).write();
  }

  /** Returns the ruling on a record whose claims are false, or null. */
  private static @Nullable Ruling objection(GameRecord record) {
    try {
      Ruling ruling =
          Ruling.on(
              Transcript.parse(
                  record.write(), ReadOptions.defaults().withRules(record.game().rules())));
      return ruling.isUpheld() ? null : ruling;
    } catch (MancalaException unreadable) {
      // A record may hold any text, and what cannot be read as a claim stays text.
      return null;
    }
  }

  /**
   * Returns that page with a review's verdicts and a chart of the margin.
   *
   * @throws LimitExceededException if the game has more than 5,000 moves
   * @throws IllegalArgumentException if the review is of another game
   */
  public static String of(GameRecord record, Review review) {
    return of(record, review, Wording.english());
  }

  /** Returns the page of a review in a wording. */
  public static String of(GameRecord record, Review review, Wording wording) {
    if (!review.game().equals(record.game())) {
      throw new IllegalArgumentException("the review is of another game than the record");
    }
    return new GamePage(record, review, objection(record), record.tags(), wording).write();
  }

  private String write() {
    Game game = record.game();
    if (game.moveCount() > MAX_MOVES) {
      throw new LimitExceededException(
          "a page is limited to " + MAX_MOVES + " moves, and the game has " + game.moveCount());
    }
    head(game);
    List<Position> positions =
        IntStream.rangeClosed(0, game.moveCount())
            .mapToObj(game::positionAt)
            .collect(Collectors.toList());
    page.add("<div class='board'>");
    new BoardPicture(page, positions.get(0), null, true, wording).drawChangeable(positions);
    page.add("</div><div aria-live='polite'>\n");
    section(0, positions.get(0), null);
    List<Move> moves = game.moves();
    for (int number = 1; number <= moves.size(); number++) {
      section(number, positions.get(number), moves.get(number - 1));
    }
    page.add("</div>\n");
    if (review != null) {
      MarginChart.draw(page, review, wording);
    }
    page.add("<p><small>{}</small></p><dl>", wording.say("page.legend"));
    tags.forEach(this::tag);
    for (Clause clause : cited) {
      page.add("<dt>{}</dt><dd>{}</dd>", game.rules().cite(clause, wording), clause.text(wording));
    }
    return page.add("</dl></main><script>\n")
        .add(SCRIPT)
        .add("</script></body></html>\n")
        .toString();
  }

  private void tag(String name, String value) {
    boolean isFalse = ruling != null && ruling.falseTags().contains(name);
    boolean isCutOff = ruling != null && ruling.fault().isPresent() && Tags.ENDING.contains(name);
    if (isFalse || (isCutOff && !value.equals("*"))) {
      String verdict = wording.say(isFalse ? "page.false" : "page.unchecked");
      page.add("<dt>{}</dt><dd><s>{}</s> <b class='cost'>{}</b></dd>", name, value, verdict);
    } else {
      page.add("<dt>{}</dt><dd>{}</dd>", name, value);
    }
  }

  private void head(Game game) {
    String south = player(Side.SOUTH, "South", "White", "P1");
    String north = player(Side.NORTH, "North", "Black", "P2");
    String title = wording.say("page.title", "south", south, "north", north);
    page.add(
            "<!DOCTYPE html>\n"
                + "<html lang='{}'><head><meta charset='utf-8'><meta name='viewport'"
                + " content='width=device-width,initial-scale=1'>\n"
                + "<title>{}</title><style>",
            wording,
            title)
        .add(STYLE);
    page.add(
        ".board svg{min-width:{}px}</style></head><body><main>\n",
        32 * game.rules().layout().columns());
    page.add("<h1>{}</h1>", title);
    if (ruling != null) {
      String[] lines = ruling.toString(wording).split("\n", -1);
      page.add("<p id='ruling' class='{}'>{}</p>", ruling.isUpheld() ? "fine" : "cost", lines[0]);
      Arrays.stream(lines).skip(1).forEach(line -> page.add("<p>{}</p>", line));
    }
    String key =
        ruling != null ? "page.ruled" : record.isOver() ? "page.finished" : "page.unfinished";
    String ending = record.ending(wording).orElse("");
    page.add(
        "<p>{}",
        wording.say(key, "rules", game.rules(), "moves", game.moveCount(), "ending", ending));
    if (review != null && review.turningPoint().isPresent()) {
      int number = review.turningPoint().get().number();
      page.add(" <a href='#m{}'>{}</a>", number, review.conclusion(wording));
    }
    page.add("</p>\n");
    if (review != null) {
      review.summary(wording).forEach(line -> page.add("<p>{}</p>\n", line));
    }
    page.add(
        "<nav hidden><button>{}</button><input type='range' aria-label='{}' min='0'"
            + " max='{}'><button>{}</button></nav>\n",
        wording.say("page.back"),
        wording.say("page.slider"),
        game.moveCount(),
        wording.say("page.next"));
  }

  /** Writes what the script needs to show a position, and what there is to say about it. */
  private void section(int number, Position position, @Nullable Move move) {
    BoardPicture picture = new BoardPicture(page, position, move, true, wording);
    page.add(
        "<section id='m{}'><template data-counts='{}' data-text='{}'><svg>",
        number,
        position.rules().layout().cells().stream()
            .map(cell -> Integer.toString(picture.shown(position, cell)))
            .collect(Collectors.joining(",")),
        picture.alternative());
    picture.marks();
    page.add(
        "</svg></template><h2>{}</h2>",
        move == null
            ? wording.say("page.start")
            : wording.say("page.move", "n", number, "move", move));
    if (move != null) {
      tell(number, move);
    }
    record
        .comments(number)
        .forEach(comment -> page.add("<blockquote dir='auto'>{}</blockquote>", comment));
    page.add("</section>\n");
  }

  private void tell(int number, Move move) {
    if (review != null) {
      ReviewedMove verdict = review.moves().get(number - 1);
      page.add(
          "<p class='{}'>{}</p>",
          verdict.better().isPresent() ? "cost" : "fine",
          verdict.toString(review.side().map(wording::addressing).orElse(wording)));
    }
    page.add("<ol>");
    List<Sentence> sentences = Sentence.explain(move);
    for (int i = 0; i < sentences.size(); i++) {
      Sentence sentence = sentences.get(i);
      if (i < MAX_SENTENCES / 2 || i >= sentences.size() - MAX_SENTENCES / 2) {
        page.add("<li>{} <small>{}</small></li>", sentence.text(wording), sentence.clause().id());
        cited.add(sentence.clause());
      } else if (i == MAX_SENTENCES / 2) {
        page.add("<li>{}</li>", wording.say("page.more", "n", sentences.size() - MAX_SENTENCES));
      }
    }
    page.add("</ol>");
  }

  private String player(Side side, String... names) {
    String name = Stream.of(names).map(tags::get).filter(Objects::nonNull).findFirst().orElse("?");
    return name.equals("?") || name.isEmpty()
        ? side.toString(wording)
        : wording.say("page.player", "name", name, "side", side);
  }
}
