package io.mancala.games;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Refusal;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.StepFrame;
import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.Transcript;
import io.mancala.referee.RulesetContract;
import io.mancala.referee.Ruling;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WorldGamesTest {
  static List<Ruleset> games() {
    return Stream.of(
            "congkak", "o-an-quan", "pallanguzhi", "ayoayo", "nam-nam", "ouri", "bohnenspiel")
        .map(Rulesets::parse)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyOptionKeepsTheContract(Ruleset game) {
    List<Ruleset> all = game.id().equals("ouri") ? List.of(game) : Samples.allOptions(game);
    all.forEach(rules -> assertDoesNotThrow(() -> RulesetContract.check(rules.start(), 6, 1)));
  }

  @Property(seed = "1", tries = 40)
  void aFirstRoundOfCongkakIsKalahWithRelays(
      @ForAll long seed, @ForAll boolean all, @ForAll boolean circuit) {
    String options = "end=" + (all ? "all" : "either") + ",circuit=" + (circuit ? "on" : "off");
    Game round = Samples.randomGame(Rulesets.parse("congkak:" + options).start(), seed, 1000);
    Game kalah = Samples.game("kalah:pits=7,seeds=7,relay=on," + options, round.toString());
    assertEquals(kalah.position().toString(), round.position().toString());
  }

  @Test
  void aMoveMayGoClockwise() {
    Game game = Samples.game("o-an-quan", "S3<");
    assertEquals("6,0,0,6,6:6/6,6,0,6,6:0/N/ends=1M,1M", game.position().toString());
    assertEquals("S3<", game.toString());
    assertEquals(game, GameRecord.parse(GameRecord.of(game).write()).game());
    assertEquals(Refusal.Reason.EMPTY_PIT, game.refusal(Move.clockwise(3)).orElseThrow().reason());
    assertFalse(Rulesets.kalah().start().isLegal(Move.clockwise(3)));
  }

  @Test
  void anEndlessRelayStopsAndPlayGoesOn() {
    Move move = Samples.position("ayoayo", "0,1,0,2,1,2:19/0,1,0,1,0,1:20/S").preview(6);
    assertEquals(1000, move.steps().stream().filter(step -> step.kind() == Step.Kind.LIFT).count());
    assertTrue(move.after().isToMove(Side.NORTH));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          congkak | 1,7,7,7,7,7,7:0/7,7,7,7,7,7,7:0/S/burnt=S1 | cannot hold 1 seed
          congkak | 0,0,0,0,0,0,0:0/7,7,7,7,7,7,7:0/N/burnt=S1,S2,S3,S4,S5,S6,S7 | every pit
          o-an-quan | 5,5,5,5,5:-3/5,5,5,5,5:2/S/ends=0M,0M | less than 0
          o-an-quan | 0,0,0,0,0:9/5,5,5,5,5:2/S/ends=0M,0M | reseeding
          o-an-quan | 5,5,5,5,5:0/5,5,5,5,5:0/S | both end squares
          bohnenspiel | 6,6,6,6,6,6:-1/6,6,6,6,6,6:1/S | not a number
          """)
  void aBoardThatCannotOccurIsRefused(String rules, String board, String cause) {
    Samples.assertRefused(NotationException.class, cause, () -> Samples.position(rules, board));
  }

  @ParameterizedTest
  @MethodSource("games")
  void marksDebtsAndEndSquaresSurviveEveryDrawing(Ruleset rules) {
    Position start = rules.start();
    for (int seed = 0; seed < 6; seed++) {
      Game game = Samples.randomGame(start, seed, 2000);
      for (Move move : game.moves()) {
        Position board = move.before();
        for (String drawn :
            List.of(
                Notation.TABLE.writePosition(board),
                board.diagram(),
                board.diagramWithoutCounts())) {
          assertEquals(board, Notation.TABLE.readPosition(rules, drawn, board.toMove()), drawn);
        }
      }
      start = game.nextRound().orElse(rules.start());
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSkippedPitIsNamed(Ruleset rules) {
    Move move = rules.start().preview(2);
    int[] asked = {0};
    List<StepFrame> frames =
        move.framesBy((step, held) -> asked[0]++ == 2 ? 0 : step.seeds(), false);
    int[] counts = frames.get(frames.size() - 1).counts();
    List<Cell> marked =
        rules.layout().cells().stream()
            .filter(cell -> cell.isNeutral() && counts[cell.index(rules)] >= 10)
            .toList();
    Position slipped =
        Setup.of(rules, counts).withMarks(marked).withToMove(Side.NORTH).toPosition();
    Ruling ruling =
        Ruling.on(
            Transcript.parse("[Rules \"%s\"] [Final \"%s\"] S2".formatted(rules.id(), slipped)));
    List<String> causes = ruling.mismatch().orElseThrow().causes(Wording.english());
    assertTrue(
        causes.stream().anyMatch(cause -> cause.startsWith("South's pit 4 was skipped")),
        causes::toString);
  }
}
