package io.mancala.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LanesTest {
  @Property(seed = "1")
  void squeezingKeepsEveryPitInItsOwnFiveBits(@ForAll long seed) {
    int[] pits = new Random(seed).ints(Lanes.PITS, 0, 32).toArray();
    long row = Lanes.pack(pit -> pits[pit - 1]);
    assertTrue(Lanes.squeezes(row));
    assertEquals(
        IntStream.range(0, Lanes.PITS).mapToLong(i -> (long) pits[i] << (5 * i)).sum(),
        Lanes.squeezed(row));
  }

  @Test
  void aPitOf32DoesNotSqueeze() {
    for (int pit = 1; pit <= Lanes.PITS; pit++) {
      assertFalse(
          Lanes.squeezes(32L << Lanes.shift(pit)) || Lanes.squeezes(64L << Lanes.shift(pit)));
    }
  }
}
