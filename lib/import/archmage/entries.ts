import { capitalised } from "@/lib/words";
import type { Line } from "../markup";
import { clipped, plainly } from "../values";
import { headOf } from "./attacks";
import { ATTACK_HEAD, labelled } from "./printed";
import type { PrintedEntry } from "./printed";

type EntryLine = Pick<Line, "text" | "joined">;

const UNDER_AN_ATTACK =
  /^(?:(?:first |each |any |second |third )?natural\b|miss\b|hit\b|crit|(?:limited|quick) use|after ?effect|.*\bfailed saves?$|.*\b(?:attacks?|both|all) (?:hits?|miss)\b)/;
const ABOUT_THE_ATTACK = /^(?:this (?:attack|power)|the attack|the target|if the target|on a (?:hit|miss))\b/;
const NASTIER = /^nastier specials?:?$/i;
/** Traits that are often given by name alone. */
const BARE_TRAIT =
  /^(?:Resist [a-z, -]{1,60} \d{1,2}\+|Immune to [a-z, -]{1,60}|Flight|Escalator|Burrow(?:s|er)?)\.?$/i;
/** "Claw: +7 vs. AC - 6 damage", whose colon would make it a trait. */
const COLON_BEFORE_BONUS = /: (?=\+\d{1,2} ?vs\.? ?(?:ac|pd|md)\b.{0,60}\b(?:damage|dmg)\b)/i;
const BEFORE_A_RUN_ON_LINE = /(?<=\.) (?=(?:Miss|Crit|Critical hit|Natural [\w +-]{1,30}): )/;
/** Longer than any real entry, and short enough that no pattern can be kept busy. */
const LONGEST = 10_000;

/** Sorts a stat block's lines into attacks and traits, mending those that a page's width has broken. */
export function entriesIn(lines: EntryLine[]): PrintedEntry[] {
  const entries: PrintedEntry[] = [];
  let nastier = false;
  for (const { text, joined } of mended(lines.flatMap(withBareTraitsApart)).flatMap(asUsuallyPrinted)) {
    const last = entries.at(-1);
    const [label, rest] = labelled(plainly(text));
    const belongs = joined || label === "" || UNDER_AN_ATTACK.test(label) || ABOUT_THE_ATTACK.test(rest);
    if (NASTIER.test(text)) nastier = true;
    else if (BARE_TRAIT.test(text)) entries.push({ text: `${text.replace(/\.$/, "")}:`, under: [], nastier });
    else if (
      last?.nastier === nastier &&
      !ATTACK_HEAD.test(plainly(text)) &&
      belongs &&
      (label === "" || headOf(last.text))
    )
      last.under.push(text);
    else entries.push({ text, under: [], nastier });
  }
  return entries;
}

function bareTraitsIn(text: string): string[] {
  const parts = text.split("; ");
  return parts.every((part) => BARE_TRAIT.test(part)) ? parts.map(capitalised) : [];
}

function withBareTraitsApart(line: EntryLine): EntryLine[] {
  const traits = bareTraitsIn(line.text);
  return traits.length > 1 ? traits.map((text) => ({ ...line, text })) : [line];
}

/** An attack has no colon after its name, and each of its triggers has a line of its own. */
function asUsuallyPrinted(line: EntryLine): EntryLine[] {
  const isTrigger = UNDER_AN_ATTACK.test(labelled(plainly(line.text))[0]);
  const text =
    isTrigger || line.joined || ATTACK_HEAD.test(plainly(line.text))
      ? line.text
      : line.text.replace(COLON_BEFORE_BONUS, " ");
  return ATTACK_HEAD.test(plainly(text))
    ? text.split(BEFORE_A_RUN_ON_LINE).map((part) => ({ ...line, text: part }))
    : [line];
}

function mended(lines: EntryLine[]): EntryLine[] {
  const cased = lines.some(({ text }) => /^\p{Lu}/u.test(text));
  const whole: EntryLine[] = [];
  for (const [index, { text, joined }] of lines.entries()) {
    const last = whole.at(-1);
    const withNext = `${text} ${lines[index + 1]?.text ?? ""}`;
    const lower = cased && /^\p{Ll}/u.test(text);
    const carriesOn =
      last &&
      !NASTIER.test(last.text) &&
      (lower ||
        isUnfinished(last.text, text) ||
        !(
          opensEntry(text) ||
          (!/[.)]$/.test(text) &&
            !opensEntry(withNext.slice(text.length + 1)) &&
            ATTACK_HEAD.test(plainly(withNext)) &&
            !text.includes(". "))
        ));
    if (!carriesOn) whole.push({ text: clipped(text, LONGEST), joined });
    else
      last.text = clipped(
        lower && /\p{Ll}-$/u.test(last.text) ? last.text.slice(0, -1) + text : `${last.text} ${text}`,
        LONGEST,
      );
  }
  return whole;
}

export function opensEntry(text: string): boolean {
  return (
    NASTIER.test(text) ||
    bareTraitsIn(text).length > 0 ||
    ATTACK_HEAD.test(plainly(text)) ||
    /^[[\p{L}\d“"][^:.;]{0,90}:/u.test(text)
  );
}

/** The start of an attack, whose bonus or defence is on the next line. */
function isUnfinished(text: string, next: string): boolean {
  return (
    !ATTACK_HEAD.test(plainly(text)) &&
    !/[.)]$/.test(text.replace(/vs\.$/i, "")) &&
    !ATTACK_HEAD.test(plainly(next)) &&
    ATTACK_HEAD.test(plainly(`${text} ${next}`))
  );
}
