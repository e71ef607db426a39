package io.mancala.cli;

import io.mancala.bot.Bot;
import java.util.List;
import java.util.function.LongFunction;

/** A player in a match, whose name no other has. */
sealed interface Entrant {
  String name();

  /** One of the library's bots, made for each game from a seed. */
  record Library(String name, LongFunction<Bot> bySeed) implements Entrant {}

  /** A program that speaks UCI. */
  record Program(String name, List<String> command) implements Entrant {}
}
