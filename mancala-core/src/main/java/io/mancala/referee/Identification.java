package io.mancala.referee;

import io.mancala.MancalaException;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.notation.Transcript;
import io.mancala.rules.GameOption;
import io.mancala.rules.KalahRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which options of the Kalah family a record fits. Immutable and safe across threads. */
public final class Identification {
  /** What the record shows about one option. */
  public static final class Finding {
    private final GameOption option;
    private final List<String> fitting = new ArrayList<>();
    private final List<String> ruledOut = new ArrayList<>();
    private final boolean tested;

    private Finding(GameOption option, List<String> choices, List<Map<GameOption, String>> fits) {
      this.option = option;
      // It is untested if the other options fit in the same ways whatever its value.
      Map<String, Set<Map<GameOption, String>>> others = new HashMap<>();
      for (Map<GameOption, String> fit : fits) {
        Map<GameOption, String> rest = new HashMap<>(fit);
        others.computeIfAbsent(rest.remove(option), choice -> new HashSet<>()).add(rest);
      }
      choices.forEach(choice -> (others.containsKey(choice) ? fitting : ruledOut).add(choice));
      tested = !ruledOut.isEmpty() || new HashSet<>(others.values()).size() > 1;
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
          && option.equals(that.option)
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

  private Identification(Ruleset base, List<Map<GameOption, String>> branches) {
    List<Map<GameOption, String>> fits = branches;
    for (GameOption option : Candidates.options(base)) {
      fits =
          fits.stream()
              .flatMap(
                  fit ->
                      fit.containsKey(option)
                          ? Stream.of(fit)
                          : Candidates.choices(option, base).stream()
                              .map(choice -> with(fit, option, choice)))
              .collect(Collectors.toList());
    }
    for (GameOption option : Candidates.options(base)) {
      findings.add(new Finding(option, Candidates.choices(option, base), fits));
    }
    fitting =
        fits.stream()
            .map(fit -> new Variant(base, fit))
            .sorted(Variant::compare)
            .map(Variant::rules)
            .collect(Collectors.toList());
  }

  private static Map<GameOption, String> with(
      Map<GameOption, String> fit, GameOption option, String choice) {
    Map<GameOption, String> more = new HashMap<>(fit);
    more.put(option, choice);
    return more;
  }

  /**
   * Tries every combination of options on the record's own board. Rules fit if the moves are legal
   * and the claimed result and final position are true; a bare winner on an unfinished board fits
   * as a resignation.
   *
   * @throws MancalaException if the game is not of the Kalah family, or a claim is malformed
   */
  public static Identification of(Transcript game) {
    if (Candidates.options(game.rules()).isEmpty()) {
      throw new MancalaException(
          "only the Kalah family has options to identify, not " + game.rules().id());
    }
    return new Identification(game.rules(), Candidates.fitting(game, new Claims(game)::hold));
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
