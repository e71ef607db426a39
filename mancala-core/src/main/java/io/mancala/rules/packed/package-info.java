/**
 * What a move does, fast: boards packed into longs and sown by SWAR additions. Properties hold all
 * of it equal to the routines.
 *
 * <ul>
 *   <li>{@code Route} is the way round the board and {@code KalahPlan} the options; every table is
 *       filled from them.
 *   <li>Up to 7 pits and 127 seeds, a row is one long of {@code Lanes} and a position two {@code
 *       Rows}. {@code Sowing} is one sowing as two additions, {@code FastMove} the same for a move
 *       that is nothing more, and {@code Kernel} a whole Kalah move. {@code Playouts} has its own
 *       layout of those tables for random games.
 *   <li>Any larger board is ten longs of {@code WideFrames}, sown by {@code WideSowing}.
 *   <li>{@code Frames} is a stack of positions, one for each ply, for a game that the kernel does
 *       not play: {@code WideKalahFrames}, {@code OwareFrames} and {@code TogyzkumalakFrames}.
 * </ul>
 */
@NullMarked
package io.mancala.rules.packed;

import org.jspecify.annotations.NullMarked;
