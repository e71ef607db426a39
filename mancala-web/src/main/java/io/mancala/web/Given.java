package io.mancala.web;

import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.render.View;
import io.mancala.rules.Rulesets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Makes the core's values of the arguments that JavaScript gives. An empty string is none. */
final class Given {
  private Given() {}

  static Wording wording(String language, String[] keysAndTexts, boolean counts, String you) {
    Wording wording =
        Wording.of(new Locale(language))
            .withPlurals(number -> Bundles.host().plural(language, (double) number));
    for (int at = 0; at < keysAndTexts.length; at += 2) {
      wording = wording.with(keysAndTexts[at], keysAndTexts[at + 1]);
    }
    if (!you.isEmpty()) {
      wording = wording.addressing(side(you));
    }
    return counts ? wording : wording.withoutCounts();
  }

  static View view(Object words) {
    return View.in((Wording) words);
  }

  static ReadOptions options(String rules, String notation) {
    ReadOptions options =
        rules.isEmpty()
            ? ReadOptions.defaults()
            : ReadOptions.defaults().withRules(Rulesets.parse(rules));
    return notation.isEmpty() ? options : options.withNotation(Notation.parse(notation));
  }

  static Side side(String side) {
    return named(Side.values(), side);
  }

  /** With no side named, it is the one to move; in a finished game, either is refused alike. */
  static Side mover(GameRecord record, String side) {
    if (!side.isEmpty()) {
      return side(side);
    }
    return record.game().position().isToMove(Side.NORTH) ? Side.NORTH : Side.SOUTH;
  }

  static <E extends Enum<E>> E named(E[] constants, String name) {
    List<String> names = Arrays.stream(constants).map(Reply::code).toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException(name + " is not one of " + names);
    }
    return constants[names.indexOf(name)];
  }
}
