package io.mancala.rules;

import io.mancala.MancalaException;
import io.mancala.Ruleset;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the rulesets that are listed as Java services: the world's games, and a user's own. */
final class Services {
  /** Those of the library's own class loader, found when first needed; a race finds them twice. */
  private static volatile @Nullable List<Ruleset> own;

  private Services() {}

  static List<Ruleset> rulesets() {
    ClassLoader library = Ruleset.class.getClassLoader();
    List<Ruleset> found = own != null ? own : load(library, List.of());
    own = found;
    // A container may keep an application's classes apart from its libraries.
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    return context == null || context.equals(library) ? found : load(context, found);
  }

  private static List<Ruleset> load(ClassLoader loader, List<Ruleset> known) {
    List<Ruleset> all = new ArrayList<>(known);
    try {
      for (Ruleset rules : ServiceLoader.load(Ruleset.class, loader)) {
        if (known.stream().noneMatch(each -> each.getClass() == rules.getClass())) {
          all.add(rules);
        }
      }
    } catch (ServiceConfigurationError e) {
      throw new MancalaException(
          "a ruleset that is listed as a service cannot be loaded: " + e.getMessage());
    }
    return all;
  }
}
