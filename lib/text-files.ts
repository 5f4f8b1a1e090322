import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** Those that editors save in. With more to choose from, a short file is often mistaken. */
const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251", "mac-roman"];

export function decoded(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    compatNames: false,
    maxBytes: bytes.length + 1,
  });
  return iconv.decode(bytes, encoding?.replace(/ascii|utf-8-sig/, "utf-8") ?? "utf-8");
}
