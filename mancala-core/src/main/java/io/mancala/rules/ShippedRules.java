package io.mancala.rules;

import io.mancala.text.UserText;
import java.io.Serializable;

/**
 * Holds the serialized form of {@link ConfigurableRules}, under the name that stored streams have.
 */
final class ShippedRules {
  private ShippedRules() {}

  /** Rules as they are serialized. */
  static final class Saved implements Serializable {
    private static final long serialVersionUID = 1;

    private final String id;

    Saved(String id) {
      this.id = id;
    }

    private Object readResolve() {
      return Rulesets.parse(UserText.storedRules(id));
    }
  }
}
