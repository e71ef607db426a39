package io.mancala.cli;

import io.mancala.notation.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What is claimed about the ending, for a record that has no tags to say it. */
final class ClaimOptions {
  @Option(
      names = "--result",
      paramLabel = "RESULT",
      description = "The claimed result: 1-0, 0-1, 1/2-1/2, or a score such as 29-19, South first.")
  @Nullable String result;

  @Option(names = "--final", paramLabel = "POSITION", description = "The claimed final position.")
  @Nullable String end;

  ReadOptions addTo(ReadOptions options) {
    ReadOptions withResult = result == null ? options : options.withResult(result);
    return end == null ? withResult : withResult.withFinalPosition(end);
  }
}
