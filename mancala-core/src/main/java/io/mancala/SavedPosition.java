package io.mancala;

import java.io.Serializable;

/** A position as it is serialized: its rules and its text. */
final class SavedPosition implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Rules that are not serializable fail as any such field does.
  private final Ruleset rules;

  private final String text;

  SavedPosition(Position position) {
    rules = position.rules();
    text = position.toString();
  }

  private Object readResolve() {
    return Position.parse(rules, text);
  }
}
