package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where {@code --html} writes. */
final class PageOption {
  @Option(
      names = "--html",
      arity = "0..1",
      fallbackValue = "-",
      paramLabel = "PAGE",
      description = "Write a page that steps through the game, to this file or to standard output.")
  @Nullable String page;

  /** Settles which argument is the game, so that a record is never overwritten by its page. */
  void resolve(GameCommand command) throws IOException {
    if (page == null || page.equals("-")) {
      return;
    }
    if (command.file == null && command.moves == null) {
      command.file = page;
      page = "-";
    } else if (Files.isRegularFile(Path.of(page))
        && Files.size(Path.of(page)) > 0
        && (!page.matches("(?i).*\\.html?")
            || (command.file != null
                && Files.exists(Path.of(command.file))
                && Files.isSameFile(Path.of(page), Path.of(command.file))))) {
      throw new MancalaException(
          page + " exists and is not a page to replace; choose another name for --html");
    }
  }

  /** Writes the page, and returns whether standard output is still free for other results. */
  boolean write(Terminal terminal, Wording wording, String html) throws IOException {
    if (page == null || page.equals("-")) {
      terminal.out.print(html);
      return false;
    }
    Terminal.save(Path.of(page), html);
    terminal.note(wording.say("command.wrote", "file", page));
    return true;
  }
}
