package io.mancala.referee;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.notation.Transcript;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the settings of a game's options under which it is legal and passes a test. It walks the
 * moves once with the options left open, and splits only where a move depends on one; a branch ends
 * at its first illegal move. So an option that a game never meets costs nothing.
 */
final class Candidates {
  /**
   * An option that has been met, the choices left to try, and the game before the move that met it.
   */
  private static final class Split {
    final GameOption option;
    final Deque<String> untried;
    final @Nullable Game before;

    Split(GameOption option, List<String> untried, @Nullable Game before) {
      this.option = option;
      this.untried = new ArrayDeque<>(untried);
      this.before = before;
    }
  }

  private final Ruleset base;
  private final Deque<Split> splits = new ArrayDeque<>();

  /** The choice that each option met so far has on this branch. */
  private final Map<GameOption, String> chosen = new HashMap<>();

  /** Null until the start has been set up. */
  private @Nullable Game game;

  private Candidates(Ruleset base) {
    this.base = base;
  }

  /** Returns the options that a game can show. */
  static List<GameOption> options(Ruleset rules) {
    return Rulesets.options(rules).stream()
        .filter(GameOption::changesPlay)
        .collect(Collectors.toList());
  }

  /** Returns the choices that are tried for an option: the common ones, and the rules' own. */
  static List<String> choices(GameOption option, Ruleset rules) {
    Set<String> choices = new LinkedHashSet<>(option.commonChoices());
    choices.add(option.get(rules));
    return List.copyOf(choices);
  }

  /** Returns the choices of each branch that fits. An option that it lacks may have any value. */
  static List<Map<GameOption, String>> fitting(Transcript written, Predicate<Game> test) {
    List<Map<GameOption, String>> fits = new ArrayList<>();
    Candidates walk = new Candidates(written.rules());
    Ruleset open = Rulesets.asking(walk.base, walk::choose);
    do {
      if (walk.playsOn(written, open) && test.test(Objects.requireNonNull(walk.game))) {
        fits.add(Map.copyOf(walk.chosen));
      }
    } while (walk.nextBranch());
    return fits;
  }

  private boolean playsOn(Transcript written, Ruleset open) {
    if (game == null) {
      try {
        game = Game.from(written.start(open));
      } catch (NotationException noSuchStart) {
        return false;
      }
    }
    while (game != null && game.moveCount() < written.moveCount()) {
      game = written.playNext(game).orElse(null);
    }
    return game != null;
  }

  private String choose(GameOption option) {
    if (!chosen.containsKey(option)) {
      splits.push(new Split(option, choices(option, base), game));
      chosen.put(option, splits.element().untried.element());
    }
    return Objects.requireNonNull(chosen.get(option));
  }

  private boolean nextBranch() {
    while (!splits.isEmpty() && splits.element().untried.size() == 1) {
      chosen.remove(splits.pop().option);
    }
    Split split = splits.peek();
    if (split != null) {
      split.untried.pop();
      chosen.put(split.option, split.untried.element());
      game = split.before;
    }
    return split != null;
  }
}
