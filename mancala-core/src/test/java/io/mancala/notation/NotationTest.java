package io.mancala.notation;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  private static final Position START = Rulesets.kalah().start();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          native    | S3 S6 N2 N1 | 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N
          array     | 2 5 8 7     | 4,4,0,5,5,0,2,5,5,5,5,4,4,0
          bins      | 3-6 9-8     | 4,4,0,5,5,0,2,5,5,5,5,4,4,0
          irving    | 25-10       | 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N
          openspiel | 3 6 9 8     | 0,4,4,0,5,5,0,2,5,5,5,5,4,4
          kgp       | 3 6 2 1     | <6,2,0,4,4,0,5,5,0,5,5,5,5,4,4>
          letters   | CF ba       | 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N
          """)
  void eachNotationReadsAndWritesItsExample(String name, String moves, String position) {
    Notation notation = Notation.parse(name);
    Game game = Samples.game("kalah", "S3 S6 N2 N1");
    assertEquals(moves, notation.writeMoves(game));
    assertEquals(game, notation.readMoves(START, moves));
    assertEquals(position, notation.writePosition(game.positionAt(2)));
    assertEquals(game.positionAt(2), notation.readPosition(game.rules(), position, Side.NORTH));
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames().filter(game -> game.rules().pits() <= 9);
  }

  @Property(seed = "1")
  void movesRoundTripInEveryNotation(@ForAll("games") Game game, @ForAll Notation notation) {
    if (List.of(Notation.PLAYOK, Notation.PLAYSTRATEGY).contains(notation)
        && game.moves().stream()
            .anyMatch(move -> move.landing().filter(Cell::isStore).isPresent())) {
      assertRefused(NotationException.class, "ends in a store", () -> notation.writeMoves(game));
    } else {
      assertEquals(game, notation.readMoves(game.positionAt(0), notation.writeMoves(game)));
    }
  }

  @Test
  void anUnsweptBoardWithNoMarkIsReadAsFinished() {
    assertEquals(
        "0,0,0,0,0,0:23/0,0,0,0,0,0:25/-",
        Notation.ARRAY
            .readPosition(START.rules(), "[0 0 0 0 0 0 23; 2 0 0 0 0 3 20]", Side.NORTH)
            .toString());
    assertRefused(
        NotationException.class,
        "has 13 pits and stores",
        () -> Notation.ARRAY.readPosition(START.rules(), "4,4,4,4,4,4,0,4,4,4,4,4,4", Side.SOUTH));
    assertRefused(
        NotationException.class,
        "board's size",
        () -> Notation.KGP.readPosition(START.rules(), "<2,0,0,1,1,1,1>", Side.SOUTH));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          native | 3 3 | move 2, "3" at line 2, column 3: South's pit 3 is empty
          native | S3 N6 | South's turn
          native | 3 0 | names no pit
          array | 6 | names no pit
          irving | 2-5 | South's turn
          irving | 01 | North's turn
          letters | Cf | South's turn
          letters | C+2 | captures 0 seeds
          """)
  void aMoveThatBreaksTheRulesIsNamed(String notation, String moves, String cause) {
    assertRefused(
        IllegalRecordException.class,
        cause,
        () -> Notation.parse(notation).readMoves(START, "\n" + moves));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              native | 3-6 | ambiguous
              native | 3.6 2 | or two pits
          native | 3. 6. 2. | looks like a move number
              native | 3 6 2. | looks like a move number
              native | 1 S3 2 S6 | pits or move numbers
              native | S3 S | names a side but no pit
              native | S3 X6 | line 1, column 4: "X6" is not a move
              native | 87(10) | looks like playok
              bins | 1-8 | misplaced
              irving | 25 1-0 | could be the result
          """)
  void whatIsAmbiguousIsNotGuessed(String notation, String moves, String cause) {
    assertRefused(
        NotationException.class, cause, () -> Notation.parse(notation).readMoves(START, moves));
  }

  @Test
  void playOkMarksAreChecked() {
    Position start = Rulesets.togyzkumalak().start();
    String moves = "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X";
    assertEquals(
        moves,
        Notation.PLAYOK.writeMoves(
            Notation.PLAYOK.readMoves(start, moves.replace("X", " x").replace("99(", "99 ("))));
    assertRefused(
        IllegalRecordException.class,
        "lands in North's pit 7",
        () -> Notation.PLAYOK.readMoves(start, "86(10)"));
    assertRefused(
        IllegalRecordException.class,
        "written 87(10)",
        () -> Notation.PLAYOK.readMoves(start, "87(12)"));
    assertEquals(
        Notation.PLAYOK.readMoves(start, moves),
        Notation.PLAYOK.readMoves(start, "87 87 22 99 23 12 68"));
    assertRefused(
        IllegalRecordException.class,
        "written 22",
        () -> Notation.PLAYOK.readMoves(start, moves.replace("22 ", "22X ")));
  }

  @Test
  void owareLettersMayNoteACapture() {
    Position start = Samples.position("oware", "2,0,1,0,0,1:10/1,0,3,0,2,0:15/S");
    assertEquals("S6 N3", Notation.LETTERS.readMoves(start, "1. F+2 c").toString());
  }
}
