package io.mancala.cli;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Bot;
import io.mancala.notation.GameRecord;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Series;
import io.mancala.tutor.Tutor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Play in the terminal, against a bot or a second person.")
final class PlayCommand extends Subcommand {
  private static final int MOST_BYTES = 4 * GameRecord.MAX_LENGTH + 8;
  private static final String HUMAN = "human";

  @Option(
      names = "--south",
      paramLabel = "PLAYER",
      description = "human (the default), or a bot: " + Bots.LEVELS + ".")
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

  @Mixin WeightsOption weights;

  @Override
  int run(Terminal terminal) throws IOException {
    if (Stream.of(save, resume).anyMatch(Path.of("-")::equals)) {
      throw new MancalaException(
          "play takes its moves from standard input, so --resume and --save need a file, not -");
    }
    byte[] stored = resume == null ? new byte[0] : read(terminal, resume);
    Series series =
        resume == null ? Series.of(GameRecord.of(Game.from(start()))) : open(terminal, stored);
    GameRecord record = series.current();
    AlphaBeta plain = AlphaBeta.create().withSeed(seed);
    AlphaBeta search =
        weights.read(terminal, record.game().rules()).map(plain::withEvaluation).orElse(plain);
    Tutor tutor = weights.advising(Tutor.create(), terminal, wording, record.game());
    Map<Side, Bot> bots = new EnumMap<>(Side.class);
    for (Side side : Side.values()) {
      String tag = side == Side.SOUTH ? "SouthPlayer" : "NorthPlayer";
      String chosen = side == Side.SOUTH ? south : north;
      String player =
          (chosen != null
                  ? chosen
                  : record.tags().getOrDefault(tag, side == Side.SOUTH ? HUMAN : "easy"))
              .toLowerCase(Locale.ROOT);
      if (!player.equals(HUMAN)) {
        bots.put(side, bot(player, search));
      }
      record = record.withTag(tag, player);
    }
    SavedGame saved =
        new SavedGame(
            terminal,
            wording,
            rulesId != null && rulesId.contains(".java") ? " --rules " + rulesId : "",
            series.with(study ? record.withGame(record.game().forStudy()) : record));
    if (resume != null
        && (save == null || (Files.exists(save) && Files.isSameFile(save, resume)))) {
      saved.adopt(resume, stored);
    } else if (save != null) {
      try {
        saved.create(save);
      } catch (FileAlreadyExistsException e) {
        throw new MancalaException(
            save + " exists; go on with it by --resume, or choose another name");
      }
    }
    PlayLoop loop =
        new PlayLoop(
            terminal,
            saved,
            bots,
            tutor,
            study || record.game().rules().allowsCounting(),
            json,
            wording);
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

  private static byte[] read(Terminal terminal, Path file) throws IOException {
    try (InputStream in = terminal.open(file.toString())) {
      byte[] stored = in.readNBytes(MOST_BYTES + 1);
      if (stored.length > MOST_BYTES) {
        throw new LimitExceededException(
            "a saved game or series is limited to " + MOST_BYTES + " bytes");
      }
      return stored;
    }
  }

  private Series open(Terminal terminal, byte[] stored) throws IOException {
    try (Reader text = Terminal.text(new ByteArrayInputStream(stored))) {
      return Series.read(
          RecordReader.of(text, readOptions()).stream()
              .map(round -> noted(terminal, round))
              .iterator());
    }
  }

  private Bot bot(String name, AlphaBeta search) {
    return Bots.level(name, search, seed)
        .orElseThrow(
            () ->
                new MancalaException(
                    "unknown player " + name + "; the players are human, " + Bots.LEVELS));
  }
}
