package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Trait;
import io.mancala.Traits;
import java.util.List;
import java.util.Optional;

/** Kalah with a relay and no captures, under an id and clauses of its own. */
@SuppressWarnings("serial") // The id is written in its place.
final class Avalanche extends ConfigurableRules {
  static final Settings GAME =
      Settings.of("avalanche", Avalanche::new, 6, 4, GameOption.PITS, GameOption.SEEDS);

  private static final Clause RELAY = Clause.worded("A1");
  private static final Clause STOP = Clause.worded("A2");

  private final KalahRules playedAs;

  Avalanche(Settings settings) {
    super(settings);
    playedAs =
        new KalahRules(
            RulesetIds.with(KalahRules.GAME.sized(pits(), seeds()), "capture=none,relay=on"));
  }

  @Override
  public List<Clause> clauses() {
    return List.of(
        setUpClause("K1"),
        KalahRoutine.SOW,
        playedAs.clause(RuleOption.STORES.row),
        playedAs.clause(RuleOption.LAP.row),
        playedAs.clause(RuleOption.AGAIN.row),
        RELAY,
        STOP,
        playedAs.clause(RuleOption.END.row),
        playedAs.clause(RuleOption.LEFTOVERS.row));
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.IGNORES_STORES);
  }

  @Override
  public void play(Board board, int pit) {
    int last = KalahRoutine.sow(playedAs, board, board.pit(board.toMove(), pit), RELAY);
    if (board.isStore(last)) {
      board.moveAgain(playedAs.clause(RuleOption.AGAIN.row));
    } else {
      board.noExtraMove(last, STOP);
    }
  }

  @Override
  public void endIfOver(Board board) {
    KalahRoutine.endIfOver(playedAs, board);
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    super.tunedBoard(position);
    return Optional.of(KalahTables.of(playedAs).board(position));
  }
}
