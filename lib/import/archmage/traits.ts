import { DAMAGE_TYPES } from "@/content/archmage/tables";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import type { Trait } from "@/lib/rules/games/archmage/attack-schema";
import { plainly } from "../values";

export type Specials = Pick<Monster, "resistances"> &
  Partial<Pick<Monster, "fear" | "escalates" | "burrows" | "direRolls">>;

const RESISTED: string[] = [...DAMAGE_TYPES, "weapons", "melee", "ranged"];
const CONDITIONAL = /\b(?:if|unless|while|except|until|first|once)\b/;

/** Sets the rule that the trait stands for, if it is one that the engine has. True if its text then adds nothing. */
export function readSpecial(specials: Specials, name: string, text: string): boolean {
  const [label, words] = [plainly(name), plainly(text)];
  const [, kinds, from] = /^resist (.+?)(?: damage)? (\d{1,2})\+$/.exec(label) ?? [];
  if (kinds && !CONDITIONAL.test(words)) {
    const types = kinds
      .split(/,? and |, /)
      .map((kind) => (/^(?:all|damage)$/.test(kind) ? "all" : RESISTED.find((type) => type.startsWith(kind))));
    if (types.includes(undefined) || Number(from) < 2 || Number(from) > 20) return false;
    for (const type of types) specials.resistances.push({ type: type!, from: Number(from) });
    return !/\. \S/.test(words);
  }
  const [, threshold] =
    /^while engaged with [^,]+, (?:enemies|creatures) (?:that have|with) (\d+) (?:hp|hit points) or (?:fewer|less) are dazed/.exec(
      words,
    ) ?? [];
  if (/^fear\b/.test(label) && threshold) specials.fear = Number(threshold);
  else if (label === "escalator" && !CONDITIONAL.test(words)) specials.escalates = true;
  else {
    if (/^burrow/.test(label)) specials.burrows = true;
    const [, count] = /^(one|two) (?:random )?dire features?$/.exec(label) ?? [];
    if (count) specials.direRolls = count === "one" ? 1 : 2;
    return false;
  }
  return !/\. \S/.test(words);
}

/** A trait is text. One that opens by naming its moment comes up under Due now then. */
export function momentOf(text: string): Trait["when"] {
  const words = plainly(text);
  const [, edge] =
    /^at the (start|end) of (?:each of )?(?:its|the (?!target|enemy)[\w -]{1,40}'s?) turns?,/.exec(words) ?? [];
  if (edge) return edge === "start" ? "turn-start" : "turn-end";
  if (/^when (?:it|the [\w -]{1,40}) (?:dies|drops to 0 (?:hp|hit points))\b/.test(words)) return "death";
  return /^(?:when|the first time) (?:it|the [\w -]{1,40}) (?:is (?:first )?|(?:first )?becomes )staggered/.test(words)
    ? "staggered"
    : "always";
}
