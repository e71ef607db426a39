package io.mancala.rules;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.internal.Typed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** Reads and writes ruleset ids: a preset, then {@code :option=value,...}. */
final class RulesetIds {
  private static final int MAX_LENGTH = 512;

  /** In the order that breaks a tie for the nearest preset. */
  private static final List<String> KALAH_PRESETS =
      List.of("kalah", "boqi", "kalah-standard", "kgp");

  private RulesetIds() {}

  static String write(KalahRules rules) {
    String id = "";
    int fewest = Integer.MAX_VALUE;
    List<String> wanted = options(rules);
    for (String preset : KALAH_PRESETS) {
      List<String> differing = new ArrayList<>(wanted);
      differing.removeAll(options((KalahRules) preset(preset)));
      if (differing.size() < fewest) {
        fewest = differing.size();
        id = differing.isEmpty() ? preset : preset + ":" + String.join(",", differing);
      }
    }
    return id;
  }

  private static List<String> options(KalahRules rules) {
    return List.of(
        "pits=" + rules.pits(),
        "seeds=" + rules.seeds(),
        "capture=" + name(rules.capture()),
        "leftovers=" + name(rules.leftovers()),
        "end=" + name(rules.end()),
        "majority=" + name(rules.hasMajority()),
        "lap=" + name(rules.lap()),
        "pie=" + name(rules.hasPie()),
        "manners=" + name(!rules.allowsTakeBacks()));
  }

  static Ruleset parse(String id) {
    try {
      if (id.length() > MAX_LENGTH) {
        throw new NotationException("an id is limited to " + MAX_LENGTH + " characters");
      }
      String[] parts = Typed.fold(id).toLowerCase(Locale.ROOT).split(":", 2);
      Ruleset rules = preset(parts[0].trim());
      Set<String> given = new HashSet<>();
      for (String option : parts.length == 1 ? new String[0] : parts[1].split("[,;]", -1)) {
        String[] pair = option.split("=", -1);
        if (pair.length != 2) {
          throw new NotationException("expected option=value, not " + Typed.quote(option));
        }
        String name = pair[0].trim();
        rules = with(rules, name, pair[1].trim());
        if (!given.add(name)) {
          throw new NotationException(name + " is given twice");
        }
      }
      return rules;
    } catch (MancalaException e) {
      throw new NotationException("rules " + Typed.quote(id) + ": " + e.getMessage());
    }
  }

  private static Ruleset preset(String name) {
    return switch (name) {
      case "kalah" -> Rulesets.kalah();
      case "boqi" -> Rulesets.boqi();
      case "kalah-standard" -> Rulesets.kalahStandard();
      case "kgp" -> Rulesets.kgp();
      case "avalanche" -> Rulesets.avalanche();
      case "oware" -> Rulesets.oware();
      case "togyzkumalak" -> Rulesets.togyzkumalak();
      default ->
          throw new NotationException(
              "unknown game; the games are kalah, boqi, kalah-standard, kgp, avalanche, oware and"
                  + " togyzkumalak");
    };
  }

  private static Ruleset with(Ruleset rules, String option, String value) {
    if (rules instanceof KalahRules kalah) {
      return withKalah(kalah, option, value);
    }
    if (rules instanceof Togyzkumalak) {
      throw new NotationException("togyzkumalak takes no options");
    }
    BiFunction<Integer, Integer, Ruleset> sized =
        rules instanceof Oware ? Oware::new : Avalanche::new;
    return switch (option) {
      case "pits" -> sized.apply(number(option, value), rules.seeds());
      case "seeds" -> sized.apply(rules.pits(), number(option, value));
      default ->
          throw new NotationException(
              "this game's options are pits and seeds, not " + Typed.quote(option));
    };
  }

  private static KalahRules withKalah(KalahRules rules, String option, String value) {
    return switch (option) {
      case "pits" -> rules.withPits(number(option, value));
      case "seeds" -> rules.withSeeds(number(option, value));
      case "capture" -> rules.withCapture(choice(option, value, KalahRules.Capture.values()));
      case "leftovers" -> rules.withLeftovers(choice(option, value, KalahRules.Leftovers.values()));
      case "end" -> rules.withEnd(choice(option, value, KalahRules.End.values()));
      case "majority" -> rules.withMajority(isOn(option, value));
      case "lap" -> rules.withLap(choice(option, value, KalahRules.Lap.values()));
      case "pie" -> rules.withPie(isOn(option, value));
      case "manners" -> rules.withManners(isOn(option, value));
      default ->
          throw new NotationException(
              "unknown option "
                  + Typed.quote(option)
                  + "; the options are pits, seeds, capture, leftovers, end, majority, lap, pie and"
                  + " manners");
    };
  }

  private static int number(String option, String value) {
    int number = Typed.number(value);
    if (number < 0) {
      throw new NotationException(option + " must be a whole number, not " + Typed.quote(value));
    }
    return number;
  }

  private static boolean isOn(String option, String value) {
    if (!value.equals("on") && !value.equals("off")) {
      throw new NotationException(option + " must be on or off, not " + Typed.quote(value));
    }
    return value.equals("on");
  }

  private static <T extends Enum<T>> T choice(String option, String value, T[] choices) {
    StringJoiner names = new StringJoiner(", ");
    for (T choice : choices) {
      if (name(choice).equals(value)) {
        return choice;
      }
      names.add(name(choice));
    }
    throw new NotationException(
        option + " must be one of " + names + ", not " + Typed.quote(value));
  }

  private static String name(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  private static String name(boolean value) {
    return value ? "on" : "off";
  }
}
