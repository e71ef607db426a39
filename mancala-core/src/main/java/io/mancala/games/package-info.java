/**
 * The world's games, written on the exported API alone. {@link io.mancala.rules.Rulesets#parse}
 * finds them by their ids, and a game of your own can use their {@link io.mancala.games.Sowing} and
 * {@link io.mancala.games.Refill}.
 */
@NullMarked
package io.mancala.games;

import org.jspecify.annotations.NullMarked;
