package io.mancala.notation.reading;

import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.notation.dialects.Meaning;
import io.mancala.notation.dialects.Syntax;
import io.mancala.rules.Rulesets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/** All that was read of one game. Its moves are not yet checked against the rules. Immutable. */
public final class WrittenGame {
  public static final int MAX_MOVES = 100_000;
  public static final int MAX_LENGTH = 1 << 20;

  public final Header header;
  public final List<WrittenMove> moves;
  public final Comments comments;
  public final List<Message> notes;
  public final int line;

  /** The words of the moves, with a space or a line break between them. */
  private final String moveText;

  WrittenGame(
      Header header,
      List<WrittenMove> moves,
      String moveText,
      Comments comments,
      List<Message> notes,
      int line) {
    this.header = header;
    this.moves = moves;
    this.moveText = moveText;
    this.comments = comments;
    this.notes = notes;
    this.line = line;
  }

  /** Returns a game as if it had been read, given options that have its start. */
  public static WrittenGame of(Game game, Given options) {
    List<WrittenMove> moves = new ArrayList<>();
    for (Move move : game.moves()) {
      Meaning meaning = new Meaning(move.side(), Meaning.Turn.UNSTATED, move.pit(), "");
      moves.add(new WrittenMove(move.toString(), 1, 1, meaning));
    }
    return new WrittenGame(
        new Header(Map.of(), options, ""), moves, "", Comments.NONE, List.of(), 1);
  }

  /**
   * Returns the games that the moves are if they are read in a notation, as far as all are legal.
   */
  public List<Game> readings(Syntax syntax) {
    Ruleset rules = header.start.rules();
    List<Position> starts = new ArrayList<>(List.of(header.start));
    if (!header.namesRules && header.start.equals(rules.start())) {
      Stream<Ruleset> others =
          syntax.equals(header.notation)
              ? Rulesets.presets().stream().filter(game -> isOtherGameOnBoardOf(game, rules))
              : syntax.dialect.games().stream().filter(game -> !syntax.isFor(rules));
      others.forEach(game -> starts.add(game.start()));
    }
    List<Game> games = new ArrayList<>();
    for (Position start : starts) {
      if (syntax.isFor(start.rules()) && start.rules().pits() <= syntax.dialect.mostPits()) {
        MoveLexer lexer = reread(syntax, start.rules());
        Game game = WrittenMove.play(Game.from(start), syntax.dialect, lexer.moves);
        if (lexer.fault == null && game.moveCount() == lexer.moves.size()) {
          games.add(game);
        }
      }
    }
    return games;
  }

  private static boolean isOtherGameOnBoardOf(Ruleset game, Ruleset rules) {
    return !Rulesets.usual(game).equals(Rulesets.usual(rules))
        && Arrays.equals(game.start().counts(), rules.start().counts());
  }

  private MoveLexer reread(Syntax syntax, Ruleset rules) {
    MoveLexer lexer = new MoveLexer(syntax, rules, List.of());
    String[] lines = moveText.split("\n", -1);
    for (int at = 0; at < lines.length && lexer.fault == null; at++) {
      for (StringTokenizer words = new StringTokenizer(lines[at], " ");
          words.hasMoreTokens() && lexer.fault == null; ) {
        lexer.accept(words.nextToken(), at + 1, 1);
      }
    }
    return lexer;
  }
}
