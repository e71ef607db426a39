package io.mancala.rules;

import io.mancala.Clause;

/**
 * The written rules of the Kalah family. Clauses that differ by a letter are readings of one rule.
 */
final class KalahClauses {
  static final Clause SOW =
      Clause.of(
          "K2",
          "seeds are sown one by one, counter-clockwise",
          "Lift every seed from the chosen pit and drop them one by one, counter-clockwise: into"
              + " your own pits, your own store, then the opponent's pits.");
  static final Clause SKIP_STORE =
      Clause.of(
          "K3",
          "the opponent's store is never sown",
          "Pass over the opponent's store without dropping a seed.");
  static final Clause LAP_SOW =
      Clause.of(
          "K4a",
          "a lap sows the starting pit too",
          "A sowing that goes all the way round drops a seed into the starting pit like any"
              + " other.");
  static final Clause LAP_SKIP =
      Clause.of(
          "K4b",
          "a lap passes over the starting pit",
          "A sowing that goes all the way round passes over the starting pit, leaving it empty.");
  static final Clause EXTRA_MOVE =
      Clause.of(
          "K5",
          "only a last seed in the mover's own store earns another move",
          "If the last seed falls into your store you must move again, unless the game has ended. A"
              + " last seed anywhere else earns no move.");
  static final Clause CAPTURE_ALWAYS =
      Clause.of(
          "K6a",
          "a last seed in an empty pit of your own is taken with whatever faces it",
          "If the last seed falls into an empty pit of yours, that seed and any seeds in the facing"
              + " pit go to your store. The lone seed goes even if the facing pit is empty.");
  static final Clause CAPTURE_OCCUPIED =
      Clause.of(
          "K6b",
          "a last seed in an empty pit of your own captures only if seeds face it",
          "If the last seed falls into an empty pit of yours and the facing pit has seeds, that"
              + " seed and those go to your store. If the facing pit is empty, the seed stays.");
  static final Clause CAPTURE_OPPOSITE =
      Clause.of(
          "K6c",
          "a last seed in an empty pit of your own takes only the seeds that face it",
          "If the last seed falls into an empty pit of yours, any seeds in the facing pit go to"
              + " your store. The last seed stays where it fell.");
  static final Clause CAPTURE_NONE =
      Clause.of("K6d", "this game has no captures", "Nothing is ever captured.");
  static final Clause NOT_EMPTY =
      Clause.of(
          "K7",
          "a pit that already held seeds does not capture",
          "A last seed in a pit of yours that already held seeds captures nothing, even if they"
              + " were dropped earlier in the same move.");
  static final Clause NOT_OWN =
      Clause.of(
          "K8",
          "a last seed in the opponent's row does not capture",
          "A last seed in the opponent's row captures nothing, even in an empty pit.");
  static final Clause END_EITHER =
      Clause.of(
          "K9a",
          "the game ends as soon as either row is empty",
          "The game ends as soon as a move leaves either row empty, whoever would move next.");
  static final Clause END_MOVER =
      Clause.of(
          "K9b",
          "the game ends when the player to move has no seeds",
          "The game ends only when the player to move, after any extra move is granted, has an"
              + " empty row. Until then an empty row may be refilled.");
  static final Clause LEFTOVERS_OWNER =
      Clause.of(
          "K10a",
          "leftover seeds go to the owner of their row",
          "When an empty row ends the game, the seeds left in the other row go to that row's"
              + " owner.");
  static final Clause LEFTOVERS_FINISHER =
      Clause.of(
          "K10b",
          "leftover seeds go to the player whose row is empty",
          "When an empty row ends the game, the seeds left in the other row go to the player whose"
              + " row is empty.");
  static final Clause LEFTOVERS_NOBODY =
      Clause.of(
          "K10c",
          "leftover seeds do not score",
          "When an empty row ends the game, the seeds left in the other row stay there and count"
              + " for nobody.");
  static final Clause MAJORITY =
      Clause.of(
          "K11",
          "a store with more than half the seeds ends the game",
          "If no empty row has ended it, the game also ends when a store holds more than half of"
              + " all the seeds. Each row then goes to its owner.");
  static final Clause PIE =
      Clause.of(
          "K12",
          "North may swap sides in place of a first move",
          "In place of a first move North may swap: the rows and the stores change sides, and South"
              + " moves next.");
  static final Clause MANNERS =
      Clause.of(
          "K13",
          "no counting by hand and no take-backs",
          "Seeds in a pit may not be counted by hand, and seeds once picked up must be played. This"
              + " changes no move.");

  private KalahClauses() {}
}
