package io.mancala.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A game, and a value for each of its options: all that there is to know of its rules. Immutable.
 */
final class Settings {
  final String game;
  final int pits;
  final int seeds;

  /** In the order that ids write them. */
  final List<GameOption> options;

  /** See {@link Rulesets#asking}. */
  final @Nullable Function<GameOption, String> chooser;

  /** The same game with no option changed. */
  final Settings usual;

  private final Function<Settings, ShippedRules> maker;
  private final int[] values;

  /** Describes a game, with the first choice of each option and a board of the usual size. */
  Settings(
      String game,
      Function<Settings, ShippedRules> maker,
      int pits,
      int seeds,
      List<GameOption> options) {
    this.game = game;
    this.maker = maker;
    this.pits = pits;
    this.seeds = seeds;
    this.options = List.copyOf(options);
    chooser = null;
    usual = this;
    values =
        new int
            [options.stream()
                    .mapToInt(option -> option.slot)
                    .reduce(GameOption.SEEDS.slot, Math::max)
                + 1];
    values[GameOption.PITS.slot] = GameOption.PITS.valueOf(pits);
    values[GameOption.SEEDS.slot] = GameOption.SEEDS.valueOf(seeds);
  }

  private Settings(Settings usual, int[] values, @Nullable Function<GameOption, String> chooser) {
    this.usual = usual;
    this.values = values;
    this.chooser = chooser;
    game = usual.game;
    maker = usual.maker;
    options = usual.options;
    pits = value(GameOption.PITS) + 1;
    seeds = value(GameOption.SEEDS) + 1;
  }

  /** Returns the rules, or throws a {@code NotationException} if the values do not go together. */
  ShippedRules rules() {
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
    return new Settings(usual, changed, null);
  }

  Settings sized(int pitsASide, int seedsAPit) {
    return with(GameOption.PITS, GameOption.PITS.valueOf(pitsASide))
        .with(GameOption.SEEDS, GameOption.SEEDS.valueOf(seedsAPit));
  }

  Settings asking(Function<GameOption, String> asked) {
    return new Settings(usual, values, asked);
  }

  /** Returns the options in which other settings of this game differ. */
  List<GameOption> differing(Settings other) {
    return options.stream()
        .filter(option -> value(option) != other.value(option))
        .collect(Collectors.toList());
  }

  /** Returns those options as an id writes them, such as {@code seeds=6}. */
  List<String> changesFrom(Settings other) {
    return differing(other).stream()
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
