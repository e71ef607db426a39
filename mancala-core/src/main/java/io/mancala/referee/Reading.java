package io.mancala.referee;

import io.mancala.rules.KalahRules;
import java.util.List;
import java.util.function.UnaryOperator;

/** One value of a Kalah option that changes play, and who is known to play so. */
final class Reading {
  static final List<Reading> ALL =
      List.of(
          new Reading(
              "capture",
              "always",
              "as Irving et al. and both rule sheets have it",
              rules -> rules.withCapture(KalahRules.Capture.ALWAYS)),
          new Reading(
              "capture",
              "occupied",
              "as Wikipedia plays it",
              rules -> rules.withCapture(KalahRules.Capture.OCCUPIED)),
          new Reading(
              "capture",
              "opposite",
              "as an option in MancalaGames has it",
              rules -> rules.withCapture(KalahRules.Capture.OPPOSITE)),
          new Reading(
              "capture",
              "none",
              "as some children's sets play it",
              rules -> rules.withCapture(KalahRules.Capture.NONE)),
          new Reading(
              "leftovers",
              "owner",
              "as nearly everyone plays it",
              rules -> rules.withLeftovers(KalahRules.Leftovers.OWNER)),
          new Reading(
              "leftovers",
              "finisher",
              "as a few rule sheets have it",
              rules -> rules.withLeftovers(KalahRules.Leftovers.FINISHER)),
          new Reading(
              "leftovers",
              "nobody",
              "as a few rule sheets have it",
              rules -> rules.withLeftovers(KalahRules.Leftovers.NOBODY)),
          new Reading(
              "end", "either", "as most play it", rules -> rules.withEnd(KalahRules.End.EITHER)),
          new Reading(
              "end", "mover", "as Ludii plays it", rules -> rules.withEnd(KalahRules.End.MOVER)),
          new Reading(
              "majority", "off", "as both rule sheets have it", rules -> rules.withMajority(false)),
          new Reading(
              "majority",
              "on",
              "as KGP's server and Board Game Arena play it",
              rules -> rules.withMajority(true)),
          new Reading(
              "lap",
              "sow",
              "as both rule sheets have it",
              rules -> rules.withLap(KalahRules.Lap.SOW)),
          new Reading(
              "lap",
              "skip",
              "a variant that Irving et al. mention",
              rules -> rules.withLap(KalahRules.Lap.SKIP)),
          new Reading("pie", "off", "as both rule sheets have it", rules -> rules.withPie(false)),
          new Reading("pie", "on", "as Board Game Arena plays it", rules -> rules.withPie(true)));

  final String option;
  final String value;
  private final String playedBy;
  private final UnaryOperator<KalahRules> change;

  private Reading(String option, String value, String playedBy, UnaryOperator<KalahRules> change) {
    this.option = option;
    this.value = value;
    this.playedBy = playedBy;
    this.change = change;
  }

  static Reading seeds(int seeds) {
    String playedBy = seeds == 6 ? "as in Boqi" : "a start with " + seeds + " seeds a pit";
    return new Reading("seeds", Integer.toString(seeds), playedBy, rules -> rules.withSeeds(seeds));
  }

  KalahRules applyTo(KalahRules rules) {
    return change.apply(rules);
  }

  /** Compares no ids, which are slow to work out for hundreds of variants. */
  boolean holdsIn(KalahRules rules) {
    KalahRules changed = applyTo(rules);
    return changed.seeds() == rules.seeds()
        && changed.capture() == rules.capture()
        && changed.leftovers() == rules.leftovers()
        && changed.end() == rules.end()
        && changed.hasMajority() == rules.hasMajority()
        && changed.lap() == rules.lap()
        && changed.hasPie() == rules.hasPie();
  }

  @Override
  public String toString() {
    return option + "=" + value + ", " + playedBy;
  }
}
