/**
 * Exact values under perfect play. Start at {@link io.mancala.solver.Solver}.
 *
 * <p>Inside, {@code Mtdf} closes in on a value by asking a {@code Prover} for {@code Bounds}.
 *
 * <ul>
 *   <li>{@code GeneralProver} takes any rules: null-window search with a {@code PositionTable}, and
 *       {@code Retrograde} analysis where play can go round.
 *   <li>{@code KalahProver} takes six-pit Kalah. Each thread runs a {@code KalahSearch} within a
 *       {@code SharedSearch}, on one {@code BoundsTable} and one {@code EndgameTable}.
 *   <li>{@code PairBuilder} fills the endgame table from {@code RowMoves}, with {@code Strip} and
 *       {@code Swar} for eight rows at a time. {@code RowIndex} numbers its rows, and {@code
 *       TableCache} stores it.
 * </ul>
 */
@NullMarked
package io.mancala.solver;

import org.jspecify.annotations.NullMarked;
