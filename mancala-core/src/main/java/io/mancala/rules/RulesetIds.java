package io.mancala.rules;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.text.UserText;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads and writes ruleset ids: a preset, then {@code :option=value,...}. */
final class RulesetIds {
  private static final int MAX_LENGTH = 512;

  private RulesetIds() {}

  static String write(Settings settings) {
    Catalog.Preset nearest = Catalog.nearest(settings);
    String options = String.join(",", settings.changesFrom(nearest.rules.settings));
    return options.isEmpty() ? nearest.name : nearest.name + ":" + options;
  }

  static Ruleset parse(String id) {
    try {
      if (id.length() > MAX_LENGTH) {
        throw new NotationException("an id is limited to " + MAX_LENGTH + " characters");
      }
      String[] parts = UserText.fold(id).toLowerCase(Locale.ROOT).split(":", 2);
      String name = Catalog.spelling(parts[0]);
      if (Catalog.AMBIGUOUS_NAMES.containsKey(name)) {
        throw new NotationException(
            "that game is played in several ways; choose " + Catalog.AMBIGUOUS_NAMES.get(name));
      }
      ShippedRules rules = Catalog.named(name).orElseThrow(() -> unknown(name)).rules;
      return parts.length == 1 ? rules : with(rules.settings, parts[1]).rules();
    } catch (MancalaException e) {
      throw new NotationException(
          NotationException.Code.BAD_RULES, "rules " + UserText.quote(id) + ": " + e.getMessage());
    }
  }

  private static NotationException unknown(String spelling) {
    // A name counts as misspelt if at most one letter in three is wrong.
    int fewest = spelling.length() / 3 + 1;
    String guess = "";
    for (Catalog.Preset preset : Catalog.PRESETS) {
      for (String known : preset.spellings) {
        int edits = UserText.edits(spelling, known);
        guess = edits < fewest ? " (did you mean " + preset.name + "?)" : guess;
        fewest = Math.min(fewest, edits);
      }
    }
    return new NotationException(
        "unknown game"
            + guess
            + "; the games are "
            + Catalog.PRESETS.stream()
                .map(preset -> preset.name)
                .collect(Collectors.joining(", ")));
  }

  static Settings with(Settings preset, String options) {
    Settings settings = preset;
    List<GameOption> known = preset.options;
    Set<String> given = new HashSet<>();
    for (String setting : options.split("[,;]", -1)) {
      String[] pair = setting.split("=", -1);
      if (pair.length != 2) {
        throw new NotationException("expected option=value, not " + UserText.quote(setting));
      }
      String name = pair[0].trim();
      GameOption option =
          known.stream()
              .filter(each -> each.id().equals(name))
              .findFirst()
              .orElseThrow(
                  () ->
                      new NotationException(
                          known.isEmpty()
                              ? preset.game + " takes no options"
                              : "unknown option "
                                  + UserText.quote(name)
                                  + "; the options are "
                                  + known));
      settings = settings.with(option, pair[1].trim());
      if (!given.add(name)) {
        throw new NotationException(name + " is given twice");
      }
    }
    return settings;
  }
}
