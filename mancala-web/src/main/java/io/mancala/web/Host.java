package io.mancala.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** What the core asks of JavaScript. */
public interface Host extends JSObject {
  /** Returns a resource bundle's keys and texts by turns, or null if there is no such bundle. */
  @Nullable JSArray<JSString> bundle(String name);

  /** Returns a number's plural category in a language. */
  String plural(String language, double number);
}
