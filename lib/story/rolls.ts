import { readLink, type WrittenLink } from "./links";

/** Dice in running text. A bonus counts only if no word follows straight on, as in "2d6 + 3rd level". */
export const DICE =
  /(?<![\p{L}\d^/#_.-])(?:[1-9]\d{0,2})?d(?:100|20|12|10|[23468]|%)(?: ?[+−-] ?\d{1,3}(?:d\d{1,3})?(?![\p{L}\d])| ?– ?\d{1,3}(?![\p{L}\d])| ?[×x*] ?\d{1,4}(?![\p{L}\d,]\d|[\p{L}\d]))*(?![\p{L}\d])/gu;

/** In the notation that the dice roller reads. */
export function notationOf(written: string): string {
  return written.replace(/[×x]/g, "*").replace(/[−–]/g, "-").replaceAll(" ", "");
}

export type Roller = { dice: string } | { link: WrittenLink; column: string };

/** What inline code asks Obsidian's dice roller for, or null if it is other code. */
export function readRoller(code: string): Roller | null {
  const [, asked] = /^dice(?:-mod|[+-])?:\s*(.+)$/s.exec(code.trim()) ?? [];
  if (!asked) return null;
  const [, written, column = ""] = /^(\[\[.+?\]\])(?:\\?\|(.*))?$/s.exec(asked) ?? [];
  if (!written) return asked.includes("[[") ? null : { dice: asked.split(/\\?\|/)[0]!.trim() };
  // The roller also takes a block's id with no # before it.
  const link = readLink(written.replace(/(?<!#)\^/, "#^"));
  return link && { link, column: column.trim() };
}

/** A check or a save, as a page asks for one. */
export interface WrittenCheck {
  /** Its first three letters, or empty for a plain save. */
  ability: string;
  save: boolean;
  dc: number | null;
  /** A word such as "hard", or a modifier. */
  difficulty: string;
}

const ABILITY = String.raw`(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b(?: \([\p{L} ']{3,30}\))?`;
const ROLL = String.raw`(?:check|saving throw|save)\b`;
const DIFFICULTY = "basic|easy|simple|moderate|normal|hard|very difficult|difficult|heroic|amazing";
const FORMS = [
  String.raw`DC ?\d{1,2} ${ABILITY}(?: ${ROLL})?`,
  String.raw`${ABILITY}(?: ${ROLL})?(?:,? DC ?\d{1,2}\b| \(DC ?\d{1,2}\))`,
  String.raw`(?:(?:${DIFFICULTY}) )?${ABILITY} ${ROLL}(?: at [+−-]\d{1,2}\b)?`,
  String.raw`(?:easy|normal|hard) save\b(?! ends)`,
  String.raw`saving throw\b`,
];
export const CHECK = new RegExp(String.raw`\b(?:${FORMS.join("|")})`, "giu");

/** Null unless the whole text is one. */
export function readCheck(text: string): WrittenCheck | null {
  if (text.match(CHECK)?.[0] !== text) return null;
  const said = text.toLowerCase();
  const dc = /dc ?(\d+)/.exec(said)?.[1];
  return {
    ability: new RegExp(String.raw`\b${ABILITY}`, "u").exec(said)?.[0].slice(0, 3) ?? "",
    save: /\bsav/.test(said),
    dc: dc ? Number(dc) : null,
    difficulty: new RegExp(`^(?:${DIFFICULTY})|(?<= at ).+`).exec(said)?.[0].replace("−", "-") ?? "",
  };
}
