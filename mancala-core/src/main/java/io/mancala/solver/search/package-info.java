/**
 * The provers, each of which decides whether a margin reaches a threshold. {@code GeneralProver}
 * takes any rules, and hands positions that go round to {@code Retrograde}. {@code KalahProver}
 * takes six-pit Kalah, and runs a {@code KalahSearch} on each thread.
 */
@NullMarked
package io.mancala.solver.search;

import org.jspecify.annotations.NullMarked;
