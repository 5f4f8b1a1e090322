import { STRENGTHS } from "@/content/archmage/tables";
import { checked, refuse } from "@/lib/refusal";
import { monsterSchema, ROLES, SIZES } from "@/lib/rules/games/archmage/monsters/monster";
import type { Monster } from "@/lib/rules/games/archmage/monsters/monster";
import { clipped, plainly } from "../values";
import type { PrintedMonster } from "./printed";
import { powersFrom } from "./powers";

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
      : (STRENGTHS.find((each) => each !== "normal" && has(each)) ?? (has("normal") ? "normal" : undefined));
  const size = SIZES.findLast(has) ?? "normal";
  const mook = has("mook");
  for (const key of ["ac", "pd", "md", "hp"] as const)
    if (numbers[key] === null) refuse(`It has no ${key.toUpperCase()}.`);
  if (!mook && !ROLES.some(has)) remarks.push("It gives no role, so it is a troop.");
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
    strength: strength === { normal: "normal", large: "double", huge: "triple" }[size] ? "" : (strength ?? ""),
    role: ROLES.find(has),
    type: clipped(printed.type, 40),
    vulnerabilities: plainly(printed.vulnerability)
      .split(/,? and |,? or |[,;/] ?/)
      .map((each) => clipped(each.trim().replace(/\.$/, ""), 40))
      .filter((each) => each && each !== "none"),
    ...powersFrom(printed, mook),
  });
}
