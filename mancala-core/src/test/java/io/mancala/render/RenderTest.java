package io.mancala.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import io.mancala.tutor.Review;
import io.mancala.tutor.Tutor;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class RenderTest {
  private static Element parse(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)))
        .getDocumentElement();
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames().filter(game -> game.moveCount() > 0);
  }

  @Property(seed = "1", tries = 50)
  void anyMoveIsWellFormedSvg(@ForAll("games") Game game) throws Exception {
    assertEquals("img", parse(Svg.of(game.moves().get(game.moveCount() / 2))).getAttribute("role"));
  }

  @Test
  void aPageNamesAResultOffTheBoard() {
    GameRecord record = GameRecord.of(Samples.game("kalah", "3"));
    assertTrue(GamePage.of(record).contains("1 move. Not played to the end."));
    assertTrue(GamePage.of(record.resignedBy(Side.SOUTH)).contains("North wins by resignation"));
  }

  @Test
  void aMoveHasItsPathItsCaptureAndATextAlternative() throws Exception {
    Move move = Samples.position("kalah:pits=3", "1,0,2:0/1,4,0:0/S").preview(1);
    Element svg = parse(Svg.of(move));
    assertEquals(
        "Mancala board after S1, which lands in South's pit 2 and captures 5. South's pits: 0, 0,"
            + " 2; store: 5. North's pits: 1, 0, 0; store: 0. North to move.",
        svg.getAttribute("aria-label"));
    assertEquals(1, svg.getElementsByTagName("polyline").getLength());
    assertTrue(svg.getTextContent().contains("−4"));
  }

  @Test
  void aPictureWithoutCountsStillDrawsEverySeed() {
    Move move = Rulesets.kalah().start().preview(3);
    String number = "(?s).*>−?\\d+</text>.*";
    assertTrue(Svg.of(move.after()).matches(number));
    assertFalse(Svg.withoutCounts(move.after()).matches(number));
    assertFalse(Svg.withoutCounts(move).matches(number));
    assertEquals(48, dots(Svg.withoutCounts(move.after())));
    // The path of a move adds a bead beside each of the four cells sown.
    assertEquals(48 + 4, dots(Svg.withoutCounts(move)));
  }

  /** Counts the lines of no length. */
  private static int dots(String svg) {
    return svg.split("h0", -1).length - 1;
  }

  @Test
  void aPageDrawsItsBoardOnceHoweverLongTheGame() {
    Game game = Samples.randomGame(Rulesets.parse("kalah:pits=16,seeds=999").start(), 1, 300);
    String page = GamePage.of(GameRecord.of(game));
    assertEquals(2, page.split("role='img'", -1).length);
    assertTrue(page.length() < 500_000 + 4000 * game.moveCount(), page.length() + " characters");
  }

  @Test
  void namesAndCommentsStayText() {
    String attack = "</title></script><script>x()</script><img src='a' onerror=\"x()\">{}&amp;";
    GameRecord record =
        GameRecord.of(Samples.game("kalah", "3")).withTag("South", attack).withComment(1, attack);
    String page = GamePage.of(record);
    assertEquals(2, page.split("<script", -1).length);
    assertFalse(page.contains("<img") || page.contains("&amp;"));
    assertEquals(5, page.split("&#60;img src=&#39;a&#39;", -1).length);
  }

  @Test
  void aReviewPageIsSelfContainedWithAStepForEachMoveAndAChart() {
    Game game = Samples.game("kalah:seeds=1", "6 5 6 5 4 4 3");
    Review review = Tutor.create().review(game);
    String page = GamePage.of(GameRecord.of(game), review);
    assertEquals(9, page.split("<section", -1).length);
    assertTrue(page.contains("id='chart'") && page.contains("S6 is a best move"));
    assertFalse(
        page.replace("xmlns='http://www.w3.org/2000/svg'", "")
            .matches("(?s).*(http|src=|url\\().*"));
    assertThrows(
        IllegalArgumentException.class, () -> GamePage.of(GameRecord.of(game.undo()), review));
  }

  @Test
  void aPageLeadsWithItsRulingAndMarksAFalseClaim() {
    String illegal = GamePage.ruled(Transcript.parse("3 3"), Wording.english());
    assertTrue(illegal.contains("</h1><p id='ruling' class='cost'>Illegal move 2"), illegal);
    assertFalse(illegal.contains("Not played to the end"));
    assertTrue(
        GamePage.ruled(Transcript.parse("3 6 30-18"), Wording.english()).contains("<s>30-18</s>"));
  }
}
