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
import java.util.Map;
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
          .needsOwnWeights()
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
          .needsOwnWeights()
          .since(100)
          .keeps(PACKED, IGNORES_STORES);
  static final GameOption END =
      option("end", KalahRules.End.values())
          .clauses("K9a", "K9b", "K9c")
          .needsOwnWeights("all")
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
      option("relay", "off", "on")
          .clauses("", "K14")
          .needsOwnWeights()
          .since(110)
          .keeps(PACKED, IGNORES_STORES);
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

  static final GameOption CIRCUIT =
      option("circuit", "off", "on").clauses("", "K16").since(120).keeps(IGNORES_STORES);

  /** A new option of Kalah's goes above this line. */
  private static final List<GameOption> OF_KALAH = List.copyOf(OPTIONS);

  static final GameOption SLAM =
      option("slam", Oware.Slam.values()).clauses("O5", "O5b", "O5c").since(120).keeps(PACKED);
  static final GameOption REPETITION =
      option("repetition", Oware.Repetition.values())
          .clauses("O9", "O9b", "O9c", "O9d")
          .since(120)
          .keeps(PACKED);
  static final GameOption IDLE =
      option("idle", "off").numbers(999, "off", "40", "100").since(120).keeps(PACKED);

  static final Settings KALAH =
      game("kalah", 100, KalahRules::new, 6, 4, OF_KALAH, PACKED, IGNORES_STORES, Trait.KALAH);

  static {
    preset("boqi", 100, KALAH, "seeds=6,manners=on");
    preset("kalah-standard", 100, KALAH, "capture=occupied");
    preset("kgp", 100, KALAH, "pits=8,seeds=8,capture=occupied,majority=on");
    preset("sungka", 110, KALAH, "pits=7,seeds=7,capture=occupied,end=all,relay=on");
    preset("manchester", 110, KALAH, "pits=7,seeds=7,capture=occupied,pie=on,opening=single");
    game("avalanche", 100, Avalanche::new, 6, 4, List.of(PITS, SEEDS), PACKED, IGNORES_STORES);
    game(
        "oware",
        100,
        Oware::new,
        6,
        4,
        List.of(PITS, SEEDS, SLAM, REPETITION, IDLE),
        PACKED,
        Trait.REMEMBERS);
    game(
        "togyzkumalak",
        100,
        settings -> new Togyzkumalak(settings, true),
        9,
        9,
        List.of(),
        PACKED,
        NO_SWAP,
        Trait.SCORE_SHEETS);
    game(
        "bestemshe",
        120,
        settings -> new Togyzkumalak(settings, false),
        5,
        5,
        List.of(),
        PACKED,
        Trait.SCORE_SHEETS);
    game("mangala", 120, Mangala::new, 6, 4, List.of(), IGNORES_STORES);
  }

  /** The rules with shipped weights, in the order that breaks a tie for the nearest. */
  static final List<String> LEARNED =
      List.of(
          "boqi",
          "kalah-standard:seeds=6",
          "kgp:pits=6",
          "kgp:pits=7",
          "kgp",
          "kgp:pits=9,seeds=9",
          "kgp:pits=10,seeds=10",
          "kgp:pits=11,seeds=11",
          "kgp:pits=12,seeds=12",
          "sungka",
          "manchester",
          "avalanche",
          "oware",
          "togyzkumalak",
          "bestemshe",
          "mangala");

  /** The presets with a solver of their own. */
  static final List<String> TUNED = List.of("kalah", "kalah-standard");

  /** Other names, which are read with any spaces or hyphens, and never written. */
  static final Map<String, String> OTHER_NAMES =
      Map.of(
          "awale",
          "oware",
          "awele",
          "oware",
          "togyzqumalaq",
          "togyzkumalak",
          "toguzkumalak",
          "togyzkumalak",
          "togyzkumalak",
          "togyzkumalak",
          "toguzkorgool",
          "togyzkumalak");

  private static final String KALAHS =
      "kalah (4 seeds a pit; a last seed in your empty pit is banked even if nothing faces it),"
          + " kalah-standard (it is banked only if seeds face it, as in most software), boqi (6"
          + " seeds a pit) or avalanche (no captures; the sowing goes on from an occupied pit)";
  private static final String CONGKAKS =
      "sungka (a relay, played until both rows are empty), sungka:end=either (it ends when either"
          + " row is, as on Board Game Arena) or sungka:circuit=on (only a move that has passed"
          + " your store captures, as in Malaysia)";

  /** Names of several games, with the likely ones. */
  static final Map<String, String> AMBIGUOUS_NAMES =
      Map.of(
          "mancala",
          KALAHS,
          "kalaha",
          KALAHS,
          "congkak",
          CONGKAKS,
          "congklak",
          CONGKAKS,
          "dakon",
          CONGKAKS);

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
