/** Text as editors save it: UTF-8 or UTF-16, with a byte-order mark or without, or else Windows' old encoding. */
export function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in Node 20 that reads this encoding as Latin-1 and loses its quotes and dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
