package io.mancala.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import example.Trios;
import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.notation.GameRecord;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.referee.Identification;
import io.mancala.referee.RulesetContract;
import io.mancala.referee.Ruling;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class OwnRulesTest {
  @TempDir Path folder;

  /** Kalah on three pits, in which a move that banks two or more takes three of the other store. */
  public record Taxed(Traits traits) implements Ruleset {
    private static final Ruleset KALAH = Rulesets.parse("kalah:pits=3,seeds=2");

    @Override
    public String id() {
      return "taxed";
    }

    @Override
    public int pits() {
      return 3;
    }

    @Override
    public int seeds() {
      return 2;
    }

    @Override
    public List<Clause> clauses() {
      return KALAH.clauses();
    }

    @Override
    public void play(Board board, int pit) {
      KALAH.play(board, pit);
      Side other = board.toMove().opponent();
      if (board.gained(board.toMove()) > 1) {
        board.lift(board.store(other), 3, Clause.PICK);
        while (board.inHand() > 0) {
          board.drop(board.store(board.toMove()), Clause.PICK);
        }
      }
    }

    @Override
    public void endIfOver(Board board) {
      KALAH.endIfOver(board);
    }
  }

  @Property(seed = "1", tries = 150)
  void theSolverIsRightWhereStoresGoIntoDebt(@ForAll long seed) {
    Random random = new Random(seed);
    Position position =
        Samples.scatter(new Taxed(Traits.of(Trait.STORES_SHRINK)), 4 + random.nextInt(8), random);
    int value = Samples.minimax(position);
    assertEquals(value, Solver.create().solve(position).value());
    Solution hurried = Solver.create().solve(position, Budget.ofNodes(3));
    assertTrue(hurried.lower() <= value && value <= hurried.upper(), hurried::toString);
  }

  @Test
  void aStoreThatShrinksUndeclaredFailsLoudly() {
    Position start = new Taxed(Traits.of()).start();
    Samples.assertRefused(IllegalStateException.class, "taxed", () -> Solver.create().solve(start));
    Samples.assertRefused(
        AssertionError.class, "after [", () -> RulesetContract.check(start.rules()));
  }

  @Test
  void optionsAreReadFromAnIdAndIdentified() {
    List<Ruleset> own = List.of(new Trios());
    Ruleset across = Rulesets.parse("Trios: take=across, seeds=2", own);
    assertEquals("trios:seeds=2,take=across", across.id());
    RulesetContract.check(across);
    Transcript game =
        Transcript.parse(
            "[Rules \"trios:seeds=2\"] [Final \"0,3,3,2,2:0/2,2,2,2,2:0/N\"] S1",
            ReadOptions.defaults().withResolver(id -> Rulesets.parse(id, own)));
    assertEquals(List.of(across), Identification.of(game).rulesets());
    assertEquals(across, Ruling.on(game).alternatives().get(0).ruleset());
  }

  @Test
  void aServiceIsFoundByItsId() throws IOException {
    withServices(
        "example.Trios",
        () ->
            assertEquals(
                "S1", GameRecord.parse("[Rules \"trios:take=across\"] 1").game().toString()));
    assertThrows(NotationException.class, () -> Rulesets.parse("trios"));
  }

  /** Claims the id of a shipped game. */
  public static final class Impostor extends ConfigurableRules {
    private static final long serialVersionUID = 1L;

    public Impostor() {
      super(Settings.of("oware", settings -> new Impostor(), 6, 4));
    }

    @Override
    public List<Clause> clauses() {
      return List.of();
    }

    @Override
    public void play(Board board, int pit) {}

    @Override
    public void endIfOver(Board board) {}
  }

  @Test
  void anIdThatTwoRulesetsClaimNamesBoth() throws IOException {
    withServices(
        Impostor.class.getName(),
        () ->
            Samples.assertRefused(
                NotationException.class,
                "rules.Oware and " + Impostor.class.getName(),
                () -> Rulesets.parse("oware")));
  }

  private void withServices(String listed, Runnable test) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("META-INF/services"))
            .resolve(Ruleset.class.getName()),
        listed);
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      test.run();
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }
}
