package io.mancala.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game, and a choice for each of its options. A {@link ConfigurableRules} is made from one.
 * Immutable and safe across threads.
 */
public final class Settings {
  final String game;
  final int pits;
  final int seeds;

  /** In the order that ids write them. */
  final List<GameOption> options;

  /** See {@link Rulesets#asking}. */
  final @Nullable Function<GameOption, String> chooser;

  /** The same game with no option changed. */
  final Settings usual;

  private final Function<Settings, ConfigurableRules> maker;
  private final int[] values;

  /**
   * Describes a game with its usual rules, in which each option has its first choice.
   *
   * @param id small letters, digits and hyphens
   * @param maker makes the rules from these settings, or from the same with other choices
   * @param options in the order that ids write them
   */
  public static Settings of(
      String id,
      Function<Settings, ConfigurableRules> maker,
      int pits,
      int seeds,
      GameOption... options) {
    String game = GameOption.word(id);
    int lastSlot =
        Stream.of(options).mapToInt(option -> option.slot).reduce(GameOption.SEEDS.slot, Math::max);
    int[] values = new int[lastSlot + 1];
    values[GameOption.PITS.slot] = GameOption.PITS.valueOf(pits);
    values[GameOption.SEEDS.slot] = GameOption.SEEDS.valueOf(seeds);
    return new Settings(game, maker, List.of(options), null, values, null);
  }

  private Settings(
      String game,
      Function<Settings, ConfigurableRules> maker,
      List<GameOption> options,
      @Nullable Settings usual,
      int[] values,
      @Nullable Function<GameOption, String> chooser) {
    this.game = game;
    this.maker = maker;
    this.options = options;
    this.usual = usual != null ? usual : this;
    this.values = values;
    this.chooser = chooser;
    pits = value(GameOption.PITS) + 1;
    seeds = value(GameOption.SEEDS) + 1;
  }

  /** Returns the rules, or throws a {@code NotationException} if the values do not go together. */
  ConfigurableRules rules() {
    return maker.apply(this);
  }

  int value(GameOption option) {
    return values[option.slot];
  }

  Settings with(GameOption option, String choice) {
    return with(option, option.read(choice));
  }

  Settings with(GameOption option, int value) {
    int[] changed = values.clone();
    changed[option.slot] = value;
    return new Settings(game, maker, options, usual, changed, null);
  }

  Settings sized(int pitsASide, int seedsAPit) {
    return with(GameOption.PITS, GameOption.PITS.valueOf(pitsASide))
        .with(GameOption.SEEDS, GameOption.SEEDS.valueOf(seedsAPit));
  }

  Settings asking(Function<GameOption, String> asked) {
    return new Settings(game, maker, options, usual, values, asked);
  }

  /** Returns the options that differ from other settings' as an id writes them: {@code seeds=6}. */
  List<String> changesFrom(Settings other) {
    return options.stream()
        .filter(option -> value(option) != other.value(option))
        .map(option -> option + "=" + option.write(value(option)))
        .collect(Collectors.toList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings that
        && game.equals(that.game)
        && Arrays.equals(values, that.values)
        && Objects.equals(chooser, that.chooser);
  }

  @Override
  public int hashCode() {
    return 31 * game.hashCode() + Arrays.hashCode(values);
  }
}
