import { checked } from "@/lib/refusal";
import { traitSchema } from "@/lib/rules/games/archmage/attack-schema";
import type { Trait } from "@/lib/rules/games/archmage/attack-schema";
import { diceOf, formulaInWords } from "@/lib/rules/games/archmage/catalogue/formulas";
import type { Numbers } from "@/lib/rules/games/archmage/catalogue/formulas";
import { powerSchema } from "@/lib/rules/games/archmage/characters/sheet";
import type { Power } from "@/lib/rules/games/archmage/characters/sheet";
import { flattened } from "../markup";
import { clipped, dig, listAt, numberAt, textAt } from "../values";
import { readAttack } from "./attacks";
import { readAmount, readAttackRoll } from "./foundry-formula";
import { INLINE_ROLL, withoutLinks } from "./foundry-text";

// A power that the catalogue lacks. Its roll, damage and miss damage keep their formulas, and so follow the sheet.

export interface ReadPower {
  power?: Power;
  talent?: Trait;
}

const USAGES: Record<string, "battle" | "daily" | "recharge"> = {
  "once-per-battle": "battle",
  cyclic: "battle",
  daily: "daily",
  "daily-desperate": "daily",
  recharge: "recharge",
  "recharge-desperate": "recharge",
};
const DESPERATE = "Desperate: when that rule brings it back early, give its use back by hand.";
const USAGE_NOTES: Record<string, string> = {
  cyclic: "Cyclic: give its use back if the escalation die is even.",
  "daily-desperate": DESPERATE,
  "recharge-desperate": DESPERATE,
};
const ON_ROLLS = {
  hitEven: "Natural even hit",
  hitOdd: "Natural odd hit",
  crit: "Crit",
  missEven: "Natural even miss",
  missOdd: "Natural odd miss",
  miss: "Miss",
};
const NOTES = {
  trigger: "Trigger",
  always: "Always",
  effect: "Effect",
  sustainOn: "Sustained on",
  sustainedEffect: "While sustained",
  finalVerse: "Final verse",
  castPower: "Cast for power",
  castBroadEffect: "Cast for broad effect",
  spellChain: "Chain",
  breathWeapon: "Breath",
  resources: "Resources",
  special: "Special",
  description: "Description",
};
/** It stands in the hit while the rest of that is read, and is then replaced by the formula. */
const STAND_IN = "97d97";

/** The formula that opens a line, and what follows it. */
function leading(source: string): [formula: string | undefined, rest: string] {
  const [, formula, rest] = /^(?:\s*<[^<>]*>)*\s*\[\[([^[\]]*)\]\]([^]*)$/.exec(source) ?? [];
  return [formula, rest ?? source];
}

/** Of an `attack` field. Null unless it is all understood. */
export function attackRollOf(source: string): { d20s: number; bonus: string; rest: string } | null {
  const [formula, rest] = leading(source);
  const roll = formula === undefined ? null : readAttackRoll(formula);
  const words = flattened(rest);
  return roll && /^(?:vs\.?|versus) ?(?:AC|PD|MD)\b(?! or )/i.test(words)
    ? { ...roll, rest: words.replace(/\.$/, "") }
    : null;
}

/** Of a `hit` or a `miss` field. Null unless it opens with damage that is all understood. */
export function damageOf(source: string): { formula: string; rest: string } | null {
  const [formula, rest] = leading(source);
  const read = formula === undefined ? null : readAmount(formula);
  const words = flattened(rest);
  return read !== null && /^(?:(?:(?!ongoing)[a-z]+ ){0,2}damage\b|$)/i.test(words)
    ? { formula: read, rest: words ? rest : " damage" }
    : null;
}

