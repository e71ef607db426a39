package io.mancala;

import io.mancala.platform.Machine;
import io.mancala.text.Slots;
import io.mancala.text.UserText;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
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
 * <p>The texts are those of the resource bundle {@code io.mancala.Words}. In a text:
 *
 * <ul>
 *   <li>{@code {name}} stands for an argument.
 *   <li>{@code {name:seed}} puts a number into the text of its plural, such as {@code
 *       count.seed.one}, or else {@code count.seed.other}.
 *   <li>{@code {name/from}} or {@code {name:seed/from}} asks for a form, which the translator
 *       names. Each text that the argument is made of is then taken from its key with {@code /from}
 *       added, if there is one.
 * </ul>
 *
 * <p>A key may have a variant ending in {@code /uncounted}, for {@link #withoutCounts()}, and one
 * such as {@code /side_is_you}, for when its argument {@code side} is called "you".
 */
public final class Wording extends ValueObject {
  private static final String BUNDLE = "io.mancala.Words";
  private static final String SHIPPED = "io.mancala.words.Words_";

  /** Stands for the plural rule that the texts state, and is never called. */
  private static final LongFunction<String> AS_STATED = Long::toString;

  private static final Wording ENGLISH = of(Locale.ROOT);

  private final SortedMap<String, String> texts;
  private final LongFunction<String> plurals;

  /** What the slot being filled adds to keys: nothing, or a slash and a form. */
  private final String form;

  private Wording(SortedMap<String, String> texts, LongFunction<String> plurals, String form) {
    super(texts, plurals);
    this.texts = texts;
    this.plurals = plurals;
    this.form = form;
  }

  /** Returns the English wording. */
  public static Wording english() {
    return ENGLISH;
  }

  /** Returns a locale's wording: your own bundle's, or else the library's, or else English. */
  public static Wording of(Locale locale) {
    Map<String, String> english = read(BUNDLE, Locale.ROOT);
    SortedMap<String, String> texts = new TreeMap<>(english);
    boolean found = Machine.HERE.isFor(ResourceBundle.getBundle(BUNDLE, locale), locale);
    String language = locale.getLanguage().replaceAll("^in$", "id"); // Android has the old code.
    texts.putAll(found ? read(BUNDLE, locale) : read(SHIPPED + language, Locale.ROOT));
    // A variant goes with its own text, so a translation inherits none for what it has translated.
    english.keySet().stream()
        .filter(key -> key.contains("/") && Objects.equals(english.get(key), texts.get(key)))
        .filter(key -> !Objects.equals(english.get(Slots.plain(key)), texts.get(Slots.plain(key))))
        .forEach(key -> texts.remove(key));
    return new Wording(texts, AS_STATED, "");
  }

  private static Map<String, String> read(String name, Locale locale) {
    try {
      ResourceBundle bundle = ResourceBundle.getBundle(name, locale);
      return Collections.list(bundle.getKeys()).stream()
          .collect(Collectors.toMap(key -> key, bundle::getString));
    } catch (MissingResourceException notShipped) {
      return Map.of();
    }
  }

  /**
   * Returns this wording with a text for a key: one of the {@link #keys()}, a form of one, a plural
   * such as {@code count.seed.few}, or, for a ruleset of your own, {@code game.ID}, {@code
   * mark.NAME}, its {@link #keys() keys} under {@code option}, and its clauses' {@code own.ID} and
   * {@code own.ID.text}.
   *
   * @throws IllegalArgumentException for another key, or if the text counts in a noun that has no
   *     plural or in itself
   */
  public Wording with(String key, String text) {
    if (!texts.containsKey(key) && Slots.model(key, ENGLISH.texts) == null) {
      throw unknown(key);
    }
    SortedMap<String, String> changed = new TreeMap<>(texts);
    changed.put(key, Objects.requireNonNull(text));
    // Our variants go with their text. Removing them through a sub-map fails under TeaVM.
    Set<String> variants = texts.subMap(key + "/", key + (char) ('/' + 1)).keySet();
    if (variants.iterator().hasNext()) {
      for (Map<String, String> ours : List.of(ENGLISH.texts, read(SHIPPED + this, Locale.ROOT))) {
        variants.forEach(variant -> changed.remove(variant, ours.get(variant)));
      }
    }
    List<String> faults = Slots.failing(key, changed, ENGLISH.texts);
    if (!faults.isEmpty()) {
      throw new IllegalArgumentException(faults.get(0));
    }
    return new Wording(changed, plurals, "");
  }

  /**
   * Returns this wording with a language's plural rule, which names a number's category as CLDR
   * does: {@code zero}, {@code one}, {@code two}, {@code few}, {@code many} or {@code other}. It
   * replaces the rule that the texts state under {@code plural}, or else English's.
   *
   * <pre>{@code
   * wording.withPlurals(PluralRules.forLocale(locale)::select)   // ICU4J or Android
   * }</pre>
   */
  public Wording withPlurals(LongFunction<String> rule) {
    return new Wording(texts, Objects.requireNonNull(rule), "");
  }

  /**
   * Returns a line for each key of a translation that is unknown or missing, and for each slot that
   * is wrong; none if it is sound.
   */
  public static List<String> check(Properties translation) {
    SortedMap<String, String> translated = new TreeMap<>();
    translation.stringPropertyNames().forEach(k -> translated.put(k, translation.getProperty(k)));
    return Collections.unmodifiableList(Slots.faults(translated, ENGLISH.texts));
  }

  /** Returns this wording with one side called "you". */
  public Wording addressing(Side side) {
    return with("side." + UserText.code(side), text("side.you"));
  }

  /** Returns this wording with no number of seeds in it, as Boqi's manners ask. */
  public Wording withoutCounts() {
    SortedMap<String, String> changed = new TreeMap<>(texts);
    changed.replaceAll((key, text) -> texts.getOrDefault(key + "/uncounted", text));
    for (String noun : List.of("count.seed.", "count.more.", "count.by.", "count.about.")) {
      String some = noun.replace("about", "by") + "some";
      changed.replaceAll(
          (key, text) -> key.startsWith(noun) ? in(Slots.form(key)).text(some) : text);
    }
    return new Wording(changed, plurals, "");
  }

  /** Returns every key, in order. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(texts.keySet());
  }

  /**
   * Returns a key's text with its arguments filled in. A {@link Message} or a {@link Refusal} is
   * put into words, a {@link Clause} gives its summary, and a {@link Ruleset} its id. A slot with
   * no argument stays as it is.
   *
   * @param namesAndValues the name of an argument, then its value, and so on
   * @throws IllegalArgumentException unless the key is one of the {@link #keys()}
   */
  public String say(String key, Object... namesAndValues) {
    String variant = key;
    for (int at = 1; at < namesAndValues.length; at += 2) {
      String longer = variant + "/" + namesAndValues[at - 1] + "_is_you";
      variant = isYou(namesAndValues[at]) && texts.containsKey(longer) ? longer : variant;
    }
    String text = text(variant);
    StringBuilder said = new StringBuilder();
    int done = 0;
    for (Matcher slot = Slots.SLOT.matcher(text); slot.find(); done = slot.end()) {
      int at = 0;
      while (at + 1 < namesAndValues.length && !namesAndValues[at].equals(slot.group(1))) {
        at += 2;
      }
      said.append(text, done, slot.start());
      Object value = at + 1 < namesAndValues.length ? namesAndValues[at + 1] : slot.group();
      String word = in(slot.group(3)).word(value, slot.group(2));
      said.append(needsCapital(text, slot.start(), value) ? UserText.capitalised(word) : word);
    }
    return said.append(text, done, text.length()).toString();
  }

  /** Names have their capital already, but "you" and "your store" may open a sentence too. */
  private boolean needsCapital(String text, int slot, Object value) {
    boolean opensSentence = text.endsWith(".") && (slot == 0 || text.startsWith(". ", slot - 2));
    return opensSentence && value instanceof Message && (isYou(Side.SOUTH) || isYou(Side.NORTH));
  }

  private boolean isYou(Object value) {
    String you = texts.get("side.you");
    return value instanceof Side side && side.toString(in("")).equalsIgnoreCase(you);
  }

  private String word(Object value, @Nullable String noun) {
    if (noun != null && value instanceof Number number) {
      LongFunction<String> rule = plurals.equals(AS_STATED) ? n -> Slots.plural(n, texts) : plurals;
      String plural = "count." + noun + "." + rule.apply(number.longValue());
      return say(texts.containsKey(plural) ? plural : "count." + noun + ".other", "n", number);
    }
    if (value instanceof Message message) {
      boolean declined = !form.isEmpty() && isYou(value) && texts.containsKey("side.you" + form);
      return declined ? text("side.you") : message.toString(this);
    }
    if (value instanceof Refusal refusal) {
      return refusal.message(this);
    }
    if (value instanceof Ruleset rules) {
      return rules.id();
    }
    return value instanceof Clause clause ? clause.summary(this) : value.toString();
  }

  /** Returns the text of a key as it stands, or another text if this wording lacks the key. */
  public String sayOr(String key, String otherwise) {
    return texts.containsKey(key) ? text(key) : otherwise;
  }

  private Wording in(@Nullable String asked) {
    return asked == null ? this : new Wording(texts, plurals, asked);
  }

  private String text(String key) {
    String text = texts.getOrDefault(key + form, texts.get(key));
    if (text == null) {
      throw unknown(key);
    }
    return text;
  }

  private static IllegalArgumentException unknown(String key) {
    return new IllegalArgumentException("there is no wording with the key " + key);
  }

  /** Returns the language's tag, such as {@code en}. */
  @Override
  public String toString() {
    return text("language");
  }
}
