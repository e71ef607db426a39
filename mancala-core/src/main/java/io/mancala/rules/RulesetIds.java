package io.mancala.rules;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.text.UserText;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads and writes ruleset ids: a preset, then {@code :option=value,...}. */
final class RulesetIds {
  private static final int MAX_LENGTH = 512;

  private RulesetIds() {}

  static String write(Settings settings) {
    Catalog.Preset nearest = Catalog.nearest(settings);
    String options = String.join(",", settings.changesFrom(nearest.settings()));
    return options.isEmpty() ? nearest.name : nearest.name + ":" + options;
  }

  /** Reads an id. Rules that the caller knows come before any others of their name. */
  static Ruleset parse(String id, List<Ruleset> known) {
    try {
      if (id.length() > MAX_LENGTH) {
        throw new NotationException("an id is limited to " + MAX_LENGTH + " characters");
      }
      List<Catalog.Preset> own =
          known.stream()
              .map(rules -> new Catalog.Preset(Rulesets.usual(rules).id(), Rulesets.usual(rules)))
              .collect(Collectors.toList());
      List<Catalog.Preset> all = Catalog.all();
      // An id of a user's may have a colon of its own.
      Optional<Catalog.Preset> whole = find(id, own, all);
      if (whole.isPresent()) {
        return whole.get().rules;
      }
      String[] parts = UserText.fold(id).toLowerCase(Locale.ROOT).split(":", 2);
      Catalog.Preset game =
          find(parts[0], own, all).orElseThrow(() -> unknown(Catalog.spelling(parts[0]), all));
      if (!(game.rules instanceof ConfigurableRules)) {
        throw new NotationException(game.name + " takes no options");
      }
      return with(game.settings(), parts[1]).rules();
    } catch (MancalaException e) {
      throw new NotationException(
          NotationException.Code.BAD_RULES, "rules " + UserText.quote(id) + ": " + e.getMessage());
    }
  }

  private static Optional<Catalog.Preset> find(
      String name, List<Catalog.Preset> own, List<Catalog.Preset> all) {
    Optional<Catalog.Preset> found = Catalog.named(name, own);
    return found.isPresent() ? found : Catalog.named(name, all);
  }

  private static NotationException unknown(String spelling, List<Catalog.Preset> all) {
    if (Catalog.gamesCalled(spelling) != null) {
      return new NotationException(
          "that game is played in several ways; choose " + Catalog.gamesCalled(spelling));
    }
    // A name counts as misspelt if about one letter in three is wrong.
    int fewest = (spelling.length() + 1) / 3 + 1;
    String guess = "";
    for (Catalog.Preset preset : all) {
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
            + all.stream().map(preset -> preset.name).collect(Collectors.joining(", ")));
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
          known.stream().filter(each -> each.id().equals(name)).findFirst().orElse(null);
      if (option == null) {
        throw new NotationException(
            known.isEmpty()
                ? preset.game + " takes no options"
                : "unknown option " + UserText.quote(name) + "; the options are " + known);
      }
      settings = settings.with(option, pair[1].trim());
      if (!given.add(name)) {
        throw new NotationException(name + " is given twice");
      }
    }
    return settings;
  }
}
