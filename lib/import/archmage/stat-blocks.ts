import { refuse } from "@/lib/refusal";
import type { Finder } from "../finds";
import { linesOf } from "../markup";
import type { Line } from "../markup";
import { clipped, firstNumber, plainly, tidied } from "../values";
import { entriesIn, opensEntry } from "./entries";
import { monsterFrom } from "./monster";
import { ATTACK_HEAD, labelled } from "./printed";
import type { PrintedEntry, PrintedMonster } from "./printed";
import { BUILD_LINE, INITIATIVE_LINE, LEVEL_LINE, ROLE, STAT_LINE, statLabels, withFieldsApart } from "./field-lines";

const STATS = ["ac", "pd", "md", "hp"] as const;

interface Family {
  word: string;
  from: number;
  entries: PrintedEntry[];
}

/** Finds every 13th Age stat block in plain text, Markdown or HTML. False if there is none. */
export function readStatBlocks(source: string, finder: Finder): boolean {
  if (!/level|\blvl?\b/i.test(source)) return false;
  const lines = withFieldsApart(linesOf(source));
  const said = lines.map(({ text }) => plainly(text.slice(0, 300)));
  const anchors = said.flatMap((text, at) => (isAnchor(said, text, at) ? [at] : []));
  // Where the first block has fields above its level, the others are taken to be laid out alike.
  const isLevelLate = anchors.length > 0 && isField(said[anchors[0]! - 1] ?? "");
  const starts = anchors.map((at, index) => startOf(lines, said, at, anchors[index - 1] ?? -1, isLevelLate));
  const families = familiesIn(lines, said);

  anchors.forEach((at, index) => {
    const { named, build } = starts[index]!;
    const name = named < 0 ? "" : lines[named]!.text;
    const next = starts[index + 1];
    const block = lines.slice(build, next && (next.named < 0 ? next.build : next.named));
    finder.record(lines[named < 0 ? at : named]!.number, name, (remarks) => {
      const printed = readBlock(name || refuse("This stat block has no name above it."), block, remarks);
      const description = [...lines.slice(named + 1, build).map(({ text }) => text), printed.description]
        .join(" ")
        .trim();
      const words = plainly(`${name} ${printed.type}`).split(/\W+/);
      const shared = families
        .filter(({ word, from }) => from < at && words.includes(word))
        .flatMap(({ entries }) => entries);
      const lacking = shared.filter(
        ({ text }, place) =>
          ![...printed.entries, ...shared.slice(0, place)].some((own) => labelled(own.text)[0] === labelled(text)[0]),
      );
      return {
        kind: "creature",
        ruleset: "archmage",
        block: monsterFrom({ ...printed, description, entries: [...printed.entries, ...lacking] }, remarks),
      };
    });
  });
  return anchors.length > 0;
}

/** What keeps a text that looks like a stat block from being read as one. */
export function whyNoStatBlock(text: string): string | undefined {
  if (!/\bPD\W{0,9}\d/.test(text) || !/\bMD\W{0,9}\d/.test(text)) return undefined;
  return 'This looks like a 13th Age stat block, but no level was found in it. Give one, as in "2nd level troop".';
}

function isDefences(said: string): boolean {
  return STAT_LINE.test(said) && statLabels(said).length > 0 && /\d/.test(said);
}

function isField(said: string): boolean {
  return INITIATIVE_LINE.test(said) || isDefences(said) || ATTACK_HEAD.test(said);
}

/** The line with its level, which an initiative stands near, or else a role and an attack, or a defence. */
function isAnchor(said: string[], text: string, at: number): boolean {
  if (!LEVEL_LINE.test(text) || /\.$/.test(text)) return false;
  const near = said.slice(at, at + 7);
  const hasRole = ROLE.test(near.slice(0, 2).join(" "));
  return (
    near.some((each) => INITIATIVE_LINE.test(each)) ||
    (hasRole && near.some((each) => ATTACK_HEAD.test(each))) ||
    ((hasRole || LEVEL_LINE.exec(text)![3] === "") && said.slice(Math.max(0, at - 1), at + 7).some(isDefences))
  );
}

