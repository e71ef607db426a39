package io.mancala.solver.tables;

import io.mancala.platform.Meter;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * Endgame layers on disk, a file each: a line naming the format, the rules and the seeds; the
 * blocks; then a CRC-32 of both. A file is written under another name and renamed, and one that is
 * not exactly right is ignored.
 */
public final class TableCache {
  private static final int VERSION = 1;

  /** Smaller layers are built faster than a file is opened. */
  private static final int FEWEST_SEEDS = 10;

  private static final int CHUNK = 1 << 20;
  private static final long ABANDONED_MILLIS = TimeUnit.HOURS.toMillis(1);

  private final Path directory;
  private final String rules;

  /** Keeps the layers of the rules with an id in a directory. */
  public TableCache(Path directory, String rules) {
    this.directory = directory;
    this.rules = rules;
  }

  /** Returns whether there is a file for a layer. */
  public boolean has(int seeds) {
    return seeds >= FEWEST_SEEDS && Files.isRegularFile(file(seeds));
  }

  /** Fills a layer's blocks and returns true, or returns false having perhaps overwritten them. */
  boolean read(byte[][] blocks, Meter meter) {
    int seeds = blocks.length - 1;
    if (!has(seeds)) {
      return false;
    }
    CRC32 checksum = new CRC32();
    try (DataInputStream in =
        new DataInputStream(new CheckedInputStream(Files.newInputStream(file(seeds)), checksum))) {
      byte[] header = new byte[header(seeds).length];
      in.readFully(header);
      if (!Arrays.equals(header, header(seeds))) {
        return false;
      }
      for (byte[] block : blocks) {
        for (int at = 0; at < block.length; at += CHUNK) {
          if (meter.isSpent()) {
            return false;
          }
          in.readFully(block, at, Math.min(CHUNK, block.length - at));
        }
      }
      int expected = (int) checksum.getValue();
      return in.readInt() == expected && in.read() < 0;
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Stores a layer if it can; a cache that cannot be written only costs time. */
  void write(byte[][] blocks, Meter meter) {
    int seeds = blocks.length - 1;
    if (seeds < FEWEST_SEEDS) {
      return;
    }
    try {
      Files.createDirectories(directory);
      String prefix = file(seeds).getFileName() + ".";
      removeAbandoned(prefix);
      Path draft = Files.createTempFile(directory, prefix, ".part");
      try {
        if (fill(draft, blocks, meter)) {
          Files.move(draft, file(seeds), StandardCopyOption.ATOMIC_MOVE);
        }
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException unwritable) {
      return;
    }
  }

  private boolean fill(Path draft, byte[][] blocks, Meter meter) throws IOException {
    CRC32 checksum = new CRC32();
    try (DataOutputStream out =
        new DataOutputStream(new CheckedOutputStream(Files.newOutputStream(draft), checksum))) {
      out.write(header(blocks.length - 1));
      for (byte[] block : blocks) {
        for (int at = 0; at < block.length; at += CHUNK) {
          if (meter.isSpent()) {
            return false;
          }
          out.write(block, at, Math.min(CHUNK, block.length - at));
        }
      }
      out.writeInt((int) checksum.getValue());
    }
    return true;
  }

  /** Removes the drafts of this layer that a killed process left. */
  private void removeAbandoned(String prefix) throws IOException {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(directory)) {
      for (Path draft : drafts) {
        String name = String.valueOf(draft.getFileName());
        if (name.startsWith(prefix)
            && name.endsWith(".part")
            && System.currentTimeMillis() - Files.getLastModifiedTime(draft).toMillis()
                > ABANDONED_MILLIS) {
          Files.deleteIfExists(draft);
        }
      }
    }
  }

  private Path file(int seeds) {
    return directory.resolve(rules + "-" + seeds + ".v" + VERSION + ".table");
  }

  private byte[] header(int seeds) {
    return ("mancala endgames " + VERSION + " " + rules + " " + seeds + "\n")
        .getBytes(StandardCharsets.US_ASCII);
  }
}
