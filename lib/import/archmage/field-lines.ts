import { ROLES } from "@/lib/rules/games/archmage/monsters/monster";
import type { Line } from "../markup";
import { plainly } from "../values";
import { ATTACK_HEAD } from "./printed";

// Homebrew puts a block's heading, initiative and defences on any lines. Here each gets a line of its own.

const BUILD = String.raw`(?:normal|regular|small|large|huge|weakling|elite|(?:double|triple)(?:[- ]strength)?|[23] ?[x×](?: strength)?)`;
const ROLE_WORD = `(?:${ROLES.join("|")}|mook)s?`;
const LEVEL = String.raw`(?:(\d{1,2}) ?(?:st|nd|rd|th)?[- ]level|(?:level|lvl|lv)[:.]? ?(\d{1,2}))\b`;
const STAT = String.raw`(?:ac|pd|md|hp|hit points|armou?r class|(?:physical|mental) defen[sc]e)`;

export const ROLE = new RegExp(`\\b${ROLE_WORD}\\b`);
export const BUILD_LINE = new RegExp(`^${BUILD}(?:,? ${BUILD})*$`);
export const LEVEL_LINE = new RegExp(String.raw`^(?:(?:${BUILD}|${ROLE_WORD}),? )*${LEVEL}(.{0,60})$`);
export const STAT_LINE = new RegExp(String.raw`^(?:\b${STAT}\b|\d|\([^()]*\)|\bor\b|[:,;/=. ])+$`);
export const INITIATIVE_LINE = /^init(?:iative)?(?: bonus)?[:.]? ?([+-]? ?\d+(?: ?[+-] ?\d*d\d+)?)/;

const FIELD = [
  String.raw`(?:(?:${BUILD}|${ROLE_WORD}),? )*${LEVEL}(?:,? (?:${BUILD}|${ROLE_WORD})\b)*(?: ?[[(][a-z ]{1,30}[\])])?`,
  String.raw`init(?:iative)?(?: bonus)?[:.]? ?[+-]? ?\d+(?: ?[+-] ?\d*d\d+)?`,
  String.raw`${STAT} ?[:=]? ?\d+(?:,\d{3})*(?: \([^()]{1,40}\))?`,
  String.raw`vulnerab(?:ility|ilities|le): [a-z]+(?: energy)?(?:(?:,| and| or) (?!init|${STAT}\b)[a-z]+(?: energy)?)*`,
]
  .map((field) => `(?:${field})`)
  .join("|");
const GAP = "[ ,;.:·•/()-]";
const FIRST_FIELD = new RegExp(String.raw`(?<![\w+])(?:${FIELD})`);
const NEXT_FIELD = new RegExp(String.raw`${GAP}*(${FIELD})(?!\w)`, "y");
const CLOSING_FIELDS = new RegExp(String.raw`(?<!vs)[.;,]? (?=(?:(?:${FIELD})${GAP}*){2,}$)`);
const LONGEST = 600;

/** The short name of a defence or of hit points, for each that a line of them gives. */
export function statLabels(said: string): string[] {
  return [...said.matchAll(new RegExp(String.raw`\b${STAT}\b`, "g"))].map(([label]) =>
    label.replace(/(\w)\w+ (\w)\w+/, "$1$2"),
  );
}

export function withFieldsApart(lines: Line[]): Line[] {
  return lines.flatMap((line) =>
    line.text.length > LONGEST
      ? line
      : partsOf(line.text).map((text, index) => ({
          ...line,
          text,
          ...(index > 0 && { heading: false, joined: false }),
        })),
  );
}

/** Fields are taken only from a line's start, after at most a name, and from its end. In between they are prose. */
function partsOf(text: string): string[] {
  const said = plainly(text);
  const first = STAT_LINE.test(said) ? null : FIRST_FIELD.exec(said);
  if (!first) return [text];
  const name = text.slice(0, first.index).replace(new RegExp(`(?:${GAP}|[–—])+$`), "");
  const isHeading =
    name === "" ||
    (name.length <= 60 && !/[.:!?]/.test(name) && ROLE.test(first[0]) && !ATTACK_HEAD.test(plainly(name)));
  const parts = name && isHeading ? [name] : [];
  let at = isHeading ? first.index : 0;
  for (let next; isHeading && ((NEXT_FIELD.lastIndex = at), (next = NEXT_FIELD.exec(said))); at = NEXT_FIELD.lastIndex)
    parts.push(text.slice(NEXT_FIELD.lastIndex - next[1]!.length, NEXT_FIELD.lastIndex));

  const rest = text.slice(at).replace(new RegExp(`^(?:${GAP}|[–—])+`), "");
  const isType = /^[a-z]+$/i.test(rest) && parts.length > 0;
  const isEntry = ATTACK_HEAD.test(plainly(rest)) || /^[^:.]{1,60}:/.test(rest);
  // A sentence such as "Their chief is a 5th level leader with a temper" only mentions a level.
  if ((rest !== "" && !isType && !isEntry) || (name !== "" && parts.length === 2 && /\b(?:an?|the|is|as)$/i.test(name)))
    return [text];
  const end = isEntry ? plainly(rest).search(CLOSING_FIELDS) : -1;
  return [
    ...parts,
    ...(end > 0 ? [rest.slice(0, end), ...partsOf(rest.slice(end).replace(/^[.;,]? /, ""))] : rest ? [rest] : []),
  ];
}
