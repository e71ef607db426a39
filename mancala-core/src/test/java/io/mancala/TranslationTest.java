package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.ibm.icu.text.PluralRules;
import example.Congkak;
import io.mancala.bot.Level;
import io.mancala.referee.Sentence;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TranslationTest {
  /** The tests have a partial bundle of their own for this locale, which states no plurals. */
  private static final Locale RU = Locale.forLanguageTag("ru-KZ");

  private static final Wording RUSSIAN =
      Wording.of(RU).withPlurals(PluralRules.forLocale(RU)::select);

  private static final List<String> CATEGORIES =
      List.of("zero", "one", "two", "few", "many", "other");

  private static List<Sentence> sowing(int seeds, int pit) {
    return Sentence.explain(Rulesets.parse("kalah:seeds=" + seeds).start().preview(pit));
  }

  private static List<String> faults(String text) throws IOException {
    Properties words = new Properties();
    words.load(new StringReader(text));
    return Wording.check(words).stream().filter(fault -> !fault.contains("missing")).toList();
  }

  @ParameterizedTest
  @CsvSource({"1, камень", "4, камня", "5, камней", "12, камней", "21, камень"})
  void numbersAndCasesAgreeInRussian(int seeds, String noun) {
    assertEquals(
        "Юг берёт " + seeds + " " + noun + " из лунки 1 Юга.",
        sowing(seeds, 1).get(0).text(RUSSIAN));
    assertEquals(
        "Юг берёт камни из лунки 1 Юга.", sowing(seeds, 1).get(0).text(RUSSIAN.withoutCounts()));
  }

  static List<String> shipped() {
    return List.of(Wording.english().say("shipped").split(" ", -1));
  }

  @ParameterizedTest
  @MethodSource("shipped")
  void aShippedLanguageHasThePluralsOfIcu(String tag) {
    Locale locale = Locale.forLanguageTag(tag);
    Wording named = Wording.of(locale).with("page.move", "{n:seed}");
    // Chinese states no rule, so it is enough that its texts come out the same.
    for (String category : tag.equals("zh") ? List.<String>of() : CATEGORIES) {
      named = named.with("count.seed." + category, category);
    }
    Wording ours = named;
    Wording icu = named.withPlurals(PluralRules.forLocale(locale)::select);
    LongStream.concat(
            LongStream.rangeClosed(tag.equals("en") ? 0 : -30, 1200),
            LongStream.of(100_000, 1_000_000, 1_000_001, 1_100_000, 21_000_000))
        .forEach(
            n -> assertEquals(icu.say("page.move", "n", n), ours.say("page.move", "n", n), "" + n));
  }

  @Test
  void aPluralRuleIsStatedCheckedAndOverridden() throws IOException {
    Wording stated = Wording.english().with("plural.one", "[0-9]{1}");
    assertEquals("it captures 4 seed", stated.say("reason.capture", "seeds", 4));
    assertEquals(
        "it captures 4 seeds", stated.withPlurals(n -> "other").say("reason.capture", "seeds", 4));
    assertEquals("it captures 21 камней", Wording.of(RU).say("reason.capture", "seeds", 21));
    assertEquals(
        List.of("plural.few: it is not a regular expression", "plural.lots: there is no such key"),
        faults("plural.one=[0-9]{1}\nplural.few=[2-4\nplural.lots=5"));
    assertRefused(IllegalArgumentException.class, "regular", () -> stated.with("plural.few", "("));
  }

  @Test
  void aRenamedSideLosesOurFormsAndYouIsDeclined() {
    Wording russian = Wording.of(Locale.forLanguageTag("ru"));
    Wording you = russian.addressing(Side.SOUTH);
    assertEquals("Юг берёт 21 камень из лунки 1 Юга.", sowing(21, 1).get(0).text(russian));
    assertEquals("Вы берёте 2 камня из вашей лунки 1.", sowing(2, 1).get(0).text(you));
    assertEquals("Ход переходит к вам.", you.say("sentence.turn-passes", "side", Side.SOUTH));
    assertEquals("казан Ли", Cell.storeOf(Side.SOUTH).toString(russian.with("side.south", "Ли")));
  }

  @Test
  void aFormReachesEachPartOfAList() {
    assertEquals(
        "По камню падает в лунку 6 Юга, затем в калах Юга; последний падает в калах Юга.",
        sowing(2, 5).get(1).text(RUSSIAN));
  }

  @Test
  void localesAreMatchedAsBundlesAre() {
    assertEquals("Sør", Side.SOUTH.toString(Wording.of(Locale.forLanguageTag("nb-NO"))));
    Locale machine = Locale.getDefault();
    try {
      Locale.setDefault(Locale.CHINA);
      assertEquals(Wording.english(), Wording.of(Locale.forLanguageTag("qab")));
    } finally {
      Locale.setDefault(machine);
    }
  }

  @Test
  void gamesAndLevelsHaveNames() {
    Wording english = Wording.english();
    assertEquals("Boqi with house rules", Rulesets.parse("boqi:pie=on").displayName(english));
    assertEquals("Easy", Level.EASY.displayName(english));
    Rulesets.presets().forEach(rules -> assertFalse(rules.displayName(english).contains("house")));
    assertEquals("congkak-burnt", new Congkak().displayName(english));
    assertEquals(
        "Congkak", new Congkak().displayName(english.with("game.congkak-burnt", "Congkak")));
  }

  @Test
  void aUsersClauseIsTranslatedAndIsNotTakenForTheLibrarys() {
    Clause own = Clause.of("M1", "mine", "Mine.");
    Wording french = Wording.english().with("own.M1", "la mienne").with("own.M1.text", "À moi.");
    assertEquals(
        List.of("mine", "Mine.", "la mienne", "À moi."),
        List.of(own.summary(), own.text(), own.summary(french), own.text(french)));
  }

  @Test
  void aSlotThatCouldOnlyFailIsRefusedAtOnce() {
    Wording english = Wording.english();
    assertRefused(
        IllegalArgumentException.class,
        "count.stone.other",
        () -> english.with("sentence.lift", "{seeds:stone}"));
    assertRefused(
        IllegalArgumentException.class,
        "leads back",
        () -> english.with("count.by.one", "{n:seed}").with("count.seed.other", "{n:by}"));
    assertRefused(IllegalArgumentException.class, "side.west", () -> english.with("side.west", ""));
    assertEquals("{a:b}", Side.SOUTH.toString(english.with("side.south", "{a:b}")));
    assertEquals(
        "4 stones",
        sowing(4, 1)
            .get(0)
            .text(
                english
                    .with("count.stone.other", "{n} stones")
                    .with("sentence.lift", "{seeds:stone}")));
  }

  @Test
  void aTranslationIsChecked() throws IOException {
    assertEquals(
        List.of(),
        faults(Files.readString(Path.of("src/test/resources/io/mancala/Words_ru_KZ.properties"))));
    assertEquals(
        List.of(
            "cell.pit: its arguments are [pit, side], not [pitt, side]",
            "cell.store: no key has the form /dat",
            "reason.capture: there is no count.stone.other",
            "side.suoth: there is no such key"),
        faults(
            "side.suoth=x\n"
                + "cell.pit={side} {pitt}\n"
                + "cell.store={side/dat}\n"
                + "reason.capture={seeds:stone}"));
    assertEquals(
        Wording.english().keys().stream()
            .filter(key -> !key.matches("retired|shipped|.*/.*"))
            .count(),
        Wording.check(new Properties()).size());
  }
}
