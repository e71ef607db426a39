/** Text at the edges: decoding it, folding it, and drawing in it. */
@NullMarked
package io.mancala.internal.text;

import org.jspecify.annotations.NullMarked;
