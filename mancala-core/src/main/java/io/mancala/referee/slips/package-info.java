/**
 * Finds the mistakes of a player's hand that explain a wrong board. To add one, give it a row in
 * {@code Slip} and a sentence in the wording.
 */
@NullMarked
package io.mancala.referee.slips;

import org.jspecify.annotations.NullMarked;
