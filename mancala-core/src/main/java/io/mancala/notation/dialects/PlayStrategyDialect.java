package io.mancala.notation.dialects;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * PlayStrategy's. Pits are squares as South sees them, a1 nearest on the left, and a move names its
 * first and last. A board is the far row, the near row, both scores, the side and the round.
 */
public final class PlayStrategyDialect implements Dialect, BoardForm {
  private static final Pattern MOVE = Pattern.compile("([a-p])([12])([a-p][12])");
  private static final Pattern BOARD =
      Pattern.compile("(?i)([\\dst,]+)/([\\dst,]+) +(\\d+) +(\\d+) +([sn])(?: +\\d+)?");
  private static final Pattern ITEM = Pattern.compile("(?i)(\\d+)s|t|(\\d\\d?)");

  /** The site's names for its {@link #games}. */
  private static final List<String> VARIANTS = List.of("Oware", "Togyzqumalaq", "Bestemshe");

  /**
   * Its words for our endings other than Normal, and those of its words that say more than ours.
   */
  private static final Map<String, String> ENDINGS =
      Map.of("time", "Time forfeit", "other", "Unknown");

  private static final List<String> OWN_ENDINGS =
      List.of("Abandoned", "Rules infraction", "Time forfeit");

  @Override
  public Pattern move() {
    return MOVE;
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {
    int file = match.group(1).charAt(0) - 'a';
    return (match.group(2).equals("1")
            ? Meaning.of(Side.SOUTH, file + 1, rules)
            : Meaning.of(Side.NORTH, rules.pits() - file, rules))
        .with(match.group(3));
  }

  @Override
  public String write(Move move) {
    return square(Cell.pitOf(move.side(), Move.pitNumber(move.pit())), move) + lastSquare(move);
  }

  @Override
  public @Nullable String corrected(String effect, Move move) {
    return lastSquare(move).equals(effect) ? null : lastSquare(move);
  }

  /** A store has no square, and is never sown in that site's games. */
  private static String lastSquare(Move move) {
    return move.landing()
        .filter(cell -> !cell.isStore())
        .map(last -> square(last, move))
        .orElse("s0");
  }

  private static String square(Cell pit, Move move) {
    return pit.side() == Side.SOUTH
        ? (char) ('a' + pit.pit() - 1) + "1"
        : (char) ('a' + move.before().rules().pits() - pit.pit()) + "2";
  }

  @Override
  public boolean isShownBy(Map<String, String> tags) {
    return tags.getOrDefault("Site", "").toLowerCase(Locale.ROOT).contains("playstrategy")
        || (tags.containsKey("P1") && VARIANTS.contains(tags.getOrDefault(Tags.VARIANT, "")))
        || BOARD.matcher(tags.getOrDefault(Tags.FEN, "")).matches();
  }

  @Override
  public boolean callsResigningNormal() {
    return true;
  }

  @Override
  public Ruleset usualRules(@Nullable String start) {
    Matcher board = BOARD.matcher(start == null ? "" : folded(start));
    if (!board.matches()) {
      throw new NotationException(
          NotationException.Code.AMBIGUOUS,
          "playstrategy notation serves oware, togyzkumalak and bestemshe; name the rules");
    }
    int pits = row(board.group(1)).length;
    return playing(
        games().stream().filter(game -> game.pits() == pits).findFirst().orElse(Rulesets.oware()));
  }

  @Override
  public List<Ruleset> games() {
    return List.of(Rulesets.oware(), Rulesets.togyzkumalak(), Rulesets.parse("bestemshe"));
  }

  @Override
  public Ruleset playing(Ruleset named) {
    return named.equals(Rulesets.oware()) ? Rulesets.parse("oware:repetition=fed") : named;
  }

  @Override
  public Map<String, String> tags(
      Game game, Map<String, String> given, Result result, Optional<String> ending) {
    Map<String, String> tags = new LinkedHashMap<>();
    given.forEach(
        (name, value) ->
            tags.put(name.equals("South") ? "P1" : name.equals("North") ? "P2" : name, value));
    Stream.of("P1", "P2").forEach(player -> tags.putIfAbsent(player, "Anonymous"));
    tags.put(Tags.RESULT, result.verdict().toString());
    tags.put(
        Tags.VARIANT, VARIANTS.get(Math.max(0, games().indexOf(Rulesets.usual(game.rules())))));
    if (!OWN_ENDINGS.contains(tags.getOrDefault(Tags.TERMINATION, ""))) {
      tags.put(
          Tags.TERMINATION,
          ending.map(how -> ENDINGS.getOrDefault(how, "Normal")).orElse("Unterminated"));
    }
    // The site's own games have neither tag, as they all begin at the usual start.
    tags.keySet().removeAll(List.of(Tags.FEN, Tags.SET_UP));
    if (!game.positionAt(0).equals(game.rules().start())) {
      tags.put(Tags.FEN, write(game.positionAt(0)));
      tags.put(Tags.SET_UP, "1");
    }
    return tags;
  }

  @Override
  public String beforeInFile(@Nullable Move previous, Move move, int round) {
    return previous == null && move.side() == Side.NORTH
        ? "1... "
        : Dialect.numbered(previous, round);
  }

  /** In an address, the site writes _ for a space. */
  private static String folded(String text) {
    return UserText.fold(text).replace('_', ' ');
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    Matcher board = BOARD.matcher(folded(text));
    if (!board.matches()) {
      throw new NotationException(
          "expected the far row/the near row, the scores and S or N, as in "
              + write(rules.start()));
    }
    int[] north = BoardForm.reversed(row(board.group(1)));
    int[] south = row(board.group(2));
    int southScore = UserText.number(board.group(3));
    int northScore = UserText.number(board.group(4));
    // When a game ends by gathering, the site counts the rows into the scores and still shows them.
    if ((long) southScore + northScore == 2L * rules.pits() * rules.seeds()) {
      Arrays.setAll(north, pit -> Math.min(0, north[pit]));
      Arrays.setAll(south, pit -> Math.min(0, south[pit]));
    }
    return BoardForm.of(rules, south, southScore, north, northScore)
        .withToMove(Side.parse(board.group(5)));
  }

  /**
   * Reads a row from the left: {@code 4S} is four seeds, {@code t} a tuzdyk, {@code 2} two empty
   * pits.
   */
  private static int[] row(String text) {
    List<Integer> pits = new ArrayList<>();
    for (String word : text.split(",", -1)) {
      Matcher item = ITEM.matcher(word);
      if (!item.matches()) {
        throw new NotationException(UserText.quote(word) + " is not a pit, as 4S is");
      }
      pits.addAll(
          item.group(2) != null
              ? Collections.nCopies(UserText.number(item.group(2)), 0)
              : List.of(item.group(1) != null ? UserText.number(item.group(1)) : -1));
    }
    return pits.stream().mapToInt(seeds -> seeds).toArray();
  }

  @Override
  public String write(Position position) {
    String turn = position.isToMove(Side.NORTH) ? "N" : "S";
    return String.format(
        "%s/%s %s %s 1",
        row(position, Side.NORTH),
        row(position, Side.SOUTH),
        BoardForm.stores(position, " "),
        turn);
  }

  private static String row(Position position, Side side) {
    int pits = position.rules().pits();
    List<String> items = new ArrayList<>();
    int empty = 0;
    for (int file = 1; file <= pits; file++) {
      int pit = side == Side.SOUTH ? file : pits + 1 - file;
      int seeds = position.seeds(side, pit);
      empty = seeds > 0 || position.isMarked(side, pit) ? 0 : empty + 1;
      if (empty > 1) {
        items.remove(items.size() - 1);
      }
      items.add(empty > 0 ? Integer.toString(empty) : seeds > 0 ? seeds + "S" : "t");
    }
    return String.join(",", items);
  }

  @Override
  public boolean namesLanding() {
    return true;
  }
}
