/** Mancala rules and the tools built on them. Start at {@link io.mancala.Game}. */
module io.mancala {
  requires static org.jspecify;

  exports io.mancala;
  exports io.mancala.rules;
  exports io.mancala.games;
  exports io.mancala.notation;
  exports io.mancala.solver;
  exports io.mancala.bot;
  exports io.mancala.referee;
  exports io.mancala.tutor;
  exports io.mancala.render;

  uses io.mancala.Ruleset;

  provides io.mancala.Ruleset with
      io.mancala.games.Congkak,
      io.mancala.games.OAnQuan,
      io.mancala.games.Pallanguzhi,
      io.mancala.games.Ayoayo,
      io.mancala.games.NamNam,
      io.mancala.games.Bohnenspiel;
}
