import { checked } from "@/lib/refusal";
import { ABILITIES, name as nameSchema } from "@/lib/rules/engine/schemas";
import type { Finder } from "../finds";
import { linesOf } from "../markup";
import { powerFromFoundry } from "./foundry-power";
import { labelled } from "./printed";

// One power, as the books print it. It is put into Foundry's fields and formulas, so that one reader serves both.

const FIELDS: Record<string, string> = {
  target: "target",
  targets: "target",
  attack: "attack",
  hit: "hit",
  "natural even hit": "hitEven",
  "natural odd hit": "hitOdd",
  crit: "crit",
  miss: "miss",
  "natural even miss": "missEven",
  "natural odd miss": "missOdd",
  trigger: "trigger",
  always: "always",
  effect: "effect",
  special: "special",
};
const USAGES: [RegExp, string][] = [
  [/\bat[- ]will\b/i, "at-will"],
  [/\bonce (?:per|a) battle\b/i, "once-per-battle"],
  [/\bcyclic\b/i, "cyclic"],
  [/\brecharge\b/i, "recharge"],
  [/\bdaily\b/i, "daily"],
];
const ABILITY = "(?:str(?:ength)?|con(?:stitution)?|dex(?:terity)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\\b";
const TERM = `(?:\\d*d\\d+(?: ?[x×] ?\\d+)?|\\d+|weapon\\b|level\\b|(?:your )?${ABILITY}(?: or ${ABILITY})?(?: modifier)?)`;
const SUM = `${TERM}(?: ?[+-] ?${TERM})*`;
const MOST_LINES = 30;

/** `ability` is what follows an ability's name in Foundry's variable for it. */
function asFormula(sum: string, ability: "mod" | "dmg", hand: string): string {
  const variable = (name: string): string => `@${ABILITIES.find((each) => name.startsWith(each))}.${ability}`;
  return sum
    .toLowerCase()
    .replace(
      new RegExp(`(?:your )?(${ABILITY})(?: or (${ABILITY}))?(?: modifier)?`, "g"),
      (_, one: string, other?: string) => (other ? `max(${variable(one)},${variable(other)})` : variable(one)),
    )
    .replace(/(?<=\d) ?[x×] ?(?=\d)/g, "*")
    .replace(/\bweapon\b/g, `@wpn.${hand}.dice`)
    .replace(/\blevel\b/g, "@lvl");
}

/** False unless the text is one power and no more. */
export function readPastedPower(text: string, finder: Finder): boolean {
  if (text.length > 10_000) return false;
  const [title, ...lines] = linesOf(text).map((line) => line.text.replace(/[–−]/g, "-"));
  const parts = lines.map((line) => {
    const [label, rest] = labelled(line);
    return { line, rest, key: Object.hasOwn(FIELDS, label.toLowerCase()) ? FIELDS[label.toLowerCase()] : undefined };
  });
  const heading = parts
    .slice(
      0,
      Math.max(
        0,
        parts.findIndex(({ key }) => key),
      ),
    )
    .map(({ line }) => line);
  const said = (key: string): string[] => parts.filter((part) => part.key === key).map(({ rest }) => rest);
  const usage = USAGES.find(([pattern]) => heading.some((line) => line.length < 80 && pattern.test(line)))?.[1];
  const isAttack = said("attack").length === 1 && /\+ ?level\b/i.test(said("attack")[0]!);
  if (!title || title.length > 80 || lines.length > MOST_LINES || !(isAttack || (usage && said("effect").length === 1)))
    return false;

  const range = heading.find((line) => /\b(?:melee|ranged|close)\b/i.test(line)) ?? "";
  const hand = /ranged/i.test(range) ? "r" : "m";
  const item = /spell/i.test(range) ? "max(@atk.a.bonus,@atk.d.bonus)" : `@atk.${hand}.bonus`;
  const withRolls = (key: string, words: string): string =>
    key === "attack"
      ? words.replace(new RegExp(`^${SUM}`, "i"), (sum) => `[[d20+${asFormula(sum, "mod", hand)}+${item}]]`)
      : words
          .replace(/^damage equal to your level/i, "[[@lvl]] damage")
          .replace(
            new RegExp(`^${SUM}(?=(?: [a-z]+){0,3} damage)`, "i"),
            (sum) =>
              `[[${asFormula(sum, "dmg", hand)}${key === "hit" && !/^[^,]*ongoing/.test(words) ? `+${item}` : ""}]]`,
          );
  const others = parts
    .slice(heading.length)
    .filter(({ key }) => !key)
    .map(({ line }) => line);
  const fields = {
    ...Object.fromEntries(Object.values(FIELDS).map((key) => [key, withRolls(key, said(key).join(" "))])),
    range,
    powerUsage: usage,
    recharge: /recharge\D{0,3}(\d+)/i.exec(heading.join(" "))?.[1],
    actionType: /\b(quick|move|free) action/i.exec(heading.join(" "))?.[1]?.toLowerCase(),
    description: [...heading.filter((line) => line !== range && line.length > 40), ...others].join(" "),
  };
  finder.record(1, title, (remarks) => {
    const name = checked(nameSchema, title, ["name"]);
    if (others.some((line) => /^\d+\w\w level/i.test(line)))
      remarks.push("Its higher levels are in its text. Edit its damage when you reach them.");
    const system = Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, { value }]));
    return { kind: "power", ruleset: "archmage", homebrew: { name, ...powerFromFoundry(system, name, null, remarks) } };
  });
  return true;
}
