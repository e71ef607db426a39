/** The provers: one for any rules, and one tuned for six-pit Kalah. */
@NullMarked
package io.mancala.solver.search;

import org.jspecify.annotations.NullMarked;
