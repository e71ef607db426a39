package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Step;
import io.mancala.notation.Notation;
import io.mancala.notation.Transcript;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Notes on what else a game that is not upheld could have been meant as. */
final class OtherReadings {
  /** Fewer moves than this may be legal in another game by chance. */
  private static final int TELLING_MOVES = 12;

  private OtherReadings() {}

  /** Names the other games in which it would be upheld as it is written. */
  static List<Message> games(Transcript written, Claims claims, Predicate<Game> upholds) {
    boolean isExact = claims.board != null || claims.result.isScore();
    String key = written.replay().fault().isPresent() ? "note.game" : "note.game.claim";
    return written.readings(written.notation()).stream()
        .filter(
            game ->
                !game.rules().equals(written.rules()) && game.moveCount() > 0 && upholds.test(game))
        .filter(game -> isExact || game.isOver() || game.moveCount() >= TELLING_MOVES)
        .map(game -> Message.of(key, "rules", game.rules().id()))
        .collect(Collectors.toList());
  }

  /** Names the other notations in which it would be upheld, by their rules. */
  static List<Message> notations(Transcript written, Predicate<Game> upholds) {
    Game asRead = written.replay().game();
    Map<Ruleset, List<Message>> names = new LinkedHashMap<>();
    for (Notation other : Notation.values()) {
      for (Game game : other == written.notation() ? List.<Game>of() : written.readings(other)) {
        if (game.moveCount() > 0 && !game.equals(asRead) && upholds.test(game)) {
          names
              .computeIfAbsent(game.rules(), rules -> new ArrayList<>())
              .add(wording -> other.toString());
        }
      }
    }
    List<Message> notes = new ArrayList<>();
    for (Map.Entry<Ruleset, List<Message>> fit : names.entrySet()) {
      String key = fit.getKey().equals(written.rules()) ? "note.notation" : "note.notation.rules";
      Message all = Message.joined("note.notation.or", fit.getValue());
      notes.add(Message.of(key, "rules", fit.getKey().id(), "names", all));
    }
    return notes;
  }

  /** Points to the first lone seed that is banked, if it stays under one of some variants. */
  static Optional<Message> loneSeed(Game game, List<Variant> variants) {
    List<Move> moves = variants.isEmpty() ? List.of() : game.moves();
    for (int played = 0; played < moves.size(); played++) {
      Move move = moves.get(played);
      List<Step> steps = move.steps();
      if (IntStream.range(0, steps.size())
          .anyMatch(at -> Explainer.isLoneSeed(game.rules(), steps, at))) {
        Cell pit = move.landing().get();
        Message note =
            Message.of("note.lone-seed", "n", played + 1, "side", move.side(), "cell", pit);
        return Optional.of(note)
            .filter(told -> variants.stream().anyMatch(variant -> variant.forbidsCapture(move)));
      }
    }
    return Optional.empty();
  }
}