/** With `numbers`, other formulas are worked out for that sheet. With none, they are put in words. */
export function powerFromFoundry(system: unknown, name: string, numbers: Numbers | null, remarks: string[]): ReadPower {
  const remark = (text: string): void => void (remarks.includes(text) || remarks.push(text));
  const raw = (key: string): string => withoutLinks(textAt(system, `${key}.value`));
  const inWords = (source: string): string =>
    flattened(
      source.replace(INLINE_ROLL, (_, formula: string) => {
        const read = readAmount(formula);
        if (read === null) remark(`${name}: "${clipped(formula.trim(), 80)}" is not understood, and stays text.`);
        else if (!/[a-z]{2}/.test(read)) return diceOf(read, {}).replace("*", "×");
        else if (numbers)
          remark(`${name}: the amounts in its text are for this level, and will not rise by themselves.`);
        // The words before a formula keep it from being taken for a number.
        return read === null
          ? `the formula (${formula.trim().replaceAll("*", "×")})`
          : numbers
            ? diceOf(read, numbers).replace("*", "×")
            : `an amount (${formulaInWords(read, {})}) of`;
      }),
    );
  const lines = (labels: Record<string, string | undefined>): string[] =>
    Object.entries(labels).flatMap(([key, label]) =>
      label && /[\p{L}\d]/u.test(inWords(raw(key))) ? `${label}: ${inWords(raw(key))}` : [],
    );

  const level = numberAt(system, "powerLevel.value") ?? 0;
  const rows = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].filter((each) => raw(`spellLevel${each}`));
  const row = rows.findLast((each) => each <= level);
  const feats = listAt(system, "feats").filter((feat) => dig(feat, "isActive.value") === true);
  const notes = [
    ...lines(NOTES),
    ...lines(
      Object.fromEntries(
        rows.filter((each) => each >= (row ?? 0)).map((each) => [`spellLevel${each}`, `At level ${each}`]),
      ),
    ),
    ...feats.map((feat) => `Feat: ${inWords(textAt(feat, "description.value"))}`),
    ...(USAGE_NOTES[raw("powerUsage")] ? [USAGE_NOTES[raw("powerUsage")]!] : []),
  ];
  const usage = Object.hasOwn(USAGES, raw("powerUsage")) ? USAGES[raw("powerUsage")] : undefined;
  const limits = usage && {
    usage,
    uses: Math.min(20, numberAt(system, "maxQuantity.value") || 1),
    recharge: Math.max(2, numberAt(system, "recharge.value") || 16),
  };

  const roll = attackRollOf(raw("attack"));
  if (!roll) {
    if (/\[\[|\bvs\b/.test(raw("attack"))) remark(`${name}: its attack roll is not wholly understood, and stays text.`);
    const attack = raw("attack") ? [`Attack: ${flattened(raw("attack").replaceAll("*", "×"))}`] : [];
    const text = clipped(
      [...lines({ target: "Target" }), ...attack, ...lines({ hit: "Hit", ...ON_ROLLS }), ...notes].join("\n"),
      10_000,
    );
    return { talent: checked(traitSchema, { name, text, when: usage ? "use" : "always", ...limits }) };
  }

  const hit = scaled(raw("hit"), raw(`spellLevel${row}`));
  const [damage, miss] = [damageOf(hit), damageOf(raw("miss"))];
  const plainMiss = miss && /^damage\.?$/i.test(flattened(miss.rest)) ? miss.formula : "";
  const mark = /ranged/i.test(raw("range")) ? "R: " : /close/i.test(raw("range")) ? "C: " : "";
  const target = inWords(raw("target")).replace(/\.$/, "") || "one enemy";
  const text = `${mark}Power +0 ${roll.rest} (${target})—${inWords(damage ? STAND_IN + damage.rest : hit)}`;
  const under = [...lines(plainMiss ? { ...ON_ROLLS, miss: undefined } : ON_ROLLS), ...notes];
  const attack = readAttack({ text, under, nastier: false }, name, { name: "", type: "", attacks: [] });
  const isLeading = attack.damage === STAND_IN;
  const said = damage && formulaInWords(damage.formula, {});
  const power = {
    ...JSON.parse(JSON.stringify(attack).replaceAll(STAND_IN, said ?? "")),
    ...(isLeading && { damage: "" }),
    printed: clipped(
      [
        `${formulaInWords(roll.bonus, {})} ${roll.rest} (${target})`,
        `Hit: ${inWords(damage ? said + damage.rest : hit)}`,
        ...(plainMiss ? [`Miss: ${formulaInWords(plainMiss, {})} damage`] : []),
        ...under,
      ].join("\n"),
      10_000,
    ),
    formulas: { bonus: roll.bonus, damage: isLeading ? damage!.formula : "", miss: plainMiss },
    ...(roll.d20s > 1 && { d20s: roll.d20s }),
    ...(["quick", "move", "free"].includes(raw("actionType")) && { action: raw("actionType") }),
    spell: /spell/i.test(raw("range")),
    ...limits,
  };
  return { power: checked(powerSchema, power) };
}

/** A spell of a higher level gives its new amounts in the same order as the hit does. */
function scaled(hit: string, higher: string): string {
  const amount = /\[\[[^[\]]*\]\](?=(?: [a-z]+){0,3} damage)/g;
  const amounts: string[] = higher.split(";")[0]!.match(amount) ?? [];
  return hit.replace(amount, (own) => amounts.shift() ?? own);
}
