import { gunzipSync, strFromU8, strToU8 } from "fflate";

/** Returns the bytes of a file that is gzipped and in base64. */
export function unpack(packed: string): Uint8Array {
  return gunzipSync(strToU8(atob(packed), true));
}

export function unpackText(packed: string): string {
  return strFromU8(unpack(packed));
}
