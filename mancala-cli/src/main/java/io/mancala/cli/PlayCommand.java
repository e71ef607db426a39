package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Side;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.notation.GameRecord;
import io.mancala.notation.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Play in the terminal, against a bot or a second person.")
final class PlayCommand extends Subcommand {
  private static final String HUMAN = "human";

  @Option(
      names = "--south",
      paramLabel = "PLAYER",
      description = "human (the default), or a bot: beginner, easy, medium, hard or strongest.")
  @Nullable String south;

  @Option(names = "--north", paramLabel = "PLAYER", description = "Likewise. Default: easy.")
  @Nullable String north;

  @Option(names = "--seed", paramLabel = "N", description = "Makes the bots' choices repeatable.")
  long seed = new Random().nextLong();

  @Option(
      names = "--study",
      description = "Allow take-backs and show counts, whatever the table manners say.")
  boolean study;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save to this new file after every move.")
  @Nullable Path save;

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      description = "Go on with a saved game, saving to the same file.")
  @Nullable Path resume;

  @Override
  int run(Terminal terminal) throws IOException {
    if (save != null && Files.exists(save) && !save.equals(resume)) {
      throw new MancalaException(
          save + " exists; go on with it by --resume, or choose another name");
    }
    GameRecord record = GameRecord.of(Game.from(resume == null ? start() : rules().start()));
    if (resume != null) {
      try (InputStream in = terminal.open(resume.toString())) {
        record = RecordReader.of(in, readOptions()).only().toRecord();
      }
    }
    Map<Side, Bot> bots = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      String tag = side + "Player";
      String chosen = side == Side.SOUTH ? south : north;
      String player =
          (chosen != null
                  ? chosen
                  : record.tags().getOrDefault(tag, side == Side.SOUTH ? HUMAN : "easy"))
              .toLowerCase(Locale.ROOT);
      if (!player.equals(HUMAN)) {
        bots.put(side, Bot.of(level(player), seed));
      }
      record = record.withTag(tag, player);
    }
    SavedGame saved =
        new SavedGame(
            terminal,
            study ? record.withGame(record.game().forStudy()) : record,
            save != null ? save : resume);
    PlayLoop loop =
        new PlayLoop(terminal, saved, bots, study || record.game().rules().allowsCounting(), json);
    return Interrupt.during(
        saved::keep,
        () -> {
          try {
            loop.play();
          } finally {
            saved.keep();
          }
          return DONE;
        });
  }

  private static Level level(String name) {
    return Stream.of(Level.values())
        .filter(level -> Json.code(level).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new MancalaException(
                    "unknown player "
                        + name
                        + "; the players are human, beginner, easy, medium, hard and strongest"));
  }
}
