/**
 * Reading and writing games: {@link io.mancala.notation.GameRecord} saves and loads one, {@link
 * io.mancala.notation.RecordReader} reads files of many, and {@link io.mancala.notation.Notation}
 * has other programs' forms.
 */
@NullMarked
package io.mancala.notation;

import org.jspecify.annotations.NullMarked;
