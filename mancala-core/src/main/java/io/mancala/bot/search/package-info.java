/** The alpha-beta search that the bots and the learner share. */
@NullMarked
package io.mancala.bot.search;

import org.jspecify.annotations.NullMarked;
