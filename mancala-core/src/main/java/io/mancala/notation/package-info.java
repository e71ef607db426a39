/**
 * Reading and writing games: {@link io.mancala.notation.GameRecord} to save and load one, {@link
 * io.mancala.notation.RecordReader} for files of many, {@link io.mancala.notation.Notation} for
 * other programs' forms.
 */
@NullMarked
package io.mancala.notation;

import org.jspecify.annotations.NullMarked;
