import { detect } from "jschardet";
import { isObject, wrong } from "./checks.js";

/** The detector knows more, but among them are some that `TextDecoder` cannot read. */
const ENCODINGS = ["UTF-8", "UTF-16LE", "UTF-16BE", "windows-1251", "windows-1252", "GB2312"];

/** How much of a file its encoding is judged by. */
const SAMPLE_BYTES = 1 << 16;

/** Returns the text of a file in UTF-8, UTF-16 with a byte order mark, Windows-1251, Windows-1252 or GBK. */
export function decode(bytes: Uint8Array | ArrayBuffer): string {
  if (!isObject(bytes) || !("byteLength" in bytes)) throw wrong("bytes", "a Uint8Array or an ArrayBuffer", bytes);
  const file = new Uint8Array(bytes);
  const sample = Array.from(file.subarray(0, SAMPLE_BYTES), (byte) => String.fromCharCode(byte)).join("");
  // The detector's types leave out the null that it gives for plain ASCII.
  const encoding = detect(sample, { detectEncodings: ENCODINGS }).encoding as string | null;
  return new TextDecoder(encoding ?? "utf-8").decode(file);
}
