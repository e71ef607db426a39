/** Exact values under perfect play. Start at {@link io.mancala.solver.Solver}. */
@NullMarked
package io.mancala.solver;

import org.jspecify.annotations.NullMarked;
