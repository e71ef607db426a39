package io.mancala.notation.reading;

import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.notation.dialects.Syntax;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the caller knows about the games to be read. It is not changed once it is shared. */
public final class Given {
  /** Every notation that there is. */
  public final List<Syntax> syntaxes;

  public final Map<String, String> tags = new TreeMap<>();
  public @Nullable Ruleset rules;
  public @Nullable Syntax syntax;
  public @Nullable Position start;
  public @Nullable Side toMove;
  public boolean strict;
  public Function<String, Ruleset> resolver = Rulesets::parse;

  /** Starts with nothing known. */
  public Given(List<Syntax> syntaxes) {
    this.syntaxes = syntaxes;
  }

  /** Returns a copy to be changed. */
  public Given copy() {
    Given copy = new Given(syntaxes);
    copy.tags.putAll(tags);
    copy.rules = rules;
    copy.syntax = syntax;
    copy.start = start;
    copy.toMove = toMove;
    copy.strict = strict;
    copy.resolver = resolver;
    return copy;
  }

  /** Returns the settings that are given, the resolver apart. */
  public List<Object> stated() {
    return Stream.of(rules, syntax, start, toMove, tags, strict ? "strict" : null)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  /** Returns the rules with an id, which may be those that are given. */
  public Ruleset resolve(String id) {
    return rules != null && rules.id().equals(id) ? rules : resolver.apply(id);
  }

  /** Returns the error for a text that disagrees with something that is given. */
  public static NotationException contradiction(String text, Object given) {
    Object named = given instanceof Ruleset rules ? rules.id() : given;
    return new NotationException(
        NotationException.Code.CONTRADICTION,
        "it says " + UserText.quote(text) + ", which contradicts the given " + named);
  }
}
