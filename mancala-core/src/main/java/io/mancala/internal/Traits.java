package io.mancala.internal;

import io.mancala.internal.packed.Kernel;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the layers above the rules know of a ruleset. The table in {@code rules} makes them; a
 * user's rules have none. Immutable.
 */
public final class Traits {
  private static final Traits NONE = new Traits("", Set.of(), null, null, null, "", Map.of(), null);

  /** The name of the game that the rules are options of; empty for a user's. */
  public final String family;

  /** The id of the nearest rules with shipped weights, if those are of use here. */
  public final @Nullable String weights;

  /** The name of the endgame tables that hold for these rules, if any do. */
  public final @Nullable String tuned;

  /** Gives the kernel that goes with {@link #tuned}. */
  public final @Nullable Supplier<Kernel> kernel;

  /** The wording's key for citing the printed rule sheet, and its rules' numbers by clause id. */
  public final String sheet;

  public final Map<String, Integer> sheetRules;

  /** The clause by which a player with no seeds is passed over, if there is one. */
  public final @Nullable Object passing;

  private final Set<Trait> traits;

  /** See the fields. */
  public Traits(
      String family,
      Set<Trait> traits,
      @Nullable String weights,
      @Nullable String tuned,
      @Nullable Supplier<Kernel> kernel,
      String sheet,
      Map<String, Integer> sheetRules,
      @Nullable Object passing) {
    this.passing = passing;
    this.family = family;
    this.traits = traits;
    this.weights = weights;
    this.tuned = tuned;
    this.kernel = kernel;
    this.sheet = sheet;
    this.sheetRules = sheetRules;
  }

  /** Returns the traits of any ruleset. */
  public static Traits of(Object rules) {
    return rules instanceof Source shipped ? shipped.traits() : NONE;
  }

  /** Returns whether two rulesets are options of one shipped game. */
  public static boolean sameFamily(Object rules, Object shipped) {
    return of(rules).family.equals(of(shipped).family);
  }

  /**
   * Returns whether calling rules by the name of others is surely wrong: {@code boqi} is a kind of
   * {@code kalah}, but not the reverse.
   */
  public static boolean contradict(Object rules, Object named) {
    return rules instanceof Source shipped && !shipped.isKindOf(named);
  }

  /**
   * Returns shipped rules that ask a chooser for the place of an option's choice, each time that a
   * move depends on it.
   */
  @SuppressWarnings("unchecked") // They are of the same class.
  public static <R> R asking(R rules, ToIntFunction<Object> chooser) {
    return (R) ((Source) rules).asking(chooser);
  }

  /**
   * Returns shipped rules with several options set at once, or null if those do not go together.
   */
  @SuppressWarnings("unchecked") // They are of the same class.
  public static <R> @Nullable R with(R rules, Map<?, String> choices) {
    return (R) ((Source) rules).withAll(choices);
  }

  /**
   * Returns the clause, if any, by which rules that {@link Trait#REMEMBERS remember} end a game in
   * a position that has occurred so many times before, so many moves after the last capture.
   */
  public static @Nullable Object recall(
      Object rules, int times, int idleMoves, boolean rowIsEmpty) {
    return ((Source) rules).recall(times, idleMoves, rowIsEmpty);
  }

  /**
   * Returns whether the stores could still change sides, given the sum of each side's first extra
   * cell. Of a user's own extra state, the worst is assumed.
   */
  public boolean maySwap(int extraCells, int firstCells) {
    return extraCells > 0 && (has(Trait.PIE) ? firstCells > 0 : !has(Trait.NO_SWAP));
  }

  /** Returns whether the rules have a trait. */
  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** A shipped ruleset. It is a class, as the methods of an interface would be API. */
  public abstract static class Source {
    /** See {@link Traits#of}. */
    protected abstract Traits traits();

    /** See {@link Traits#contradict}. */
    protected abstract boolean isKindOf(Object named);

    /** See {@link Traits#asking}. */
    protected abstract Source asking(ToIntFunction<Object> chooser);

    /** See {@link Traits#with}. */
    protected abstract @Nullable Source withAll(Map<?, String> choices);

    /** See {@link Traits#recall}. */
    protected @Nullable Object recall(int times, int idleMoves, boolean rowIsEmpty) {
      return null;
    }
  }
}
