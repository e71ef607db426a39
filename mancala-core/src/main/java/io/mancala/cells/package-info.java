/** The int array behind every board: where its cells lie, and the keys made from it. */
@NullMarked
package io.mancala.cells;

import org.jspecify.annotations.NullMarked;
