package io.mancala.cli;

import io.mancala.Side;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The player whom a verdict addresses. */
final class SideOption {
  @Option(
      names = "--side",
      paramLabel = "S|N",
      description = "Speak to this player, as \"you\", of their own moves.")
  @Nullable String name;

  Optional<Side> side() {
    return Optional.ofNullable(name).map(Side::parse);
  }
}
