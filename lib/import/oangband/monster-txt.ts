import { BREATHS, HURLED, OTHER_SPELLS } from "@/content/oangband/ranged";
import { checked, refuse } from "@/lib/refusal";
import { monsterSchema } from "@/lib/rules/games/oangband/monsters/monster";
import type { Monster } from "@/lib/rules/games/oangband/monsters/monster";
import { dice } from "@/lib/rules/engine/schemas";
import { listed } from "@/lib/words";
import type { Finder } from "../finds";

const NORMAL_SPEED = 110;

const EFFECTS: Record<string, string> = {
  hurt: "attack",
  un_bonus: "disenchant",
  un_power: "drain charges",
  eat_gold: "steal gold",
  eat_item: "steal items",
  eat_food: "eat food",
  eat_lite: "absorb light",
  elec: "electrify",
  fire: "burn",
  cold: "freeze",
  paralyze: "paralyse",
  lose_chr: "reduce cha",
};

/** Elementals, golems and vortices, which cannot be drained. */
const LIFELESS_SYMBOLS = ["E", "g", "v"];

interface Entry {
  line: number;
  index: string;
  name: string;
  lines: { key: string; rest: string }[];
}

/** Oangband's lib/edit/monster.txt. False if it is not one. */
export function readMonsterTxt(text: string, finder: Finder): boolean {
  if (!/^\s*N:\d+:/m.test(text) || !/^\s*[IW]:\d+:/m.test(text)) return false;
  const entries: Entry[] = [];
  text.split("\n").forEach((line, index) => {
    const [, key, rest = ""] = /^\s*([A-Z]):(.*)$/.exec(line) ?? [];
    if (key === "N")
      entries.push({
        line: index + 1,
        index: rest.split(":")[0]!,
        name: rest.slice(rest.indexOf(":") + 1).trim(),
        lines: [],
      });
    else if (key) entries.at(-1)?.lines.push({ key, rest });
    else if (line.trim() && !line.trim().startsWith("#") && entries.length > 0)
      finder.problem(index + 1, "This line is no field of a monster, such as B: or F:.");
  });
  // Index 0 is the player, and "()" keeps an index free.
  for (const entry of entries.filter(({ index, name }) => index !== "0" && name !== "()"))
    finder.record(entry.line, entry.name, (remarks) => ({
      kind: "creature",
      ruleset: "oangband",
      block: monsterIn(entry, remarks),
      exact: true,
    }));
  return true;
}

function monsterIn({ index, name, lines }: Entry, remarks: string[]): Monster {
  const all = (key: string): string[] => lines.filter((line) => line.key === key).map(({ rest }) => rest);
  const fields = (line: string): string[] =>
    line
      .toLowerCase()
      .split(":")
      .map((field) => field.trim());
  const needed = (key: string, what: string): string[] =>
    fields(all(key)[0] ?? refuse(`It has no ${key}: line, with its ${what}.`));
  const words = (key: string): string[] => [
    ...new Set(
      all(key)
        .flatMap((line) => line.toLowerCase().split(/[|\s]+/))
        .filter(Boolean),
    ),
  ];
  const number = (field: string | undefined, what: string): number =>
    /^\d+$/.test(field ?? "") ? Number(field) : refuse(`Its ${what} is "${field ?? ""}", and not a whole number.`);
  const [speed, hitDice = "", , ac] = needed("I", "speed, hit dice and AC");
  const [level, , mana, experience] = needed("W", "level and experience");
  const [, count, sides] =
    /^(\d{1,4})d(\d{1,4})$/.exec(hitDice) ?? refuse(`Its hit dice are "${hitDice}". Give them as in 7d10.`);
  const flags = [...words("F"), ...(LIFELESS_SYMBOLS.includes(all("G")[0]?.[0] ?? "") ? ["lifeless"] : [])];
  const setting = (prefix: string): number | undefined =>
    Number(
      words("S")
        .find((word) => word.startsWith(prefix))
        ?.slice(prefix.length),
    ) || undefined;
  const ranged = words("S").filter((word) => !/^(?:1_in|pow)_\d+$/.test(word));
  const unknown = ranged.filter(
    (flag) => flag !== "lash" && ![BREATHS, HURLED, OTHER_SPELLS].some((table) => Object.hasOwn(table, flag)),
  );
  if (unknown.length > 0) remarks.push(`Kept, and not used: ${listed(unknown.map((flag) => flag.toUpperCase()))}.`);
  const fixed = flags.includes("force_maxhp");
  return checked(monsterSchema, {
    name,
    index: number(index, "index"),
    level: number(level, "level"),
    speed: number(speed, "speed") - NORMAL_SPEED,
    ac: number(ac, "AC"),
    mana: number(mana, "mana"),
    experience: number(experience, "experience"),
    hp: Math.max(1, Math.floor(Number(count) * (fixed ? Number(sides) : (Number(sides) + 1) / 2))),
    hitDice: fixed || !dice.safeParse(hitDice).success ? "" : hitDice,
    mindless: flags.includes("no_fear"),
    blows: all("B")
      .map(fields)
      .map(([method, effect = "", damage = ""]) => ({
        method: method === "request" ? "trade" : method,
        effect: Object.hasOwn(EFFECTS, effect)
          ? EFFECTS[effect]
          : effect.replace("lose_", "reduce ").replace("exp_", "experience "),
        dice: /^0d|d0$/.test(damage) ? "" : damage,
      })),
    flags,
    ranged,
    castsOneIn: setting("1_in_"),
    spellPower: setting("pow_"),
    description: all("D").join(" ").replace(/\s+/g, " "),
  });
}
