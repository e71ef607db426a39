/**
 * Reading and writing games: {@link io.mancala.notation.GameRecord} to save and load one, {@link
 * io.mancala.notation.RecordReader} for files of many, {@link io.mancala.notation.Notation} for
 * other programs' forms.
 *
 * <p>Inside, a file is read in this order:
 *
 * <ol>
 *   <li>{@code Source} gives characters and {@code Tokenizer} tokens, which {@code GameScanner}
 *       hands to a {@code GameBuilder}.
 *   <li>{@code Header} settles the rules, notation and start from the tags. {@code MoveLexer} makes
 *       {@code WrittenMove}s by the notation's {@code Dialect}, and {@code Numbering} tells move
 *       numbers from moves. A {@code BoardForm} reads a board.
 *   <li>{@code Doubts} looks at the parsed game, and at the {@code FreeText} around its moves, for
 *       what to refuse or note.
 *   <li>The {@code Transcript} is played by {@code Replay}.
 * </ol>
 */
@NullMarked
package io.mancala.notation;

import org.jspecify.annotations.NullMarked;
