package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.internal.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds what can truly be said for a planned turn. Every fact is read off moves that were really
 * played out.
 */
final class Reasons {
  private final List<Move> turn;
  private final Move move;
  private final Side mover;
  private final List<Reason> found = new ArrayList<>();

  private Reasons(List<Move> turn) {
    this.turn = turn;
    move = turn.get(0);
    mover = move.side();
  }

  static List<Reason> of(List<Move> turn, Figure margin) {
    Reasons reasons = new Reasons(turn);
    reasons.immediate();
    if (reasons.move.pit() != Move.SWAP) {
      reasons.threats();
    }
    reasons.outlook(margin);
    return reasons.found;
  }

  private void immediate() {
    List<Integer> pit = List.of(move.pit());
    if (move.before().legalMoves().size() == 1) {
      add(Reason.Kind.ONLY_MOVE, pit, 0, "It is your only move.");
    }
    if (move.earnsExtraMove() && move.pit() != Move.SWAP) {
      extraMove();
    }
    for (Move step : turn) {
      if (step.captured() > 0) {
        String from =
            (step.equals(move) ? "The last seed" : "The last seed from pit " + step.pit());
        add(
            Reason.Kind.CAPTURE,
            List.of(step.pit()),
            step.captured(),
            from
                + " lands in "
                + step.landing().map(this::name).orElse("no pit")
                + ", and the move captures %s.");
      }
    }
    move.outcome()
        .ifPresent(
            outcome ->
                found.add(
                    new Reason(
                        Reason.Kind.ENDS_GAME,
                        pit,
                        outcome.score(mover),
                        "It ends the game: " + outcome + ".",
                        "It ends the game.")));
  }

  private void extraMove() {
    int seeds = move.before().seeds(mover, move.pit());
    int distance = move.before().rules().pits() + 1 - move.pit();
    boolean inStore = move.landing().equals(Optional.of(Cell.storeOf(mover)));
    String plain =
        inStore ? "The last seed lands in your store, so you move again." : "You move again.";
    String counted =
        "Pit "
            + move.pit()
            + " has "
            + UserText.plural(seeds, "seed")
            + " and is "
            + distance
            + " from your store, so you move again.";
    found.add(
        new Reason(
            Reason.Kind.EXTRA_MOVE,
            List.of(move.pit()),
            seeds,
            inStore && seeds == distance ? counted : plain,
            plain));
    List<Integer> pits = turn.stream().map(Move::pit).collect(Collectors.toList());
    int gain = turn.get(turn.size() - 1).after().store(mover) - move.before().store(mover);
    add(
        Reason.Kind.CHAIN,
        pits,
        gain,
        "Go on with "
            + name(pits.subList(1, pits.size()))
            + ", and the turn puts %s in your store.");
  }

  private void threats() {
    Position end = turn.get(turn.size() - 1).after();
    Side opponent = mover.opponent();
    if (!end.isToMove(opponent)) {
      return;
    }
    Threat before = Threat.of(move.before(), opponent);
    Threat after = Threat.of(end, opponent);
    if (before.seeds > Math.max(1, after.seeds)) {
      add(
          Reason.Kind.MEETS_THREAT,
          before.pits(),
          before.seeds,
          opponent
              + " was threatening to capture %s with "
              + name(before.pits())
              + "; this "
              + (turn.size() > 1 ? "turn " : "move ")
              + defence(before, end)
              + ".");
    }
    if (after.seeds > 1) {
      add(
          Reason.Kind.ALLOWS_CAPTURE,
          after.pits(),
          after.seeds,
          "Watch out: " + opponent + " can then capture %s with " + name(after.pits()) + ".");
    }
    Threat own = Threat.of(end, mover);
    if (own.seeds > 1) {
      add(
          Reason.Kind.MAKES_THREAT,
          own.pits(),
          own.seeds,
          "You then threaten to capture %s with " + name(own.pits()) + ".");
    }
  }

  private String defence(Threat threat, Position end) {
    Move capture = threat.moves.get(threat.moves.size() - 1);
    for (Step step : capture.steps()) {
      Cell cell = step.cell();
      if (step.kind() == Step.Kind.CAPTURE
          && cell.side() == mover
          && end.seeds(cell) < move.before().seeds(cell)) {
        return "moves the seeds out of " + name(cell);
      }
    }
    for (Move attack : threat.moves) {
      Cell from = Cell.pitOf(attack.side(), attack.pit());
      if (end.seeds(from) != move.before().seeds(from)) {
        return "changes the count in " + name(from);
      }
    }
    Cell landing = capture.landing().orElse(Cell.storeOf(mover));
    return end.seeds(landing) > move.before().seeds(landing)
        ? "sows into " + name(landing) + ", where it would land"
        : "spoils that";
  }

  private void outlook(Figure margin) {
    int lead = mover == Side.SOUTH ? margin.seeds() : -margin.seeds();
    String verdict =
        margin.isExact()
            ? "No move is better: with best play you "
                + (lead > 0 ? "win" : lead < 0 ? "lose" : "draw")
            : "Looking ahead, it seems best: "
                + (lead > 0
                    ? "you seem to be ahead"
                    : lead < 0 ? "you seem to be behind" : "the game seems even");
    String by = lead == 0 ? "" : " by " + (margin.isExact() ? "" : "about ") + Math.abs(lead);
    found.add(
        new Reason(
            Reason.Kind.OUTLOOK,
            List.of(move.pit()),
            margin.seeds(),
            verdict + by + ".",
            verdict + "."));
  }

  /** The text has %s where the seeds are named. */
  private void add(Reason.Kind kind, List<Integer> pits, int seeds, String text) {
    found.add(
        new Reason(
            kind,
            pits,
            seeds,
            text.replace("%s", UserText.plural(seeds, "seed")),
            text.replace("%s", "seeds")));
  }

  private String name(Cell cell) {
    return cell.side() == mover ? cell.toString().replace(mover + "'s", "your") : cell.toString();
  }

  private static String name(List<Integer> pits) {
    return pits.stream()
        .map(pit -> pit == Move.SWAP ? "the swap" : "pit " + pit)
        .collect(Collectors.joining(", then "));
  }
}
