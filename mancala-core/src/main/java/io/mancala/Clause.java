package io.mancala;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One numbered rule, cited by steps, refusals and outcomes. Immutable and safe across threads. */
public final class Clause {
  /** G1, in every game: who moves when. */
  public static final Clause TURNS =
      of(
          "G1",
          "the players take turns",
          "South moves first. After each move the turn passes to the other player, unless a clause"
              + " grants another move.");

  /** G2, in every game: which pits may be played. */
  public static final Clause PICK =
      of(
          "G2",
          "a move starts from one of your own pits that has seeds",
          "Each player's pits are numbered from 1 in sowing order, so the last is next to that"
              + " player's store. A move starts from one of the mover's own pits that is not"
              + " empty.");

  /** G3, in every game: who wins. */
  public static final Clause RESULT =
      of(
          "G3",
          "the larger store wins",
          "Once the game has ended no move may be made. The player with more seeds in store wins;"
              + " equal stores draw.");

  private final String id;
  private final String summary;
  private final String text;

  private Clause(String id, String summary, String text) {
    this.id = Objects.requireNonNull(id);
    this.summary = Objects.requireNonNull(summary);
    this.text = Objects.requireNonNull(text);
  }

  /** Returns a clause; see the accessors for what each part is for. */
  public static Clause of(String id, String summary, String text) {
    return new Clause(id, summary, text);
  }

  /** Returns the clauses that every ruleset shares. */
  public static List<Clause> general() {
    return List.of(TURNS, PICK, RESULT);
  }

  /** Returns the stable id, such as {@code K5}. */
  public String id() {
    return id;
  }

  /** Returns the gist, worded to follow "because": lower case, no full stop. */
  public String summary() {
    return summary;
  }

  /** Returns the rule in full. */
  public String text() {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Clause that
        && id.equals(that.id)
        && summary.equals(that.summary)
        && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  /** Returns the id and the summary. */
  @Override
  public String toString() {
    return id + ": " + summary;
  }
}
