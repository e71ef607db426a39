package io.mancala;

import java.util.List;
import java.util.Objects;

/** One numbered rule, cited by steps, refusals and outcomes. Immutable and safe across threads. */
public final class Clause extends ValueObject {
  /** G1, in every game: who moves when. */
  public static final Clause TURNS = worded("G1");

  /** G2, in every game: which pits may be played. */
  public static final Clause PICK = worded("G2");

  /** G3, in every game: who wins. */
  public static final Clause RESULT = worded("G3");

  private final String id;

  /** They are worded only when asked for, so that playing a game loads no text. */
  private final Message summary;

  private final Message text;

  private Clause(String id, Message summary, Message text) {
    super(id, summary, text);
    this.id = Objects.requireNonNull(id);
    this.summary = summary;
    this.text = text;
  }

  /**
   * Returns a clause of your own; see the accessors for its parts. A {@link Wording} translates it
   * by the keys {@code own.ID} and {@code own.ID.text}.
   */
  public static Clause of(String id, String summary, String text) {
    return new Clause(
        id,
        new KeyedMessage("own." + id, Objects.requireNonNull(summary)),
        new KeyedMessage("own." + id + ".text", Objects.requireNonNull(text)));
  }

  /**
   * Returns a clause of the library's rulebook, for a ruleset that shares it. Its words are those
   * of the keys {@code clause.ID} and {@code clause.ID.text}, looked up when they are asked for.
   *
   * @param namesAndValues the arguments of its text, as for {@link Wording#say}
   */
  public static Clause worded(String id, Object... namesAndValues) {
    return new Clause(
        id, Message.of("clause." + id), Message.of("clause." + id + ".text", namesAndValues));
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
    return summary(Wording.english());
  }

  /** Returns the gist in a wording. */
  public String summary(Wording wording) {
    return summary.toString(wording);
  }

  /** Returns the rule in full. */
  public String text() {
    return text(Wording.english());
  }

  /** Returns the rule in full, in a wording. */
  public String text(Wording wording) {
    return text.toString(wording);
  }

  /** Returns the id and the summary. */
  @Override
  public String toString() {
    return id + ": " + summary();
  }
}
