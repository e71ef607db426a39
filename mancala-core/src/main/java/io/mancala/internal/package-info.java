/**
 * The board array and its keys. This package and those inside it are not exported, are not API, and
 * depend on no other.
 */
@NullMarked
package io.mancala.internal;

import org.jspecify.annotations.NullMarked;
