import { refuse } from "@/lib/refusal";
import { ROLES } from "@/lib/rules/games/archmage/monsters/monster";
import type { Finder } from "../finds";
import { linesOf } from "../markup";
import type { Line } from "../markup";
import { firstNumber, plainly, tidied, wholeNumber } from "../values";
import { entriesIn } from "./entries";
import { monsterFrom } from "./monster";
import { ATTACK_HEAD, labelled } from "./printed";
import type { PrintedEntry, PrintedMonster } from "./printed";

const BUILD = String.raw`(?:normal|regular|small|large|huge|weakling|elite|(?:double|triple)(?:[- ]strength)?|[23] ?[x×](?: strength)?)`;
const ROLE = new RegExp(`\\b(?:${ROLES.join("|")}|mook)s?\\b`);
const BUILD_LINE = new RegExp(`^${BUILD}(?:,? ${BUILD})*$`);
const LEVEL_LINE = new RegExp(
  String.raw`^(?:${BUILD},? )*(?:(\d{1,2}) ?(?:st|nd|rd|th)?[- ]level|level:? (\d{1,2}))\b(.{0,60})$`,
);
const STATS = ["ac", "pd", "md", "hp"] as const;
const STAT_LINE = /^(?:\b(?:ac|pd|md|hp)\b|\d|\([^()]*\)|\bor\b|[:,;/ ])+$/;

interface Family {
  word: string;
  from: number;
  entries: PrintedEntry[];
}

/** Finds every 13th Age stat block in plain text, Markdown or HTML. False if there is none. */
export function readStatBlocks(source: string, finder: Finder): boolean {
  if (!/level/i.test(source)) return false;
  const lines = linesOf(source);
  const said = lines.map(({ text }) => plainly(text.slice(0, 300)));
  const anchors = said.flatMap((text, at) => (isAnchor(said, text, at) ? [at] : []));
  const starts = anchors.map((at, index) => startOf(lines, said, at, anchors[index - 1] ?? -1));
  const families = familiesIn(lines, said);

  anchors.forEach((at, index) => {
    const { named, build } = starts[index]!;
    const name = named < 0 ? "" : lines[named]!.text;
    const next = starts[index + 1];
    const block = lines.slice(build, next && (next.named < 0 ? next.build : next.named));
    finder.record(lines[named < 0 ? at : named]!.number, name, (remarks) => {
      const printed = readBlock(name || refuse("This stat block has no name above it."), block, remarks);
      const description = lines
        .slice(named + 1, build)
        .map(({ text }) => text)
        .join(" ");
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

/** The line with its level, which a role and an initiative or a defence follow closely. */
function isAnchor(said: string[], text: string, at: number): boolean {
  if (!LEVEL_LINE.test(text) || /\.$/.test(text)) return false;
  const near = said.slice(at, at + 7);
  return (
    near.some((each) => /^init(?:iative)?:? ?[+-]? ?\d/.test(each)) ||
    (ROLE.test(near.slice(0, 2).join(" ")) && near.some((each) => ATTACK_HEAD.test(each)))
  );
}

/** The name is the heading above, or else the nearest line that is no sentence. What lies between describes it. */
function startOf(lines: Line[], said: string[], anchor: number, floor: number): { named: number; build: number } {
  const build = BUILD_LINE.test(said[anchor - 1] ?? "") ? anchor - 1 : anchor;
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
  let [initiative, vulnerability] = ["", ""];
  for (const line of lines) {
    const said = plainly(line.text.slice(0, 300));
    const [, init] = /^init(?:iative)?:? ?([+-]? ?\d+)/.exec(said) ?? [];
    const [, weak] = /(?:^|\d,? )vulnerab(?:ility|ilities|le): ?(.*)/.exec(said) ?? [];
    const isStat = STAT_LINE.test(said) && (labels.length > 0 || /^[aphm][cdp]\b/.test(said));
    if (
      (values.length >= STATS.length && body.length > 0) ||
      (line.heading && body.length > 0 && !/^nastier/.test(said))
    )
      break;
    if (init || weak) [initiative, vulnerability] = [init ?? initiative, weak ?? vulnerability];
    else if (isStat) {
      labels.push(...(said.match(/\b(?:ac|pd|md|hp)\b/g) ?? []));
      values.push(...(said.replace(/\([^)]*\)/g, "").match(/\d+(?:,\d{3})*(?: or \d+)?/g) ?? []));
    } else if (initiative || body.length > 0 || labels.length > 0 || ATTACK_HEAD.test(said)) body.push(line);
    else header.push(said);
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
        .replace(new RegExp(ROLE, "g"), "")
        .replace(/[[\](),]/g, " "),
    ),
    vulnerability,
    numbers: {
      initiative: wholeNumber(initiative, "Initiative"),
      ac: stat("ac"),
      pd: stat("pd"),
      md: stat("md"),
      hp: stat("hp"),
    },
    entries: entriesIn(body),
    description: "",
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
