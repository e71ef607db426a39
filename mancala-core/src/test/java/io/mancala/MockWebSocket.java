package io.mancala;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** The server's end of a WebSocket, for short messages in ASCII. */
final class MockWebSocket {
  private static final String KEY = "Sec-WebSocket-Key: ";
  private static final int TEXT = 0x01;
  private static final int LAST = 0x80;

  private final DataInputStream in;
  private final PrintStream out;

  MockWebSocket(Socket socket) throws IOException, NoSuchAlgorithmException {
    in = new DataInputStream(socket.getInputStream());
    out = new PrintStream(socket.getOutputStream(), true, US_ASCII);
    String key =
        new BufferedReader(new InputStreamReader(in, US_ASCII))
            .lines()
            .takeWhile(line -> !line.isEmpty())
            .filter(line -> line.startsWith(KEY))
            .toList()
            .get(0)
            .substring(KEY.length());
    byte[] salted = (key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(US_ASCII);
    out.print("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n");
    out.print("Sec-WebSocket-Accept: ");
    out.print(
        Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-1").digest(salted)));
    out.print("\r\n\r\n");
  }

  /** Sends a message in two parts. */
  void send(String message) {
    frame(TEXT, message.substring(0, 3));
    frame(LAST, message.substring(3));
  }

  private void frame(int kind, String text) {
    out.write(kind);
    out.write(text.length());
    out.print(text);
  }

  /** Returns the next message, without the end of its line. */
  String receive() throws IOException {
    assertEquals(LAST | TEXT, in.readUnsignedByte());
    int length = in.readUnsignedByte() & 0x7f;
    byte[] mask = in.readNBytes(4);
    byte[] text = in.readNBytes(length);
    for (int i = 0; i < length; i++) {
      text[i] ^= mask[i % 4];
    }
    return new String(text, US_ASCII).strip();
  }
}
