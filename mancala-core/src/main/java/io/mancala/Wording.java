package io.mancala;

import io.mancala.internal.Message;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the library says to a player, in one language; the messages of exceptions are English.
 * Methods that take no wording speak English, whatever the machine's locale. Immutable and safe
 * across threads.
 *
 * <pre>{@code
 * Wording wording = Wording.english().with("side.south", "Red");
 * String why = refusal.message(wording);
 * }</pre>
 *
 * <p>The texts are those of the resource bundle {@code io.mancala.Words}. In a text, {@code {name}}
 * stands for an argument, and {@code {name:seed}} for a number put into the text of {@code
 * count.seed.one} or {@code count.seed.other}.
 */
public final class Wording {
  private static final String BUNDLE = "io.mancala.Words";
  private static final Pattern SLOT = Pattern.compile("\\{(\\w+)(?::(\\w+))?\\}");
  private static final Wording ENGLISH = of(Locale.ROOT);

  private final SortedMap<String, String> texts;

  private Wording(SortedMap<String, String> texts) {
    this.texts = texts;
  }

  /** Returns the English wording. */
  public static Wording english() {
    return ENGLISH;
  }

  /** Returns the wording for a locale; English if the library has none. */
  public static Wording of(Locale locale) {
    ResourceBundle bundle = ResourceBundle.getBundle(BUNDLE, locale);
    // A bundle that is missing is replaced by that of the machine's locale.
    if (!bundle.getString("language").startsWith(locale.getLanguage())) {
      bundle = ResourceBundle.getBundle(BUNDLE, Locale.ROOT);
    }
    SortedMap<String, String> texts = new TreeMap<>();
    for (String key : Collections.list(bundle.getKeys())) {
      texts.put(key, bundle.getString(key));
    }
    return new Wording(texts);
  }

  /**
   * Returns this wording with another text for a key.
   *
   * @throws IllegalArgumentException unless that is one of the {@link #keys()}
   */
  public Wording with(String key, String text) {
    text(key);
    SortedMap<String, String> changed = new TreeMap<>(texts);
    changed.put(key, Objects.requireNonNull(text));
    return new Wording(changed);
  }

  /** Returns this wording with "seeds" in place of any number of them, as Boqi's manners ask. */
  public Wording withoutCounts() {
    SortedMap<String, String> changed = new TreeMap<>(texts);
    for (String number : List.of(".one", ".other")) {
      changed.put("count.seed" + number, text("count.seed.some"));
      changed.put("count.by" + number, text("count.by.some"));
      changed.put("count.about" + number, text("count.by.some"));
    }
    return new Wording(changed);
  }

  /** Returns every key, in order. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(texts.keySet());
  }

  /**
   * Returns a key's text with its arguments filled in. A {@link Side}, {@link Cell}, {@link
   * Outcome} or {@link Refusal} is put into words, and a {@link Clause} gives its summary. A slot
   * with no argument stays as it is.
   *
   * @param namesAndValues the name of an argument, then its value, and so on
   * @throws IllegalArgumentException unless the key is one of the {@link #keys()}
   */
  public String say(String key, Object... namesAndValues) {
    String text = text(key);
    StringBuilder said = new StringBuilder();
    int done = 0;
    for (Matcher slot = SLOT.matcher(text); slot.find(); done = slot.end()) {
      int at = 0;
      while (at + 1 < namesAndValues.length && !namesAndValues[at].equals(slot.group(1))) {
        at += 2;
      }
      said.append(text, done, slot.start());
      said.append(
          at + 1 < namesAndValues.length
              ? word(namesAndValues[at + 1], slot.group(2))
              : slot.group());
    }
    return said.append(text, done, text.length()).toString();
  }

  String word(Object value, @Nullable String noun) {
    if (noun != null && value instanceof Number number) {
      return say("count." + noun + (number.longValue() == 1 ? ".one" : ".other"), "n", number);
    }
    if (value instanceof Message message) {
      return message.in(this::say);
    }
    if (value instanceof Outcome outcome) {
      return outcome.toString(this);
    }
    if (value instanceof Refusal refusal) {
      return refusal.message(this);
    }
    if (value instanceof Side side) {
      return side.toString(this);
    }
    if (value instanceof Cell cell) {
      return cell.toString(this);
    }
    return value instanceof Clause clause ? clause.summary(this) : value.toString();
  }

  private String text(String key) {
    String text = texts.get(key);
    if (text == null) {
      throw new IllegalArgumentException("there is no wording with the key " + key);
    }
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Wording that && texts.equals(that.texts);
  }

  @Override
  public int hashCode() {
    return texts.hashCode();
  }

  /** Returns the language's tag, such as {@code en}. */
  @Override
  public String toString() {
    return text("language");
  }
}
