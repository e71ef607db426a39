package io.mancala.rules.packed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LanesTest {
  @Property(seed = "1")
  void squeezingKeepsEveryPitInItsOwnFiveBits(@ForAll long seed) {
    int[] pits = new Random(seed).ints(6, 0, 32).toArray();
    long row = Lanes.pack(6, Arrays.copyOf(pits, 7), 0);
    assertTrue(Lanes.squeezes(row));
    assertEquals(
        IntStream.range(0, 6).mapToLong(i -> (long) pits[i] << (5 * i)).sum(), Lanes.squeezed(row));
  }

  @Test
  void aPitOf32DoesNotSqueeze() {
    for (int pit = 1; pit <= 6; pit++) {
      assertFalse(
          Lanes.squeezes(32L << Lanes.shift(pit)) || Lanes.squeezes(64L << Lanes.shift(pit)));
    }
  }
}
