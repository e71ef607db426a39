package io.mancala.notation.reading;

import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.notation.dialects.Dialect;
import io.mancala.notation.dialects.Meaning;
import io.mancala.notation.dialects.Separator;
import io.mancala.notation.dialects.Syntax;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the words of one game's move text into {@link WrittenMove}s. */
final class MoveLexer {
  private static final Pattern MOVE_NUMBER =
      Pattern.compile("(\\d{1,6}+)(?:\\.++|\\)|:(?!\\d))|\\.++");
  private static final Pattern SWAP = Pattern.compile("(?i)([sn])?swap");
  private static final Pattern SIDE =
      Pattern.compile("(?i)(?:(south|white|s)|north|black|n)(?:['’]s)?(?::|$)");
  private static final Pattern PIT_WORD =
      Pattern.compile("(?i)(?:pit|hole|house|pocket)(?::|(?![a-z]))");
  private static final Pattern ANNOTATION = Pattern.compile("[!?‼⁇⁈⁉]++|\\$\\d{1,3}+|\\.$");

  final List<WrittenMove> moves = new ArrayList<>();
  final Numbering numbering = new Numbering();

  /** The first thing that could not be read. Nothing after it is. */
  @Nullable NotationException fault;

  private final Syntax notation;
  private final List<Syntax> others;
  private final Dialect dialect;
  private final Ruleset rules;
  private final boolean goesBothWays;
  private Separator separator = Separator.SPACE;

  /** The side named before the moves of this line, if any. */
  private @Nullable Side label;

  /** A word that a move must follow, and the fault if none does. */
  private @Nullable NotationException wantsMove;

  private int bareRounds;
  private String typed = "";
  private int line;
  private int column;

  MoveLexer(Syntax notation, Ruleset rules, List<Syntax> others) {
    this.others = others;
    this.notation = notation;
    this.dialect = notation.dialect;
    this.rules = rules;
    goesBothWays = rules.traits().has(Trait.BOTH_WAYS);
  }

  /** Returns the result that a word states, or null if it is not one. */
  @Nullable Result result(String written, Result tagged) {
    String word = UserText.fold(written);
    Result result = word.length() <= 11 ? Result.parse(word).orElse(null) : null;
    if (result == null || !result.isKnown() || result.equals(Result.DRAW)) {
      return result;
    }
    try {
      // Leading zeros are no part of a result, in a notation whose moves can be 0.
      boolean exact = word.equals(result.toString());
      boolean afterMove = exact && !moves.isEmpty() && separator != Separator.DASH;
      return dialect.isResult(result, rules, exact && result.equals(tagged), afterMove)
          ? result
          : null;
    } catch (NotationException e) {
      throw about(written, e.code(), e.reason());
    }
  }

  /** Returns whether a word, such as PlayOK's {@code (10)}, tells the effect of the last move. */
  boolean isEffect(String word) {
    Pattern effect = dialect.effect();
    return effect != null
        && !moves.isEmpty()
        && effect.matcher(word).matches()
        && dialect.move().matcher(UserText.fold(last().text) + word).matches();
  }

  /** Reads one word as it was typed. It may hold a move number and several moves. */
  void accept(String written, int atLine, int atColumn) {
    String word = UserText.fold(written);
    label = atLine == line || wantsMove != null ? label : null;
    typed = written;
    line = atLine;
    column = atColumn;
    if (isEffect(word)) {
      WrittenMove move = moves.remove(moves.size() - 1);
      moves.add(
          new WrittenMove(move.text + written, move.line, move.column, move.meaning.with(word)));
      return;
    }
    separator = separator == Separator.DASH ? separator : Separator.SPACE;
    int at = skipLabels(word, skipMoveNumber(word));
    while (at < word.length() && fault == null) {
      Matcher annotation = ANNOTATION.matcher(word).region(at, word.length());
      if (word.charAt(at) == '-' && separator != Separator.DASH && !moves.isEmpty()) {
        separator = Separator.DASH;
        at++;
      } else if (annotation.lookingAt() && annotates(annotation.group(), at)) {
        at = annotation.end();
      } else {
        at = readMove(word, at);
      }
    }
  }

  /**
   * On its own, {@code ??} is a blunder, but one question mark or three may stand for a move that
   * is not known.
   */
  private boolean annotates(String mark, int at) {
    return !moves.isEmpty() && wantsMove == null && (at > 0 || !mark.matches("\\?|\\?{3,}"));
  }

  /** Checks what can only be judged once all the words are in. */
  void finish(boolean hasResult) {
    if (wantsMove != null) {
      throw wantsMove;
    }
    numbering.finish(moves, hasResult);
  }

  /** Returns whether some words, none of them a result, are all moves on this board. */
  boolean areMoves(List<String> words) {
    MoveLexer trial = new MoveLexer(notation, rules, List.of());
    words.forEach(word -> trial.accept(word, 1, 1));
    return trial.fault == null
        && !trial.moves.isEmpty()
        && trial.moves.stream()
            .allMatch(
                move ->
                    move.meaning.pit >= 0 && (move.meaning.pit <= rules.pits() || goesBothWays));
  }

