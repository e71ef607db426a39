/**
 * Turns text into games, in these stages:
 *
 * <ol>
 *   <li>{@code Source} gives characters and {@code Tokenizer} tokens, which {@code GameScanner}
 *       hands to a {@code GameBuilder}.
 *   <li>{@code Header} settles the rules, notation and start from the tags. {@code MoveLexer} reads
 *       the moves, and {@code Numbering} tells move numbers from moves.
 *   <li>{@code Doubts} decides what to refuse or note in the {@code FreeText} around the moves.
 * </ol>
 */
@NullMarked
package io.mancala.notation.reading;

import org.jspecify.annotations.NullMarked;
