package io.mancala.web;

import java.util.AbstractMap;
import java.util.ListResourceBundle;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/**
 * The resource bundles by name, which are the words and the weights. They come from the {@link
 * Host}, so that no compiled module holds a copy, and each is loaded only by those who need it.
 */
final class Bundles extends AbstractMap<String, Supplier<ResourceBundle>> {
  private static @Nullable Host host;

  private Bundles() {}

  static void connect(Host given) {
    host = given;
  }

  static Host host() {
    return Objects.requireNonNull(host);
  }

  /** {@link BundlesPlugin} puts this in the place of TeaVM's method of the same name. */
  static Map<String, Supplier<ResourceBundle>> createBundleMap(boolean unused) {
    return new Bundles();
  }

  @Override
  public @Nullable Supplier<ResourceBundle> get(Object name) {
    JSArray<JSString> keysAndTexts = host().bundle(name.toString());
    return keysAndTexts == null ? null : () -> bundle(keysAndTexts);
  }

  @Override
  public Set<Entry<String, Supplier<ResourceBundle>>> entrySet() {
    return Set.of();
  }

  private static ResourceBundle bundle(JSArray<JSString> keysAndTexts) {
    return new ListResourceBundle() {
      @Override
      protected Object[][] getContents() {
        Object[][] contents = new Object[keysAndTexts.getLength() / 2][];
        for (int at = 0; at < contents.length; at++) {
          contents[at] = new Object[] {text(keysAndTexts, 2 * at), text(keysAndTexts, 2 * at + 1)};
        }
        return contents;
      }
    };
  }

  /**
   * JSArray's own get wraps each string and keeps it weakly. In WebAssembly, a string that is read
   * again after a garbage collection then fails its cast.
   */
  @JSBody(
      params = {"texts", "at"},
      script = "return texts[at];")
  private static native String text(JSArray<JSString> texts, int at);
}
