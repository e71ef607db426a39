/** Text at the edges: folding what people type, drawing a board, and the slots of a wording. */
@NullMarked
package io.mancala.text;

import org.jspecify.annotations.NullMarked;
