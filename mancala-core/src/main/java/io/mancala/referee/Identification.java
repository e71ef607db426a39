package io.mancala.referee;

import io.mancala.MancalaException;
import io.mancala.Wording;
import io.mancala.notation.Transcript;
import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which options of the Kalah family a record fits. Immutable and safe across threads. */
public final class Identification {
  /** What the record shows about one option. */
  public static final class Finding {
    private final RuleOption option;
    private final List<String> fitting = new ArrayList<>();
    private final List<String> ruledOut = new ArrayList<>();
    private final boolean tested;

    private Finding(RuleOption option, Set<KalahRules> fits) {
      this.option = option;
      for (String choice : option.choices()) {
        (fits.stream().anyMatch(rules -> rules.get(option).equals(choice)) ? fitting : ruledOut)
            .add(choice);
      }
      // It is untested if each way to set the other options fits with every value of this one.
      long ways =
          fits.stream().map(rules -> rules.with(option, option.defaultChoice())).distinct().count();
      tested = fits.isEmpty() || fits.size() != ways * option.choices().size();
    }

    /** Returns the option's name, as in ruleset ids. */
    public String option() {
      return option.id();
    }

    /** Returns the values that fit, with some choice of the other options. */
    public List<String> fitting() {
      return Collections.unmodifiableList(fitting);
    }

    /** Returns the values that fit with no choice of the others. */
    public List<String> ruledOut() {
      return Collections.unmodifiableList(ruledOut);
    }

    /** Returns false if this option never decides whether the record fits. */
    public boolean isTested() {
      return tested;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Finding that
          && option == that.option
          && fitting.equals(that.fitting)
          && tested == that.tested;
    }

    @Override
    public int hashCode() {
      return Objects.hash(option, fitting, tested);
    }

    /** Returns the finding in English. */
    @Override
    public String toString() {
      return toString(Wording.english());
    }

    /** Returns the finding in a wording. */
    public String toString(Wording wording) {
      String key =
          !tested ? "untested" : ruledOut.isEmpty() ? "any" : fitting.isEmpty() ? "none" : "some";
      return wording.say(
          "finding." + key,
          "option",
          option,
          "fitting",
          String.join(", ", fitting),
          "out",
          String.join(", ", ruledOut));
    }
  }

  private final List<KalahRules> fitting;
  private final List<Finding> findings = new ArrayList<>();

  private Identification(List<KalahRules> fitting) {
    this.fitting = fitting;
    Set<KalahRules> fits = new HashSet<>(fitting);
    Variant.options().forEach(option -> findings.add(new Finding(option, fits)));
  }

  /**
   * Tries every combination of options on the record's own board. Rules fit if the moves are legal
   * and the claimed result and final position are true; a bare winner on an unfinished board fits
   * as a resignation.
   *
   * @throws MancalaException if the game is not of the Kalah family, or a claim is malformed
   */
  public static Identification of(Transcript game) {
    if (!(game.rules() instanceof KalahRules base)) {
      throw new MancalaException(
          "only the Kalah family has options to identify, not " + game.rules().id());
    }
    Claims claims = new Claims(game);
    return new Identification(
        Variant.around(base).stream()
            .filter(variant -> variant.passes(game, claims::hold))
            .map(Variant::rules)
            .collect(Collectors.toList()));
  }

  /** Returns every ruleset that fits, the nearest to the record's own first. */
  public List<KalahRules> fitting() {
    return Collections.unmodifiableList(fitting);
  }

  /** Returns a finding for each option that changes play. */
  public List<Finding> findings() {
    return Collections.unmodifiableList(findings);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Identification that && fitting.equals(that.fitting);
  }

  @Override
  public int hashCode() {
    return fitting.hashCode();
  }

  /** Returns the findings, a line each. */
  @Override
  public String toString() {
    return findings.stream().map(Finding::toString).collect(Collectors.joining("\n"));
  }
}
