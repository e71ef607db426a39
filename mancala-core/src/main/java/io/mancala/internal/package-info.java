/** Helpers shared between packages. Not exported, not API, and dependent on no other package. */
@NullMarked
package io.mancala.internal;

import org.jspecify.annotations.NullMarked;
