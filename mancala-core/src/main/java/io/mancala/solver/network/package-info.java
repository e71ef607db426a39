/** The learned evaluation, which orders the solver's moves and guides the bots. */
@NullMarked
package io.mancala.solver.network;

import org.jspecify.annotations.NullMarked;
