package io.mancala.bot;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.bot.search.LearnedEvaluator;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.network.Inputs;
import io.mancala.solver.network.Network;
import io.mancala.tutor.Tutor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeightsTest {
  private static final Ruleset SMALL = Rulesets.parse("kalah:pits=3,seeds=3");
  private static final Budget LITTLE = Budget.ofNodes(50_000);

  @Test
  void learningBeatsCountingTheStores() {
    Ruleset rules = Rulesets.parse("oware:pits=5");
    AlphaBeta bot = AlphaBeta.create();
    Match match =
        Match.play(
            rules.start(),
            bot.withEvaluation(Weights.learn(rules, Budget.ofNodes(4_000_000), 1)),
            bot.withEvaluation(Evaluation.STORES),
            Budget.ofDepth(2),
            40);
    assertTrue(match.low() > 0.6, match.toString());
  }

  @Test
  void aSeedAndNodesGiveTheSameWeightsAndProgressIsTold() {
    List<Double> shares = new ArrayList<>();
    Samples.assertValue(
        Weights.learn(SMALL, LITTLE, 1, shares::add),
        Weights.learn(SMALL, LITTLE, 1),
        Weights.learn(SMALL, LITTLE, 2));
    assertEquals(shares.stream().sorted().toList(), shares);
    assertEquals(List.of(0.0, 1.0), List.of(shares.get(0), shares.get(shares.size() - 1)));
  }

  @Test
  void learningNeedsALimitAndCanBeCancelled() {
    assertThrows(IllegalArgumentException.class, () -> Weights.learn(SMALL, Budget.unlimited(), 1));
    assertThrows(IllegalArgumentException.class, () -> Weights.learn(SMALL, Budget.ofDepth(2), 1));
    List<Double> shares = new ArrayList<>();
    Weights.learn(
        SMALL,
        Budget.ofTime(Duration.ofDays(1)).withCancellation(() -> !shares.isEmpty()),
        1,
        shares::add);
    assertTrue(shares.get(shares.size() - 1) < 0.01);
  }

  @Provide
  Arbitrary<Ruleset> rules() {
    return Generators.rulesToSearch();
  }

  @Property(seed = "1", tries = 40)
  void anyRulesAreLearnedStoredAndPlayed(@ForAll("rules") Ruleset rules) {
    Weights weights = Weights.learn(rules, Budget.ofNodes(3000), 1);
    assertEquals(weights, Weights.parse(rules, weights.write()));
    Game game = Game.from(rules.start());
    Assume.that(!game.isOver());
    assertEquals(
        weights,
        AlphaBeta.create().withEvaluation(weights).analyse(game, Budget.ofNodes(100)).evaluation());
    assertTrue(
        game.isLegal(
            Tutor.create()
                .withEvaluation(weights)
                .withBudget(Budget.ofNodes(100))
                .hint(game)
                .move()
                .pit()));
  }

  @Provide
  Arbitrary<Position> endings() {
    return Generators.endings();
  }

  @Property(seed = "2")
  void packedRowsSelectWhatTheBoardShows(@ForAll("endings") Position position) {
    assertPackedReadsAlike(position);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"oware", "oware:pits=2,seeds=30", "togyzkumalak", "kalah:pits=16,seeds=70", "kgp"})
  void soDoTheOtherTunedBoards(String rules) {
    Samples.randomGame(Rulesets.parse(rules).start(), 1, 60)
        .moves()
        .forEach(move -> assertPackedReadsAlike(move.before()));
  }

  private static void assertPackedReadsAlike(Position position) {
    Ruleset rules = position.rules();
    Inputs inputs = Inputs.of(rules.pits(), rules.seeds(), rules.extraState().cellsPerSide(), true);
    short[] weights = new short[inputs.rows() * Network.HIDDEN];
    Random random = new Random(1);
    for (int at = 0; at < weights.length; at++) {
      weights[at] = (short) (random.nextInt(41) - 20);
    }
    Network network = new Network(inputs, weights);
    SearchBoard board = SearchBoard.of(position);
    LearnedEvaluator quick = new LearnedEvaluator(board, network, true);
    LearnedEvaluator plain = new LearnedEvaluator(board, network, false);
    for (int pit : position.legalMoves()) {
      board.make(pit);
      if (!board.isOver()) {
        assertEquals(
            plain.lead(Side.SOUTH, board.toMove()), quick.lead(Side.SOUTH, board.toMove()));
        assertArrayEquals(plain.selection.values, quick.selection.values);
      }
      for (int cell = 0; cell < inputs.extraCells; cell++) {
        for (Side side : Side.values()) {
          assertEquals(position.play(pit).extra(side, cell), board.extra(side, cell));
        }
      }
      board.unmake();
    }
  }

  @Test
  void aFileAsEditorsSaveItIsReadAlike() {
    Weights weights = Weights.learn(SMALL, LITTLE, 1);
    assertEquals(
        weights, Weights.parse(SMALL, "\uFEFF" + weights.write().replace("\n", "\r\n") + "\r\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "weights 1 | weights 2 | reads only version 1",
        "format= | form= | no line format",
        "check= | check=1 | check does not match",
        "seeds=3 | seeds=4 | check does not match",
        "inputs=3 | inputs=30 | no network",
        "rows= | rows=x | item 1 of rows",
        "rows= | rows=0 | damaged",
        "(?s).{500}$ | ' ' | cut short"
      })
  void aDamagedFileIsRefused(String pattern, String replacement, String cause) {
    String text = Weights.learn(SMALL, LITTLE, 1).write().replaceFirst(pattern, replacement);
    String message =
        assertThrows(NotationException.class, () -> Weights.parse(SMALL, text)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void weightsAreRefusedForOtherRules() {
    Weights weights = Weights.learn(SMALL, LITTLE, 1);
    assertEquals(
        "the weights are for \"kalah:pits=3,seeds=3\", not oware",
        assertThrows(
                NotationException.class, () -> Weights.parse(Rulesets.oware(), weights.write()))
            .getMessage());
    for (String other : List.of("kalah", "oware:pits=3")) {
      assertThrows(
          IllegalArgumentException.class,
          () ->
              AlphaBeta.create()
                  .withEvaluation(weights)
                  .chooseMove(Samples.game(other, ""), LITTLE));
    }
  }

  @Test
  void everyPresetAndKgpBoardHasWeights() {
    Stream.concat(
            Rulesets.presets().stream(),
            IntStream.rangeClosed(6, 12)
                .mapToObj(pits -> Rulesets.parse("kgp:pits=" + pits + ",seeds=" + pits)))
        .forEach(rules -> assertInstanceOf(Weights.class, evaluation(rules), rules.id()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kalah:pits=3",
        "kalah:seeds=40",
        "kgp:relay=on",
        "boqi:leftovers=finisher",
        "kalah:end=all"
      })
  void rulesFarFromAnyWeightsCountTheStores(String rules) {
    assertEquals(Evaluation.STORES, evaluation(Rulesets.parse(rules)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "boqi:end=mover | weights for boqi",
        "oware:slam=forbidden | weights for oware",
        "kalah | weights for boqi"
      })
  void anAnalysisNamesItsEvaluation(String rules, String name) {
    assertEquals(name, evaluation(Rulesets.parse(rules)).toString());
  }

  private static Evaluation evaluation(Ruleset rules) {
    return AlphaBeta.create().analyse(Game.from(rules.start()), Budget.ofNodes(1)).evaluation();
  }
}
