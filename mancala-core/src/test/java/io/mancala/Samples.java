package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.referee.Conformance;
import io.mancala.referee.RowVerdict;
import io.mancala.rules.GameOption;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rules, positions and games for the tests to draw on. */
public final class Samples {
  /** Whole answers as a reader gets them, so that any change to one is seen and judged. */
  public static final Path PINNED = Path.of("src/test/resources/pinned");

  private Samples() {}

  public static Position position(String rules, String text) {
    return Position.parse(Rulesets.parse(rules), text);
  }

  public static Game game(String rules, String moves) {
    return Notation.NATIVE.readMoves(Rulesets.parse(rules).start(), moves);
  }

  public static Game randomGame(Position start, long seed, int mostMoves) {
    Random random = new Random(seed);
    Game game = Game.from(start);
    while (!game.isOver() && game.moveCount() < mostMoves) {
      game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
    }
    return game;
  }

  /** Returns every combination of Kalah's options that change play. */
  public static List<KalahRules> allOptions() {
    return allOptions(Rulesets.kalah()).stream().map(KalahRules.class::cast).toList();
  }

  /** Returns some rules under every combination of the common choices that change play. */
  public static List<Ruleset> allOptions(Ruleset base) {
    List<Map<GameOption, String>> all = List.of(Map.of());
    for (GameOption option : Rulesets.options(base)) {
      if (option.changesPlay()) {
        all =
            all.stream()
                .flatMap(
                    chosen ->
                        option.commonChoices().stream()
                            .map(
                                choice -> {
                                  Map<GameOption, String> more = new HashMap<>(chosen);
                                  more.put(option, choice);
                                  return more;
                                }))
                .toList();
      }
    }
    return all.stream()
        .map(chosen -> Rulesets.with(base, chosen))
        .flatMap(Optional::stream)
        .toList();
  }

  /**
   * Sets up a board, with the other side to move if the rules would pass over this one. Under the
   * pie rule, North may swap on every other board.
   */
  public static Position setUp(Ruleset rules, Side side, int[] counts) {
    Position position;
    try {
      position = Position.of(rules, side, counts);
    } catch (NotationException passedOver) {
      position = Position.of(rules, side.opponent(), counts);
    }
    boolean pie =
        rules.start().toString().endsWith("/swap") && Arrays.stream(counts).sum() % 2 == 0;
    return pie && !position.isOver() ? position.withExtraState("swap") : position;
  }

  /** Throws seeds at random into a few of the pits and stores. */
  public static Position scatter(Ruleset rules, int seeds, Random random) {
    int[] counts = new int[2 * rules.pits() + 2];
    int[] targets = random.ints(2 + random.nextInt(2 * counts.length), 0, counts.length).toArray();
    for (int i = 0; i < seeds; i++) {
      counts[targets[random.nextInt(targets.length)]]++;
    }
    return setUp(rules, random.nextBoolean() ? Side.SOUTH : Side.NORTH, counts);
  }

  /** Returns the seeds in each pit and store. */
  public static Map<Cell, Integer> counts(Position position) {
    Map<Cell, Integer> counts = new HashMap<>();
    position.rules().layout().cells().forEach(cell -> counts.put(cell, position.seeds(cell)));
    return counts;
  }

  /** Returns South's margin by plain minimax, with no pruning. */
  public static int minimax(Position position) {
    return minimax(position, new HashMap<>());
  }

  private static int minimax(Position position, Map<Position, Integer> seen) {
    if (position.isOver()) {
      return position.store(Side.SOUTH) - position.store(Side.NORTH);
    }
    Integer known = seen.get(position);
    if (known == null) {
      IntStream values =
          position.legalMoves().stream().mapToInt(pit -> minimax(position.play(pit), seen));
      known = (position.isToMove(Side.SOUTH) ? values.max() : values.min()).orElseThrow();
      seen.put(position, known);
    }
    return known;
  }

  /** Checks the rows of a conformance table. */
  public static List<RowVerdict> verdicts(String rows) {
    List<RowVerdict> verdicts = new ArrayList<>();
    Conformance.check(
        new ByteArrayInputStream(rows.getBytes(StandardCharsets.UTF_8)),
        ReadOptions.defaults(),
        verdicts::add);
    return verdicts;
  }

  /** Asserts that a call is refused, with a message that contains some words. */
  public static void assertRefused(Class<? extends Throwable> type, String words, Runnable call) {
    String message = assertThrows(type, call::run).getMessage();
    assertTrue(message.contains(words), message);
  }

  /** Asserts that equal values are equal, hash alike, and differ from each of the others. */
  public static void assertValue(Object value, Object same, Object... others) {
    assertEquals(value, same);
    assertEquals(value.hashCode(), same.hashCode());
    assertNotEquals(value, new Object());
    for (Object other : others) {
      assertNotEquals(value, other);
    }
    assertTrue(Stream.of(others).anyMatch(other -> other.hashCode() != value.hashCode()));
  }

  /**
   * Compares text with a file in the repository, or rewrites the file under {@code
   * -Dgolden.update}.
   */
  public static void assertGolden(Path file, String actual) throws IOException {
    assertFalse(file.getParent().endsWith("golden"), "what users have stored is never rewritten");
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(file, actual);
    }
    assertEquals(Files.readString(file), actual, file + " is out of date");
  }

  /**
   * Compares answers with a file in {@link #PINNED}, where a line that starts with "> " is a
   * question and the lines after it are its answer.
   */
  public static void assertPinned(String name, Function<String, Object> answer) throws IOException {
    Path file = PINNED.resolve(name);
    assertGolden(
        file,
        Files.readAllLines(file).stream()
            .filter(line -> line.startsWith("> "))
            .map(line -> line + "\n" + answer.apply(line.substring(2)) + "\n")
            .collect(Collectors.joining("\n")));
  }
}
