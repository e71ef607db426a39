import io.mancala.Game;
import io.mancala.notation.GameRecord;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Robot;
import java.awt.Window;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/** Plays the Swing example through its buttons, and leaves screenshots in the working folder. */
public final class PlayExample {
  public static void main(String[] args) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      failure.printStackTrace();
      Runtime.getRuntime().halt(1);
    });
    SwingMancala.main(args);
    SwingUtilities.invokeAndWait(() -> {});
    playHint();
    press("Undo");
    require(saved().moveCount() == 0, "undo goes back to the start");

    SwingUtilities.invokeLater(button("New game")::doClick);
    while (all(JButton.class).stream().noneMatch(b -> b.getText().equals("OK") && b.isShowing())) Thread.sleep(10);
    SwingUtilities.invokeAndWait(() -> all(JComboBox.class).get(1).setSelectedIndex(2));
    photograph("settings.png");
    press("OK");
    require(saved().rules().id().equals("kalah:seeds=3"), "the settings choose the rules");

    while (!saved().isOver()) playHint();
    press("Load");
    require(status().equals(saved().outcome().orElseThrow().toString().replace("North", "The bot")), "the result is shown");
    System.out.println("The example played a game: " + status());
    System.exit(0);
  }

  private static void playHint() throws Exception {
    press("Hint");
    if (!new File("game.png").exists()) photograph("game.png");
    int pit = Integer.parseInt(status().replaceFirst("<html>Play pit (\\d+):.*", "$1"));
    // After five tools come North's store, North's row, and South's row.
    click(all(JButton.class).get(5 + 1 + 6 + pit - 1));
  }

  private static Game saved() throws Exception {
    press("Save");
    return GameRecord.parse(Files.readString(Path.of("mancala-save.txt"))).game();
  }

  private static void press(String label) throws Exception {
    click(button(label));
  }

  private static void click(JButton button) throws Exception {
    String[] seen = {"Thinking"};
    SwingUtilities.invokeAndWait(() -> {
      button.doClick(0);
    });
    do {
      Thread.sleep(30);
      SwingUtilities.invokeAndWait(() -> seen[0] = status());
    } while (seen[0].matches("Thinking|\\d+ in hand"));
  }

  private static JButton button(String label) {
    return all(JButton.class).stream().filter(b -> b.getText().equals(label)).findFirst().orElseThrow();
  }

  private static String status() {
    return all(JLabel.class).get(1).getText();
  }

  private static <T> List<T> all(Class<T> type) {
    return Arrays.stream(Frame.getWindows()).flatMap(PlayExample::within).filter(type::isInstance).map(type::cast).toList();
  }

  private static Stream<Component> within(Component outer) {
    Component[] inner = outer instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(Stream.of(outer), Arrays.stream(inner).flatMap(PlayExample::within));
  }

  private static void photograph(String file) throws Exception {
    Window[] windows = Window.getWindows();
    Robot robot = new Robot();
    robot.delay(500);
    ImageIO.write(robot.createScreenCapture(windows[windows.length - 1].getBounds()), "png", new File(file));
  }

  private static void require(boolean holds, String what) {
    if (!holds) throw new AssertionError("expected that " + what);
  }
}
