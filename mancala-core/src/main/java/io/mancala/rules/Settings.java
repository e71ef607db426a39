package io.mancala.rules;

import io.mancala.NotationException;
import io.mancala.internal.Trait;
import io.mancala.internal.Traits;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A shipped game with a value for each option: all that there is to know of its rules. Immutable.
 */
final class Settings {
  /** A game's row in the {@link Catalog}. */
  static final class Family {
    final String name;
    final int release;
    final Function<Settings, ShippedRules> maker;
    final List<GameOption> options;
    final Set<Trait> traits;

    Family(
        String name,
        int release,
        Function<Settings, ShippedRules> maker,
        List<GameOption> options,
        Set<Trait> traits) {
      this.name = name;
      this.release = release;
      this.maker = maker;
      this.options = options;
      this.traits = traits;
    }
  }

  final Family family;

  /** See {@link Traits#asking}. */
  final @Nullable ToIntFunction<Object> chooser;

  private final int[] values;

  Settings(Family family, int options) {
    this(family, new int[options], null);
  }

  private Settings(Family family, int[] values, @Nullable ToIntFunction<Object> chooser) {
    this.family = family;
    this.values = values;
    this.chooser = chooser;
  }

  ShippedRules rules() {
    if (!canEnd()) {
      throw new NotationException(
          NotationException.Code.BAD_RULES,
          "repetition=never needs idle to be set, or a game might never end");
    }
    return family.maker.apply(this);
  }

  boolean canEnd() {
    return !Catalog.REPETITION.write(value(Catalog.REPETITION)).equals("never")
        || value(Catalog.IDLE) > 0;
  }

  int value(GameOption option) {
    return values[option.index];
  }

  Settings with(GameOption option, int value) {
    int[] changed = values.clone();
    changed[option.index] = value;
    return new Settings(family, changed, null);
  }

  Settings sized(int pits, int seeds) {
    return with(Catalog.PITS, Catalog.PITS.valueOf(pits))
        .with(Catalog.SEEDS, Catalog.SEEDS.valueOf(seeds));
  }

  Settings asking(ToIntFunction<Object> asked) {
    return new Settings(family, values, asked);
  }

  /** Returns the game with no option changed. */
  Settings usual() {
    return Objects.requireNonNull(Catalog.named(family.name)).settings;
  }

  /**
   * Returns these settings less those that make no difference to a move, unless it is the first.
   */
  Settings bare() {
    Settings bare = with(Catalog.PIE, 0).with(Catalog.MANNERS, 0);
    return value(Catalog.OPENING) == 0
        ? bare.with(Catalog.SEEDS, usual().value(Catalog.SEEDS))
        : bare;
  }

  List<GameOption> differing(Settings other) {
    return family.options.stream()
        .filter(option -> value(option) != other.value(option))
        .collect(Collectors.toList());
  }

  /** Returns whether these make every change that others make to a base. */
  boolean includes(Settings other, Settings base) {
    return Collections.disjoint(other.differing(base), differing(other));
  }

  /** Returns the nearest preset among those of the first release that had these rules. */
  Catalog.Preset nearest() {
    int release =
        differing(usual()).stream()
            .mapToInt(option -> option.release(value(option)))
            .reduce(family.release, Math::max);
    return Catalog.PRESETS.stream()
        .filter(preset -> preset.rules.settings.family.equals(family) && preset.release <= release)
        .min(Comparator.comparingInt(preset -> differing(preset.rules.settings).size()))
        .get();
  }

  /** Returns the id of the rules whose weights these borrow, if any. */
  @Nullable String nearestLearned() {
    String nearest = null;
    int fewest = Integer.MAX_VALUE;
    for (String id : Catalog.LEARNED) {
      Settings learned = ((ShippedRules) RulesetIds.parse(id)).settings;
      List<GameOption> changes = differing(learned);
      int count = (int) changes.stream().filter(GameOption::changesPlay).count();
      if (learned.family.equals(family)
          && count < fewest
          && changes.stream()
              .allMatch(option -> option.sharesWeights(value(option), learned.value(option)))) {
        nearest = id;
        fewest = count;
      }
    }
    return nearest;
  }

  Set<Trait> traits() {
    Set<Trait> traits = new HashSet<>(family.traits);
    differing(usual()).forEach(option -> option.change(traits, value(option)));
    return traits;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings that
        && family.equals(that.family)
        && Arrays.equals(values, that.values)
        && Objects.equals(chooser, that.chooser);
  }

  @Override
  public int hashCode() {
    return 31 * family.name.hashCode() + Arrays.hashCode(values);
  }
}
