/** Benchmarks, bot matches and the soak test. They use only the core's public API. */
@NullMarked
package io.mancala.bench;

import org.jspecify.annotations.NullMarked;
