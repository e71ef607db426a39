/**
 * The endgame tables of six-pit Kalah. {@code PairBuilder} fills an {@code EndgameTable}, whose
 * rows {@code RowIndex} numbers, and {@code TableCache} keeps it on disk.
 */
@NullMarked
package io.mancala.solver.tables;

import org.jspecify.annotations.NullMarked;
