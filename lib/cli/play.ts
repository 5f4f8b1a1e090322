import { readFileSync } from "node:fs";
import { reportOf } from "@/lib/commands/report";
import { playScript } from "@/lib/commands/script";
import { refuse } from "@/lib/refusal";
import type { Audience } from "@/lib/rules/fight/play";
import { diceFor, print } from "./output";
import type { RollingOptions } from "./output";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function play(file: string, options: RollingOptions & { as: Audience }): void {
  const report = reportOf(playScript(decoded(read(file)), diceFor(options)), options.as);
  print(options, report, () => report.log);
}

function read(file: string): Buffer {
  try {
    return readFileSync(file === "-" ? 0 : file);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return refuse(`${file} cannot be read: ${CAUSES[code] ?? message}.`);
  }
}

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
