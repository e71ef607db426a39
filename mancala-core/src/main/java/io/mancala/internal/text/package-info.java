/** Text at the edges: decoding it, making it plain, and drawing in it. */
@NullMarked
package io.mancala.internal.text;

import org.jspecify.annotations.NullMarked;
