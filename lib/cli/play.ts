import { reportOf } from "@/lib/commands/report";
import { playScript } from "@/lib/commands/script";
import type { Audience } from "@/lib/rules/engine/context";
import { decoded } from "@/lib/text-files";
import { readBytes } from "./files";
import { diceFor, print } from "./output";
import type { RollingOptions } from "./output";

export function play(file: string, options: RollingOptions & { as: Audience }): void {
  const report = reportOf(playScript(decoded(readBytes(file)), diceFor(options)), options.as);
  print(options, report, () => report.log);
}
