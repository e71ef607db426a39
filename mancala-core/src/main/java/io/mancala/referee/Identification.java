package io.mancala.referee;

import io.mancala.MancalaException;
import io.mancala.notation.Transcript;
import io.mancala.rules.KalahRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Which options of the Kalah family a record fits. Immutable and safe across threads. */
public final class Identification {
  /** What the record shows about one option. */
  public static final class Finding {
    private final String option;
    private final List<String> fitting = new ArrayList<>();
    private final List<String> ruledOut = new ArrayList<>();
    private final boolean tested;

    private Finding(String option, List<Reading> readings, List<KalahRules> fits) {
      this.option = option;
      for (Reading reading : readings) {
        (fits.stream().anyMatch(reading::holdsIn) ? fitting : ruledOut).add(reading.value);
      }
      Set<KalahRules> all = new HashSet<>(fits);
      tested =
          fits.isEmpty()
              || !fits.stream()
                  .allMatch(
                      rules ->
                          readings.stream()
                              .allMatch(reading -> all.contains(reading.applyTo(rules))));
    }

    /** Returns the option's name, as in ruleset ids. */
    public String option() {
      return option;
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

    /** Returns the finding in English. */
    @Override
    public String toString() {
      if (!tested) {
        return option + ": never tested";
      }
      if (ruledOut.isEmpty()) {
        return option + ": any value fits, but not with every choice of the others";
      }
      return option
          + ": "
          + (fitting.isEmpty() ? "no value fits" : "may be " + String.join(", ", fitting))
          + "; ruled out: "
          + String.join(", ", ruledOut);
    }
  }

  private final List<KalahRules> fitting;
  private final List<Finding> findings = new ArrayList<>();

  private Identification(List<KalahRules> fitting) {
    this.fitting = fitting;
    Reading.ALL.stream()
        .collect(
            Collectors.groupingBy(
                reading -> reading.option, LinkedHashMap::new, Collectors.toList()))
        .forEach((option, readings) -> findings.add(new Finding(option, readings, fitting)));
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
}
