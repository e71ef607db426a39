/** Threads, memory, the clock and random numbers, alike on a JVM, on Android and in a browser. */
@NullMarked
package io.mancala.platform;

import org.jspecify.annotations.NullMarked;
