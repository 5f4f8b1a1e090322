import { DAMAGE_TYPES } from "@/content/archmage/tables";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import { plainly } from "../values";
import { count, damageType } from "./grammar/amounts";
import { listOf, perhaps, readStart, readWhole } from "./grammar/words";

// The traits that the engine has rules of its own for.

export type Specials = Pick<Monster, "resistances"> &
  Partial<Pick<Monster, "fear" | "escalates" | "burrows" | "direRolls" | "evasive" | "regeneration">>;

/** Whether its text then adds nothing, says more, or is no such trait. */
type Reading = "whole" | "part" | null;

const RESISTED: string[] = [...DAMAGE_TYPES, "weapons", "melee", "ranged"];
const CONDITIONAL = /\b(?:if|unless|while|except|until|first|once)\b/;
const someTypes = listOf(damageType.skip(perhaps("damage")), "and|or");

/** Sets the rule that the trait stands for. */
export function readSpecial(specials: Specials, name: string, text: string): Reading {
  const [label, words] = [plainly(name), plainly(text)];
  const isRead =
    readResistance(specials, label, words) || readFear(specials, label, words) || readFlag(specials, label, words);
  if (isRead) return /\. \S/.test(words) ? "part" : "whole";
  if (readRegeneration(specials, label, words)) return "part";
  if (/^burrow/.test(label)) specials.burrows = true;
  const [, dire] = /^(one|two) (?:random )?dire features?$/.exec(label) ?? [];
  if (dire) specials.direRolls = dire === "one" ? 1 : 2;
  return null;
}

function readResistance(specials: Specials, label: string, words: string): boolean {
  const add = (types: (string | undefined)[], from: string, except?: string[]): boolean => {
    if (types.includes(undefined) || Number(from) < 2 || Number(from) > 20) return false;
    for (const type of types) specials.resistances.push({ type: type!, from: Number(from), ...(except && { except }) });
    return true;
  };
  const [, all, others] =
    /^[\w' -]{1,50} has resist damage (\d{1,2})\+ to all damage except (.+?)(?:, which damages? it normally)?(?:\. |\.?$)/.exec(
      words,
    ) ?? [];
  const except = others && readWhole(someTypes, others);
  if (except) return add(["all"], all!, except);

  const named =
    /^resist (.+?)(?: damage)? (\d{1,2})\+$/.exec(label) ??
    /^(.+?) resistance (\d{1,2})\+$/.exec(label) ??
    /^[\w' -]{1,50} has resist (.+?)(?: damage)? (\d{1,2})\+\.?$/.exec(words);
  const [, kinds, from = ""] = named ?? [];
  const rolls = [...words.matchAll(/natural (\d+)\+/g)].map(([, face]) => face);
  if (
    !kinds ||
    CONDITIONAL.test(words.replace(/unless (?:they|it|the attacker) rolls?/, "")) ||
    rolls.some((face) => face !== from)
  )
    return false;
  if (kinds === "non-spell") return add(["all"], from, ["spells"]);
  if (kinds === "energy") return add([...DAMAGE_TYPES], from);
  return add(
    kinds
      .split(/,? and |, /)
      .map((kind) => (/^(?:all|damage)$/.test(kind) ? "all" : RESISTED.find((type) => type.startsWith(kind)))),
    from,
  );
}

function readFear(specials: Specials, label: string, words: string): boolean {
  const [, most, below] =
    /^(?:while engaged with [^,]+, (?:enemies|creatures|if the target)|enemies engaged with [\w' -]{1,50}?) (?:(?:that|who) have|with|has) (?:(\d+) (?:hp|hit points) or (?:fewer|less)|(?:fewer|less) than (\d+) (?:hp|hit points))(?: are|, it's) dazed/.exec(
      words,
    ) ?? [];
  if (!/^fear\b/.test(label) || !(most ?? below)) return false;
  specials.fear = most ? Number(most) : Number(below) - 1;
  return true;
}

function readFlag(specials: Specials, label: string, words: string): boolean {
  if (label === "escalator" && !CONDITIONAL.test(words)) return (specials.escalates = true);
  return /^[\w' -]{1,50} takes? no damage from missed attacks\.?$/.test(words) && (specials.evasive = true);
}

/** What stops it is often a paragraph of its own. */
function readRegeneration(specials: Specials, label: string, words: string): boolean {
  const [, amount] =
    /^while [^,]{1,60} is damaged, [^.]{1,60} heals (\d{1,4}) (?:hp|hit points) at the start of [^.]{1,60} turn\./.exec(
      words,
    ) ?? [];
  if (amount && /regeneration/.test(label)) {
    const uses = Number(readStart(count, words.split("can regenerate ")[1] ?? "")?.value);
    specials.regeneration = { amount: Number(amount), uses: uses || null, stoppedBy: [] };
  }
  const [, types = ""] =
    /\bdeals ([a-z, ]+? damage), [^.]*loses one use[^.]*can't regenerate[^.]*next turn/.exec(words) ?? [];
  const stoppedBy = readWhole(someTypes, types);
  if (stoppedBy && specials.regeneration) specials.regeneration.stoppedBy = stoppedBy;
  return specials.regeneration !== undefined && Boolean(amount ?? stoppedBy);
}
