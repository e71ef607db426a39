/**
 * Pictures: {@link io.mancala.render.Svg} for a position or a move, {@link
 * io.mancala.render.GamePage} for a whole game.
 */
@NullMarked
package io.mancala.render;

import org.jspecify.annotations.NullMarked;
