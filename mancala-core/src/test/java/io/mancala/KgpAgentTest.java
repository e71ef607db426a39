package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.Notation;
import io.mancala.rules.Rulesets;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the agent of the docs, as its user would, against a mock server on the loopback address. */
class KgpAgentTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theAgentGreetsIsStoppedAndWinsAGame(boolean overWebSocket) throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      String port = Integer.toString(server.getLocalPort());
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(List.of("-cp", "target/classes", "../docs/KgpAgent.java"));
      command.addAll(
          overWebSocket
              ? List.of("ws://127.0.0.1:" + port + "/socket")
              : List.of("127.0.0.1", port));
      command.add("a\"b");
      Process agent =
          new ProcessBuilder(command)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (Socket socket = server.accept()) {
        if (overWebSocket) {
          MockWebSocket web = new MockWebSocket(socket);
          serve(web::receive, web::send);
        } else {
          serve(
              new BufferedReader(
                      new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                  ::readLine,
              new PrintStream(socket.getOutputStream(), true, StandardCharsets.UTF_8)::print);
        }
        assertEquals(0, agent.waitFor());
      } finally {
        agent.destroyForcibly();
      }
    }
  }

  private static void serve(Callable<String> in, Consumer<String> out) throws Exception {
    out.accept("kgp 1 0 1\r\nset info:name \"mock\"\r\n");
    assertEquals(
        List.of("set info:name \"mancala\"", "set auth:token \"a\\\"b\"", "mode freeplay"),
        List.of(in.call(), in.call(), in.call()));

    out.accept("2 state <3,0,0,nonsense>\r\n");
    assertEquals("@2 yield", in.call());

    // Two searches that would never end, of which the second is stopped with no reference.
    String start = Notation.KGP.writePosition(Rulesets.kgp().start());
    out.accept("4 state " + start + "\r\n6 state " + start + "\r\n");
    assertTrue(await(in, "@4 ").matches("move [1-8]"));
    out.accept("8@4 stop\r\n10 ping\r\n");
    assertEquals("pong", await(in, "@10 "));
    out.accept("stop\r\n11 ping\r\n");
    assertEquals("pong", await(in, "@11 "));

    // A search that went on would report its next depth before a later one had got as far.
    out.accept("1 state " + start + "\r\n");
    for (int depth = 1; depth <= 8; depth++) {
      assertTrue(in.call().startsWith("@1 move "));
    }
    out.accept("@1 stop\r\n");

    Game game = Game.from(Rulesets.parse("kgp:pits=4,seeds=3").start());
    for (int id = 12; !game.isOver(); id += 2) {
      int pit = game.legalMoves().get(0);
      if (game.toMove() == Side.SOUTH) {
        out.accept(id + " state " + Notation.KGP.writePosition(game.position()) + "\r\n");
        for (String said = await(in, "@" + id + " ");
            !said.equals("yield");
            said = await(in, "@" + id + " ")) {
          pit = Integer.parseInt(said.substring("move ".length()));
        }
      }
      game = game.play(pit);
    }
    assertTrue(game.position().margin() > 0, game.toString());
    out.accept("goodbye\r\n");
  }

  /** Returns the rest of the next line that starts with a reference. */
  private static String await(Callable<String> in, String reference) throws Exception {
    String line = in.call();
    while (!line.startsWith(reference)) {
      line = in.call();
    }
    return line.substring(reference.length());
  }
}
