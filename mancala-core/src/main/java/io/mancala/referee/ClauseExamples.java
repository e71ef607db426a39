package io.mancala.referee;

/** A small game for each clause, whose last move shows the clause at work or is refused by it. */
final class ClauseExamples {
  /** Clause, rules, start (blank for the usual one) and moves. */
  static final String TABLE =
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
      O6   | oware | 2,0,1,0,4,1:20/0,0,0,0,0,0:20/S | S1
      O7   | oware | 2,0,1,0,0,1:23/1,0,3,0,2,0:15/S | S6
      O8   | oware | 2,0,0,0,0,0:23/0,0,0,0,0,1:22/N | N6
      O9   | oware | 0,0,0,0,0,1:23/0,0,0,0,0,1:23/S | S6 N6 S1 N1 S2 N2 S3 N3 S4 N4 S5 N5
      O9b  | oware:pits=2,repetition=third | 0,1:7/0,1:7/S | S2 N2 S1 N1 S2 N2 S1 N1
      O9c  | oware:pits=2,repetition=fed | 0,0:7/1,1:7/N | N2 S1 N1 S2 N2
      O9d  | oware:pits=2,repetition=never,idle=40 | 0,1:7/0,1:7/S | S2 N2 S1 N1
      O10  | oware:idle=4 | | S1 N1 S2 N2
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
      """;

  private ClauseExamples() {}
}
