package io.mancala;

import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Transcript;
import io.mancala.referee.Conformance;
import io.mancala.referee.RowVerdict;
import io.mancala.referee.Ruling;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Feeds bytes to every parser. Only the library's own exceptions may come out, and what is read
 * must round-trip.
 */
public final class FuzzTarget {
  private static final List<Ruleset> RULES =
      Stream.of("kalah", "kalah:pits=2,seeds=2,pie=on", "oware", "togyzkumalak")
          .map(Rulesets::parse)
          .toList();

  private FuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    if (data.length == 0) {
      return;
    }
    Ruleset rules = RULES.get(data[0] & 3);
    Notation notation =
        Notation.values()[((data[0] >> 2 & 7) + (data[0] < 0 ? 8 : 0)) % Notation.values().length];
    ReadOptions options =
        (data[0] & 32) == 0
            ? ReadOptions.defaults()
            : ReadOptions.defaults().withRules(rules).withNotation(notation);
    byte[] bytes = Arrays.copyOfRange(data, 1, data.length);
    String text = new String(bytes, StandardCharsets.UTF_8);
    attempt(() -> Rulesets.parse(text));
    attempt(() -> Notation.parse(text));
    for (Notation each : Notation.values()) {
      attempt(() -> each.readPosition(rules, text, Side.NORTH));
      attempt(() -> each.readMoves(rules.start(), text));
    }
    attempt(
        () -> Conformance.check(new ByteArrayInputStream(bytes), options, RowVerdict::toString));
    // Judging tries hundreds of variants, so most games go without it.
    boolean judged = (data[0] & 0xC0) == 0x40;
    RecordReader reader = RecordReader.of(new ByteArrayInputStream(bytes), options);
    attempt(
        () -> {
          while (reader.hasNext()) {
            attempt(() -> roundTrip(reader.next(), judged));
          }
        });
  }

  private static void roundTrip(Transcript game, boolean judged) {
    GameRecord record = game.legalPart();
    String written = record.write();
    try {
      if (!GameRecord.parse(written).equals(record)) {
        throw new AssertionError("changed by a round trip: " + written);
      }
    } catch (MancalaException e) {
      throw new AssertionError("cannot be read back: " + written, e);
    }
    if (judged) {
      Ruling.on(game).toString();
    }
  }

  private static void attempt(Runnable parse) {
    try {
      parse.run();
    } catch (MancalaException expected) {
      return;
    }
  }
}
