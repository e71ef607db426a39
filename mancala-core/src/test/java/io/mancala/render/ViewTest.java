package io.mancala.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.GsonBuilder;
import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Transcript;
import io.mancala.referee.Ruling;
import io.mancala.referee.Sentence;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ViewTest {
  private static final View VIEW = View.in(Wording.english());

  @Test
  void jacksonAndGsonWriteEveryViewAndLoseNothing() throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    Tutor tutor = Tutor.create().withBudget(Budget.ofNodes(100));
    List<Object> views = new ArrayList<>();
    for (Ruleset rules : Rulesets.presets()) {
      Game game = Samples.randomGame(rules.start(), 1, 400);
      Move last = game.lastMove().orElseThrow();
      views.addAll(
          List.of(
              VIEW.of(rules),
              VIEW.of(game),
              VIEW.of(last),
              VIEW.otherReadings(last),
              VIEW.of(game.refusal(99).orElseThrow()),
              VIEW.of(tutor.hint(Game.from(last.before())))));
      assertEquals(
          last.frames().size(),
          Sentence.explain(last).stream().mapToInt(each -> each.cells().size()).sum());
    }
    for (String record : List.of("S6 N1 S2 N3 S6", "[Final \"4,4,4,4,0,5:0/5,5,5,4,4,4:0/N\"] 5")) {
      views.add(VIEW.of(Ruling.on(Transcript.parse(record))));
    }
    for (Object view : views) {
      assertEquals(view, mapper.readValue(mapper.writeValueAsString(view), Object.class));
      assertEquals(
          view,
          mapper.readValue(new GsonBuilder().serializeNulls().create().toJson(view), Object.class));
    }
  }

  @Test
  void aResignedGameIsOverWithNoMoveOpen() {
    Map<String, Object> view = VIEW.of(GameRecord.parse("3").resignedBy(Side.SOUTH));
    assertEquals(
        List.of(true, List.of(), "north", "resignation", List.of("S3")),
        List.of("over", "legalPits", "winner", "termination", "played").stream()
            .map(view::get)
            .toList());
  }

  @Test
  void aCellIndexesTheCounts() {
    Position position = Position.parse(Rulesets.parse("kalah:pits=2"), "1,2:3/4,5:6/S");
    assertEquals(
        List.of(2, 3, 4, 6),
        List.of(
                Cell.pitOf(Side.SOUTH, 2),
                Cell.storeOf(Side.SOUTH),
                Cell.pitOf(Side.NORTH, 1),
                Cell.storeOf(Side.NORTH))
            .stream()
            .map(cell -> position.counts()[cell.index(position.rules())])
            .toList());
  }

  @Test
  void otherReadingsAreThoseThatChangeTheMove() {
    Move lone = Position.parse(Rulesets.kalah(), "1,0,4,4,4,4:8/4,4,4,4,0,4:3/S").preview(1);
    assertEquals(
        List.of(
            "kalah-standard",
            "kalah:capture=opposite",
            "kalah:capture=none",
            "kalah:again=capture",
            "kalah:circuit=on"),
        VIEW.otherReadings(lone).stream().map(each -> each.get("rules")).toList());
    assertEquals(
        "If capture=occupied, as Wikipedia plays it (kalah-standard), the stores would stand at"
            + " 8-3, with North to move.",
        VIEW.otherReadings(lone).get(0).get("text"));
  }
}
