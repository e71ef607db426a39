import static java.nio.charset.StandardCharsets.UTF_8;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.bot.AlphaBeta;
import io.mancala.notation.Notation;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Socket;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays freeplay games of the Kalah Game Protocol, version 1. Arguments: HOST PORT [TOKEN]. */
public final class KgpAgent {
  /** An id, the id referred to, a name and its arguments; all but the name may be missing. */
  private static final Pattern COMMAND =
      Pattern.compile("\\s*(\\d*)(?:@(\\d+))?\\s*(\\w+)\\s*(.*?)\\s*");

  /** The thread that is searching for each state's id. A server may run several games at once. */
  private final Map<String, Thread> searches = new ConcurrentHashMap<>();

  private final PrintStream out;
  private final String token;

  private KgpAgent(PrintStream out, String token) {
    this.out = out;
    this.token = token;
  }

  public static void main(String[] args) throws IOException {
    if (args.length < 2) {
      throw new IllegalArgumentException("arguments: HOST PORT [TOKEN]");
    }
    try (Socket socket = new Socket(args[0], Integer.parseInt(args[1]))) {
      socket.setTcpNoDelay(true);
      KgpAgent agent =
          new KgpAgent(
              new PrintStream(socket.getOutputStream(), true, UTF_8),
              args.length > 2 ? args[2] : "");
      try {
        new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
            .lines()
            .map(COMMAND::matcher)
            .filter(Matcher::matches)
            .takeWhile(command -> !command.group(3).equals("goodbye"))
            .forEach(agent::obey);
      } finally {
        agent.searches.values().forEach(Thread::interrupt);
      }
    }
  }

  private void obey(Matcher command) {
    String id = command.group(1);
    String arguments = command.group(4);
    switch (command.group(3)) {
      case "kgp" -> greet(arguments);
      case "ping" -> send(id, "pong");
      case "state" -> {
        Thread search = new Thread(() -> search(id, arguments));
        Optional.ofNullable(searches.put(id, search)).ifPresent(Thread::interrupt);
        search.start();
      }
      case "stop" ->
          Optional.ofNullable(command.group(2)).map(searches::remove).ifPresent(Thread::interrupt);
      case "error" ->
          System.err.println("the server says: " + arguments.replaceAll("\\p{Cntrl}", "?"));
      default -> {}
    }
  }

  private void greet(String version) {
    if (!version.matches("1\\s.*")) {
      throw new IllegalStateException("the server does not speak version 1 of the protocol");
    }
    send("", "set info:name \"mancala\"");
    if (!token.isEmpty()) {
      send("", "set auth:token \"" + token.replaceAll("[\"\\\\]", "\\\\$0") + "\"");
    }
    send("", "mode freeplay");
  }

  /** Sends a move at each depth, since the server stops a search without warning. */
  private void search(String id, String board) {
    try {
      Game game = Game.from(Notation.KGP.readPosition(Rulesets.kgp(), board));
      if (game.legalMoves().size() == 1) {
        send(id, "move " + game.legalMoves().get(0));
      } else if (!game.isOver()) {
        AlphaBeta.create()
            .analyse(game, Budget.unlimited(), best -> send(id, "move " + best.line().get(0)));
      }
    } catch (MancalaException e) {
      System.err.println("state " + id + ": " + e.getMessage());
    }
    send(id, "yield");
    searches.remove(id, Thread.currentThread());
  }

  /** A search that was stopped says no more. */
  private void send(String reference, String command) {
    if (!Thread.currentThread().isInterrupted()) {
      out.print((reference.isEmpty() ? "" : "@" + reference + " ") + command + "\r\n");
    }
  }
}
