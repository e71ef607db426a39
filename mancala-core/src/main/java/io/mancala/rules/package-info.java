/** The rulesets that ship with the library. Start at {@link io.mancala.rules.Rulesets}. */
@NullMarked
package io.mancala.rules;

import org.jspecify.annotations.NullMarked;
