/**
 * The model: a {@link io.mancala.Game} of immutable {@link io.mancala.Position}s under a {@link
 * io.mancala.Ruleset}, and the mutable {@link io.mancala.SearchBoard} for bots.
 *
 * <p>Pits are numbered 1..n from the mover's side, in sowing order. Nothing accepts or returns null
 * unless it is marked nullable. Bad input raises a {@link io.mancala.MancalaException}.
 */
@NullMarked
package io.mancala;

import org.jspecify.annotations.NullMarked;
