package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.GameRecord;
import io.mancala.notation.Transcript;
import io.mancala.referee.Ruling;
import io.mancala.referee.Sentence;
import io.mancala.render.GamePage;
import io.mancala.render.Svg;
import io.mancala.rules.RuleOption;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.tutor.Hint;
import io.mancala.tutor.Review;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordingTest {
  private static final Pattern SLOT = Pattern.compile("\\{[\\w:]+}");

  /** What stays the same in every language: ids, the names and values of options, and moves. */
  private static final Pattern CODES =
      Pattern.compile(
          Stream.of(
                  Rulesets.presets().stream().map(Ruleset::id),
                  Arrays.stream(RuleOption.values()).map(RuleOption::id),
                  Arrays.stream(RuleOption.values()).flatMap(option -> option.choices().stream()),
                  Stream.of("standard", "swap"))
              .flatMap(words -> words)
              .collect(Collectors.joining("|", "\\b(?:", ")\\b")));

  private static List<String> plainKeys() {
    return Wording.english().keys().stream()
        .filter(key -> !key.matches("retired|shipped|.*/.*"))
        .toList();
  }

  private static Set<String> slots(String text) {
    return SLOT.matcher(text).results().map(slot -> slot.group()).collect(Collectors.toSet());
  }

  @Test
  void eachLanguageHasItsTagAndEveryKeyWithTheSameArguments() throws IOException {
    List<String> tags = new ArrayList<>(List.of("en"));
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources/io/mancala"))) {
      for (Path file : files.filter(each -> each.toString().contains("Words_")).toList()) {
        String tag = file.getFileName().toString().split("[_.]", -1)[1];
        tags.add(tag);
        String text = Files.readString(file);
        assertTrue(text.lines().findFirst().orElseThrow().contains("machine-translated"), tag);
        Properties words = new Properties();
        words.load(new StringReader(text));
        assertTrue(Wording.of(Locale.forLanguageTag(tag)).toString().startsWith(tag), tag);
        assertEquals(List.of(), Wording.check(words), tag);
        // Any other ending would be taken for a form that nothing asks for.
        for (String key : words.stringPropertyNames()) {
          String form = key.replaceAll("^[^/]*(/\\w+_is_you)*(/uncounted)?", "");
          assertTrue(form.isEmpty() || text.contains(form + "}"), tag + " " + key);
        }
        for (String key : plainKeys()) {
          // A number that is not counted in its noun would escape withoutCounts.
          assertEquals(
              slots(Wording.english().say(key)),
              slots(words.getProperty(key).replaceAll("/\\w+}", "}")),
              tag + " " + key);
          // A player types these as one word in lower case.
          assertTrue(
              !key.startsWith("play.word.") || words.getProperty(key).matches("[\\p{Ll}\\p{Lo}]+"),
              tag + " " + key);
        }
      }
    }
    assertEquals(Set.of(Wording.english().say("shipped").split(" ", -1)), Set.copyOf(tags));
    assertEquals("南方", Side.SOUTH.toString(Wording.of(Locale.SIMPLIFIED_CHINESE)));
    assertEquals(Wording.english(), Wording.of(Locale.forLanguageTag("qaa")));
  }

  @Test
  void withoutCountsNamesNoNumberOfSeeds() {
    for (int seeds = 1; seeds <= 2; seeds++) {
      assertEquals(
          "South plays 3 and captures seeds.",
          Wording.english()
              .withoutCounts()
              .say("play.capture", "side", Side.SOUTH, "pit", 3, "seeds", seeds));
    }
  }

  @Test
  void anOptionAndItsChoicesHaveLabels() {
    Wording english = Wording.english();
    assertEquals(
        List.of("Another move is earned", "Never", "7", "en"),
        List.of(
            RuleOption.AGAIN.label(english),
            RuleOption.AGAIN.label("never", english),
            RuleOption.PITS.label("7", english),
            english.toString()));
  }

  @Test
  void aUsersOwnBundleIsFoundAndMayBePartial() {
    Wording own = Wording.of(Locale.forLanguageTag("eo"));
    assertEquals("Sudo North", Side.SOUTH.toString(own) + " " + Side.NORTH.toString(own));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aUsersOwnBundleWinsWhereverItStands(boolean first, @TempDir Path folder) throws Exception {
    Files.createDirectories(folder.resolve("io/mancala"));
    Files.writeString(folder.resolve("io/mancala/Words_fr.properties"), "side.south=Midi");
    URL own = folder.toUri().toURL();
    URL ours = Wording.class.getProtectionDomain().getCodeSource().getLocation();
    try (URLClassLoader loader =
        new URLClassLoader(first ? new URL[] {own, ours} : new URL[] {ours, own}, null)) {
      Class<?> type = loader.loadClass(Wording.class.getName());
      Object french = type.getMethod("of", Locale.class).invoke(null, Locale.CANADA_FRENCH);
      Method say = type.getMethod("sayOr", String.class, String.class);
      assertEquals("Midi", say.invoke(french, "side.south", ""));
      assertEquals("North", say.invoke(french, "side.north", ""));
    }
  }

  @Test
  void anErrorIsToldToAPlayerWithItsPlace() {
    MancalaException bad = assertThrows(MancalaException.class, () -> GameRecord.parse("3\n6 {"));
    assertEquals(
        "Line 2, column 3: A bracket or a quotation mark is opened and never closed.",
        bad.message(Wording.english()));
    Wording russian = Wording.of(Locale.forLanguageTag("ru"));
    for (NotationException.Code code : NotationException.Code.values()) {
      String said = new NotationException(code, "jargon").message(russian);
      // The only digits are those of the example, S3 for pit 3.
      assertTrue(said.replaceAll("[SN]3|лунки 3", "").matches("[^a-z0-9]+"), said);
    }
    assertEquals(
        russian.say("error.limit-exceeded"), new LimitExceededException("jargon").message(russian));
    assertEquals("other", new MancalaException("other").message(russian));
  }

  @Test
  void inAMadeUpLanguageNoEnglishIsLeft() {
    Wording wording = Wording.english();
    for (String key : plainKeys()) {
      wording = wording.with(key, "§ " + String.join(" ", slots(wording.say(key))));
    }
    List<String> said = new ArrayList<>();
    for (Ruleset rules : Rulesets.presets()) {
      sayAll(Samples.randomGame(rules.start(), 1, 400), wording, said);
    }
    for (String record : List.of("S6 N1 S2 N3 S6", "N1", "1,3", "3 1-0", "3 30-18")) {
      said.add(Ruling.on(Transcript.parse(record)).toString(wording));
    }
    for (String text : said) {
      assertTrue(
          !Pattern.compile("[a-z]{2}").matcher(CODES.matcher(text).replaceAll("")).find(), text);
    }
  }

  private static void sayAll(Game game, Wording wording, List<String> said) {
    Tutor tutor = Tutor.create().withBudget(Budget.ofNodes(200));
    Review review = tutor.review(game);
    said.add(review.toString(wording));
    said.add(
        GamePage.of(GameRecord.of(game), review, wording)
            .replaceAll("(?s)<(style|script)\\b.*?</\\1>|<dt>Result</dt>|<[^>]*>|&\\w+;", " "));
    Move last = game.lastMove().orElseThrow();
    for (String svg :
        List.of(
            Svg.of(last, wording),
            Svg.withoutCounts(last, wording),
            Svg.withoutCounts(last.before(), wording))) {
      said.add(svg.replaceAll("(?s)<style\\b.*?</style>|<[^>]*>|&\\w+;", " "));
    }
    game.rules().clauses().forEach(clause -> said.add(clause.text(wording)));
    for (Move move : game.moves()) {
      Sentence.explain(move).forEach(sentence -> said.add(sentence.text(wording)));
      IntStream.rangeClosed(0, 7)
          .forEach(
              pit ->
                  move.after()
                      .refusal(pit)
                      .ifPresent(refusal -> said.add(refusal.message(wording))));
      Hint hint = tutor.hint(Game.from(move.before()));
      said.add(hint.toString(wording));
      hint.reasons().forEach(reason -> said.add(reason.toString(wording)));
    }
  }

  @Test
  void aSideCalledYouIsSpokenToInEverySentence() {
    Wording you = Wording.english().with("side.south", "You");
    assertEquals("You win 3-1", you.say("outcome.win", "side", Side.SOUTH, "high", 3, "low", 1));
    assertEquals("North wins 3-1", you.say("outcome.win", "side", Side.NORTH, "high", 3, "low", 1));
    // These are said to the other player, or by a command that names both.
    for (String key :
        you.keys().stream().filter(each -> !each.matches("(reason|command)\\..*|.*/.*")).toList()) {
      String text = you.say(key, "side", Side.SOUTH);
      assertFalse(text.matches(".*You('s| [a-z]+s\\b).*"), text);
    }
  }

  @Test
  void youHasACapitalWhereItOpensASentence() {
    Wording you = Wording.english().addressing(Side.SOUTH);
    assertEquals("You win the series.", you.say("series.won", "side", Side.SOUTH));
    assertEquals(
        "Your pit 3 now belongs to North.",
        you.say("sentence.mark", "cell", Cell.pitOf(Side.SOUTH, 3), "side", Side.NORTH));
    assertEquals(
        "The game is not over. You may play S1.",
        you.say("standing.goes-on", "side", Side.SOUTH, "moves", "S1"));
    assertEquals("you win 3-1", you.say("outcome.win", "side", Side.SOUTH, "high", 3, "low", 1));
  }

  @Test
  void aTranslationInheritsNoEnglishVariant() {
    assertEquals(
        "你的3号洞",
        Cell.pitOf(Side.SOUTH, 3).toString(Wording.of(Locale.CHINESE).addressing(Side.SOUTH)));
    Wording own = Wording.english().with("cell.pit", "hole {pit} of {side}").addressing(Side.SOUTH);
    assertEquals("hole 3 of you", Cell.pitOf(Side.SOUTH, 3).toString(own));
  }

  @Test
  void aKeyThatIsNoLongerSaidIsStillAccepted() {
    Properties old = new Properties();
    old.setProperty("review.move", "{verdict}, {outlook}");
    assertTrue(Wording.check(old).stream().noneMatch(fault -> fault.startsWith("review.move:")));
    assertEquals("en", Wording.english().with("review.move", "{verdict}").toString());
  }
}
