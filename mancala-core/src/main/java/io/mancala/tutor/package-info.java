/** Hints with reasons, and reviews of whole games. Start at {@link io.mancala.tutor.Tutor}. */
@NullMarked
package io.mancala.tutor;

import org.jspecify.annotations.NullMarked;
