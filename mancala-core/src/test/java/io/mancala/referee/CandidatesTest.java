package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import io.mancala.rules.GameOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CandidatesTest {
  @Provide
  Arbitrary<Game> games() {
    return Generators.games(
        Generators.houseRules().map(rules -> rules.withPits(2 + rules.pits() % 3)));
  }

  @Property(seed = "1", tries = 25)
  void oneWalkFindsTheRulesThatReplayingEachWould(@ForAll("games") Game game) {
    Transcript written = Transcript.parse(GameRecord.of(game).write());
    Claims claims = new Claims(written);
    Set<Ruleset> fitting = new HashSet<>();
    for (Ruleset rules : Samples.allOptions(game.rules())) {
      if (written.start().toSetup().withRules(rules).position().isPresent()) {
        Replay replay = written.replay(rules);
        if (replay.fault().isEmpty() && claims.hold(replay.game())) {
          fitting.add(rules);
        }
      }
    }
    List<Ruleset> found = Identification.of(written).rulesets();
    assertEquals(fitting, Set.copyOf(found));
    assertEquals(fitting.size(), found.size());
    assertEquals(game.rules(), found.get(0));
  }

  @Test
  void anOptionThatAGameNeverMeetsDoesNotSplitTheWalk() {
    Transcript quiet = Transcript.parse("[Start \"1,0,3,0,0,0:20/0,4,0,0,0,0:20/S\"] S3");
    assertEquals(
        Set.of("capture", "again", "majority", "pie", "circuit"),
        Candidates.fitting(quiet, game -> true).stream()
            .flatMap(branch -> branch.keySet().stream())
            .map(GameOption::id)
            .collect(Collectors.toSet()));
  }
}
