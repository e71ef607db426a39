/** Benchmarks, bot matches and the soak test. The trainer also uses the core's internal classes. */
@NullMarked
package io.mancala.bench;

import org.jspecify.annotations.NullMarked;
