/** The endgame tables of six-pit Kalah, and their cache on disk. */
@NullMarked
package io.mancala.solver.tables;

import org.jspecify.annotations.NullMarked;
