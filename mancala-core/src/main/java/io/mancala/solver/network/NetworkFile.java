package io.mancala.solver.network;

import io.mancala.cells.Cells;
import io.mancala.text.UserText;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** A {@link Network} and the id of its rules as the text of a properties file. Immutable. */
public final class NetworkFile {
  private static final String FORMAT = "mancala-weights ";
  private static final int VERSION = 1;
  private static final Map<String, Optional<NetworkFile>> SHIPPED = new ConcurrentHashMap<>();

  public final String rules;
  public final Network network;

  /** See the fields. */
  public NetworkFile(String rules, Network network) {
    this.rules = rules;
    this.network = network;
  }

  /** Returns the weights shipped for some rules; empty if an app has left them out. */
  public static Optional<NetworkFile> shipped(String rules) {
    return SHIPPED.computeIfAbsent(rules, NetworkFile::load);
  }

  /** Returns the name of the bundle for some rules, without its package. */
  public static String bundleName(String rules) {
    return rules.replaceAll("\\W", "-");
  }

  private static Optional<NetworkFile> load(String rules) {
    // A bundle is the one kind of resource that reaches a browser with no help from the caller.
    try {
      return Optional.of(
          read(
              ResourceBundle.getBundle("io.mancala.weights." + bundleName(rules), Locale.ROOT)
                  ::getString));
    } catch (MissingResourceException leftOut) {
      return Optional.empty();
    }
  }

  /**
   * Reads the properties, of which a missing one is empty.
   *
   * @throws IllegalArgumentException with the cause, if they are not whole weights
   */
  public static NetworkFile read(UnaryOperator<String> property) {
    String format = property.apply("format").trim();
    if (!format.equals(FORMAT + VERSION)) {
      throw new IllegalArgumentException(
          format.startsWith(FORMAT)
              ? "their format is "
                  + UserText.quote(format)
                  + ", and this release reads only version "
                  + VERSION
              : "there is no line format=" + FORMAT + VERSION);
    }
    short[] shape = numbers(property, "inputs", 4, Short.MAX_VALUE);
    Inputs inputs = new Inputs(shape[0], shape[1], shape[2], shape[3]);
    short[] weights =
        numbers(property, "rows", inputs.rows() * Network.HIDDEN, Network.largestWeight(inputs));
    NetworkFile file =
        new NetworkFile(property.apply("rules").trim(), new Network(inputs, weights));
    if (!file.check().equals(property.apply("check").trim())) {
      throw new IllegalArgumentException("they are damaged: the check does not match");
    }
    return file;
  }

  private static short[] numbers(
      UnaryOperator<String> property, String key, int count, int largest) {
    short[] numbers = new short[count];
    int found = 0;
    for (StringTokenizer words = new StringTokenizer(property.apply(key));
        words.hasMoreTokens();
        found++) {
      String word = words.nextToken();
      boolean negative = word.charAt(0) == '-';
      int size = UserText.number(negative ? word.substring(1) : word);
      if (size < 0 || size > largest || found == count) {
        throw new IllegalArgumentException(
            "they are damaged at item " + (found + 1) + " of " + key + ", " + UserText.quote(word));
      }
      numbers[found] = (short) (negative ? -size : size);
    }
    if (found < count) {
      throw new IllegalArgumentException(
          "they are cut short: " + key + " has " + found + " of " + count + " numbers");
    }
    return numbers;
  }

  private String shape() {
    Inputs inputs = network.inputs;
    return inputs.pits + " " + inputs.extraCells + " " + inputs.stores + " " + inputs.values;
  }

  /** Returns a hash of the rest of the file, which tells any two networks apart. */
  public String check() {
    long hash = (rules + " " + shape()).hashCode();
    for (short weight : network.weights) {
      hash = Cells.mix(hash + weight) + 1;
    }
    return Long.toHexString(hash);
  }

  /** Returns the file's text. */
  public String write() {
    StringBuilder text =
        new StringBuilder(
            "# Learned weights for a mancala bot.\nformat=" + FORMAT + VERSION + "\nrules=");
    for (int at = 0; at < rules.length(); at++) {
      char letter = rules.charAt(at);
      text.append(
          letter > ' ' && letter < 127 && letter != '\\'
              ? String.valueOf(letter)
              : "\\u" + Integer.toHexString(0x10000 | letter).substring(1));
    }
    text.append("\ninputs=" + shape() + "\ncheck=" + check() + "\nrows=");
    for (int at = 0; at < network.weights.length; at++) {
      text.append(at % Network.HIDDEN == 0 ? " \\\n" : " ").append(network.weights[at]);
    }
    return text.append('\n').toString();
  }
}
