package io.mancala.notation.dialects;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Aualé's Oware files: numbered letters, and a board of both rows, both stores and the side to
 * move, joined by dashes.
 */
public final class OgnDialect extends LettersDialect implements BoardForm {
  private static final Pattern BOARD = Pattern.compile("(?i)([\\d-]+)-([sn])");

  @Override
  public String write(Move move) {
    return super.write(move) + (move.captured() > 0 ? "+" + move.captured() : "");
  }

  @Override
  public String before(@Nullable Move previous, Move move, int round) {
    return Dialect.numbered(previous, round);
  }

  @Override
  public boolean isShownBy(Map<String, String> tags) {
    return "Oware Abapa".equalsIgnoreCase(tags.get(Tags.VARIANT))
        || BOARD.matcher(tags.getOrDefault(Tags.FEN, "")).matches();
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    Matcher board = BOARD.matcher(UserText.fold(text));
    if (!board.matches()) {
      throw new NotationException(
          "expected the pits, the stores and S or N, as in " + write(rules.start()));
    }
    return HousesDialect.board(rules, board.group(1).replace('-', ','))
        .withToMove(Side.parse(board.group(2)));
  }

  @Override
  public String write(Position position) {
    return HousesDialect.write(position, "-") + (position.isToMove(Side.NORTH) ? "-N" : "-S");
  }

  @Override
  public List<Ruleset> games() {
    return List.of(Rulesets.oware());
  }

  @Override
  public Map<String, String> tags(
      Game game, Map<String, String> given, Result result, Optional<String> ending) {
    Map<String, String> tags = new LinkedHashMap<>();
    Stream.of(Tags.VARIANT, "Event", "Site", "Date", "Round", "South", "North")
        .forEach(name -> tags.put(name, "?"));
    tags.putAll(given);
    tags.put(Tags.VARIANT, "Oware Abapa");
    if (game.isOver()) {
      tags.put(Tags.RESULT, Result.inStores(game.countsAsLeft()).toString());
    }
    tags.remove(Tags.FEN);
    if (!game.positionAt(0).equals(game.rules().start())) {
      tags.put(Tags.FEN, write(game.positionAt(0)));
    }
    return tags;
  }
}
