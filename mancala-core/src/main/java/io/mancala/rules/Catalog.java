package io.mancala.rules;

import static io.mancala.internal.Trait.IGNORES_STORES;
import static io.mancala.internal.Trait.NO_SWAP;
import static io.mancala.internal.Trait.PACKED;

import io.mancala.Ruleset;
import io.mancala.internal.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one table of options, games and names. Each row has the release that added it, such as 110
 * for 1.1.0, so that a later name never respells an id that users have stored.
 */
final class Catalog {
  /** In the order that ids write them. */
  static final List<GameOption> OPTIONS = new ArrayList<>();

  /** In the order that breaks a tie for the nearest preset. */
  static final List<Preset> PRESETS = new ArrayList<>();

  static final GameOption PITS =
      option("pits")
          .numbers(Ruleset.MAX_PITS, "6")
          .outsidePlay()
          .since(100)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption SEEDS =
      option("seeds")
          .numbers(999, "3", "4", "5", "6")
          .outsidePlay()
          .since(100)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption CAPTURE =
      option("capture", KalahRules.Capture.values())
          .clauses("K6a", "K6b", "K6c", "K6d")
          .since(100)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption LEFTOVERS =
      option("leftovers", KalahRules.Leftovers.values())
          .clauses("K10a", "K10b", "K10c")
          .since(100)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption END =
      option("end", KalahRules.End.values())
          .clauses("K9a", "K9b", "K9c")
          .since(100, 100, 110)
          .keeps(PACKED, IGNORES_STORES)
          .adds("all", Trait.PASSES_OVER);
  static final GameOption MAJORITY =
      option("majority", "off", "on").clauses("", "K11").since(100).keeps(PACKED);
  static final GameOption LAP =
      option("lap", KalahRules.Lap.values())
          .clauses("K4a", "K4b")
          .since(100)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption PIE =
      option("pie", "off", "on")
          .clauses("", "K12")
          .since(100)
          .keeps(PACKED, IGNORES_STORES)
          .adds("on", Trait.PIE);
  static final GameOption MANNERS =
      option("manners", "off", "on")
          .outsidePlay()
          .clauses("", "K13")
          .since(100)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption STORES =
      option("stores", "own", "both").clauses("K3", "K3b").since(110).keeps(PACKED, IGNORES_STORES);
  static final GameOption RELAY =
      option("relay", "off", "on").clauses("", "K14").since(110).keeps(PACKED, IGNORES_STORES);
  static final GameOption AGAIN =
      option("again", KalahRules.Again.values())
          .clauses("K5", "K5b", "K5c")
          .since(110)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption OPENING =
      option("opening", "free", "single")
          .clauses("", "K15")
          .since(110)
          .keeps(PACKED)
          .adds("single", Trait.SOUTH_OPENS);

  /** The Kalah family has every option so far. */
  static final Settings KALAH =
      game("kalah", 100, KalahRules::new, 6, 4, OPTIONS, PACKED, IGNORES_STORES, Trait.KALAH);

  static {
    preset("boqi", 100, KALAH, "seeds=6,manners=on");
    preset("kalah-standard", 100, KALAH, "capture=occupied");
    preset("kgp", 100, KALAH, "pits=8,seeds=8,capture=occupied,majority=on");
    preset("sungka", 110, KALAH, "pits=7,seeds=7,capture=occupied,end=all,relay=on");
    preset("manchester", 110, KALAH, "pits=7,seeds=7,capture=occupied,pie=on,opening=single");
    game("avalanche", 100, Avalanche::new, 6, 4, List.of(PITS, SEEDS), PACKED, IGNORES_STORES);
    game("oware", 100, Oware::new, 6, 4, List.of(PITS, SEEDS), PACKED);
    game("togyzkumalak", 100, Togyzkumalak::new, 9, 9, List.of(), PACKED, NO_SWAP);
  }

  /** The presets with learned weights and a solver of their own. */
  static final List<String> TUNED = List.of("kalah", "kalah-standard");

  private Catalog() {}

  /** Rules with a name. */
  static final class Preset {
    final String name;
    final int release;
    final ShippedRules rules;

    private Preset(String name, int release, Settings settings) {
      this.name = name;
      this.release = release;
      rules = settings.rules();
    }
  }

  static @Nullable ShippedRules named(String name) {
    for (Preset preset : PRESETS) {
      if (preset.name.equals(name)) {
        return preset.rules;
      }
    }
    return null;
  }

  private static GameOption option(String id, Enum<?>[] choices) {
    return option(
        id,
        Arrays.stream(choices)
            .map(choice -> choice.name().toLowerCase(Locale.ROOT))
            .toArray(String[]::new));
  }

  private static GameOption option(String id, String... choices) {
    OPTIONS.add(new GameOption(OPTIONS.size(), id, choices));
    return OPTIONS.get(OPTIONS.size() - 1);
  }

  /** Adds a game, each of whose options usually has its first choice. */
  private static Settings game(
      String name,
      int release,
      Function<Settings, ShippedRules> maker,
      int pits,
      int seeds,
      List<GameOption> options,
      Trait... traits) {
    Settings usual =
        new Settings(
                new Settings.Family(name, release, maker, List.copyOf(options), Set.of(traits)),
                OPTIONS.size())
            .sized(pits, seeds);
    PRESETS.add(new Preset(name, release, usual));
    return usual;
  }

  private static void preset(String name, int release, Settings game, String options) {
    PRESETS.add(new Preset(name, release, RulesetIds.with(game, options)));
  }
}
