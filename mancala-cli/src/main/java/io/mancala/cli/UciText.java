package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Refusal;
import io.mancala.Side;
import io.mancala.notation.Notation;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves and positions as UCI has them: the {@code letters} notation, joined without spaces. */
final class UciText {
  /** The move of an engine that has none. */
  static final String NO_MOVE = "0000";

  private static final Pattern MOVE = Pattern.compile("swap|([A-Pa-p])(<)?");
  private static final Pattern POSITION =
      Pattern.compile("(?:startpos|fen (.+?))(?: moves(?: (.*))?)?");

  private UciText() {}

  /** Writes as much of a line of play as is legal in a game. */
  static String line(Game game, List<Integer> pits) {
    Game line = Game.from(game.position());
    for (int pit : pits) {
      if (!line.isLegal(pit)) {
        break;
      }
      line = line.play(pit);
    }
    return moves(line);
  }

  /** Writes what follows the word {@code position}. */
  static String position(Game game) {
    Position start = game.positionAt(0);
    Notation form =
        Rulesets.usual(game.rules()).equals(Rulesets.oware()) ? Notation.OGN : Notation.NATIVE;
    return (start.equals(game.rules().start()) ? "startpos" : "fen " + form.writePosition(start))
        + (game.moveCount() == 0 ? "" : " moves " + moves(game));
  }

  private static String moves(Game game) {
    return Notation.LETTERS.writeMoves(game).replace(" ", "");
  }

  /** Reads what follows the word {@code position}, given the position that {@code startpos} is. */
  static Game readPosition(Position usual, String text) {
    Matcher parts = POSITION.matcher(text);
    if (!parts.matches()) {
      throw new MancalaException("expected position startpos|fen POSITION [moves MOVES]");
    }
    String moves = Objects.toString(parts.group(2), "").replace(" ", "");
    Position start = usual;
    if (parts.group(1) != null) {
      start = Notation.OGN.readPosition(usual.rules(), parts.group(1));
    } else if (moves.matches("[a-p].*")) {
      // Aualé says startpos of the usual board even when North moves first.
      start = usual.withToMove(Side.NORTH);
    }
    Game game = Game.from(start);
    Matcher move = MOVE.matcher(moves);
    for (int at = 0; at < moves.length(); ) {
      int end = move.region(at, moves.length()).lookingAt() ? move.end() : at + 1;
      game = game.play(readMove(game, moves.substring(at, end)));
      at = end;
    }
    return game;
  }

  /** Reads one move, and throws {@link MancalaException} unless it is legal in a game. */
  static int readMove(Game game, String word) {
    Matcher move = MOVE.matcher(word);
    String place = "move " + (game.moveCount() + 1) + ", \"" + word + "\": ";
    if (!move.matches()) {
      throw new MancalaException("unreadable " + place + "a move is a letter, such as C or c");
    }
    int pit = Move.SWAP;
    Optional<Refusal> refusal = game.refusal(pit);
    if (move.group(1) != null) {
      char letter = word.charAt(0);
      int number = Character.toLowerCase(letter) - 'a' + 1;
      pit = move.group(2) == null ? number : Move.clockwise(number);
      refusal = game.refusal(Character.isUpperCase(letter) ? Side.SOUTH : Side.NORTH, pit);
    }
    if (refusal.isPresent()) {
      throw new MancalaException("illegal " + place + refusal.get());
    }
    return pit;
  }
}
