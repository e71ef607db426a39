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
 * blocks, a byte for each position; then a CRC-32 of both. A file is written under another name and
 * renamed, and one that is not exactly right is ignored.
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
  boolean read(Block[] blocks, Meter meter) {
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
      byte[] values = new byte[RowIndex.blockSize(seeds / 2, seeds) + Block.SLACK];
      for (int own = 0; own <= seeds; own++) {
        int size = RowIndex.blockSize(own, seeds);
        for (int at = 0; at < size; at += CHUNK) {
          if (meter.isSpent()) {
            return false;
          }
          in.readFully(values, at, Math.min(CHUNK, size - at));
        }
        blocks[own] = new Block(values, size);
      }
      int expected = (int) checksum.getValue();
      return in.readInt() == expected && in.read() < 0;
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Stores a layer if it can; a cache that cannot be written only costs time. */
  void write(Block[] blocks, Meter meter) {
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

  private boolean fill(Path draft, Block[] blocks, Meter meter) throws IOException {
    CRC32 checksum = new CRC32();
    try (DataOutputStream out =
        new DataOutputStream(new CheckedOutputStream(Files.newOutputStream(draft), checksum))) {
      out.write(header(blocks.length - 1));
      byte[] values = new byte[CHUNK + Block.SLACK];
      for (Block block : blocks) {
        for (int at = 0; at < block.size; at += CHUNK) {
          if (meter.isSpent()) {
            return false;
          }
          int count = Math.min(CHUNK, block.size - at);
          out.write(values, block.read(at, count, values), count);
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
