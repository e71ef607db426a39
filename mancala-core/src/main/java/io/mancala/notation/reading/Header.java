package io.mancala.notation.reading;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.notation.dialects.Syntax;
import io.mancala.notation.dialects.Tags;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game's tags reconciled with what the caller has given. */
public final class Header {
  public final Syntax notation;
  public final Position start;
  public Result result = Result.UNKNOWN;

  /** The tags that a record keeps, in the order given. */
  public final Map<String, String> tags = new LinkedHashMap<>();

  final Map<String, Tag> written;
  private final Set<String> consulted = new HashSet<>();
  final Given options;

  /** In a record that we wrote, tags of other programs are only text. */
  final boolean foreign;

  /** Whether the rules were named, and not just taken from the notation. */
  final boolean namesRules;

  /** Whether the starting board was written out, so that its seeds are not in doubt. */
  public final boolean statesStart;

  /** Takes the tags, and the start of the text that follows them. */
  Header(Map<String, Tag> written, Given options, String moves) {
    this.written = written;
    this.options = options;
    foreign = !written.containsKey(Tags.FORMAT);
    written.values().stream()
        .filter(tag -> !Tags.DERIVED.contains(tag.name))
        .forEach(tag -> tags.put(tag.name, tag.value));
    read(Tags.FORMAT, Header::checkVersion);
    Ruleset named = namedRules();
    namesRules = named != null;
    statesStart = options.tags.containsKey(Tags.START) || written.containsKey(Tags.START);
    notation = notation(named, moves);
    // A program's name for its game means that program's rules.
    boolean ours = options.rules != null || written.containsKey(Tags.RULES);
    start = start(named == null ? usualRules() : ours ? named : notation.dialect.playing(named));
    if (written.containsKey(Tags.FEN) || "0".equals(tags.get(Tags.SET_UP))) {
      consulted.add(Tags.SET_UP);
    }
    notation.requireFits(start.rules());
    String end =
        agreedText(
            Tags.FINAL,
            text -> text.contains("\n") ? text : UserText.fold(text).replace(", ", ","));
    if (end != null) {
      tags.putIfAbsent(Tags.FINAL, end);
    }
    Result tagged = read(Tags.RESULT, Tags::result);
    if (tagged != null) {
      addResult(tagged);
    }
    String given = options.tags.get(Tags.RESULT);
    if (given != null) {
      addResult(Tags.result(given));
    }
  }

  void addResult(Result more) {
    if (!more.implies(result) && !result.implies(more)) {
      throw new NotationException(
          NotationException.Code.CONTRADICTION,
          String.format(
              "the result is given both as %s and as %s; remove one to have the other judged",
              result, more));
    }
    result = more.implies(result) ? more : result;
    tags.put(Tags.RESULT, result.toString());
  }

  /** Returns the tags that have a value, and had no part in setting up the game. */
  List<Tag> unread() {
    return written.values().stream()
        .filter(tag -> !consulted.contains(tag.name) && !isBlank(tag))
        .collect(Collectors.toList());
  }

  private static boolean isBlank(Tag tag) {
    return tag.value.trim().matches("[?-]?");
  }

  private @Nullable Ruleset namedRules() {
    Ruleset rules =
        agreed(
            Tags.RULES,
            id -> options.resolve(foreign ? id : UserText.storedRules(id)),
            options.rules);
    for (Tag tag : written.values()) {
      if (foreign && tag.name.matches("(?i)rule|ruleset|variant") && !isBlank(tag)) {
        Ruleset known = rules;
        rules = read(tag.name, name -> variant(tag, known));
      }
    }
    return rules;
  }

  /** Reads another program's name for the rules. Ours may add options to it. */
  private Ruleset variant(Tag tag, @Nullable Ruleset known) {
    Ruleset named;
    String cause = "it is not read";
    try {
      named = options.resolve(tag.value);
    } catch (NotationException unknown) {
      named = null;
      cause = unknown.reason();
      consulted.remove(tag.name);
    }
    if (known == null) {
      if (named == null || !tag.name.equals(Tags.VARIANT)) {
        throw new NotationException(
            NotationException.Code.BAD_RULES,
            cause + "; name the rules in a Rules tag, or give them with the call");
      }
      return named;
    }
    if (named != null && !Rulesets.mayBeCalled(known, named)) {
      throw Given.contradiction(tag.value, known);
    }
    if (named != null && !Rulesets.usual(known).equals(Rulesets.usual(named))) {
      consulted.remove(tag.name);
    }
    return known;
  }

