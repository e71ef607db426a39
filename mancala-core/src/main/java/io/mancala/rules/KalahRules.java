package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.ExtraState;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Kalah, Boqi and their house rules. Take a preset from {@link Rulesets} and change it with the
 * {@code with} methods; {@link #with(RuleOption, String)} sets any option. Equal rules are equal
 * however they were reached. Immutable and safe across threads.
 */
// The id is serialized in its place. The order of these enums is that of the choices.
@SuppressWarnings({"serial", "EnumOrdinal"})
public final class KalahRules extends ConfigurableRules {
  /** What a last seed in an empty pit of the mover's takes. */
  public enum Capture {
    /** Itself and the facing seeds, even if there are none. */
    ALWAYS,
    /** Itself and the facing seeds, only if there are some. */
    OCCUPIED,
    /** The facing seeds; the last seed stays. */
    OPPOSITE,
    /** Nothing. */
    NONE
  }

  /** Who gets the seeds left when an empty row ends the game. */
  public enum Leftovers {
    /** The owner of their row. */
    OWNER,
    /** The player whose row is empty. */
    FINISHER,
    /** Nobody: they stay in the pits. */
    NOBODY
  }

  /** Whose empty row ends the game. */
  public enum End {
    /** Either player's. */
    EITHER,
    /** Only that of the player to move. */
    MOVER,
    /** Only both together; a player with no seeds is passed over. */
    ALL
  }

  /** What a sowing does when it comes round to its starting pit. */
  public enum Lap {
    /** Drops a seed there. */
    SOW,
    /** Passes over it. */
    SKIP
  }

  /** What earns another move. */
  enum Again {
    /** A last seed in the mover's store. */
    STORE,
    /** That, or a capture. */
    CAPTURE,
    /** Nothing. */
    NEVER
  }

  private static final Capture[] CAPTURES = Capture.values();
  private static final Leftovers[] LEFTOVERS = Leftovers.values();
  private static final End[] ENDS = End.values();
  private static final Again[] AGAINS = Again.values();

  static final Settings GAME =
      Settings.of(
          "kalah",
          KalahRules::new,
          6,
          4,
          Stream.of(RuleOption.values()).map(option -> option.row).toArray(GameOption[]::new));

  /** The clauses of each numbered rule of the 4-seed sheet, and of Boqi's. */
  private static final List<String> FOUR_SEED_SHEET =
      List.of("", "K1", "G2 K2 K3 K4a", "G1 K5 K6a K7 K8", "K9a K10a", "G3");

  private static final List<String> BOQI_SHEET =
      List.of("K1", "K13", "G2 K2 K4a", "K3", "G1 K5", "K6a K7 K8", "K9a K10a G3");

  private final Traits traits;

  KalahRules(Settings settings) {
    super(settings);
    boolean single = settings.value(RuleOption.OPENING.row) != 0;
    Traits declared =
        Traits.of(Trait.ALWAYS_GATHERS)
            .with(
                Trait.IGNORES_STORES,
                !single && settings.value(RuleOption.MAJORITY.row) == 0 && settings.chooser == null)
            .with(Trait.PIE_RULE, settings.value(RuleOption.PIE.row) != 0)
            .with(Trait.SOUTH_OPENS, single);
    boolean passes = ENDS[settings.value(RuleOption.END.row)] == End.ALL;
    traits = passes ? declared.passingOver(clause(RuleOption.END.row)) : declared;
  }

  /** Returns the value of an option, one of its {@link RuleOption#choices()}. */
  public String get(RuleOption option) {
    return option.row.get(this);
  }

  /**
   * Returns these rules with an option set.
   *
   * @throws MancalaException unless the value is one of its {@link RuleOption#choices()}
   */
  public KalahRules with(RuleOption option, String choice) {
    return with(option.row, option.row.read(choice));
  }

  private KalahRules with(GameOption option, int value) {
    return new KalahRules(settings.with(option, value));
  }

  /**
   * Returns these rules with this many pits a side.
   *
   * @throws LimitExceededException unless that is 1 to 16
   */
  public KalahRules withPits(int pits) {
    return with(GameOption.PITS, GameOption.PITS.valueOf(pits));
  }

  /**
   * Returns these rules with this many seeds in each pit at the start.
   *
   * @throws LimitExceededException unless that is 1 to 999
   */
  public KalahRules withSeeds(int seeds) {
    return with(GameOption.SEEDS, GameOption.SEEDS.valueOf(seeds));
  }

  /** Returns these rules with another capture. */
  public KalahRules withCapture(Capture capture) {
    return with(RuleOption.CAPTURE.row, capture.ordinal());
  }

  /** Returns these rules with the leftovers going elsewhere. */
  public KalahRules withLeftovers(Leftovers leftovers) {
    return with(RuleOption.LEFTOVERS.row, leftovers.ordinal());
  }

  /** Returns these rules with another empty-row ending. */
  public KalahRules withEnd(End end) {
    return with(RuleOption.END.row, end.ordinal());
  }

  /** Returns these rules with or without the ending at more than half the seeds. */
  public KalahRules withMajority(boolean majority) {
    return with(RuleOption.MAJORITY.row, majority ? 1 : 0);
  }

  /** Returns these rules with another treatment of the starting pit. */
  public KalahRules withLap(Lap lap) {
    return with(RuleOption.LAP.row, lap.ordinal());
  }

  /** Returns these rules with or without North's right to {@link Move#SWAP}. */
  public KalahRules withPie(boolean pie) {
    return with(RuleOption.PIE.row, pie ? 1 : 0);
  }

  /** Returns these rules with or without Boqi's ban on take-backs and counting. */
  public KalahRules withManners(boolean manners) {
    return with(RuleOption.MANNERS.row, manners ? 1 : 0);
  }

  /** Returns the capture. */
  public Capture capture() {
    return CAPTURES[value(RuleOption.CAPTURE.row)];
  }

  /** Returns who gets the leftovers. */
  public Leftovers leftovers() {
    return LEFTOVERS[value(RuleOption.LEFTOVERS.row)];
  }

  /** Returns whose empty row ends the game. */
  public End end() {
    return ENDS[value(RuleOption.END.row)];
  }

  /** Returns whether more than half the seeds in one store ends the game. */
  public boolean hasMajority() {
    return value(RuleOption.MAJORITY.row) != 0;
  }

  /** Returns the treatment of the starting pit. */
  public Lap lap() {
    return value(RuleOption.LAP.row) == 0 ? Lap.SOW : Lap.SKIP;
  }

  /** Returns whether North may swap in place of a first move. */
  public boolean hasPie() {
    return value(RuleOption.PIE.row) != 0;
  }

  /** Returns whether the opponent's store is sown too. */
  boolean sowsBothStores() {
    return value(RuleOption.STORES.row) != 0;
  }

  /** Returns whether a last seed in an occupied pit lifts that pit and sows on. */
  boolean hasRelay() {
    return value(RuleOption.RELAY.row) != 0;
  }

  /** Returns what earns another move. */
  Again again() {
    return AGAINS[value(RuleOption.AGAIN.row)];
  }

  /** Returns whether South's move from the rules' own start can earn no other. */
  boolean hasSingleOpening() {
    return value(RuleOption.OPENING.row) != 0;
  }

  @Override
  public List<Clause> clauses() {
    List<Clause> clauses =
        new ArrayList<>(
            withOptionClauses(
                setUpClause("K1"), KalahRoutine.SOW, KalahRoutine.NOT_EMPTY, KalahRoutine.NOT_OWN));
    // Leave out those that can never apply.
    clauses.removeIf(
        clause ->
            (clause.equals(KalahRoutine.NOT_EMPTY) && (capture() == Capture.NONE || hasRelay()))
                || (clause.equals(KalahRoutine.NOT_OWN) && capture() == Capture.NONE)
                || (clause.equals(clause(RuleOption.LEFTOVERS.row)) && end() == End.ALL));
    return Collections.unmodifiableList(clauses);
  }

  @Override
  public void play(Board board, int pit) {
    KalahRoutine.play(this, board, pit);
  }

  @Override
  public void endIfOver(Board board) {
    KalahRoutine.endIfOver(this, board);
  }

  @Override
  public int legalMoves(Board board) {
    Side mover = board.toMove();
    return board.occupiedPits(mover)
        | (hasPie() && SwapRight.isHeld(board, mover) ? 1 << Move.SWAP : 0);
  }

  @Override
  public ExtraState extraState() {
    return hasPie() ? SwapRight.STATE : super.extraState();
  }

  @Override
  public Traits traits() {
    return traits;
  }

  /** Six-pit Kalah has Boqi's sheet with 6 seeds or manners, and otherwise the 4-seed one. */
  @Override
  public OptionalInt sheetRule(Clause clause) {
    List<String> sheet = hasBoqiSheet() ? BOQI_SHEET : FOUR_SEED_SHEET;
    return IntStream.rangeClosed(1, pits() == 6 ? sheet.size() : 0)
        .filter(rule -> List.of(sheet.get(rule - 1).split(" ", -1)).contains(clause.id()))
        .findFirst();
  }

  @Override
  public String cite(Clause clause, Wording wording) {
    OptionalInt rule = sheetRule(clause);
    String key = hasBoqiSheet() ? "citation.boqi" : "citation.four-seed";
    return rule.isPresent()
        ? wording.say(key, "id", clause.id(), "n", rule.getAsInt())
        : clause.id();
  }

  private boolean hasBoqiSheet() {
    return seeds() == 6 || !allowsCounting();
  }

  @Override
  public boolean allowsTakeBacks() {
    return settings.value(RuleOption.MANNERS.row) == 0;
  }

  @Override
  public boolean allowsCounting() {
    return settings.value(RuleOption.MANNERS.row) == 0;
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    Optional<SearchBoard> none = super.tunedBoard(position);
    return value(RuleOption.CIRCUIT.row) != 0
        ? none
        : Optional.of(KalahTables.of(this).board(position));
  }
}
