package io.mancala.rules;

import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The shipped rulesets, by method or by id. All are immutable and safe across threads. */
public final class Rulesets {
  private Rulesets() {}

  /**
   * Returns Kalah with 4 seeds a pit. A last seed in an empty pit of yours is banked even if the
   * facing pit is empty.
   */
  public static KalahRules kalah() {
    return (KalahRules) preset("kalah");
  }

  /** Returns Boqi: {@link #kalah()} with 6 seeds a pit and table manners. */
  public static KalahRules boqi() {
    return (KalahRules) preset("boqi");
  }

  /** Returns Kalah as most software plays it: a capture needs seeds in the facing pit. */
  public static KalahRules kalahStandard() {
    return (KalahRules) preset("kalah-standard");
  }

  /**
   * Returns the Kalah Game Protocol's game: {@link #kalahStandard()} on 8 pits of 8, ended by a
   * majority.
   */
  public static KalahRules kgp() {
    return (KalahRules) preset("kgp");
  }

  /** Returns Avalanche on 6 pits of 4: no captures, and the sowing goes on from an occupied pit. */
  public static Ruleset avalanche() {
    return preset("avalanche");
  }

  /**
   * Returns Avalanche on another board.
   *
   * @throws LimitExceededException unless there are 1 to 16 pits of 1 to 999 seeds
   */
  public static Ruleset avalanche(int pits, int seeds) {
    return preset("avalanche").settings.sized(pits, seeds).rules();
  }

  /** Returns Oware (Abapa) on 6 pits of 4. */
  public static Ruleset oware() {
    return preset("oware");
  }

  /**
   * Returns Oware on another board.
   *
   * @throws LimitExceededException unless there are 1 to 16 pits of 1 to 999 seeds
   */
  public static Ruleset oware(int pits, int seeds) {
    return preset("oware").settings.sized(pits, seeds).rules();
  }

  /** Returns Togyzkumalak, on 9 pits of 9. */
  public static Ruleset togyzkumalak() {
    return preset("togyzkumalak");
  }

  /**
   * Returns every game that has a name, {@link #kalah()} first and those that are services last.
   */
  public static List<Ruleset> presets() {
    return List.of(Catalog.all().stream().map(preset -> preset.rules).toArray(Ruleset[]::new));
  }

  /**
   * Returns a game's options, in the order that ids write them. Only {@link ConfigurableRules} have
   * any.
   */
  public static List<GameOption> options(Ruleset rules) {
    return rules instanceof ConfigurableRules game ? game.settings.options : List.of();
  }

  /** Returns a game with none of its options changed: {@code kalah} for {@code boqi}. */
  public static Ruleset usual(Ruleset rules) {
    return rules instanceof ConfigurableRules game ? game.settings.usual.rules() : rules;
  }

  /**
   * Returns rules with several of their options set at once; empty if the choices do not go
   * together. Options that the rules do not have are ignored.
   *
   * @throws MancalaException if a choice is not one of its option's
   */
  public static Optional<Ruleset> with(Ruleset rules, Map<GameOption, String> choices) {
    if (!(rules instanceof ConfigurableRules game)) {
      return Optional.of(rules);
    }
    Settings settings = game.settings;
    for (GameOption option : settings.options) {
      settings =
          choices.containsKey(option) ? settings.with(option, choices.get(option)) : settings;
    }
    try {
      return Optional.of(settings.rules());
    } catch (NotationException clash) {
      return Optional.empty();
    }
  }

  /**
   * Returns rules that ask for an option's choice each time that a move depends on it. A tool can
   * so try a game under just the options that it meets. They are only for playing such moves.
   */
  public static Ruleset asking(Ruleset rules, Function<GameOption, String> chooser) {
    return rules instanceof ConfigurableRules game ? game.settings.asking(chooser).rules() : rules;
  }

  /**
   * Returns whether rules may go by the name of others: {@code boqi} is a kind of {@code kalah},
   * but not the reverse. Rules that are not {@link ConfigurableRules} may go by any name.
   */
  public static boolean mayBeCalled(Ruleset rules, Ruleset named) {
    if (!(rules instanceof ConfigurableRules game)) {
      return true;
    }
    Settings own = game.settings;
    return named instanceof ConfigurableRules other
        && own.game.equals(other.settings.game)
        && Stream.of(own.usual, Catalog.nearest(own).settings())
            .anyMatch(base -> own.changesFrom(base).containsAll(other.settings.changesFrom(base)));
  }

  /** Returns the presets that a text, such as a title, mentions by any of their names. */
  public static List<Ruleset> namedIn(String text) {
    List<Catalog.Preset> all = Catalog.all();
    List<Ruleset> named = new ArrayList<>();
    for (String word : text.split("[^\\p{L}-]++", -1)) {
      String spelling = Catalog.spelling(word);
      all.stream()
          .filter(preset -> preset.spellings.contains(spelling))
          .forEach(preset -> named.add(preset.rules));
    }
    return Collections.unmodifiableList(named);
  }

  /**
   * Returns the rules named by a preset and any options, such as {@code boqi} or {@code
   * kalah-standard:pits=8,seeds=8}. Letter case and spaces around the parts are ignored, and some
   * other names are known, such as {@code awale}. A {@link Ruleset} that is listed as a Java
   * service is found by its id.
   *
   * @throws NotationException if the preset, an option or a value is unknown, repeated or out of
   *     range, or two rulesets claim the id
   */
  public static Ruleset parse(String id) {
    return parse(id, List.of());
  }

  /** Reads an id likewise, trying some rules of your own first, with any of their options. */
  public static Ruleset parse(String id, List<Ruleset> own) {
    return RulesetIds.parse(id, own);
  }

  private static ConfigurableRules preset(String name) {
    return (ConfigurableRules) Catalog.named(name, Catalog.PRESETS).get().rules;
  }
}
