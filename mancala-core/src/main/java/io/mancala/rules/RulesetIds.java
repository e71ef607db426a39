package io.mancala.rules;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.internal.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads and writes ruleset ids: a preset, then {@code :option=value,...}. */
final class RulesetIds {
  private static final int MAX_LENGTH = 512;

  /** In the order that breaks a tie for the nearest preset. */
  static final Map<String, Ruleset> PRESETS = new LinkedHashMap<>();

  static {
    PRESETS.put("kalah", Rulesets.kalah());
    PRESETS.put("boqi", Rulesets.boqi());
    PRESETS.put("kalah-standard", Rulesets.kalahStandard());
    PRESETS.put("kgp", Rulesets.kgp());
    PRESETS.put("sungka", Rulesets.sungka());
    PRESETS.put("manchester", Rulesets.manchester());
    PRESETS.put("avalanche", Rulesets.avalanche());
    PRESETS.put("oware", Rulesets.oware());
    PRESETS.put("togyzkumalak", Rulesets.togyzkumalak());
  }

  private RulesetIds() {}

  static String write(KalahRules rules) {
    String nearest = "";
    KalahRules base = rules;
    int fewest = Integer.MAX_VALUE;
    for (Map.Entry<String, Ruleset> entry : PRESETS.entrySet()) {
      if (entry.getValue() instanceof KalahRules preset
          && (isOfFirstRelease(preset) || !isOfFirstRelease(rules))
          && differing(preset, rules).size() < fewest) {
        nearest = entry.getKey();
        base = preset;
        fewest = differing(preset, rules).size();
      }
    }
    return write(nearest, base, rules);
  }

  static String write(String name, KalahRules preset, KalahRules rules) {
    StringBuilder id = new StringBuilder(name);
    for (RuleOption option : differing(preset, rules)) {
      id.append(id.length() == name.length() ? ':' : ',');
      id.append(option).append('=').append(rules.get(option));
    }
    return id.toString();
  }

  /** Users have stored the ids of such rules, so no later preset may respell them. */
  private static boolean isOfFirstRelease(KalahRules rules) {
    return rules.end() != KalahRules.End.ALL
        && differing(KalahRules.KALAH, rules).stream()
            .allMatch(option -> option.compareTo(RuleOption.MANNERS) <= 0);
  }

  private static List<RuleOption> differing(KalahRules one, KalahRules other) {
    List<RuleOption> options = new ArrayList<>();
    for (RuleOption option : RuleOption.values()) {
      if (one.value(option) != other.value(option)) {
        options.add(option);
      }
    }
    return options;
  }

  static Ruleset parse(String id) {
    try {
      if (id.length() > MAX_LENGTH) {
        throw new NotationException("an id is limited to " + MAX_LENGTH + " characters");
      }
      String[] parts = UserText.fold(id).toLowerCase(Locale.ROOT).split(":", 2);
      Ruleset rules = PRESETS.get(parts[0].trim());
      if (rules == null) {
        throw new NotationException(
            "unknown game; the games are " + String.join(", ", PRESETS.keySet()));
      }
      Set<String> given = new HashSet<>();
      for (String option : parts.length == 1 ? new String[0] : parts[1].split("[,;]", -1)) {
        String[] pair = option.split("=", -1);
        if (pair.length != 2) {
          throw new NotationException("expected option=value, not " + UserText.quote(option));
        }
        String name = pair[0].trim();
        rules = with(rules, name, pair[1].trim());
        if (!given.add(name)) {
          throw new NotationException(name + " is given twice");
        }
      }
      return rules;
    } catch (MancalaException e) {
      throw new NotationException(
          NotationException.Code.BAD_RULES, "rules " + UserText.quote(id) + ": " + e.getMessage());
    }
  }

  private static Ruleset with(Ruleset rules, String name, String value) {
    if (rules instanceof Togyzkumalak) {
      throw new NotationException("togyzkumalak takes no options");
    }
    Optional<RuleOption> named =
        Arrays.stream(RuleOption.values()).filter(option -> option.id().equals(name)).findFirst();
    if (rules instanceof KalahRules kalah) {
      if (!named.isPresent()) {
        throw new NotationException(
            "unknown option "
                + UserText.quote(name)
                + "; the options are "
                + Arrays.toString(RuleOption.values()));
      }
      return kalah.with(named.get(), value);
    }
    if (!named.isPresent() || !named.get().isNumber()) {
      throw new NotationException(
          "this game's options are pits and seeds, not " + UserText.quote(name));
    }
    int number = named.get().read(value);
    int pits = named.get() == RuleOption.PITS ? number : rules.pits();
    int seeds = named.get() == RuleOption.SEEDS ? number : rules.seeds();
    return rules instanceof Oware ? new Oware(pits, seeds) : new Avalanche(pits, seeds);
  }
}
