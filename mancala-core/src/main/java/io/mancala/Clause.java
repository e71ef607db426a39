package io.mancala;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One numbered rule, cited by steps, refusals and outcomes. Immutable and safe across threads. */
public final class Clause {
  /** G1, in every game: who moves when. */
  public static final Clause TURNS = worded("G1");

  /** G2, in every game: which pits may be played. */
  public static final Clause PICK = worded("G2");

  /** G3, in every game: who wins. */
  public static final Clause RESULT = worded("G3");

  private final String id;
  private final Function<Wording, String> summary;
  private final Function<Wording, String> text;

  private Clause(String id, Function<Wording, String> summary, Function<Wording, String> text) {
    this.id = Objects.requireNonNull(id);
    this.summary = summary;
    this.text = text;
  }

  /** Returns a clause that reads the same in every language; see the accessors for its parts. */
  public static Clause of(String id, String summary, String text) {
    Objects.requireNonNull(summary);
    Objects.requireNonNull(text);
    return new Clause(id, wording -> summary, wording -> text);
  }

  /**
   * Returns a clause of the library's rulebook, for a ruleset that shares it. Its words are those
   * of the keys {@code clause.ID} and {@code clause.ID.text}, looked up when they are asked for.
   *
   * @param namesAndValues the arguments of its text, as for {@link Wording#say}
   */
  public static Clause worded(String id, Object... namesAndValues) {
    return new Clause(
        id, new Key("clause." + id), new Key("clause." + id + ".text", namesAndValues));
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
    return summary.apply(wording);
  }

  /** Returns the rule in full. */
  public String text() {
    return text(Wording.english());
  }

  /** Returns the rule in full, in a wording. */
  public String text(Wording wording) {
    return text.apply(wording);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Clause that
            && id.equals(that.id)
            && summary().equals(that.summary())
            && text().equals(that.text()));
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  /** Returns the id and the summary. */
  @Override
  public String toString() {
    return id + ": " + summary();
  }

  /** Words that are looked up late, so that playing a game loads no text. */
  private static final class Key implements Function<Wording, String> {
    private final String key;
    private final Object[] arguments;

    Key(String key, Object... arguments) {
      this.key = key;
      this.arguments = arguments.clone();
    }

    @Override
    public String apply(Wording wording) {
      return wording.say(key, arguments);
    }
  }
}
