/** What the solver, the bots and the tutor share. */
@NullMarked
package io.mancala.internal.search;

import org.jspecify.annotations.NullMarked;
