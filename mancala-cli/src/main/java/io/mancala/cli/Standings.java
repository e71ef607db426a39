package io.mancala.cli;

import io.mancala.Wording;
import io.mancala.bot.Match;
import io.mancala.notation.GameRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How each player has fared against all the others, in the pairs of games that are complete. */
final class Standings {
  private final Map<String, Match> byPlayer = new LinkedHashMap<>();

  /** By the number of its pair, each game whose twin is still being played. */
  private final Map<Integer, GameRecord> waiting = new HashMap<>();

  private int games;

  Standings(List<Entrant> entrants) {
    entrants.forEach(entrant -> byPlayer.put(entrant.name(), Match.empty()));
  }

  void add(Tournament.Fixture fixture, GameRecord record) {
    int pair = (fixture.number() + 1) / 2;
    GameRecord twin = waiting.remove(pair);
    if (twin == null) {
      waiting.put(pair, record);
      return;
    }
    byPlayer.computeIfPresent(fixture.south().name(), (name, match) -> match.plus(record, twin));
    byPlayer.computeIfPresent(fixture.north().name(), (name, match) -> match.plus(twin, record));
    games += 2;
  }

  /** Returns how many games are counted. */
  int games() {
    return games;
  }

  List<JsonLine> toJson() {
    return ranked().map(each -> toJson(each.getKey(), each.getValue())).toList();
  }

  private static JsonLine toJson(String player, Match match) {
    return new JsonLine()
        .put("player", player)
        .put("games", played(match))
        .put("wins", match.wins())
        .put("draws", match.draws())
        .put("losses", match.losses())
        .put("forfeits", match.forfeits())
        .put("score", match.score())
        .put("low", match.low())
        .put("high", match.high())
        .put("elo", elo(match))
        .put("eloLow", elo(match.low()))
        .put("eloHigh", elo(match.high()));
  }

  /** Returns the table. The names come last, since a command can be long. */
  String toString(Wording wording) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(wording.say("command.match.columns").split(",", -1)));
    ranked().forEach(each -> rows.add(row(each.getKey(), each.getValue())));
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size() - 1; i++) {
        int column = i;
        int widest = rows.stream().mapToInt(each -> width(each.get(column))).max().orElse(0);
        line.append(" ".repeat(widest - width(row.get(i)))).append(row.get(i)).append("  ");
      }
      lines.add(line + row.get(row.size() - 1));
    }
    return String.join("\n", lines);
  }

  private static List<String> row(String player, Match match) {
    return List.of(
        Integer.toString(match.wins()),
        Integer.toString(match.draws()),
        Integer.toString(match.losses()),
        Integer.toString(match.forfeits()),
        String.format(Locale.ROOT, "%.1f%%", 100 * match.score()),
        String.format(Locale.ROOT, "%.0f%%..%.0f%%", 100 * match.low(), 100 * match.high()),
        signed(elo(match), ""),
        signed(elo(match.low()), "-inf") + ".." + signed(elo(match.high()), "+inf"),
        Terminal.oneLine(player));
  }

  private Stream<Map.Entry<String, Match>> ranked() {
    return byPlayer.entrySet().stream()
        .sorted(Comparator.comparingDouble(each -> -each.getValue().score()));
  }

  private static int played(Match match) {
    return match.wins() + match.draws() + match.losses();
  }

  /** A clean sweep has no rating, so it is rated as if one of its games had been drawn. */
  private static @Nullable Long elo(Match match) {
    double least = 0.5 / Math.max(1, played(match));
    return elo(Math.max(least, Math.min(1 - least, match.score())));
  }

  /** Returns the lead in rating that expects a score; null if that has no bound. */
  private static @Nullable Long elo(double score) {
    return score <= 0 || score >= 1 ? null : Math.round(400 * Math.log10(score / (1 - score)));
  }

  private static String signed(@Nullable Long elo, String unbounded) {
    return elo == null ? unbounded : (elo > 0 ? "+" : "") + elo;
  }

  /** A Chinese character takes two columns. */
  private static int width(String text) {
    return text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
  }
}
