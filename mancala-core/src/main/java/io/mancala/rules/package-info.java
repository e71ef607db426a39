/**
 * The rulesets that ship with the library. Start at {@link io.mancala.rules.Rulesets}.
 *
 * @serial exclude
 */
@NullMarked
package io.mancala.rules;

import org.jspecify.annotations.NullMarked;
