package io.mancala.notation.reading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's comments, by the number of moves before them. Immutable: adding one shares the earlier
 * ones, so that a record takes as long to build as it is.
 */
public final class Comments {
  public static final Comments NONE = new Comments(null, 0, "");

  private final @Nullable Comments earlier;
  private final int moves;
  private final String text;

  /** The most moves that any comment follows. */
  private final int latest;

  /** Made when first needed; a race only makes it twice. */
  private volatile @Nullable SortedMap<Integer, List<String>> byMove;

  private Comments(@Nullable Comments earlier, int moves, String text) {
    this.earlier = earlier;
    this.moves = moves;
    this.text = text;
    latest = earlier == null ? 0 : Math.max(moves, earlier.latest);
  }

  /** Returns these comments and one more, which follows so many moves. */
  public Comments with(int after, String comment) {
    return new Comments(this, after, comment);
  }

  /** Returns the comments that follow so many moves. */
  public List<String> after(int count) {
    return Collections.unmodifiableList(byMove().getOrDefault(count, List.of()));
  }

  /** Returns the comments that follow at most so many moves. */
  public Comments upTo(int count) {
    if (latest <= count) {
      return this;
    }
    Comments kept = NONE;
    for (int after : byMove().headMap(count + 1).keySet()) {
      for (String comment : after(after)) {
        kept = kept.with(after, comment);
      }
    }
    return kept;
  }

  /** Returns all the comments. The map must not be changed. */
  public SortedMap<Integer, List<String>> byMove() {
    SortedMap<Integer, List<String>> all = byMove;
    if (all == null) {
      all = new TreeMap<>();
      for (Comments last = this; last.earlier != null; last = last.earlier) {
        all.computeIfAbsent(last.moves, key -> new ArrayList<>(1)).add(last.text);
      }
      all.values().forEach(Collections::reverse);
      byMove = all;
    }
    return all;
  }
}
