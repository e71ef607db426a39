package io.mancala.notation;

import io.mancala.Wording;
import io.mancala.internal.text.UserText;

/** A remark on how some text was read, where another reading was possible. */
final class Note {
  private final String key;
  private final int line;
  private final String text;

  Note(String key, int line, String text) {
    this.key = key;
    this.line = line;
    this.text = UserText.quote(text);
  }

  String say(Wording wording) {
    return wording.say(key, "line", line, "text", text);
  }
}
