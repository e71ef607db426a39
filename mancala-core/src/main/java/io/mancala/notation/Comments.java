package io.mancala.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A game's comments, by the number of moves before them. Not changed once a record or transcript
 * holds it.
 */
final class Comments {
  final SortedMap<Integer, List<String>> byMove = new TreeMap<>();

  void add(int moves, String text) {
    byMove.computeIfAbsent(moves, key -> new ArrayList<>(1)).add(text);
  }

  List<String> after(int moves) {
    return Collections.unmodifiableList(byMove.getOrDefault(moves, List.of()));
  }

  /** Returns a copy of the comments that follow at most this many moves. */
  Comments upTo(int moves) {
    Comments copy = new Comments();
    byMove.headMap(moves + 1).forEach((key, texts) -> copy.byMove.put(key, new ArrayList<>(texts)));
    return copy;
  }
}
