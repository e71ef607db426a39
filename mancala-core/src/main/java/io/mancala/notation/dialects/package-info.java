/**
 * One class for each notation. To add one, write its {@code Dialect} here and list it in {@code
 * Notation}.
 */
@NullMarked
package io.mancala.notation.dialects;

import org.jspecify.annotations.NullMarked;
