package io.mancala.text;

import io.mancala.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The grammar of a {@link Wording}'s keys and slots, and what can be wrong with them. */
public final class Slots {
  /** Its groups are the argument, the noun, and the form with its slash. */
  public static final Pattern SLOT = Pattern.compile("\\{(\\w+)(?::(\\w+))?(/\\w+)?\\}");

  private static final Pattern FORM = Pattern.compile("/\\w+$");
  private static final Pattern PLURAL =
      Pattern.compile("count\\.\\w+\\.(zero|one|two|few|many|other)");
  private static final String MOVE_NAME = "said\\.(move|step)";
  private static final String RULE = "plural\\.(zero|one|two|few|many)";

  private Slots() {}

  /** Returns a number's category by the patterns under {@code plural}, or else as in English. */
  public static String plural(long number, SortedMap<String, String> texts) {
    Map<String, String> stated = texts.subMap("plural.", "plural/");
    String digits = Long.toString(number).replace("-", "");
    return stated.entrySet().stream()
        .filter(rule -> rule.getKey().matches(RULE) && digits.matches(rule.getValue()))
        .map(rule -> rule.getKey().substring("plural.".length()))
        .findFirst()
        .orElse(stated.isEmpty() && number == 1 ? "one" : "other");
  }

  /** Returns the form that a key ends in, with its slash. */
  public static @Nullable String form(String key) {
    Matcher form = FORM.matcher(key);
    return form.find() ? form.group() : null;
  }

  /** Returns a key without its forms. */
  public static String plain(String key) {
    return key.split("/", 2)[0];
  }

  /** Returns whether a key is one that translations may have, but that is no longer said. */
  private static boolean isRetired(String key, Map<String, String> english) {
    return List.of(english.getOrDefault("retired", "").split(" ", -1)).contains(plain(key));
  }

  /** Returns an English text with the arguments of a key; null if the key means nothing. */
  public static @Nullable String model(String key, Map<String, String> english) {
    String plain = plain(key);
    if (plain.matches(MOVE_NAME)) {
      return "{move} {side} {pit}";
    }
    boolean free = plain.matches("(own|game|mark|option)\\..*|" + RULE) || isRetired(key, english);
    return PLURAL.matcher(plain).matches() ? "{n}" : english.getOrDefault(plain, free ? "" : null);
  }

  /** Returns why saying a key's text would throw. */
  public static List<String> failing(
      String key, SortedMap<String, String> texts, Map<String, String> english) {
    List<String> faults = new ArrayList<>();
    try {
      Pattern.compile(key.matches(RULE) ? texts.get(key) : "");
    } catch (IllegalArgumentException malformed) {
      faults.add(key + ": it is not a regular expression");
    }
    // A text that is given no arguments, such as a player's name, has no slots, whatever it holds.
    boolean filled = !parts(model(key, english), 1).isEmpty();
    for (String noun : parts(filled ? texts.get(key) : null, 2)) {
      if (!texts.containsKey("count." + noun + ".other")) {
        faults.add(key + ": there is no count." + noun + ".other");
      } else if (uses(noun, key, texts, new HashSet<>())) {
        faults.add(key + ": counting in " + noun + " leads back to this text");
      }
    }
    return faults;
  }

  private static boolean uses(
      String noun, String key, SortedMap<String, String> texts, Set<String> seen) {
    Map<String, String> plurals = texts.subMap("count." + noun + ".", "count." + noun + "/");
    return plurals.containsKey(key)
        || (seen.add(noun)
            && plurals.values().stream()
                .flatMap(text -> parts(text, 2).stream())
                .anyMatch(next -> uses(next, key, texts, seen)));
  }

  /** Returns what is wrong with a translation, a line for each fault. */
  public static List<String> faults(
      SortedMap<String, String> translated, SortedMap<String, String> english) {
    List<String> faults = new ArrayList<>();
    SortedMap<String, String> all = new TreeMap<>(english);
    all.putAll(translated);
    translated.forEach(
        (key, text) -> {
          String model = model(key, english);
          if (model == null) {
            faults.add(key + ": there is no such key");
            return;
          }
          Set<String> wanted = parts(model, 1);
          Set<String> used = parts(key.matches(RULE) ? "" : text, 1);
          // A plural may spell its number out, and a variant or a name may do without an argument.
          boolean mayOmit = key.matches("count\\..*|.*(_is_you|/uncounted).*|" + MOVE_NAME);
          if (!(mayOmit
              ? wanted.containsAll(used)
              : wanted.equals(used) || isRetired(key, english))) {
            faults.add(key + ": its arguments are " + wanted + ", not " + used);
          }
          faults.addAll(failing(key, all, english));
          parts(text, 3).stream()
              .filter(form -> all.keySet().stream().noneMatch(each -> each.endsWith(form)))
              .forEach(form -> faults.add(key + ": no key has the form " + form));
        });
    english.keySet().stream()
        .filter(key -> !translated.containsKey(key) && !key.matches("retired|shipped|.*/.*"))
        .forEach(key -> faults.add(key + ": it is missing, and stays English"));
    return faults;
  }

  /** Returns one group of each slot in a text. */
  private static Set<String> parts(@Nullable String text, int group) {
    Set<String> parts = new TreeSet<>();
    for (Matcher slot = SLOT.matcher(text == null ? "" : text); slot.find(); ) {
      if (slot.group(group) != null) {
        parts.add(slot.group(group));
      }
    }
    return parts;
  }
}