/** The name is the heading above, or else the nearest line that is no sentence. What lies between describes it. */
function startOf(
  lines: Line[],
  said: string[],
  anchor: number,
  floor: number,
  isLevelLate: boolean,
): { named: number; build: number } {
  let build = BUILD_LINE.test(said[anchor - 1] ?? "") ? anchor - 1 : anchor;
  while (isLevelLate && build - 1 > floor && isField(said[build - 1]!)) build--;
  let named = -1;
  const isName = ({ text }: Line): boolean => text.length <= 60 && !/[.!?…:,]["”’)]?$/.test(text);
  if (build - 1 > floor && isName(lines[build - 1]!) && !STAT_LINE.test(said[build - 1]!))
    return { named: build - 1, build };
  for (let at = build - 1; at > floor && at >= build - 60 && !STAT_LINE.test(said[at]!); at--) {
    if (lines[at]!.heading) return { named: at, build };
    const runsOn = at < build - 1 && /^\p{Ll}/u.test(lines[at + 1]!.text);
    if (named < 0 && at >= build - 12 && isName(lines[at]!) && !runsOn) named = at;
  }
  return { named, build };
}

function readBlock(name: string, lines: Line[], remarks: string[]): PrintedMonster {
  const header: string[] = [];
  const body: Line[] = [];
  const labels: string[] = [];
  const values: string[] = [];
  const description: string[] = [];
  let [initiative, vulnerability, isAfterEnd] = ["", "", false];
  for (const [index, line] of lines.entries()) {
    const said = plainly(line.text.slice(0, 300));
    const [, init] = INITIATIVE_LINE.exec(said) ?? [];
    const [, weak] = /(?:^|\d,? )vulnerab(?:ility|ilities|le): ?(.*)/.exec(said) ?? [];
    const isStat = STAT_LINE.test(said) && (labels.length > 0 || statLabels(said).length > 0);
    const isHeader = !header.some((each) => LEVEL_LINE.test(each))
      ? LEVEL_LINE.test(said) || BUILD_LINE.test(said)
      : false;
    const isPastEnd =
      values.length >= STATS.length &&
      body.length > 0 &&
      !init &&
      !weak &&
      !isHeader &&
      !(opensEntry(line.text) || (isAfterEnd && /^\p{Ll}/u.test(line.text)));
    if (isPastEnd || (line.heading && body.length > 0 && !/^nastier/.test(said))) {
      const left = lines.slice(index);
      if (!line.heading)
        remarks.push(
          `What follows it is not read, from line ${line.number}: "${clipped(left.map(({ text }) => text).join(" "), 80)}"`,
        );
      break;
    }
    isAfterEnd = values.length >= STATS.length;
    if (init || weak) [initiative, vulnerability] = [init ?? initiative, weak ?? vulnerability];
    else if (isStat) {
      labels.push(...statLabels(said));
      values.push(...(said.replace(/\([^)]*\)/g, "").match(/\d+(?:,\d{3})*(?: or \d+)?/g) ?? []));
    } else if (isHeader) header.push(said);
    else if (/^(?:role|size|strength|type): ?[a-z -]{1,30}$/.test(said)) header.push(said.replace(/^\w+: ?/, ""));
    else if (body.length > 0 || opensEntry(line.text)) body.push(line);
    else if (!initiative && labels.length === 0 && said.split(" ").length <= 3) header.push(said);
    else if (initiative || labels.length > 0) body.push(line);
    else description.push(line.text);
  }

  const at = header.findIndex((text) => LEVEL_LINE.test(text));
  const [, ordinal, plain, rest = ""] = LEVEL_LINE.exec(header[at] ?? "") ?? [];
  const stat = (label: string): number | null => firstNumber(values[labels.indexOf(label)] ?? "", label, remarks);
  return {
    name,
    level: Number(ordinal ?? plain),
    build: header.join(" "),
    type: tidied(
      [rest, ...header.slice(at + 1)]
        .join(" ")
        .replace(
          new RegExp(`${ROLE.source}|\\b(?:large|huge|elite|weakling|(?:double|triple)(?:[- ]strength)?)\\b`, "g"),
          "",
        )
        .replace(/[[\](),]/g, " "),
    ),
    vulnerability,
    numbers: {
      initiative: firstNumber(initiative, "initiative", remarks),
      ac: stat("ac"),
      pd: stat("pd"),
      md: stat("md"),
      hp: stat("hp"),
    },
    entries: entriesIn(body),
    description: description.join(" "),
  };
}

/** On a whole page, "All bats have the following abilities" stands outside the blocks that it is about. */
function familiesIn(lines: Line[], said: string[]): Family[] {
  return said.slice(0, 100_000).flatMap((text, from) => {
    const [, word] = /^all (\w+?)s have (?:the following|\w+ standard) abilities/.exec(text) ?? [];
    if (!word) return [];
    const below = lines.slice(from + 1, from + 40);
    const end = below.findIndex(({ heading }, index) => heading || BUILD_LINE.test(said[from + 1 + index]!));
    const entries = entriesIn(below.slice(0, Math.max(0, end))).filter((entry) => labelled(entry.text)[0] !== "");
    return { word, from, entries };
  });
}
