package io.mancala.referee;

import io.mancala.MancalaException;
import io.mancala.Message;
import io.mancala.Ruleset;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.Transcript;
import io.mancala.rules.GameOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of its game's options a record fits. Immutable and safe across threads. */
public final class Identification extends ValueObject implements Message {
  /** What the record shows about one option. */
  public static final class Finding extends ValueObject implements Message {
    private final GameOption option;
    private final List<String> fitting = new ArrayList<>();
    private final List<String> ruledOut = new ArrayList<>();
    private final boolean tested;

    /** The values that fit only with a certain value of another option, and those values. */
    private final Map<String, String> conditions = new LinkedHashMap<>();

    private Finding(
        GameOption option,
        List<String> choices,
        List<Map<GameOption, String>> fits,
        Set<String> found) {
      super(option, found, fits);
      this.option = option;
      // It is untested if the other options fit in the same ways whatever its value.
      Map<String, Set<Map<GameOption, String>>> others = new HashMap<>();
      for (Map<GameOption, String> fit : fits) {
        Map<GameOption, String> rest = new HashMap<>(fit);
        others.computeIfAbsent(rest.remove(option), choice -> new HashSet<>()).add(rest);
      }
      choices.forEach(choice -> (found.contains(choice) ? fitting : ruledOut).add(choice));
      tested = !ruledOut.isEmpty() || new HashSet<>(others.values()).size() > 1;
      List<String> anyway = common(fits);
      for (String choice : fitting) {
        List<String> needed = common(Objects.requireNonNull(others.get(choice)));
        needed.removeAll(anyway);
        if (!needed.isEmpty()) {
          conditions.put(choice, String.join(",", needed));
        }
      }
    }

    /** Returns the settings that some fits all have. */
    private static List<String> common(Collection<Map<GameOption, String>> fits) {
      return fits.stream()
          .limit(1)
          .flatMap(fit -> fit.entrySet().stream())
          .filter(setting -> fits.stream().allMatch(fit -> fit.entrySet().contains(setting)))
          .map(setting -> setting.getKey() + "=" + setting.getValue())
          .sorted()
          .collect(Collectors.toList());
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

    /** Returns the finding in a wording. */
    @Override
    public String toString(Wording wording) {
      return tell(fitting, wording);
    }

    /** Names only the values that need no other option, so that a rare one cannot hide them. */
    private String likely(Wording wording) {
      List<String> free = new ArrayList<>(fitting);
      free.removeAll(conditions.keySet());
      return tell(free.isEmpty() ? fitting : free, wording);
    }

    private String tell(List<String> free, Wording wording) {
      String all = free.size() < fitting.size() ? "most" : "any";
      String key =
          !tested ? "untested" : ruledOut.isEmpty() ? all : fitting.isEmpty() ? "none" : "some";
      String values = String.join(", ", free);
      String out = String.join(", ", ruledOut);
      StringBuilder text =
          new StringBuilder(
              wording.say("finding." + key, "option", option, "fitting", values, "out", out));
      conditions.forEach(
          (choice, other) ->
              text.append(wording.say("finding.only", "choice", choice, "other", other)));
      return text.toString();
    }
  }

  private final List<Variant> fitting;
  private final List<Finding> findings = new ArrayList<>();

  private Identification(Ruleset base, List<Map<GameOption, String>> branches) {
    super(base, branches);
    List<Map<GameOption, String>> fits = branches;
    for (GameOption option : Candidates.options(base)) {
      fits = withEachChoice(fits, option, base);
    }
    fitting =
        fits.stream()
            .flatMap(fit -> Variant.of(base, fit))
            .sorted(Variant::compare)
            .collect(Collectors.toList());
    for (GameOption option : Candidates.options(base)) {
      Set<String> found =
          fitting.stream().map(fit -> option.get(fit.ruleset())).collect(Collectors.toSet());
      findings.add(new Finding(option, Candidates.choices(option, base), fits, found));
    }
  }

  /** Splits each fit that leaves an option open into one for each of its choices. */
  private static List<Map<GameOption, String>> withEachChoice(
      List<Map<GameOption, String>> fits, GameOption option, Ruleset base) {
    List<String> choices = Candidates.choices(option, base);
    List<Map<GameOption, String>> all = new ArrayList<>();
    for (Map<GameOption, String> fit : fits) {
      for (String choice : fit.containsKey(option) ? List.of(fit.get(option)) : choices) {
        Map<GameOption, String> more = new HashMap<>(fit);
        more.put(option, choice);
        all.add(more);
      }
    }
    return all;
  }

  /**
   * Weighs every combination of the options' common choices on the record's own board. Rules fit if
   * the moves are legal and the claimed result and final position are true; a bare winner on an
   * unfinished board fits as a resignation.
   *
   * @throws MancalaException if the game has no options that change play, or a claim is malformed
   */
  public static Identification of(Transcript game) {
    if (Candidates.options(game.rules()).isEmpty()) {
      throw new MancalaException(game.rules().id() + " has no options to identify");
    }
    return new Identification(game.rules(), Candidates.fitting(game, new Claims(game)::hold));
  }

  /** Returns every ruleset that fits, the nearest to the record's own first. */
  public List<Ruleset> rulesets() {
    return List.of(fitting.stream().map(Variant::ruleset).toArray(Ruleset[]::new));
  }

  /** Returns the rules that fit with the fewest changes to the record's own. */
  public List<Variant> nearest() {
    return List.of(
        fitting.stream()
            .filter(variant -> variant.distance() == fitting.get(0).distance())
            .toArray(Variant[]::new));
  }

  /** Returns a finding for each option that changes play. */
  public List<Finding> findings() {
    return Collections.unmodifiableList(findings);
  }

  /** Returns the nearest rules, the number that fit, and the findings, a line each. */
  @Override
  public String toString(Wording wording) {
    List<String> lines = new ArrayList<>();
    for (Variant variant : nearest()) {
      String key =
          variant.distance() == 0
              ? "finding.own"
              : lines.isEmpty() ? "finding.nearest" : "finding.nearest.or";
      lines.add(
          wording.say(key, "rules", variant.ruleset().id(), "variant", variant.toString(wording)));
    }
    lines.add(wording.say("finding.count", "n", fitting.size()));
    findings.forEach(finding -> lines.add("  " + finding.likely(wording)));
    return String.join("\n", lines);
  }
}
