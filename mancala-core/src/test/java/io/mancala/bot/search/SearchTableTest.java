package io.mancala.bot.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.platform.Machine;
import io.mancala.platform.Meter;
import io.mancala.solver.Budget;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchTableTest {
  private static final long FIRST = 1L << 40;

  /** In a table that has not grown, this key takes the slot of the first. */
  private static final long SECOND = (2L << 40) + 1024;

  @Test
  void aClosedTableGivesItsShareOfTheHeapBack() {
    long bytes = 16 << 20;
    for (long used = 0; used <= Machine.HERE.maxHeap() / 4; used += bytes) {
      try (SearchTable table = new SearchTable(bytes)) {
        Meter meter = new Meter(Long.MAX_VALUE, Budget.unlimited().time(), () -> false);
        meter.spend(bytes);
        table.growFor(meter);
        table.store(FIRST, -5, 1, 1, true, true);
        table.store(SECOND, 7, 1, 1, true, true);
        assertEquals(
            List.of(-5, 7),
            List.of(SearchTable.value(table.find(FIRST)), SearchTable.value(table.find(SECOND))));
      }
    }
  }
}
