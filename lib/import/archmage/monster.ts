import { STRENGTHS } from "@/content/archmage/tables";
import { checked, refuse } from "@/lib/refusal";
import { monsterSchema, ROLES, SIZES } from "@/lib/rules/games/archmage/monsters/monster";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import type { Trait } from "@/lib/rules/games/archmage/attack-schema";
import { clipped, plainly } from "../values";
import { attackName, readAttack } from "./attacks";
import { labelled } from "./printed";
import type { PrintedMonster } from "./printed";
import { momentOf, readSpecial } from "./traits";
import type { Specials } from "./traits";

/** A defence this far from its level's usual is more likely a slip than a design. */
const SUSPECT = 8;

export function monsterFrom(printed: PrintedMonster, remarks: string[]): Monster {
  const { name, description, numbers } = printed;
  const level = printed.level ?? refuse("It has no level.");
  const build = plainly(printed.build);
  const has = (word: string): boolean => new RegExp(`\\b${word}`).test(build);
  const strength = /2 ?[x×]/.test(build)
    ? "double"
    : /3 ?[x×]/.test(build)
      ? "triple"
      : STRENGTHS.find((each) => each !== "normal" && has(each));
  const size = SIZES.findLast(has) ?? "normal";
  const mook = has("mook");
  for (const key of ["ac", "pd", "md", "hp"] as const)
    if (numbers[key] === null) refuse(`It has no ${key.toUpperCase()}.`);
  if (numbers.initiative === null) remarks.push(`It gives no initiative, so it has +${level + 2}.`);
  for (const [key, usual] of [
    ["ac", 16],
    ["pd", 12],
    ["md", 12],
  ] as const) {
    if (Math.abs(numbers[key]! - level - usual) > SUSPECT)
      remarks.push(`${key.toUpperCase()} ${numbers[key]} is far from the usual for level ${level}. Check it.`);
  }

  return checked(monsterSchema, {
    ...numbers,
    ...{ name, description: clipped(description, 10_000), level, size, mook },
    initiative: numbers.initiative ?? level + 2,
    // Some files say both large and double, which is one fact.
    strength: strength === { normal: "", large: "double", huge: "triple" }[size] ? "" : (strength ?? ""),
    role: ROLES.find(has),
    type: clipped(printed.type, 40),
    vulnerabilities: plainly(printed.vulnerability)
      .split(/,? and |,? or |[,;/] ?/)
      .map((each) => clipped(each.trim().replace(/\.$/, ""), 40))
      .filter((each) => each && each !== "none"),
    ...powersFrom(printed, mook),
  });
}

function powersFrom(
  { name, type, entries }: Pick<PrintedMonster, "name" | "type" | "entries">,
  mook: boolean,
): Pick<Monster, "attacks"> & Specials & { traits: Partial<Trait>[] } {
  if (entries.length > 100) refuse("It has more than 100 attacks and traits.");
  const unique = namer();
  const names = entries.map(attackName).map((each) => each && unique(each));
  const speaker = {
    names: plainly(`${name} ${type} monster creature`).split(/[^\w']+/),
    attacks: names.filter((each) => each !== null),
  };
  const attacks = entries.flatMap((entry, index) => (names[index] ? readAttack(entry, names[index], speaker) : []));

  const specials: Specials = { resistances: [] };
  const traits = entries.flatMap(({ text: line, under, nastier }, index) => {
    const [label, rest] = labelled(line);
    const text = clipped([rest, ...under].join("\n"), 10_000);
    // The engine's own rules have no switch, so a nastier one stays text.
    if (names[index] || (!nastier && readSpecial(specials, label, text))) return [];
    return { name: unique(label || "Special"), text, nastier, when: momentOf(text) };
  });

  const group = /for every (two|three|four|\d) /i.exec(
    traits.find((trait) => /^group ability/i.test(trait.name))?.text ?? "",
  )?.[1];
  for (const attack of attacks) {
    if (attack.usage === "group")
      Object.assign(
        attack,
        mook ? { usage: "triggered" } : { uses: Number(group) || { three: 3, four: 4 }[group ?? ""] || 2 },
      );
    const rests = traits.some(
      ({ text }) => plainly(text).includes(plainly(attack.name)) && /never two turns in a row/i.test(text),
    );
    if (rests && attack.usage === "at-will") attack.usage = "cooldown";
  }
  return { attacks, traits, ...specials };
}

/** Uses are counted by name, so a second of one name gets a number. */
export function namer(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const short = clipped(name, 76);
    const count = (seen.get(short.toLowerCase()) ?? 0) + 1;
    seen.set(short.toLowerCase(), count);
    return count === 1 ? short : `${short} ${count}`;
  };
}
