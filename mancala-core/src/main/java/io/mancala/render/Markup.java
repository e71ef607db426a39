package io.mancala.render;

/** Builds XML and HTML in which text stays text. */
final class Markup {
  private final StringBuilder out = new StringBuilder();

  /** Appends a template, each {@code {}} replaced by the next value, escaped. */
  Markup add(String template, Object... values) {
    int done = 0;
    for (Object value : values) {
      int slot = template.indexOf("{}", done);
      out.append(template, done, slot);
      value.toString().codePoints().forEach(this::escape);
      done = slot + 2;
    }
    out.append(template, done, template.length());
    return this;
  }

  private void escape(int c) {
    if ("<>&\"'".indexOf(c) >= 0) {
      out.append("&#").append(c).append(';');
    } else {
      boolean forbidden =
          (Character.isISOControl(c) && c != '\n' && c != '\t')
              || Character.getType(c) == Character.SURROGATE;
      out.appendCodePoint(forbidden ? 0xFFFD : c);
    }
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
