package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.Notation;
import io.mancala.rules.Rulesets;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs the agent of the docs, as its user would, against a mock server on the loopback address. */
class KgpAgentTest {
  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theAgentGreetsIsStoppedAndWinsAGame() throws IOException, InterruptedException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Process agent =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  "target/classes",
                  "../docs/KgpAgent.java",
                  server.getInetAddress().getHostAddress(),
                  Integer.toString(server.getLocalPort()),
                  "a\"b")
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (Socket socket = server.accept()) {
        serve(
            new BufferedReader(
                new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8)),
            new PrintStream(socket.getOutputStream(), true, StandardCharsets.UTF_8));
        assertEquals(0, agent.waitFor());
      } finally {
        agent.destroyForcibly();
      }
    }
  }

  private static void serve(BufferedReader in, PrintStream out) throws IOException {
    out.print("kgp 1 0 1\r\nset info:name \"mock\"\r\n");
    assertEquals(
        List.of("set info:name \"mancala\"", "set auth:token \"a\\\"b\"", "mode freeplay"),
        List.of(in.readLine(), in.readLine(), in.readLine()));

    out.print("2 state <3,0,0,nonsense>\r\n");
    assertEquals("@2 yield", in.readLine());

    // Two searches that would never end, of which the second outlives the connection.
    String start = Notation.KGP.writePosition(Rulesets.kgp().start());
    out.print("4 state " + start + "\r\n6 state " + start + "\r\n");
    assertTrue(await(in, "@4 ").matches("move [1-8]"));
    out.print("8@4 stop\r\n10 ping\r\n");
    assertEquals("pong", await(in, "@10 "));

    Game game = Game.from(Rulesets.parse("kgp:pits=4,seeds=3").start());
    for (int id = 12; !game.isOver(); id += 2) {
      int pit = game.legalMoves().get(0);
      if (game.toMove() == Side.SOUTH) {
        out.print(id + " state " + Notation.KGP.writePosition(game.position()) + "\r\n");
        for (String said = await(in, "@" + id + " ");
            !said.equals("yield");
            said = await(in, "@" + id + " ")) {
          pit = Integer.parseInt(said.substring("move ".length()));
        }
      }
      game = game.play(pit);
    }
    assertTrue(game.position().margin() > 0, game.toString());
    out.print("goodbye\r\n");
  }

  /** Returns the rest of the next line that starts with a reference. */
  private static String await(BufferedReader in, String reference) throws IOException {
    String line = in.readLine();
    while (!line.startsWith(reference)) {
      line = in.readLine();
    }
    return line.substring(reference.length());
  }
}
