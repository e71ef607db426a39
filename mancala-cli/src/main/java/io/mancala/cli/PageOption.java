package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where {@code --html} writes. */
final class PageOption {
  /** How every page of {@link io.mancala.render.GamePage} begins. */
  private static final Pattern OPENING =
      Pattern.compile(
          "<!DOCTYPE html>\\R<html lang='[^']*'><head><meta charset='utf-8'><meta name='viewport'"
              + " content='width=device-width,initial-scale=1'>\\R<title>");

  private static final int OPENING_BYTES = 256;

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
    } else {
      requireRoom(Path.of(page));
    }
  }

  /** Refuses a file that holds anything but a page that {@code --html} wrote. */
  private static void requireRoom(Path file) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) > 0) {
      try (InputStream in = Files.newInputStream(file)) {
        String start = new String(in.readNBytes(OPENING_BYTES), StandardCharsets.UTF_8);
        if (!OPENING.matcher(start).lookingAt()) {
          throw new MancalaException(
              file + " exists and is not a page that --html wrote; choose another name");
        }
      }
    }
  }

  /** Writes the page, and returns whether standard output is still free for other results. */
  boolean write(Terminal terminal, Wording wording, String html) throws IOException {
    if (page == null || page.equals("-")) {
      terminal.out.print(html);
      return false;
    }
    // Something else may have taken the name during a long review.
    requireRoom(Path.of(page));
    Terminal.save(Path.of(page), html);
    terminal.note(wording.say("command.wrote", "file", page));
    return true;
  }
}
