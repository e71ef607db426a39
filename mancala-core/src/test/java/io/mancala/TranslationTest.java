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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationTest {
  private static final Locale RU = Locale.forLanguageTag("ru-KZ");
  private static final Wording RUSSIAN =
      Wording.of(RU).withPlurals(PluralRules.forLocale(RU)::select);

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
        Wording.english().keys().stream().filter(key -> !key.matches("retired|shipped|.*/.*")).count(),
        Wording.check(new Properties()).size());
  }
}
