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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Kalah, Boqi and their house rules. Take a preset from {@link Rulesets} and change it with the
 * {@code with} methods; {@link #with(RuleOption, String)} sets any option. Equal rules are equal
 * however they were reached. Immutable and safe across threads.
 */
// The id is serialized in its place. The option table is defined by the order of these enums.
@SuppressWarnings({"serial", "EnumOrdinal"})
public final class KalahRules extends ShippedRules {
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

  KalahRules(Settings settings) {
    super(settings);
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
    return with(Catalog.PITS, Catalog.PITS.valueOf(pits));
  }

  /**
   * Returns these rules with this many seeds in each pit at the start.
   *
   * @throws LimitExceededException unless that is 1 to 999
   */
  public KalahRules withSeeds(int seeds) {
    return with(Catalog.SEEDS, Catalog.SEEDS.valueOf(seeds));
  }

  /** Returns these rules with another capture. */
  public KalahRules withCapture(Capture capture) {
    return with(Catalog.CAPTURE, capture.ordinal());
  }

  /** Returns these rules with the leftovers going elsewhere. */
  public KalahRules withLeftovers(Leftovers leftovers) {
    return with(Catalog.LEFTOVERS, leftovers.ordinal());
  }

  /** Returns these rules with another empty-row ending. */
  public KalahRules withEnd(End end) {
    return with(Catalog.END, end.ordinal());
  }

  /** Returns these rules with or without the ending at more than half the seeds. */
  public KalahRules withMajority(boolean majority) {
    return with(Catalog.MAJORITY, majority ? 1 : 0);
  }

  /** Returns these rules with another treatment of the starting pit. */
  public KalahRules withLap(Lap lap) {
    return with(Catalog.LAP, lap.ordinal());
  }

  /** Returns these rules with or without North's right to {@link Move#SWAP}. */
  public KalahRules withPie(boolean pie) {
    return with(Catalog.PIE, pie ? 1 : 0);
  }

  /** Returns these rules with or without Boqi's ban on take-backs and counting. */
  public KalahRules withManners(boolean manners) {
    return with(Catalog.MANNERS, manners ? 1 : 0);
  }

  /** Returns the capture. */
  public Capture capture() {
    return CAPTURES[value(Catalog.CAPTURE)];
  }

  /** Returns who gets the leftovers. */
  public Leftovers leftovers() {
    return LEFTOVERS[value(Catalog.LEFTOVERS)];
  }

  /** Returns whose empty row ends the game. */
  public End end() {
    return ENDS[value(Catalog.END)];
  }

  /** Returns whether more than half the seeds in one store ends the game. */
  public boolean hasMajority() {
    return value(Catalog.MAJORITY) != 0;
  }

  /** Returns the treatment of the starting pit. */
  public Lap lap() {
    return value(Catalog.LAP) == 0 ? Lap.SOW : Lap.SKIP;
  }

  /** Returns whether North may swap in place of a first move. */
  public boolean hasPie() {
    return value(Catalog.PIE) != 0;
  }

  /** Returns whether the opponent's store is sown too. */
  boolean sowsBothStores() {
    return value(Catalog.STORES) != 0;
  }

  /** Returns whether a last seed in an occupied pit lifts that pit and sows on. */
  boolean hasRelay() {
    return value(Catalog.RELAY) != 0;
  }

  /** Returns what earns another move. */
  Again again() {
    return AGAINS[value(Catalog.AGAIN)];
  }

  /** Returns whether South's move from the rules' own start can earn no other. */
  boolean hasSingleOpening() {
    return value(Catalog.OPENING) != 0;
  }

  @Override
  public List<Clause> clauses() {
    List<Clause> clauses =
        new ArrayList<>(
            clauses("K1", KalahRoutine.SOW, KalahRoutine.NOT_EMPTY, KalahRoutine.NOT_OWN));
    // Leave out those that can never apply.
    clauses.removeIf(
        clause ->
            (clause.equals(KalahRoutine.NOT_EMPTY) && (capture() == Capture.NONE || hasRelay()))
                || (clause.equals(KalahRoutine.NOT_OWN) && capture() == Capture.NONE)
                || (clause.equals(clause(Catalog.LEFTOVERS)) && end() == End.ALL));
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
  @SuppressWarnings("RedundantOverride") // Programs may name it as a method of this class.
  public Optional<SearchBoard> tunedBoard(Position position) {
    return super.tunedBoard(position);
  }

  @Override
  public boolean allowsTakeBacks() {
    return settings.value(Catalog.MANNERS) == 0;
  }

  @Override
  public boolean allowsCounting() {
    return settings.value(Catalog.MANNERS) == 0;
  }

  @Override
  SearchBoard board(Position root) {
    return KalahTables.of(settings).board(root);
  }
}
