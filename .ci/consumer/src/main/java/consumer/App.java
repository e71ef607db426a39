package consumer;

import io.mancala.Game;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Solver;

/** Prints the module that the library is in, and a value that it works out. */
public final class App {
  private App() {}

  /** Runs the check. */
  public static void main(String[] args) {
    Game game = Game.from(Rulesets.parse("kalah:seeds=2").start());
        // This game is found as a service, and the call throws if it is not.
    Rulesets.parse("o-an-quan");
    System.out.println(
        Game.class.getModule().getName() + " " + Solver.create().solve(game.position()));
  }
}
