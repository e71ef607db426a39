package io.mancala.solver.network;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.cells.Cells;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NetworkTest {
  @Property(seed = "1", tries = 100)
  void theLanesAddUpAsPlainIntsDo(
      @ForAll @IntRange(min = 1, max = Cells.MAX_PITS) int pits,
      @ForAll @IntRange(max = Cells.MAX_EXTRA_CELLS) int extra,
      @ForAll @IntRange(min = -1, max = 1) int extreme,
      @ForAll long seed) {
    Inputs inputs = Inputs.of(pits, 4, extra, true);
    int largest = Network.largestWeight(inputs);
    Random random = new Random(seed);
    short[] weights = new short[inputs.rows() * Network.HIDDEN];
    for (int at = 0; at < weights.length; at++) {
      weights[at] =
          (short)
              (extreme != 0 && at % Network.HIDDEN < 40
                  ? extreme * largest
                  : random.nextInt(-largest, largest + 1));
    }
    Selection selection = new Selection(new Network(inputs, weights));
    int[] selected = selection.values;
    Arrays.setAll(selected, slot -> inputs.value(random.nextInt(-5, 100)));
    int sum = 0;
    for (int unit = 0; unit < Network.HIDDEN; unit++) {
      int value = 0;
      for (int slot = 0; slot < selected.length; slot++) {
        value += weights[(slot * inputs.values + selected[slot]) * Network.HIDDEN + unit];
      }
      sum += (unit < Network.HIDDEN / 2 ? 1 : -1) * Math.max(0, value);
    }
    int lead = sum * Network.UNIT / Network.WEIGHT_UNIT;
    assertEquals(List.of(lead, lead), List.of(selection.evaluate(), selection.evaluate()));
  }
}
