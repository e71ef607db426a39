package io.mancala.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.Samples;
import io.mancala.referee.Ruling;
import io.mancala.rules.Rulesets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeriesTest {
  private static Series played(String id, long seed, int rounds) {
    Series series = Series.of(GameRecord.of(Game.from(Rulesets.parse(id).start())));
    while (true) {
      Game round =
          Samples.randomGame(
              series.current().game().position(), seed + series.rounds().size(), 5000);
      series = series.with(series.current().withGame(round));
      if (!series.hasNext() || series.rounds().size() == rounds) {
        return series;
      }
      series = series.next();
    }
  }

  @Property(seed = "1", tries = 20)
  void aSeriesComesBackFromItsText(@ForAll long seed, @ForAll boolean congkak) {
    Series series = played(congkak ? "congkak" : "pallanguzhi", seed, 4);
    assertEquals(series, Series.parse(series.write()));
    assertEquals(series.hasNext(), !series.result().isKnown());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          congkak | 0,0,0,0,0,0,1:30/0,0,0,0,0,0,1:66/S | 7 | 0,0,0,7,7,7,7:3/7,7,7,7,7,7,7:18/S/burnt=S1,S2,S3
          pallanguzhi | 0,0,0,0,0,1,0:30/0,0,0,0,0,0,0:53/S | 6 | 6,6,6,6,6,0,0:1/6,6,6,6,6,6,6:11/N/burnt=S6,S7
          """)
  void theRowsAreRefilledFromTheStores(String rules, String last, int pit, String next) {
    assertEquals(
        next,
        Game.from(Samples.position(rules, last)).play(pit).nextRound().orElseThrow().toString());
  }

  @Test
  void aPlayerWhoCannotFillAPitHasLostTheSeries() {
    Game round =
        Game.from(Samples.position("congkak", "0,0,0,0,0,0,1:5/0,0,0,0,0,0,1:91/S")).play(7);
    Series series = Series.of(GameRecord.of(round));
    assertEquals(Result.NORTH_WINS, series.result());
    assertThrows(IllegalStateException.class, series::next);
  }

  @Test
  void aRoundMustStartAsTheLastOneLeftIt() {
    String first = played("congkak", 1, 1).write();
    Transcript before = Transcript.parse(first);
    String second =
        "[Rules \"congkak\"] [SeriesRound \"2\"] [Start \"1,7,7,7,7,7,7:6/7,7,7,7,7,7,7:0/S\"] *";
    assertEquals(
        NotationException.Code.CONTRADICTION,
        assertThrows(NotationException.class, () -> Series.parse(first + second)).code());
    assertEquals(Ruling.Status.WRONG_CLAIM, Ruling.on(Transcript.parse(second), before).status());
    Transcript independent = Transcript.parse(second.replace("[SeriesRound \"2\"]", ""));
    assertEquals(Ruling.Status.UNFINISHED, Ruling.on(independent, before).status());
  }
}
