package io.mancala;

/** The state of rules that remember nothing but the seeds and the turn. */
final class NoExtraState implements ExtraState {
  static final ExtraState INSTANCE = new NoExtraState();

  private NoExtraState() {}

  @Override
  public int cellsPerSide() {
    return 0;
  }

  @Override
  public String write(Board board) {
    return "";
  }

  @Override
  public void read(String field, Board board) {
    throw new NotationException("these rules have no extra state, so there is no fourth field");
  }
}
