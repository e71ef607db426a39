package io.mancala.cli;

import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Series;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The record of a game in progress, and two promises: it is not lost, and no file is replaced
 * unless it holds just what this run last wrote or read there.
 */
final class SavedGame {
  private final Terminal terminal;
  private final Wording wording;
  private final String flags;
  private Series series;
  private @Nullable Path file;

  /** What the file held when this run last saw it. */
  private byte[] seen = {};

  private boolean unsaved;

  /** Takes the flags that the command to resume needs, each after a space. */
  SavedGame(Terminal terminal, Wording wording, String flags, Series series) {
    this.flags = flags;
    this.terminal = terminal;
    this.wording = wording;
    this.series = series;
  }

  /** Goes on saving to the file that the game was read from. */
  synchronized void adopt(Path source, byte[] content) {
    file = source;
    seen = content.clone();
  }

  /** Saves to a new file, and from then on after every move. */
  synchronized void create(Path target) throws IOException {
    byte[] content = series.write().getBytes(StandardCharsets.UTF_8);
    OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW);
    try (out) {
      out.write(content);
    } catch (IOException e) {
      // What was begun would only block the name.
      Files.deleteIfExists(target);
      throw new IOException("cannot write " + target + ": " + Terminal.describe(e), e);
    }
    adopt(target, content);
    unsaved = false;
  }

  synchronized GameRecord record() {
    return series.current();
  }

  synchronized Series series() {
    return series;
  }

  synchronized void update(GameRecord next) {
    update(series.with(next));
  }

  synchronized void update(Series next) {
    series = next;
    unsaved = true;
    if (file != null) {
      replace(file);
    }
  }

  /** Saves to a new file, or with no name to the current one, and from then on after every move. */
  synchronized void saveAs(String name) {
    try {
      if (!name.isEmpty() && !Path.of(name).equals(file)) {
        create(Path.of(name));
      } else if (file == null ? !createSpare() : !replace(file)) {
        return;
      }
      tell("save.done", file);
    } catch (FileAlreadyExistsException e) {
      tell("save.exists", name);
    } catch (IOException e) {
      tellFailure(Terminal.describe(e));
    } catch (InvalidPathException e) {
      tellFailure(Terminal.describeName(e));
    }
  }

  /** Makes sure, on leaving, that an unfinished game can be taken up again. */
  synchronized void keep() {
    boolean wanted = unsaved && (!series.result().isKnown() || file != null);
    if (wanted && (file == null || !replace(file)) && !createSpare()) {
      terminal.note(wording.say("save.by-hand", "record", series));
    } else if (!series.result().isKnown() && file != null) {
      tell("save.resume", file + flags);
    }
  }

  private void tell(String key, @Nullable Object name) {
    terminal.note(wording.say(key, "file", String.valueOf(name)));
  }

  private void tellFailure(String cause) {
    terminal.note(wording.say("save.failed", "cause", cause));
  }

  private boolean replace(Path target) {
    try {
      if (Files.exists(target) && !Arrays.equals(Files.readAllBytes(target), seen)) {
        tell("save.changed", target);
        boolean saved = createSpare();
        tell(saved ? "save.moved" : "save.nowhere", file);
        return saved;
      }
      String text = series.write();
      Terminal.save(target, text);
      adopt(target, text.getBytes(StandardCharsets.UTF_8));
      unsaved = false;
      return true;
    } catch (IOException e) {
      tellFailure(Terminal.describe(e));
      return false;
    }
  }

  /** Saves under the first free name: beside the current file, or else in the working folder. */
  private boolean createSpare() {
    return (file != null && createSpare(file)) || createSpare(Path.of("here"));
  }

  private boolean createSpare(Path sibling) {
    for (int number = 1; ; number++) {
      try {
        create(sibling.resolveSibling("mancala-game-" + number + ".txt"));
        return true;
      } catch (FileAlreadyExistsException taken) {
        // On to the next number.
      } catch (IOException e) {
        return false;
      }
    }
  }
}
