/**
 * What a move does, fast: boards packed into longs, and the tables that sow them. Properties hold
 * all of it equal to the reference routines.
 */
@NullMarked
package io.mancala.internal.packed;

import org.jspecify.annotations.NullMarked;
