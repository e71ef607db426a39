package io.mancala;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a ruleset declares about its play, for the solver, the bots and the referee to rely on.
 * Immutable and safe across threads.
 *
 * <pre>{@code
 * public Traits traits() {
 *   return Traits.of(Trait.IGNORES_STORES);
 * }
 * }</pre>
 */
public final class Traits extends ValueObject {
  static final Traits NONE = of();

  private final Set<Trait> declared;
  private final @Nullable Clause passing;

  private Traits(Set<Trait> declared, @Nullable Clause passing) {
    super(declared, passing);
    this.declared = declared;
    this.passing = passing;
  }

  /** Returns just these traits. */
  public static Traits of(Trait... traits) {
    Set<Trait> declared = EnumSet.noneOf(Trait.class);
    Collections.addAll(declared, traits);
    return new Traits(declared, null);
  }

  /** Returns these traits with one declared or withdrawn. */
  public Traits with(Trait trait, boolean holds) {
    Set<Trait> changed = EnumSet.of(trait);
    changed.addAll(declared);
    changed.removeIf(each -> each == trait && !holds);
    return new Traits(changed, passing);
  }

  /** Returns these traits with the clause by which a player who has no seeds is passed over. */
  public Traits passingOver(Clause clause) {
    return new Traits(declared, Objects.requireNonNull(clause));
  }

  /** Returns whether a trait is declared. */
  public boolean has(Trait trait) {
    return declared.contains(trait);
  }

  /** Returns the clause, if any, by which a player who has no seeds is passed over. */
  public Optional<Clause> passing() {
    return Optional.ofNullable(passing);
  }
}
