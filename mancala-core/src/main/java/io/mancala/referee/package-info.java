/**
 * Settling disputes: {@link io.mancala.referee.Ruling}, {@link io.mancala.referee.Standing}, {@link
 * io.mancala.referee.Sentence#explain}, {@link io.mancala.referee.Comparison}, {@link
 * io.mancala.referee.Identification}; and checking implementations: {@link
 * io.mancala.referee.Conformance}, {@link io.mancala.referee.RulesetContract}.
 */
@NullMarked
package io.mancala.referee;

import org.jspecify.annotations.NullMarked;
