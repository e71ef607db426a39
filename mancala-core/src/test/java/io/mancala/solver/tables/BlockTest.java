package io.mancala.solver.tables;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BlockTest {
  /** The spread goes from values that all fit their group to values that are mostly outliers. */
  @Property(seed = "1", tries = 500)
  void givesBackExactlyWhatAPlainArrayHolds(
      @ForAll @IntRange(min = 1, max = 200) int size,
      @ForAll @IntRange(max = EndgameTable.MAX_SEEDS) int least,
      @ForAll @IntRange(max = EndgameTable.MAX_SEEDS) int spread,
      @ForAll long seed) {
    Random random = new Random(seed);
    byte[] plain = new byte[size];
    for (int index = 0; index < size; index++) {
      plain[index] = (byte) (least + random.nextInt(spread + 1));
    }
    Block block = new Block(Arrays.copyOf(plain, size + Block.SLACK), size);
    for (int index = 0; index < size; index++) {
      assertEquals(plain[index], block.get(index));
    }
    int from = random.nextInt(size);
    int count = 1 + random.nextInt(size - from);
    byte[] run = new byte[count + Block.SLACK];
    int start = block.read(from, count, run);
    assertArrayEquals(
        Arrays.copyOfRange(plain, from, from + count),
        Arrays.copyOfRange(run, start, start + count));
  }
}