  private Syntax notation(@Nullable Ruleset rules, String moves) {
    Syntax named =
        agreed(Tags.NOTATION, name -> Syntax.named(name, options.syntaxes), options.syntax);
    if (named != null) {
      return named;
    }
    Syntax shown = shownByTags(rules);
    return shown.equals(Syntax.NATIVE) && rules != null
        ? first(each -> each.dialect.isShownBy(moves, rules))
        : shown;
  }

  private Syntax shownByTags(@Nullable Ruleset rules) {
    return first(
        each -> foreign && (rules == null || each.isFor(rules)) && each.dialect.isShownBy(tags));
  }

  private Syntax first(Predicate<Syntax> isShown) {
    return options.syntaxes.stream().filter(isShown).findFirst().orElse(Syntax.NATIVE);
  }

  /** Returns the rules of the notation's program, on the board that the game gives, if any. */
  private Ruleset usualRules() {
    for (String name : List.of(Tags.START, Tags.FEN, Tags.FINAL)) {
      String board = written.containsKey(name) ? written.get(name).value : options.tags.get(name);
      if (board != null) {
        Ruleset usual = notation.dialect.usualRules(board);
        return name.equals(Tags.FINAL) ? notation.rules(usual, board) : usual;
      }
    }
    return notation.dialect.usualRules(null);
  }

  private Position start(Ruleset rules) {
    String text = options.tags.get(Tags.START);
    Position given =
        options.start != null
            ? options.start.withRules(rules)
            : text == null ? null : position(notation, rules, text);
    Position position = agreed(Tags.START, tagged -> position(notation, rules, tagged), given);
    Tag fen = written.get(Tags.FEN);
    if (foreign && fen != null && !isBlank(fen)) {
      Syntax shown = shownByTags(null);
      Syntax form = shown.equals(Syntax.NATIVE) ? notation : shown;
      if (position == null || !shown.equals(Syntax.NATIVE)) {
        position = agreed(Tags.FEN, board -> fen(form, rules, board), position);
      }
    }
    if (position != null) {
      return position;
    }
    return options.toMove == Side.NORTH ? rules.start().mirrored() : rules.start();
  }

  private Position fen(Syntax form, Ruleset rules, String text) {
    try {
      return position(form, rules, text);
    } catch (NotationException e) {
      throw new NotationException(
          e.code(), e.reason() + "; give the starting position in a Start tag");
    }
  }

  private Position position(Syntax form, Ruleset rules, String text) {
    Side side = options.toMove;
    Position position = form.position(rules, text, side);
    if (side != null && position.isToMove(side.opponent())) {
      throw new NotationException(
          NotationException.Code.CONTRADICTION,
          "the position " + UserText.quote(text) + " contradicts the side given to move, " + side);
    }
    return position;
  }

  private static String checkVersion(String version) {
    if (!UserText.fold(version).equals(Tags.VERSION)) {
      throw new NotationException(
          "this release reads format " + Tags.VERSION + ", not " + UserText.quote(version));
    }
    return version;
  }

  private <T> @Nullable T agreedText(String name, Function<String, T> parser) {
    String given = options.tags.get(name);
    return agreed(name, parser, given == null ? null : parser.apply(given));
  }

  private <T> @Nullable T agreed(String name, Function<String, T> parser, @Nullable T given) {
    T tagged =
        read(
            name,
            text -> {
              T value = parser.apply(text);
              if (given != null && !given.equals(value)) {
                throw Given.contradiction(text, given);
              }
              return value;
            });
    return tagged != null ? tagged : given;
  }

  /** Parses a tag if it is there, naming it in any error. */
  private <T> @Nullable T read(String name, Function<String, T> parser) {
    Tag tag = written.get(name);
    if (tag == null) {
      return null;
    }
    consulted.add(name);
    try {
      return parser.apply(tag.value);
    } catch (MancalaException e) {
      NotationException.Code code =
          e instanceof NotationException known && known.code() != NotationException.Code.OTHER
              ? known.code()
              : NotationException.Code.BAD_TAG;
      throw new NotationException(code, name + " tag: " + e.getMessage()).at(tag.line, tag.column);
    }
  }
}
