module consumer {
  requires io.mancala;
}
