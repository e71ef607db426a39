package io.mancala.cli;

import io.mancala.notation.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The record of a game in progress, and the promise that it is not lost. */
final class SavedGame {
  private final Terminal terminal;
  private GameRecord record;
  private @Nullable Path file;
  private boolean unsaved;

  SavedGame(Terminal terminal, GameRecord record, @Nullable Path file) {
    this.terminal = terminal;
    this.record = record;
    this.file = file;
  }

  synchronized GameRecord record() {
    return record;
  }

  synchronized void update(GameRecord next) {
    record = next;
    unsaved = true;
    if (file != null) {
      write(file);
    }
  }

  /** Saves to a new file, or with no name to the current one, and from then on after every move. */
  synchronized void saveAs(String name) {
    Path target = !name.isEmpty() ? Path.of(name) : file != null ? file : freeName();
    if (Files.exists(target) && !target.equals(file)) {
      terminal.note(target + " exists; choose another name.");
    } else if (write(target)) {
      file = target;
      terminal.note("Saved to " + target + ", and from now on after every move.");
    }
  }

  /** Makes sure, on leaving, that an unfinished game can be taken up again. */
  synchronized void keep() {
    boolean open = "*".equals(record.tags().get("Result"));
    if (unsaved && (open || file != null) && (file == null || !write(file))) {
      Path spare = freeName();
      file = write(spare) ? spare : null;
      if (file == null) {
        terminal.note("Here is the game, to copy into a file:\n" + record);
      }
    }
    if (open && file != null && Files.exists(file)) {
      terminal.note("Saved. To go on: mancala play --resume " + file);
    }
  }

  private boolean write(Path target) {
    try {
      Terminal.save(target, record.write());
      unsaved = false;
    } catch (IOException e) {
      terminal.note("Not saved: " + e.getMessage());
      return false;
    }
    return true;
  }

  private static Path freeName() {
    return IntStream.iterate(1, i -> i + 1)
        .mapToObj(i -> Path.of("mancala-game-" + i + ".txt"))
        .filter(path -> !Files.exists(path))
        .findFirst()
        .orElseThrow();
  }
}
