package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.rules.ConfigurableRules;
import io.mancala.rules.Settings;
import java.util.Optional;

/**
 * A game in which only the pits are sown. It ends when the player to move has no legal move, or
 * when a board occurs again, and each row then goes to its owner. Its rules never look at the
 * stores.
 */
@SuppressWarnings("serial") // The id is written in its place.
public abstract class PitGame extends ConfigurableRules {
  private final Clause end;

  /** Takes the settings, and the clause by which a player with no legal move ends the game. */
  protected PitGame(Settings settings, Clause end) {
    super(settings);
    this.end = end;
  }

  @Override
  public void endIfOver(Board board) {
    if (legalMoves(board) == 0) {
      board.end(Outcome.Reason.NO_LEGAL_MOVE, end);
      board.sweepToOwners(end);
    }
  }

  @Override
  public Optional<Clause> repetition() {
    return Optional.of(Sowing.REPETITION);
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.IGNORES_STORES, Trait.NEVER_SWAPS);
  }
}
