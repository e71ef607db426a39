package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.ExtraState;
import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.Lanes;
import io.mancala.internal.PackedMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Kalah, Boqi and their house rules. Take a preset from {@link Rulesets} and change it with the
 * {@code with} methods. Equal rules are equal however they were reached. Immutable and safe across
 * threads.
 */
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
    NONE;

    Clause clause() {
      return switch (this) {
        case ALWAYS -> KalahClauses.CAPTURE_ALWAYS;
        case OCCUPIED -> KalahClauses.CAPTURE_OCCUPIED;
        case OPPOSITE -> KalahClauses.CAPTURE_OPPOSITE;
        case NONE -> KalahClauses.CAPTURE_NONE;
      };
    }
  }

  /** Who gets the seeds left when an empty row ends the game. */
  public enum Leftovers {
    /** The owner of their row. */
    OWNER,
    /** The player whose row is empty. */
    FINISHER,
    /** Nobody: they stay in the pits. */
    NOBODY;

    Clause clause() {
      return switch (this) {
        case OWNER -> KalahClauses.LEFTOVERS_OWNER;
        case FINISHER -> KalahClauses.LEFTOVERS_FINISHER;
        case NOBODY -> KalahClauses.LEFTOVERS_NOBODY;
      };
    }
  }

  /** Whose empty row ends the game. */
  public enum End {
    /** Either player's. */
    EITHER,
    /** Only that of the player to move. */
    MOVER;

    Clause clause() {
      return this == EITHER ? KalahClauses.END_EITHER : KalahClauses.END_MOVER;
    }
  }

  /** What a sowing does when it comes round to its starting pit. */
  public enum Lap {
    /** Drops a seed there. */
    SOW,
    /** Passes over it. */
    SKIP
  }

  static final KalahRules KALAH =
      new KalahRules(
          6, 4, Capture.ALWAYS, Leftovers.OWNER, End.EITHER, false, Lap.SOW, false, false);

  private final Capture capture;
  private final Leftovers leftovers;
  private final End end;
  private final boolean majority;
  private final Lap lap;
  private final boolean pie;
  private final boolean manners;

  /** Worked out on first use; a race only repeats the work. */
  private @Nullable String id;

  private KalahRules(
      int pits,
      int seeds,
      Capture capture,
      Leftovers leftovers,
      End end,
      boolean majority,
      Lap lap,
      boolean pie,
      boolean manners) {
    super(
        pits,
        seeds,
        pits == Lanes.PITS && isPlain(capture, leftovers, end, majority, lap, pie)
            ? (capture == Capture.ALWAYS ? 0 : 1)
            : PackedMove.DECLINED);
    this.capture = Objects.requireNonNull(capture);
    this.leftovers = Objects.requireNonNull(leftovers);
    this.end = Objects.requireNonNull(end);
    this.majority = majority;
    this.lap = Objects.requireNonNull(lap);
    this.pie = pie;
    this.manners = manners;
  }

  /**
   * Returns these rules with this many pits a side.
   *
   * @throws LimitExceededException unless that is 1 to 16
   */
  public KalahRules withPits(int pits) {
    return new KalahRules(pits, seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /**
   * Returns these rules with this many seeds in each pit at the start.
   *
   * @throws LimitExceededException unless that is 1 to 999
   */
  public KalahRules withSeeds(int seeds) {
    return new KalahRules(pits(), seeds, capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns these rules with another capture. */
  public KalahRules withCapture(Capture capture) {
    return new KalahRules(pits(), seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns these rules with the leftovers going elsewhere. */
  public KalahRules withLeftovers(Leftovers leftovers) {
    return new KalahRules(pits(), seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns these rules with another empty-row ending. */
  public KalahRules withEnd(End end) {
    return new KalahRules(pits(), seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns these rules with or without the ending at more than half the seeds. */
  public KalahRules withMajority(boolean majority) {
    return new KalahRules(pits(), seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns these rules with another treatment of the starting pit. */
  public KalahRules withLap(Lap lap) {
    return new KalahRules(pits(), seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns these rules with or without North's right to {@link Move#SWAP}. */
  public KalahRules withPie(boolean pie) {
    return new KalahRules(pits(), seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns these rules with or without Boqi's ban on take-backs and counting. */
  public KalahRules withManners(boolean manners) {
    return new KalahRules(pits(), seeds(), capture, leftovers, end, majority, lap, pie, manners);
  }

  /** Returns the capture. */
  public Capture capture() {
    return capture;
  }

  /** Returns who gets the leftovers. */
  public Leftovers leftovers() {
    return leftovers;
  }

  /** Returns whose empty row ends the game. */
  public End end() {
    return end;
  }

  /** Returns whether more than half the seeds in one store ends the game. */
  public boolean hasMajority() {
    return majority;
  }

  /** Returns the treatment of the starting pit. */
  public Lap lap() {
    return lap;
  }

  /** Returns whether North may swap in place of a first move. */
  public boolean hasPie() {
    return pie;
  }

  /** Returns the canonical id: the nearest preset, then the options that differ from it. */
  @Override
  public String id() {
    String known = id;
    if (known == null) {
      known = RulesetIds.write(this);
      id = known;
    }
    return known;
  }

  @Override
  public List<Clause> clauses() {
    List<Clause> clauses =
        new ArrayList<>(
            List.of(
                setUpClause("K1"),
                KalahClauses.SOW,
                KalahClauses.SKIP_STORE,
                lap == Lap.SOW ? KalahClauses.LAP_SOW : KalahClauses.LAP_SKIP,
                KalahClauses.EXTRA_MOVE,
                capture.clause()));
    if (capture != Capture.NONE) {
      clauses.addAll(List.of(KalahClauses.NOT_EMPTY, KalahClauses.NOT_OWN));
    }
    clauses.addAll(List.of(end.clause(), leftovers.clause()));
    if (majority) {
      clauses.add(KalahClauses.MAJORITY);
    }
    if (pie) {
      clauses.add(KalahClauses.PIE);
    }
    if (manners) {
      clauses.add(KalahClauses.MANNERS);
    }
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
    return board.occupiedPits(mover) | (pie && SwapRight.isHeld(board, mover) ? 1 << Move.SWAP : 0);
  }

  @Override
  public ExtraState extraState() {
    return pie ? SwapRight.STATE : super.extraState();
  }

  @Override
  public boolean allowsTakeBacks() {
    return !manners;
  }

  @Override
  public boolean allowsCounting() {
    return !manners;
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    return isPlain(capture, leftovers, end, majority, lap, pie)
        ? PackedBoard.kalah(position, capture == Capture.ALWAYS)
        : Optional.empty();
  }

  /** Returns whether these options play as kalah or kalah-standard do, which is what is tuned. */
  private static boolean isPlain(
      Capture capture, Leftovers leftovers, End end, boolean majority, Lap lap, boolean pie) {
    return (capture == Capture.ALWAYS || capture == Capture.OCCUPIED)
        && leftovers == Leftovers.OWNER
        && end == End.EITHER
        && !majority
        && lap == Lap.SOW
        && !pie;
  }
}
