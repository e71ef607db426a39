package io.mancala.rules;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import java.util.List;

/** The shipped rulesets, by method or by id. All are immutable and safe across threads. */
public final class Rulesets {
  private Rulesets() {}

  /**
   * Returns Kalah with 4 seeds a pit. A last seed in an empty pit of yours is banked even if the
   * facing pit is empty.
   */
  public static KalahRules kalah() {
    return KalahRules.KALAH;
  }

  /** Returns Boqi: {@link #kalah()} with 6 seeds a pit and table manners. */
  public static KalahRules boqi() {
    return kalah().withSeeds(6).withManners(true);
  }

  /** Returns Kalah as most software plays it: a capture needs seeds in the facing pit. */
  public static KalahRules kalahStandard() {
    return kalah().withCapture(KalahRules.Capture.OCCUPIED);
  }

  /**
   * Returns the Kalah Game Protocol's game: {@link #kalahStandard()} on 8 pits of 8, ended by a
   * majority.
   */
  public static KalahRules kgp() {
    return kalahStandard().withPits(8).withSeeds(8).withMajority(true);
  }

  /**
   * Returns one round of Sungka: {@link #kalahStandard()} on 7 pits of 7, with a relay, played
   * until both rows are empty. The players start in turn.
   */
  static KalahRules sungka() {
    return kalahStandard().withPits(7).withSeeds(7).withEnd(KalahRules.End.ALL).withRelay(true);
  }

  /**
   * Returns the game of the Manchester bot course: {@link #kalahStandard()} on 7 pits of 7, with
   * the pie rule and no extra move for the first.
   */
  static KalahRules manchester() {
    return kalahStandard()
        .withPits(7)
        .withSeeds(7)
        .withPie(true)
        .with(RuleOption.OPENING, "single");
  }

  /** Returns Avalanche on 6 pits of 4: no captures, and the sowing goes on from an occupied pit. */
  public static Ruleset avalanche() {
    return avalanche(6, 4);
  }

  /**
   * Returns Avalanche on another board.
   *
   * @throws LimitExceededException unless there are 1 to 16 pits of 1 to 999 seeds
   */
  public static Ruleset avalanche(int pits, int seeds) {
    return new Avalanche(pits, seeds);
  }

  /** Returns Oware (Abapa) on 6 pits of 4. */
  public static Ruleset oware() {
    return oware(6, 4);
  }

  /**
   * Returns Oware on another board.
   *
   * @throws LimitExceededException unless there are 1 to 16 pits of 1 to 999 seeds
   */
  public static Ruleset oware(int pits, int seeds) {
    return new Oware(pits, seeds);
  }

  /** Returns Togyzkumalak, on 9 pits of 9. */
  public static Ruleset togyzkumalak() {
    return new Togyzkumalak();
  }

  /** Returns every game that has a name, {@link #kalah()} first; see {@link RuleOption} too. */
  public static List<Ruleset> presets() {
    return List.copyOf(RulesetIds.PRESETS.values());
  }

  /**
   * Returns the rules named by a preset and any options, such as {@code boqi} or {@code
   * kalah-standard:pits=8,seeds=8}. Letter case and spaces around the parts are ignored.
   *
   * @throws NotationException if the preset, an option or a value is unknown, repeated or out of
   *     range
   */
  public static Ruleset parse(String id) {
    return RulesetIds.parse(id);
  }
}
