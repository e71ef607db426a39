package io.mancala.notation.reading;

import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Text that is not read as moves, with the tests of what else it looks like. {@link Doubts} asks
 * them.
 */
public final class FreeText {
  /** Where it was found. */
  enum Kind {
    TITLE,
    BRACES,
    LINE_COMMENT,
    VARIATION,
    AFTER_SEMICOLON,
    TAG
  }

  private static final List<String> NUMBERS =
      List.of("three", "four", "five", "six", "seven", "eight", "nine");

  // TeaVM recurses at each letter of a run that is not possessive, and for ever in nested counts.
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\d]++");
  private static final Pattern DATE_OR_TIME =
      Pattern.compile(
          "\\b(?:\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d\\d(?:\\d\\d)?|\\d\\d?:\\d\\d(?::\\d\\d)?)\\b(?![-/,:]\\d)");
  private static final Pattern BOARD =
      Pattern.compile(
          "(?i)"
              + String.join("", Collections.nCopies(7, "\\d{1,5}s?[^\\p{L}\\d]{1,4}"))
              + "\\d|\\d:\\d+/\\d");

  /** A name and a value. Whether they are a setting depends on what they say. */
  private static final Pattern PAIR =
      Pattern.compile("(?i)(?<![a-z])(to ?move|set ?up|[a-z]++) *+[:=] *+(?=(\\S[^;]*+))");

  /** Names that surely head a setting, even if its value cannot be read. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)rules?|ruleset|variant|start(s|ing)?|position|set"
              + " ?up|fen|notation|result|winner|score|first|to ?move|turn|stones|moves?");

  private static final Pattern ONE_WORD = Pattern.compile("\\w++ *+(?:$|\\W|\\w++ *+[:=]|\\d)");
  private static final Pattern SIDE = Pattern.compile("(?i)s|n|south|north|white|black");
  private static final Pattern SIZE =
      Pattern.compile(
          "(?i)\\b(\\d{1,3}|"
              + String.join("|", NUMBERS)
              + ")[- ]?(?:(pit|hole)|seed|stone|marble|bean|pebble|counter|shell)s?\\b");
  private static final Pattern SCORE = Pattern.compile("\\b(\\d{1,5}) ?(?:-|:|to) ?(\\d{1,5})\\b");
  private static final Pattern DECIDED =
      Pattern.compile(
          "(?i)\\b(?:(south|white)|north|black) (?:(won|wins)(?!['"
              + " ]t\\b)|resign(?:s|ed)|lost|loses|ran out of time|forfeit(?:s|ed))\\b");

  private static final Pattern NORTH_FIRST =
      Pattern.compile("(?i)\\bnorth (?:\\w+ )?(?:first|start|beg[ia]n|to (?:move|play))");
  private static final Pattern COUNTED =
      Pattern.compile(
          "(?i)round|game|board|table|match|set|no|week|day|part|level|lesson|class|group|division|player");

  final Kind kind;
  final int line;
  final String typed;

  /** The words of move text that came before it, results apart. */
  int wordsBefore;

  private final String text;

  /** Takes text that stands on a line, or on line 0 if its place does not matter. */
  public FreeText(int line, String typed) {
    this(Kind.TAG, line, typed);
  }

  FreeText(Kind kind, int line, String typed) {
    this.kind = kind;
    this.line = line;
    this.typed = typed;
    text = UserText.fold(typed.substring(0, Math.min(typed.length(), Source.MAX_LOOK_AHEAD)));
  }

  /** Returns whether it opens with a setting, and does not just have one in a sentence. */
  boolean startsWithSetting(MoveLexer lexer) {
    Matcher pair = PAIR.matcher(text);
    return pair.find()
        && pair.start() <= 1
        && (HEADING.matcher(pair.group(1)).matches() || isSetting(pair, lexer));
  }

  /** Returns whether it says that a side won or lost, against a result. */
  public boolean deniesWinner(Result result) {
    Matcher said = DECIDED.matcher(text);
    return result.isKnown()
        && said.find()
        && !result.implies(
            (said.group(1) == null) == (said.group(2) == null)
                ? Result.SOUTH_WINS
                : Result.NORTH_WINS);
  }

  /**
   * Returns whether it gives a winner or a score, either way round, that a finished game has not.
   */
  boolean deniesEnd(Position end) {
    int south = end.store(Side.SOUTH);
    int north = end.store(Side.NORTH);
    for (Matcher score = SCORE.matcher(withoutDates()); score.find(); ) {
      int first = UserText.number(score.group(1));
      if (first + UserText.number(score.group(2)) == south + north
          && first != south
          && first != north) {
        return true;
      }
    }
    return deniesWinner(Result.by(south - north));
  }

  /** Returns whether it could {@link #deniesEnd deny} some ending. */
  boolean tellsEnd() {
    return DECIDED.matcher(text).find() || SCORE.matcher(withoutDates()).find();
  }

  /** Returns the words between separators, less any comment in braces. */
  List<String> words() {
    List<String> words =
        new ArrayList<>(
            Arrays.asList(text.replaceAll("\\{[^{}]*+\\}?", " ").split("[ ,;\"|]+", -1)));
    words.removeIf(String::isEmpty);
    return words;
  }

  boolean isMoves(MoveLexer lexer) {
    return lexer.areMoves(words());
  }

  boolean startsWithMove(MoveLexer lexer) {
    List<String> words = words();
    return !words.isEmpty() && lexer.areMoves(words.subList(0, 1));
  }

  boolean holdsPosition() {
    return BOARD.matcher(withoutDates()).find();
  }

  /** Returns whether it has a setting that could be carried out, such as {@code Rules: boqi}. */
  boolean holdsSetting(MoveLexer lexer) {
    return hasPair(pair -> isSetting(pair, lexer));
  }

  /** Returns whether it has the heading of a setting, whatever follows that. */
  boolean looksLikeSetting() {
    return hasPair(pair -> HEADING.matcher(pair.group(1)).matches() || options(pair).count() > 0);
  }

  private boolean hasPair(Predicate<Matcher> test) {
    Matcher pair = PAIR.matcher(text);
    boolean found = false;
    while (!found && pair.find()) {
      found = test.test(pair);
    }
    return found;
  }

  private static boolean isSetting(Matcher pair, MoveLexer lexer) {
    FreeText value = new FreeText(0, pair.group(2));
    String word = pair.group(2).split("[ ,:]", 2)[0].toLowerCase(Locale.ROOT);
    if (HEADING.matcher(pair.group(1)).matches()) {
      return !Rulesets.namedIn(word).isEmpty()
          || lexer.isNotation(word)
          || SIDE.matcher(word).matches()
          || Result.parse(word).isPresent()
          || value.startsWithMove(lexer)
          || value.holdsPosition();
    }
    return options(pair).anyMatch(option -> option.choices().contains(word));
  }

  /** Returns the options that a pair names, if its value is one word. */
  private static Stream<GameOption> options(Matcher pair) {
    return Rulesets.presets().stream()
        .flatMap(preset -> Rulesets.options(preset).stream())
        .filter(option -> option.id().equalsIgnoreCase(pair.group(1)))
        .filter(option -> ONE_WORD.matcher(pair.group(2)).lookingAt());
  }

  /** Returns whether it mentions a game, a size or a first player other than a game's own. */
  boolean disagreesWith(Position start) {
    Ruleset rules = start.rules();
    for (Matcher size = SIZE.matcher(text); size.find(); ) {
      int word = NUMBERS.indexOf(size.group(1).toLowerCase(Locale.ROOT));
      int number = word >= 0 ? 3 + word : UserText.number(size.group(1));
      int each = size.group(2) != null ? rules.layout().ownPits() : rules.seeds();
      if (number != each
          && number != 2 * rules.layout().ownPits() * (size.group(2) != null ? 1 : each)) {
        return true;
      }
    }

    return (NORTH_FIRST.matcher(text).find() && start.isToMove(Side.SOUTH))
        || Rulesets.namedIn(text).stream().anyMatch(named -> !Rulesets.mayBeCalled(rules, named));
  }

  /** How like moves some text is. */
  enum Likeness {
    NONE,
    /** It has a lone number that could be a move. */
    SLIGHT,
    /** It has a move with its side, two in a row, one after a colon, or nothing but moves. */
    SURE
  }

  Likeness holdsMoves(MoveLexer lexer) {
    String folded = withoutDates();
    Likeness likeness = Likeness.NONE;
    int others = 0;
    String previous = "";
    boolean afterMove = false;
    int end = 0;
    for (Matcher token = TOKEN.matcher(folded); token.find(); end = token.end()) {
      String word = token.group();
      boolean move = lexer.areMoves(List.of(word));
      boolean number = UserText.number(word) >= 0;
      if (move
          && (afterMove
              || previous.matches("(?i)pit|hole")
              || folded.substring(end, token.start()).contains(":")
              || (!number && word.matches(".*\\d.*")))) {
        return Likeness.SURE;
      }
      boolean explained =
          COUNTED.matcher(previous).matches()
              || folded.substring(token.end()).matches("[- ]\\p{L}.*");
      likeness = move && number && !explained ? Likeness.SLIGHT : likeness;
      others += move ? 0 : 1;
      afterMove = move;
      previous = word;
    }
    return others == 0 && afterMove ? Likeness.SURE : likeness;
  }

  private String withoutDates() {
    return DATE_OR_TIME.matcher(text).replaceAll("date");
  }
}
