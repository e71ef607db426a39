/**
 * The command line. It uses only the core's public API, and its classes are not an API themselves.
 */
@NullMarked
package io.mancala.cli;

import org.jspecify.annotations.NullMarked;
