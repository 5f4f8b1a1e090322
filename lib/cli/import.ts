import { readdirSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Fault, Reading, RowKind, SourceFile } from "@/lib/import/finds";
import { reportAlone } from "@/lib/import/report";
import type { ImportReport } from "@/lib/import/report";
import { isClutter, MOST_BYTES, refuseTooLarge } from "@/lib/import/unpack";
import { refuse } from "@/lib/refusal";
import { rulesetNamed } from "@/lib/rules/games";
import { readAll } from "@/lib/server/transfer/reading";
import { thisThread } from "@/lib/server/threads/workers";
import { dotted, percent, plural } from "@/lib/words";
import type { DataOptions } from "./data";
import { readBytes } from "./files";
import { print } from "./output";

interface ImportOptions extends DataOptions {
  dryRun?: boolean;
  ruleset?: string;
  campaign?: string;
  rows?: RowKind;
  column?: string[];
}

export async function importPaths(root: string, paths: string[], options: ImportOptions): Promise<void> {
  const files = gather(paths);
  const columns = Object.fromEntries(
    (options.column ?? []).map(
      (pair) => /^(.+)=(\w*)$/.exec(pair)?.slice(1) ?? refuse(`Give --column as HEADING=KEY, not ${pair}.`),
    ),
  );
  const read = (ruleset = options.ruleset): Promise<Reading> =>
    readAll(thisThread, files, { ruleset: ruleset && rulesetNamed(ruleset).name, rows: options.rows, columns });
  const report = options.dryRun
    ? reportAlone(await read())
    : await (await import("./import-stored")).importStored(root, options, read, files);
  print(options, report, () => describe(report, options.dryRun ?? false));
  if (report.imported.length + report.duplicates.length > 0) return;
  console.error(
    `Nothing could be imported.${options.json && report.problems[0] ? ` ${describeFault(report.problems[0])}` : ""}`,
  );
  process.exitCode = 1;
}

/** Sizes are added up before anything is read. */
function gather(paths: string[]): SourceFile[] {
  let bytes = 0;
  const found = paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
      return { path, name: path === "-" ? "standard input" : basename(path), incidental: false };
    return readdirSync(path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((inner) => ({
        path: inner,
        name: join(basename(resolve(path)), relative(path, inner)).replaceAll("\\", "/"),
        incidental: true,
      }))
      .filter(({ name }) => !isClutter(name));
  });
  for (const { path } of found)
    if ((bytes += statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES) refuseTooLarge();
  return found.map(({ path, ...file }) => ({ ...file, bytes: readBytes(path) }));
}

function describeFault({ file, line, message }: Fault): string {
  return `${file}${line ? `, line ${line}` : ""}: ${message}`;
}

function describe({ imported, duplicates, problems, passedOver }: ImportReport, dryRun: boolean): string[] {
  const attacks = imported.flatMap((each) => each.attacks ?? []);
  const automated = attacks.filter((attack) => attack.automated).length;
  return [
    ...imported.map(({ name, kind, level, hp, remarks }) =>
      dotted(name, kind, level != null && `level ${level}`, hp != null && `${hp} hp`, ...remarks),
    ),
    ...problems.map((problem) => `Problem: ${describeFault(problem)}`),
    dotted(
      `${imported.length} ${dryRun ? "would be " : ""}imported`,
      attacks.length > 0 &&
        `${automated} of ${plural(attacks.length, "attack")} automated (${percent(automated / attacks.length)})`,
      plural(duplicates.length, "duplicate"),
      plural(problems.length, "problem"),
      `${plural(passedOver.length, "file")} passed over`,
    ),
  ];
}
