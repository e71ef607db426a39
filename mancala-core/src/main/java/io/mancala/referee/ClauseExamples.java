package io.mancala.referee;

import java.util.stream.Stream;

/** A small game for each clause, whose last move shows the clause at work or is refused by it. */
final class ClauseExamples {
  /** Clause, rules, start (blank for the usual one) and moves. */
  private static final String TABLE =
      """
      G1   | kalah | | S1 S2
      G2   | kalah | | S3 S3
      G3   | kalah | 0,0,0,0,0,1:23/0,0,0,1,0,0:23/S | S6
      K1   | kalah | |
      K2   | kalah | | S5
      K3   | kalah | 2,1,0,0,0,9:12/1,2,1,0,3,1:16/S | S6
      K3b  | kalah:stores=both | 2,1,0,0,0,9:12/1,2,1,0,3,1:16/S | S6
      K4a  | kalah | 1,14,0,2,0,1:10/1,0,2,1,0,3:13/S | S2
      K4b  | kalah:lap=skip | 1,14,0,2,0,1:10/1,0,2,1,0,3:13/S | S2
      K5   | kalah | | S3
      K5b  | kalah:again=capture | 3,2,1,0,0,4:12/2,0,5,3,1,1:14/S | S3
      K5c  | kalah:again=never | | S3
      K6a  | kalah | 3,2,1,0,0,4:12/2,3,0,5,1,1:14/S | S3
      K6b  | kalah-standard | 3,2,1,0,0,4:12/2,3,0,5,1,1:14/S | S3
      K6c  | kalah:capture=opposite | 3,2,1,0,0,4:12/2,0,5,3,1,1:14/S | S3
      K6d  | kalah:capture=none | 3,2,1,0,0,4:12/2,0,5,3,1,1:14/S | S3
      K7   | kalah | 3,1,1,0,1,4:12/2,0,5,3,1,1:14/S | S2
      K8   | kalah | 3,2,1,0,1,3:12/2,0,5,3,1,1:14/S | S6
      K9a  | kalah | 0,0,0,0,0,3:21/1,0,2,0,0,1:20/S | S6
      K9b  | kalah:end=mover | 0,0,0,0,0,3:21/1,0,2,0,0,1:20/S | S6 N6
      K9c  | kalah:end=all | 0,0,0,0,0,3:21/1,0,2,0,0,1:20/S | S6 N1
      K10a | kalah | 0,0,0,0,0,1:23/0,3,0,2,1,0:18/S | S6
      K10b | kalah:leftovers=finisher | 0,0,0,0,0,1:23/0,3,0,2,1,0:18/S | S6
      K10c | kalah:leftovers=nobody | 0,0,0,0,0,1:23/0,3,0,2,1,0:18/S | S6
      K11  | kalah:majority=on | 2,0,0,3,0,1:24/1,0,4,0,2,0:11/S | S4
      K12  | kalah:pie=on | | S3 S6 swap
      K13  | boqi | | S1
      K14  | kalah:relay=on | 0,2,0,3,0,1:17/0,2,1,0,3,1:18/S | S2
      K15  | kalah:opening=single | | S3
      K16  | kalah:circuit=on | 3,2,1,0,0,4:12/2,0,5,3,1,1:14/S | S3
      A1   | avalanche | 0,2,0,3,0,1:17/0,2,1,0,3,1:18/S | S2
      A2   | avalanche | 0,2,0,0,3,1:17/0,2,1,0,3,1:18/S | S2
      O1   | oware | |
      O2   | oware | | S5
      O3   | oware | 0,12,1,0,2,1:10/3,0,4,0,3,2:10/S | S2
      O4   | oware | 2,0,1,0,5,1:14/3,1,2,1,0,4:14/S | S5
      O5   | oware | 2,0,1,0,4,1:18/1,2,1,0,0,0:18/S | S5
      O5b  | oware:slam=forbidden | 2,0,1,0,4,1:18/1,2,1,0,0,0:18/S | S5
      O5c  | oware:slam=taken | 2,0,1,0,4,1:18/1,2,1,0,0,0:18/S | S5
      O5d  | ouri | 1,3,5,2,6,3:8/1,1,1,0,0,0:17/S | S6
      O6   | oware | 2,0,1,0,4,1:20/0,0,0,0,0,0:20/S | S1
      O7   | oware | 2,0,1,0,0,1:23/1,0,3,0,2,0:15/S | S6
      O8   | oware | 2,0,0,0,0,0:23/0,0,0,0,0,1:22/N | N6
      O9   | oware | 0,0,0,0,0,1:23/0,0,0,0,0,1:23/S | S6 N6 S1 N1 S2 N2 S3 N3 S4 N4 S5 N5
      O9b  | oware:pits=2,repetition=third | 0,1:7/0,1:7/S | S2 N2 S1 N1 S2 N2 S1 N1
      O9c  | oware:pits=2,repetition=fed | 0,0:7/1,1:7/N | N2 S1 N1 S2 N2
      O9d  | oware:pits=2,repetition=never,idle=40 | 0,1:7/0,1:7/S | S2 N2 S1 N1
      O10  | oware:idle=4 | | S1 N1 S2 N2
      O11  | ouri | 0,1,1,1,2,0:11/0,0,4,0,0,5:23/S | S2
      O12  | oware:unfed=nobody | 0,0,0,0,0,3:16/1,0,2,2,0,0:24/S | S6
      T1   | togyzkumalak | |
      T2   | togyzkumalak | | S1
      T3   | togyzkumalak | | S7
      T4   | togyzkumalak | 1,2,0,4,1,0,3,5,1:64/2,1,2,4,0,3,1,0,2:66/S | S8
      T5   | togyzkumalak | 1,2,0,4,1,0,3,7,1:64/2,1,0,4,0,3,1,0,2:66/S/tuzdyk=N3 | S8
      T6   | togyzkumalak | 1,2,0,4,1,0,3,5,1:64/2,1,2,4,0,3,1,0,2:66/S/tuzdyk=N5 | S8
      T7   | togyzkumalak | 1,2,0,4,1,0,3,1,10:59/2,1,2,4,0,3,1,0,2:66/S | S9
      T8   | togyzkumalak | 1,2,0,4,1,0,3,5,1:64/2,1,2,4,0,3,1,0,2:66/S/tuzdyk=S3 | S8
      T9   | togyzkumalak | 1,2,0,4,1,0,3,6,1:78/2,1,2,3,0,3,1,0,2:52/S | S8
      T9b  | bestemshe | 1,2,0,4,1:24/2,1,2,0,3:10/S | S4
      T10  | togyzkumalak | 1,2,0,4,0,0,0,0,1:76/1,0,0,0,0,0,0,0,0:77/S | S9
      M1   | mangala | |
      M2   | mangala | | S2
      M3   | mangala | | S4
      M4   | mangala | 1,1,0,0,2,4:10/4,3,4,4,1,2:12/S | S6
      M5   | mangala | 1,0,0,2,0,4:10/4,3,4,1,5,2:12/S | S1
      M6   | mangala | 0,0,0,0,0,1:20/1,2,0,0,3,0:21/S | S6
      C1   | congkak | |
      C2   | congkak | 0,0,1,0,3,0,4:40/5,0,0,0,0,1,7:37/S | S5
      C3   | congkak | 0,3,2,2,3,3,1:35/0,0,2,2,0,1,1:43/S/burnt=N1 | S6
      C4   | congkak | 2,1,7,1,1,1,0:40/0,0,2,1,1,1,3:37/S | S5
      C5   | congkak | 0,0,1,0,3,0,4:40/5,0,0,0,0,1,7:37/S | S5
      C6   | congkak | 3,0,4,0,2,0,2:37/2,0,2,0,1,1,3:41/S | S1
      C7   | congkak:circuit=on | 3,3,1,0,2,4,1:50/0,5,0,2,1,2,0:24/S | S1
      C8   | congkak | 0,0,0,0,0,0,1:55/1,0,13,0,2,0,3:23/S | S7
      C8b  | congkak:end=all | 1,3,1,0,0,14,1:49/0,0,0,0,0,0,0:29/S/burnt=N1,N2 | S2
      C9   | congkak | 0,0,0,0,0,0,1:55/1,0,13,0,2,0,3:23/S | S7
      Q1   | o-an-quan | |
      Q2   | o-an-quan | 3,0,0,0,0:26/2,0,1,1,1:20/S/ends=5M,1 | S1
      Q3   | o-an-quan | 0,0,1,0,1:18/1,0,0,1,3:28/S/ends=7,10 | S3
      Q4   | o-an-quan | 1,3,7,0,1:17/2,0,0,0,0:33/S/ends=1,5 | S2
      Q5   | o-an-quan | 3,0,0,0,0:26/2,0,1,1,1:20/S/ends=5M,1 | S1
      Q6   | o-an-quan:young=spared | 0,2,0,2,0:20/0,0,1,0,0:29/S/ends=2,4M | S4<
      Q7   | o-an-quan | 3,0,2,6,0:7/0,6,1,2,0:40/S/ends=3,0 | S1
      Q8   | o-an-quan | 0,1,1,0,12:24/0,0,0,0,0:26/S/ends=6,0 | S2
      Q9   | o-an-quan | 0,0,0,1,0:2/0,0,0,0,0:1/S/ends=30M,16M | S4
      P1   | pallanguzhi | |
      P2   | pallanguzhi | 2,0,0,0,1,3,0:34/0,1,0,0,14,1,0:28/S | S6
      P3   | pallanguzhi | 16,0,3,0,0,0,0:12/2,1,0,0,0,0,0:50/S/burnt=S5,S6,S7 | S3
      P4   | pallanguzhi | 2,3,3,0,1,3,0:35/3,0,0,2,3,2,3:24/S | S3
      P4b  | pallanguzhi:fours=sower | 1,2,2,1,1,3,3:20/1,1,0,2,3,0,0:44/S | S6
      P5   | pallanguzhi | 1,0,0,2,0,2,0:34/0,1,0,0,14,1,1:28/S | S6
      P6   | pallanguzhi | 0,1,1,0,3,0,0:29/1,0,1,15,2,0,0:31/S | S5
      P7   | pallanguzhi | 3,0,1,0,0,1,0:45/0,0,0,0,0,0,0:34/S | S1
      P8   | pallanguzhi | 3,0,1,0,0,1,0:45/0,0,0,0,0,0,0:34/S | S1
      Y1   | ayoayo | |
      Y2   | ayoayo | 3,1,11,1,3,0:21/0,0,0,0,2,2:4/S | S5
      Y3   | ayoayo | 1,13,1,0,1,3:7/2,0,0,0,1,2:17/S | S2
      Y4   | ayoayo | 1,4,1,1,6,0:21/2,0,1,0,1,6:4/S | S3
      Y5   | ayoayo | 0,1,3,3,8,0:21/1,0,3,0,2,0:6/S | S3
      Y5b  | ayoayo:capture=opposite | 0,1,3,6,3,0:15/1,1,3,0,0,5:10/S | S3
      Y6   | ayoayo | 1,0,5,4,1,4:24/0,0,0,0,0,0:9/S | S1
      Y7   | ayoayo | 0,1,3,0,2,0:18/2,0,0,0,0,0:22/S | S3
      N1   | nam-nam | |
      N2   | nam-nam | 1,12,0,0,1,3:12/0,1,0,1,1,0:16/S | S6
      N3   | nam-nam | 3,2,1,1,3,3:8/2,3,0,1,2,3:16/S | S6
      N4   | nam-nam | 3,1,1,3,2,0:20/1,2,2,1,1,3:8/S | S1
      N5   | nam-nam | 2,1,3,2,1,1:12/0,0,11,1,1,1:12/S | S5
      N6   | nam-nam | 0,0,1,0,3,3:20/0,1,0,0,0,0:20/S | S5
      N7   | nam-nam | 3,1,2,3,1,2:12/0,0,0,0,0,0:24/S | S1
      N8   | nam-nam | 1,3,1,2,0,2:16/3,0,0,0,0,0:20/S | S3
      B1   | bohnenspiel | |
      B2   | bohnenspiel | 1,0,3,0,6,8:14/0,0,0,2,2,0:36/S | S3
      B3   | bohnenspiel | 5,0,2,8,0,3:24/0,1,1,1,0,1:26/S | S6
      B4   | bohnenspiel | 0,17,3,1,1,0:34/0,0,0,0,0,0:16/S | S3
      W2   | bohnenspiel | 0,0,0,0,0,1:35/0,0,0,0,0,1:35/S | S6 N6 S1 N1 S2 N2 S3 N3 S4 N4 S5 N5
      W3   | ayoayo | 0,1,0,2,1,2:19/0,1,0,1,0,1:20/S | S6
      """;

  private ClauseExamples() {}

  static Stream<String[]> rows() {
    return Stream.of(TABLE.trim().split("\n", -1)).map(row -> row.split(" *\\| *", -1));
  }
}