  boolean isNotation(String name) {
    return others.stream().anyMatch(other -> other.toString().equals(name));
  }

  private WrittenMove last() {
    return moves.get(moves.size() - 1);
  }

  private int skipMoveNumber(String word) {
    // No move that names its landing is one digit, so such a sheet may number its rounds with no
    // dot.
    if (dialect.namesLanding()
        && moves.size() == 2 * bareRounds
        && UserText.number(word) == bareRounds + 1) {
      bareRounds++;
      return word.length();
    }
    Matcher number = MOVE_NUMBER.matcher(word);
    if (!number.lookingAt()) {
      return 0;
    }
    if (number.group(1) != null) {
      boolean glued = number.end() < word.length() && Character.isDigit(word.charAt(number.end()));
      String text = glued ? typed : typed.substring(0, number.end());
      Meaning value = Meaning.numbered(null, number.group(1));
      fail(numbering.add(new WrittenMove(text, line, column, value), glued, moves.size()));
    }
    return number.end();
  }

  /** Skips {@code South:} and {@code pit}, where they cannot be moves. */
  private int skipLabels(String word, int from) {
    int at = from;
    Matcher side = SIDE.matcher(word).region(at, word.length());
    if (side.lookingAt()
        && (side.end() - at > 1 || !dialect.move().matcher(side.group()).matches())) {
      fail(wantsMove);
      label = side.group(1) != null ? Side.SOUTH : Side.NORTH;
      wantsMove = notAMove("names a side but no pit");
      at = side.end();
    }
    Matcher pit = PIT_WORD.matcher(word).region(at, word.length());
    if (pit.lookingAt()) {
      wantsMove = notAMove("has no number after it");
      at = pit.end();
    }
    return at;
  }

  private int readMove(String word, int at) {
    Matcher match = SWAP.matcher(word).region(at, word.length());
    Meaning meaning;
    if (match.lookingAt()) {
      Side side = match.group(1) == null ? null : Side.parse(match.group(1));
      meaning = new Meaning(side, Meaning.Turn.UNSTATED, Move.SWAP, "");
    } else if (match.usePattern(dialect.move()).region(at, word.length()).lookingAt()) {
      meaning = dialect.read(match, rules, separator);
      NotationException misjoined =
          dialect.misjoined(meaning, separator, moves.isEmpty() ? null : last().meaning);
      fail(misjoined == null ? null : about(typed, misjoined.code(), misjoined.reason()));
    } else {
      fail(notAMove("is not a move in " + notation + " notation" + advice(word)));
      return at;
    }
    int end = match.end();
    if (goesBothWays) {
      // A large number must not pass for the code of a clockwise move.
      meaning = meaning.pit >= Ruleset.MAX_PITS ? meaning.from(Meaning.NO_PIT) : meaning;
      meaning =
          word.startsWith("<", end) && meaning.pit > 0
              ? meaning.from(Move.clockwise(meaning.pit))
              : meaning;
      end += word.startsWith("<", end) || word.startsWith(">", end) ? 1 : 0;
    } else if (word.startsWith("<", end)) {
      fail(notAMove("has a direction, but a move of " + rules.id() + " has none"));
    }
    if (moves.size() == WrittenGame.MAX_MOVES) {
      throw new LimitExceededException(
          "line " + line + ": a game is limited to " + WrittenGame.MAX_MOVES + " moves");
    }
    if (label != null && meaning.side != null && meaning.side != label && wantsMove != null) {
      fail(
          about(
              typed,
              NotationException.Code.CONTRADICTION,
              "is not a move of " + label + ", who is named before it"));
    }
    label = meaning.side == null || meaning.side == label ? label : null;
    meaning = label == null ? meaning : meaning.by(label);
    moves.add(new WrittenMove(typed.substring(at, end), line, column + at, meaning));
    separator = Separator.NOTHING;
    wantsMove = null;
    return end;
  }

  private void fail(@Nullable NotationException cause) {
    fault = fault == null ? cause : fault;
  }

  /** Names the notation in which a word is one move with its effect, if there is one. */
  private String advice(String word) {
    for (Syntax other : others) {
      if ((word.length() > 2 || moves.isEmpty())
          && UserText.number(word) < 0
          && !other.equals(notation)
          && other.dialect.move().matcher(word).matches()) {
        return "; it looks like "
            + other
            + (other.games().isEmpty() ? "" : ", which is for " + other.games());
      }
    }
    return notation.equals(Syntax.NATIVE) ? "; write S3, N3 or 3, and put remarks in {braces}" : "";
  }

  /** Returns the error for a text that could be read in two ways. */
  static NotationException ambiguous(String typed, String complaint) {
    return about(typed, NotationException.Code.AMBIGUOUS, complaint);
  }

  private NotationException notAMove(String complaint) {
    return about(typed, NotationException.Code.NOT_A_MOVE, complaint).at(line, column);
  }

  private static NotationException about(
      String typed, NotationException.Code code, String complaint) {
    return new NotationException(code, UserText.quote(typed) + " " + complaint);
  }
}
