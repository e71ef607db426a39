import io.mancala.*;
import io.mancala.bot.Bot;
import io.mancala.notation.GameRecord;
import io.mancala.rules.*;
import io.mancala.tutor.Tutor;
import java.awt.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.*;

/** A whole game of mancala: you are South, against a bot. */
public final class SwingMancala {
  private static final Path SAVE = Path.of("mancala-save.txt");

  private final Wording words = Wording.english().with("side.north", "The bot");
  private final Tutor tutor = Tutor.create();
  private final JFrame window = new JFrame("Mancala");
  private final JPanel board = new JPanel(new BorderLayout(6, 6));
  private final JLabel status = new JLabel(" ", SwingConstants.CENTER);
  private final JSlider strength = new JSlider(1, Bot.MAX_STRENGTH, 4);
  private JButton[] cells = {}; // in the order of Position.counts()
  private Game game = Game.from(Rulesets.kalah().start());
  private boolean busy;

  public static void main(String[] args) {
    SwingUtilities.invokeLater(() -> new SwingMancala().open());
  }

  private void open() {
    JPanel tools = new JPanel();
    tools.add(button("Hint", this::hint));
    tools.add(button("Undo", this::undo));
    tools.add(button("Save", () -> Files.writeString(SAVE, GameRecord.of(game).write())));
    tools.add(button("Load", () -> begin(GameRecord.parse(Files.readString(SAVE)).game())));
    tools.add(button("New game", this::settings));
    tools.add(new JLabel("Bot:"));
    tools.add(strength);
    board.setBorder(BorderFactory.createEmptyBorder(10, 10, 10, 10));
    status.setPreferredSize(new Dimension(0, 44));
    window.add(tools, BorderLayout.NORTH);
    window.add(board);
    window.add(status, BorderLayout.SOUTH);
    window.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    window.setSize(860, 350);
    begin(game);
    window.setVisible(true);
  }

  /** Lays out the board: North's pits run right to left along the top. */
  private void begin(Game chosen) {
    int pits = chosen.rules().pits();
    cells = new JButton[2 * pits + 2];
    for (int i = 0; i < cells.length; i++) {
      int pit = i + 1;
      cells[i] = button("", pit <= pits ? () -> choose(pit) : () -> {});
      cells[i].setFont(cells[i].getFont().deriveFont(24f));
      String name = i == pits ? "You" : i == 2 * pits + 1 ? "Bot" : "Pit " + pit % (pits + 1);
      cells[i].setBorder(BorderFactory.createTitledBorder(name));
      cells[i].setPreferredSize(new Dimension(80, 80));
    }
    JPanel rows = new JPanel(new GridLayout(2, pits, 6, 6));
    for (int i = 0; i < 2 * pits; i++) rows.add(cells[i < pits ? 2 * pits - i : i - pits]);
    board.removeAll();
    board.add(cells[2 * pits + 1], BorderLayout.WEST);
    board.add(rows);
    board.add(cells[pits], BorderLayout.EAST);
    board.revalidate();
    goOn(chosen);
  }

  private void choose(int pit) {
    game.refusal(Side.SOUTH, pit)
        .ifPresentOrElse(refusal -> status.setText(refusal.message(words)), () -> animate(pit));
  }

  private void animate(int pit) {
    busy = true;
    Iterator<StepFrame> frames = game.preview(pit).frames().iterator();
    Timer timer = new Timer(Integer.getInteger("millisAStep", 200), null);
    timer.addActionListener(
        tick -> {
          if (frames.hasNext()) {
            StepFrame frame = frames.next();
            draw(frame.counts());
            status.setText(game.rules().allowsCounting() ? frame.hand() + " in hand" : "Sowing");
          } else {
            timer.stop();
            goOn(game.play(pit));
          }
        });
    timer.start();
  }

  private void goOn(Game next) {
    game = next;
    busy = false;
    draw(game.position().counts());
    status.setText(game.outcome().map(outcome -> outcome.toString(words)).orElse("Your move"));
    if (game.position().isToMove(Side.NORTH)) {
      Bot bot = Bot.ofStrength(strength.getValue());
      think(() -> bot.chooseMove(next), this::animate);
    }
  }

  private void draw(int[] counts) {
    for (int i = 0; i < counts.length; i++) {
      String seeds =
          game.rules().allowsCounting()
              ? "" + counts[i]
              : "<html><small>" + "&bull; ".repeat(counts[i]);
      cells[i].setBackground(
          seeds.equals(cells[i].getText()) ? new Color(0xecd3a5) : new Color(0xfff7e8));
      cells[i].setText(seeds);
    }
  }

  private void hint() {
    Game now = game;
    Wording manners = now.rules().allowsCounting() ? words : words.withoutCounts();
    if (!now.isOver())
      think(
          () -> tutor.hint(now),
          hint -> status.setText("<html>" + hint.toString(manners))); // wraps
  }

  private void undo() {
    if (game.canUndoTo(Side.SOUTH)) goOn(game.undoTo(Side.SOUTH));
    else status.setText("You cannot take a move back");
  }

  /** Offers every house rule that the library knows. */
  private void settings() {
    KalahRules[] rules = {game.rules() instanceof KalahRules kalah ? kalah : Rulesets.kalah()};
    JPanel form = new JPanel(new GridLayout(0, 2, 8, 4));
    for (RuleOption option : RuleOption.values()) {
      var choices = option.choices();
      var box =
          new JComboBox<>(choices.stream().map(choice -> option.label(choice, words)).toArray());
      box.setSelectedIndex(choices.indexOf(rules[0].get(option)));
      box.addActionListener(
          event -> rules[0] = rules[0].with(option, choices.get(box.getSelectedIndex())));
      form.add(new JLabel(option.label(words)));
      form.add(box);
    }
    int answer =
        JOptionPane.showConfirmDialog(
            window, form, "New game", JOptionPane.OK_CANCEL_OPTION, JOptionPane.PLAIN_MESSAGE);
    if (answer == JOptionPane.OK_OPTION) begin(Game.from(rules[0].start()));
  }

  /** Searches on another thread, so that the window stays alive. */
  private <T> void think(Supplier<T> search, Consumer<T> then) {
    busy = true;
    status.setText("Thinking");
    CompletableFuture.supplyAsync(search)
        .thenAcceptAsync(
            answer -> {
              busy = false;
              then.accept(answer);
            },
            SwingUtilities::invokeLater);
  }

  private interface Task {
    void run() throws IOException;
  }

  private JButton button(String label, Task task) {
    JButton button = new JButton(label);
    button.addActionListener(
        event -> {
          try {
            if (!busy) task.run();
          } catch (IOException | MancalaException e) {
            status.setText(label + " failed: " + e.getMessage());
          }
        });
    return button;
  }
}
