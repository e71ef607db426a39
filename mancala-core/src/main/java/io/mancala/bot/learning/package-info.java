/** Learning weights by self-play. */
@NullMarked
package io.mancala.bot.learning;

import org.jspecify.annotations.NullMarked;
