/** Opponents for any ruleset. Start at {@link io.mancala.bot.Bot}. */
@NullMarked
package io.mancala.bot;

import org.jspecify.annotations.NullMarked;
