import { readdirSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Fault, Reading, RowKind, SourceFile } from "@/lib/import/finds";
import { reportAlone } from "@/lib/import/report";
import type { ImportReport } from "@/lib/import/report";
import { MOST_BYTES, refuseTooLarge, refuseTooManyPictures, worthReading } from "@/lib/import/unpack";
import { refuse } from "@/lib/refusal";
import { rulesetNamed } from "@/lib/rules/games";
import { readAll } from "@/lib/server/transfer/reading";
import { thisThread } from "@/lib/server/threads/workers";
import { dotted, percent, plural } from "@/lib/words";
import type { DataOptions } from "./data";
import { readBytes } from "./files";
import { print } from "./output";
import { MOST_IMPORTED_PICTURE_BYTES } from "@/lib/story/dropped-pictures";
import { isPictureName } from "@/lib/story/links";
import { campaignOnDisk } from "../server/transfer/campaign-sources";

interface ImportOptions extends DataOptions {
  dryRun?: boolean;
  ruleset?: string;
  campaign?: string;
  rows?: RowKind;
  column?: string[];
}

export async function importPaths(root: string, paths: string[], options: ImportOptions): Promise<void> {
  // An export is read from the disk as it is stored, whatever its size.
  const exported = options.dryRun
    ? []
    : await Promise.all(
        paths.map((path) =>
          statSync(path, { throwIfNoEntry: false })?.isFile() ? campaignOnDisk(path, basename(path)) : null,
        ),
      );
  const campaigns = exported.filter((find) => find !== null);
  const files = gather(paths.filter((_, index) => !exported[index]));
  const names = [...campaigns.map(({ file }) => file), ...files.map(({ name }) => name)];
  const columns = Object.fromEntries(
    (options.column ?? []).map(
      (pair) => /^(.+)=(\w*)$/.exec(pair)?.slice(1) ?? refuse(`Give --column as HEADING=KEY, not ${pair}.`),
    ),
  );
  const read = async (ruleset = options.ruleset): Promise<Reading> => {
    const reading = await readAll(thisThread, files, {
      ruleset: ruleset && rulesetNamed(ruleset).name,
      rows: options.rows,
      columns,
    });
    return { ...reading, finds: [...reading.finds, ...campaigns] };
  };
  const report = options.dryRun
    ? reportAlone(await read(), options.ruleset)
    : await (await import("./import-stored")).importStored(root, options, read, names);
  print(options, report, () => describe(report, options.dryRun ?? false));
  if ([report.imported, report.duplicates, report.pages, report.pictures].some(({ length }) => length > 0)) return;
  console.error(
    `Nothing could be imported.${options.json && report.problems[0] ? ` ${describeFault(report.problems[0])}` : ""}`,
  );
  process.exitCode = 1;
}

/** Sizes are added up before anything is read. */
function gather(paths: string[]): SourceFile[] {
  const found = paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
      return { path, name: path === "-" ? "standard input" : basename(path), incidental: false };
    const inside = readdirSync(path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((inner) => ({
        path: inner,
        name: join(basename(resolve(path)), relative(path, inner)).replaceAll("\\", "/"),
        incidental: true,
      }));
    const paths = new Map(inside.map((file) => [file.name, file.path]));
    const isWorth = worthReading([...paths.keys()], (name) => readBytes(paths.get(name)!));
    return inside.filter(({ name }) => isWorth(name));
  });
  const sizeOf = (isCounted: (file: (typeof found)[number]) => boolean): number =>
    found.filter(isCounted).reduce((sum, { path }) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
  // A zip can hold pictures too, and is measured again when it is opened.
  if (sizeOf(({ name }) => !isPictureName(name) && !/\.zip$/i.test(name)) > MOST_BYTES) refuseTooLarge();
  if (sizeOf(() => true) > MOST_BYTES + MOST_IMPORTED_PICTURE_BYTES) refuseTooManyPictures();
  return found.map(({ path, ...file }) => ({ ...file, bytes: readBytes(path) }));
}

function describeFault({ file, line, message }: Fault): string {
  return `${file}${line ? `, line ${line}` : ""}: ${message}`;
}

function describe(
  { imported, duplicates, problems, passedOver, pages, pictures }: ImportReport,
  dryRun: boolean,
): string[] {
  const attacks = imported.flatMap((each) => each.attacks ?? []);
  const automated = attacks.filter((attack) => attack.automated).length;
  return [
    ...imported.map(({ name, kind, level, hp, remarks }) =>
      dotted(name, kind, level != null && `level ${level}`, hp != null && `${hp} hp`, ...remarks),
    ),
    ...pages.map(({ title, links, brokenLinks, tables }) =>
      dotted(
        title,
        "page",
        links > 0 && plural(links, "link"),
        brokenLinks > 0 && `${brokenLinks} broken`,
        tables.length > 0 && plural(tables.length, "table"),
      ),
    ),
    ...problems.map((problem) => `Problem: ${describeFault(problem)}`),
    dotted(
      `${imported.length + pages.length + pictures.length} ${dryRun ? "would be " : ""}imported`,
      attacks.length > 0 &&
        `${automated} of ${plural(attacks.length, "attack")} automated (${percent(automated / attacks.length)})`,
      plural(duplicates.length, "duplicate"),
      plural(problems.length, "problem"),
      `${plural(passedOver.length, "file")} passed over`,
    ),
  ];
}
