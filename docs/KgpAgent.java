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
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Plays freeplay games of the Kalah Game Protocol, version 1. Its arguments are HOST PORT [TOKEN]
 * for TCP, or a ws:// or wss:// address and [TOKEN] for a WebSocket.
 */
public final class KgpAgent {
  /** An id, the id referred to, a name and its arguments; all but the name may be missing. */
  private static final Pattern COMMAND =
      Pattern.compile("\\s*(\\d*)(?:@(\\d+))?\\s*(\\w+)\\s*(.*?)\\s*");

  /** The thread that is searching for each state's id. A server may run several games at once. */
  private final Map<String, Thread> searches = new ConcurrentHashMap<>();

  private final Consumer<String> out;
  private final String token;

  private KgpAgent(Consumer<String> out, String token) {
    this.out = out;
    this.token = token;
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 0 && args[0].matches("wss?://.*")) {
      overWebSocket(URI.create(args[0]), args.length > 1 ? args[1] : "");
    } else if (args.length > 1) {
      overTcp(args[0], Integer.parseInt(args[1]), args.length > 2 ? args[2] : "");
    } else {
      throw new IllegalArgumentException("arguments: HOST PORT [TOKEN], or wss://ADDRESS [TOKEN]");
    }
  }

  private static void overTcp(String host, int port, String token) throws IOException {
    try (Socket socket = new Socket(host, port)) {
      socket.setTcpNoDelay(true);
      PrintStream out = new PrintStream(socket.getOutputStream(), true, UTF_8);
      BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      new KgpAgent(out::print, token).play(in.lines());
    }
  }

  private static void overWebSocket(URI address, String token) {
    Inbox inbox = new Inbox();
    WebSocket socket =
        HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, inbox).join();
    try {
      // A message that cannot be sent is dropped, as the inbox hears that the connection is lost.
      new KgpAgent(line -> socket.sendText(line, true).exceptionally(lost -> socket).join(), token)
          .play(Stream.generate(inbox::take).flatMap(String::lines));
    } finally {
      socket.sendClose(WebSocket.NORMAL_CLOSURE, "").exceptionally(lost -> socket).join();
    }
  }

  private void play(Stream<String> lines) {
    try {
      lines
          .map(COMMAND::matcher)
          .filter(Matcher::matches)
          .takeWhile(command -> !command.group(3).equals("goodbye"))
          .forEach(this::obey);
    } finally {
      stopAll();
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
          Optional.ofNullable(command.group(2)).ifPresentOrElse(this::stop, this::stopAll);
      case "error" ->
          System.err.println("the server says: " + arguments.replaceAll("\\p{Cntrl}", "?"));
      default -> {}
    }
  }

  private void stop(String id) {
    Optional.ofNullable(searches.remove(id)).ifPresent(Thread::interrupt);
  }

  private void stopAll() {
    searches.keySet().forEach(this::stop);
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
  private synchronized void send(String reference, String command) {
    if (!Thread.currentThread().isInterrupted()) {
      out.accept((reference.isEmpty() ? "" : "@" + reference + " ") + command + "\r\n");
    }
  }

  /** Collects a WebSocket's messages, which may come in parts. Its end counts as a goodbye. */
  private static final class Inbox implements WebSocket.Listener {
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final StringBuilder parts = new StringBuilder();

    String take() {
      try {
        return messages.take();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return "goodbye";
      }
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      parts.append(part);
      if (last) {
        messages.add(parts.toString());
        parts.setLength(0);
      }
      return WebSocket.Listener.super.onText(socket, part, last);
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
      messages.add("goodbye");
      return WebSocket.Listener.super.onClose(socket, status, reason);
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
      System.err.println("the connection is lost: " + error);
      messages.add("goodbye");
    }
  }
}
