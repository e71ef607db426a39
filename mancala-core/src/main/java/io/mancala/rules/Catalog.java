package io.mancala.rules;

import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which games there are, and what they are called. The games of the world are {@link Services}. */
final class Catalog {
  /** The rules that have a name, in the order that breaks a tie for the nearest. */
  static final List<Preset> PRESETS =
      List.of(
          game(KalahRules.GAME),
          preset("boqi", KalahRules.GAME, "seeds=6,manners=on"),
          preset("kalah-standard", KalahRules.GAME, "capture=occupied"),
          preset("kgp", KalahRules.GAME, "pits=8,seeds=8,capture=occupied,majority=on"),
          preset("sungka", KalahRules.GAME, "pits=7,seeds=7,capture=occupied,end=all,relay=on"),
          preset(
              "manchester",
              KalahRules.GAME,
              "pits=7,seeds=7,capture=occupied,pie=on,opening=single"),
          game(Avalanche.GAME),
          game(Oware.GAME, "awale", "awele", "abapa", "oware abapa", "wari", "warri", "awari"),
          preset("ouri", Oware.GAME, "slam=again,lone=last"),
          game(
              Togyzkumalak.GAME,
              "togyzqumalaq",
              "toguz",
              "toguz kumalak",
              "toguz korgool",
              "тоғызқұмалақ",
              "тогызкумалак"),
          game(Togyzkumalak.BESTEMSHE, "бестемше"),
          game(Mangala.GAME));

  private static final String KALAHS =
      "kalah (4 seeds a pit; a last seed in your empty pit is banked even if nothing faces it),"
          + " kalah-standard (it is banked only if seeds face it, as in most software), boqi (6"
          + " seeds a pit) or avalanche (no captures; the sowing goes on from an occupied pit)";
  private static final String CONGKAKS =
      "congkak (in rounds, as on Board Game Arena), congkak:end=all (a round is played until both"
          + " rows are empty, as in Java) or sungka (one round, in which a lone last seed stays)";

  /** Returns the likely ids of a name that several games go by; null for any other name. */
  static @Nullable String gamesCalled(String spelling) {
    return switch (spelling) {
      case "mancala", "kalaha" -> KALAHS;
      case "congklak", "dakon" -> CONGKAKS;
      case "ayo" -> "ayoayo (the Yoruba relay game) or oware (which is called Ayo too)";
      default -> null;
    };
  }

  /**
   * Users have stored ids, so rules keep their spelling. These two presets spell an id only if it
   * has one of the {@link #WIDER_CHOICES}; other rules are spelled from the first four.
   */
  private static final List<String> WIDER_PRESETS = List.of("sungka", "manchester");

  private static final List<String> WIDER_CHOICES =
      List.of(
          "end=all stores=both relay=on again=capture again=never opening=single circuit=on"
              .split(" ", -1));

  private Catalog() {}

  /** Rules with a name, and any other names, which are read but never written. */
  static final class Preset {
    final String name;
    final Ruleset rules;
    final List<String> spellings;

    Preset(String name, Ruleset rules, String... otherNames) {
      this.name = name;
      this.rules = rules;
      spellings =
          Stream.concat(Stream.of(name), Stream.of(otherNames))
              .map(Catalog::spelling)
              .collect(Collectors.toList());
    }

    /** Returns the settings of rules that are known to have some. */
    Settings settings() {
      return ((ConfigurableRules) rules).settings;
    }
  }

  /** Returns a name without its letter case, accents, spaces and hyphens. */
  static String spelling(String name) {
    return UserText.fold(name)
        .toLowerCase(Locale.ROOT)
        .replace('é', 'e')
        .replace('ô', 'o')
        .replace('ă', 'a')
        .replaceAll("[- \u0301\u0302\u0306]", "");
  }

  /** Returns the presets, and then the rulesets that are listed as services. */
  static List<Preset> all() {
    List<Preset> all = new ArrayList<>(PRESETS);
    Services.rulesets().forEach(rules -> all.add(new Preset(rules.id(), rules)));
    return all;
  }

  /** Returns the one of some presets that has a name, or throws if two have. */
  static Optional<Preset> named(String name, List<Preset> presets) {
    String spelling = spelling(name);
    List<Preset> found =
        presets.stream()
            .filter(preset -> preset.spellings.contains(spelling))
            .collect(Collectors.toList());
    if (found.size() > 1) {
      throw new NotationException(
          String.format(
              "two rulesets claim that id: %s and %s",
              found.get(0).rules.getClass().getName(), found.get(1).rules.getClass().getName()));
    }
    return found.stream().findFirst();
  }

  /** Returns the preset from which an id is spelled: the one that needs the fewest options. */
  static Preset nearest(Settings settings) {
    boolean isWider = !Collections.disjoint(settings.changesFrom(settings.usual), WIDER_CHOICES);
    return PRESETS.stream()
        .filter(preset -> preset.settings().usual.equals(settings.usual))
        .filter(preset -> isWider || !WIDER_PRESETS.contains(preset.name))
        .min(Comparator.comparingInt(preset -> settings.changesFrom(preset.settings()).size()))
        .orElseGet(() -> game(settings.usual));
  }

  private static Preset game(Settings usual, String... otherNames) {
    return new Preset(usual.game, usual.rules(), otherNames);
  }

  private static Preset preset(String name, Settings game, String options) {
    return new Preset(name, RulesetIds.with(game, options).rules());
  }
}
