package io.mancala.notation;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.notation.dialects.Tags;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntFunction;

/** Writes a record as a file in another notation. */
final class Export {
  private Export() {}

  static String write(Notation notation, GameRecord record) {
    Game game = record.game();
    Map<String, String> theirs =
        notation.syntax.dialect.tags(
            game, record.tags(), record.result, record.termination().map(how -> how.word));
    Map<String, String> tags = theirs != null ? theirs : record.allTags();
    if (theirs == null) {
      tags.put(Tags.NOTATION, notation.toString());
    }
    IntFunction<String> braced =
        played ->
            record.comments(played).isEmpty()
                ? ""
                : " {" + comment(record, played, theirs == null) + "}";
    String moves = notation.syntax.writeMoves(game, true, braced);
    // Aualé takes no comment before the first move.
    if (!record.comments(0).isEmpty()) {
      tags.merge("Comment", comment(record, 0, false), (old, more) -> old + " " + more);
    }
    String body = (moves.isEmpty() ? "" : moves + " ") + tags.get(Tags.RESULT);
    String text = Tags.write(tags) + "\n" + body + "\n";
    if (theirs != null) {
      Game read = Transcript.parse(text).replay().game();
      if (read.moveCount() != game.moveCount()
          || !Arrays.equals(read.position().counts(), game.position().counts())) {
        throw new NotationException(
            String.format(
                "a file in %s notation is played as %s, under which this game of %s goes otherwise",
                notation, read.rules().id(), game.rules().id()));
      }
    }
    return text;
  }

  /** Other programs have no escapes in a comment, and keep one for a move. */
  private static String comment(GameRecord record, int played, boolean escaped) {
    String text = String.join(" ", record.comments(played));
    return escaped
        ? Tags.escape(text, '}')
        : text.replace('{', '(')
            .replace('}', ')')
            .replaceAll("\\p{Cc}", " ")
            .replaceFirst("\\\\$", "\\\\ ");
  }
}
