package io.mancala.rules;

/** The options of the Kalah family, each with the clauses of its choices. */
final class KalahOptions {
  static final GameOption CAPTURE =
      GameOption.of("capture", KalahRules.Capture.values()).withClauses("K6a", "K6b", "K6c", "K6d");
  static final GameOption LEFTOVERS =
      GameOption.of("leftovers", KalahRules.Leftovers.values()).withClauses("K10a", "K10b", "K10c");
  static final GameOption END =
      GameOption.of("end", KalahRules.End.values()).withClauses("K9a", "K9b", "K9c");
  static final GameOption MAJORITY = GameOption.of("majority", "off", "on").withClauses("", "K11");
  static final GameOption LAP =
      GameOption.of("lap", KalahRules.Lap.values()).withClauses("K4a", "K4b");
  static final GameOption PIE = GameOption.of("pie", "off", "on").withClauses("", "K12");
  static final GameOption MANNERS =
      GameOption.of("manners", "off", "on").withClauses("", "K13").outsidePlay();
  static final GameOption STORES = GameOption.of("stores", "own", "both").withClauses("K3", "K3b");
  static final GameOption RELAY = GameOption.of("relay", "off", "on").withClauses("", "K14");
  static final GameOption AGAIN =
      GameOption.of("again", KalahRules.Again.values()).withClauses("K5", "K5b", "K5c");
  static final GameOption OPENING =
      GameOption.of("opening", "free", "single").withClauses("", "K15");
  static final GameOption CIRCUIT = GameOption.of("circuit", "off", "on").withClauses("", "K16");

  private KalahOptions() {}
}
