package io.mancala.cli;

import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "convert",
    description =
        "Write games as clean records, or their moves and last position in another notation.")
final class ConvertCommand extends GameCommand {
  @Option(names = "--to", paramLabel = "NAME", description = "A notation. Default: a full record.")
  @Nullable String target;

  @Override
  int run(Terminal terminal) throws IOException {
    Notation notation = target == null ? null : Notation.parse(target);
    moves = file == null && moves == null && from != null ? "" : moves;
    return eachGame(
        terminal,
        (transcript, number) -> {
          GameRecord record = transcript.toRecord();
          if (notation == null) {
            terminal.print(
                json
                    ? new JsonLine().put("game", number).put("record", record.write())
                    : record.write());
          } else {
            String written = notation.writeMoves(record.game());
            String position = notation.writePosition(record.game().position());
            terminal.print(
                json
                    ? new JsonLine()
                        .put("game", number)
                        .put("moves", written)
                        .put("position", position)
                    : written + "\n# " + position);
          }
          return DONE;
        });
  }
}
