import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.bot.AlphaBeta;
import io.mancala.notation.GameRecord;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Locale;

/** Apps to shrink: one that only writes saves, and one that only reads them. */
public final class Saves {
  private Saves() {}

  /** Writes each thing that can be saved to standard output. */
  public static final class Write {
    public static void main(String[] args) throws IOException {
      try (ObjectOutputStream out = new ObjectOutputStream(System.out)) {
        for (Ruleset rules : Rulesets.presets()) {
          Game game = Game.from(rules.start()).play(1).forStudy();
          out.writeObject(rules);
          out.writeObject(game.position());
          out.writeObject(game);
          out.writeObject(GameRecord.of(game).resignedBy(Side.NORTH));
        }
      }
    }
  }

  /** Prints what it reads, in Chinese and French, and what the bot makes of it. */
  public static final class Read {
    public static void main(String[] args) throws IOException, ClassNotFoundException {
      ObjectInputStream in = new ObjectInputStream(System.in);
      for (int left = Rulesets.presets().size(); left > 0; left--) {
        System.out.println(((Ruleset) in.readObject()).id() + " " + (Position) in.readObject());
        Game game = (Game) in.readObject();
        System.out.println(game + " " + game.canUndo());
        GameRecord record = (GameRecord) in.readObject();
        System.out.println(
            record.ending(Wording.of(Locale.CHINA)) + " " + record.ending(Wording.of(Locale.FRANCE)));
        System.out.println(AlphaBeta.create().analyse(game, Budget.ofNodes(99)).evaluation());
      }
    }
  }
}
