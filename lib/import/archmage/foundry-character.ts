import { ARMORS, CLASSES, HP_MULTIPLIERS } from "@/content/archmage/tables";
import type { ClassName } from "@/content/archmage/tables";
import { checked, refuse } from "@/lib/refusal";
import { deriveProfile } from "@/lib/rules/games/archmage/characters/derive";
import { modifierFor, tierNumber } from "@/lib/rules/games/archmage/characters/modifiers";
import { CLASS_NAMES, RELATIONSHIPS, sheetSchema } from "@/lib/rules/games/archmage/characters/sheet";
import type { ArchmageSheet, ArchmageSheetData } from "@/lib/rules/games/archmage/characters/sheet";
import { ABILITIES, name as nameSchema } from "@/lib/rules/engine/schemas";
import type { Newcomer } from "../finds";
import { flattened } from "../markup";
import { clipped, dig, listAt, numberAt, plainly, textAt } from "../values";
import { readAttack } from "./attacks";
import { foundryText, systemOf } from "./foundry-text";
import { namer } from "./monster";
import { ATTACK_HEAD, labelled } from "./printed";

const COINS = { platinum: 10, gold: 1, silver: 0.1, copper: 0.01 };
const USAGES: Record<string, "battle" | "daily" | "recharge"> = {
  "once-per-battle": "battle",
  daily: "daily",
  recharge: "recharge",
};
const ITEM_BONUSES = {
  melee: "attack.melee",
  ranged: "attack.ranged",
  spells: "attack.arcane",
  ac: "ac",
  pd: "pd",
  md: "md",
  hp: "hp",
  recoveries: "recoveries",
} as const;

/** The stored totals are placeholders that Foundry works out as it runs, so they are worked out here from the bases. */
export function characterFromFoundry(actor: unknown, remarks: string[]): Newcomer {
  const system = systemOf(actor);
  const text = (key: string): string => flattened(textAt(system, key));
  const number = (key: string): number => numberAt(system, key) ?? 0;
  const calling =
    CLASS_NAMES.find((name) => text("details.class.value").toLowerCase().includes(name)) ??
    refuse(`Its class, "${text("details.class.value")}", is not one of: ${CLASS_NAMES.join(", ")}.`);
  const named = (key: string): unknown[] =>
    listAt(system, key).filter((each) => textAt(each, "name.value") && numberAt(each, "bonus.value"));
  const points = (each: unknown): { name: string; points: number } => ({
    name: clipped(textAt(each, "name.value"), 80),
    points: numberAt(each, "bonus.value")!,
  });
  const die = (hand: string): number => Number(/d(\d+)/.exec(text(`attributes.weapon.${hand}.dice`))?.[1] ?? 8);
  const items = listAt(actor, "items");

  const bare = checked(sheetSchema, {
    class: calling,
    race: clipped(text("details.race.value"), 40),
    level: number("attributes.level.value"),
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, number(`abilities.${ability}.value`)])),
    shield: dig(system, "attributes.weapon.melee.shield") === true,
    melee: { die: die("melee") },
    ranged: { die: die("ranged") },
    uniqueThing: text("details.out.value"),
    backgrounds: named("backgrounds").map(points),
    icons: named("icons").map((icon) => ({
      ...points(icon),
      relationship: RELATIONSHIPS.find((each) => each === textAt(icon, "relationship.value").toLowerCase()),
    })),
    advances: [
      ...(dig(system, "incrementals.hp") ? ["hit points"] : []),
      ...(dig(system, "incrementals.skills") ? ["skills"] : []),
    ],
    coins: Math.floor(
      Object.entries(COINS).reduce(
        (sum, [coin, worth]) => sum + worth * (number(`coins.${coin}.value`) || number(`coins.${coin}`)),
        0,
      ),
    ),
    gear: items.filter((item) => ["equipment", "loot", "tool"].includes(textAt(item, "type"))).map(gearFrom),
  });
  const powers = powersFrom(
    items.filter((item) => textAt(item, "type") === "power"),
    bare,
  );
  const sheet = checked(sheetSchema, { ...bare, ...powers, overrides: overridesFrom(actor, bare) });
  remarks.push(`Worked out again at level ${sheet.level}, and fully rested. Feats are not applied.`);
  return { name: checked(nameSchema, textAt(actor, "name"), ["name"]), player: "", notes: "", sheet };
}

/** Only where the actor's bases are not its class's, so that the rest still follows the level. */
function overridesFrom(actor: unknown, sheet: ArchmageSheet): ArchmageSheetData["overrides"] {
  const { level, shield } = sheet;
  const usual = CLASSES[sheet.class as ClassName];
  const derived = deriveProfile(sheet);
  const base = (key: string): number | null => numberAt(systemOf(actor), `attributes.${key}`);
  const off = (key: string, own: number): number => (base(`${key}.base`) ?? own) - own;
  const shifted = (value: number | null | undefined, by: number): number | null => (by === 0 ? null : value! + by);
  const hpBase = base("hp.base") ?? usual.hp;
  // Toughness adds half the class's base at levels 1 to 4, all of it from 5, and twice it from 8.
  const tough = dig(actor, "flags.archmage.toughness") ? Math.floor(hpBase * [0.5, 1, 2][tierNumber(level) - 1]!) : 0;
  const fixed = dig(systemOf(actor), "attributes.hp.automatic") === false;
  return {
    hp: fixed
      ? base("hp.max")
      : shifted(derived.hp, off("hp", usual.hp) * HP_MULTIPLIERS[level - 1]! + tough + (base("hp.extra") ?? 0)),
    ac: shifted(derived.ac, off("ac", usual.ac[ARMORS.indexOf(usual.usualArmor)]! + Number(shield))),
    pd: shifted(derived.pd, off("pd", usual.pd)),
    md: shifted(derived.md, off("md", usual.md)),
    initiative: shifted(derived.initiative, base("init.value") ?? 0),
    recoveries: shifted(derived.recoveries, off("recoveries", usual.recoveries)),
  };
}

function gearFrom(item: unknown): object {
  const system = systemOf(item);
  const bonuses = Object.entries(ITEM_BONUSES).map(([stat, key]) => ({
    stat,
    bonus: numberAt(system, `attributes.${key}.bonus`) ?? 0,
  }));
  const text = clipped(flattened(textAt(system, "description.value")), 10_000);
  return {
    name: clipped(textAt(item, "name"), 80),
    text,
    equipped: dig(system, "isActive") !== false,
    ...bonuses.find(({ bonus }) => bonus !== 0),
  };
}

function powersFrom(items: unknown[], sheet: ArchmageSheet): Partial<ArchmageSheetData> {
  const [unique, variables] = [namer(), variablesOf(sheet)];
  const made: Required<Pick<ArchmageSheetData, "powers" | "talents" | "melee" | "ranged">> = {
    powers: [],
    talents: [],
    melee: sheet.melee,
    ranged: sheet.ranged,
  };
  for (const item of items) {
    const system = systemOf(item);
    const field = (key: string): string => foundryText(textAt(system, `${key}.value`), variables);
    const [title, formula] = [textAt(item, "name"), textAt(system, "attack.value")];
    const ability = ABILITIES.find((each) => formula.includes(`@${each}.mod`));
    const hand = /^(melee|ranged) attack \(/i.exec(title)?.[1]?.toLowerCase() as "melee" | "ranged" | undefined;
    if (hand && ability) {
      made[hand] = { ...sheet[hand], ability, missDamage: textAt(system, "miss.value").includes("@lvl") };
      continue;
    }
    const name = unique(title);
    const usage = USAGES[field("powerUsage")];
    const limits = usage && {
      usage,
      uses: Math.min(20, numberAt(system, "maxQuantity.value") || 1),
      recharge: Math.max(2, numberAt(system, "recharge.value") || 16),
    };
    const lines = (keys: Record<string, string>): string[] =>
      Object.entries(keys).flatMap(([key, label]) => (field(key) ? `${label}: ${field(key)}` : []));
    const level = Array.from({ length: numberAt(system, "powerLevel.value") ?? 0 }, (_, index) => index + 1).findLast(
      (each) => field(`spellLevel${each}`),
    );
    const said = lines({
      trigger: "Trigger",
      effect: "Effect",
      special: "Special",
      [`spellLevel${level}`]: `At level ${level}`,
    });
    const mark = /ranged/i.test(field("range")) ? "R: " : /close/i.test(field("range")) ? "C: " : "";
    const head = `${mark}Power ${field("attack")
      .replace(/^d20(?=[+-])/, "")
      .replace(/^d20/, "+0")}`;
    if (!ATTACK_HEAD.test(plainly(head))) {
      const text = clipped([...lines({ attack: "Attack", hit: "Hit", miss: "Miss" }), ...said].join("\n"), 10_000);
      made.talents.push({ name, text, when: usage ? "use" : "always", ...limits });
      continue;
    }
    const hit = scaled(field("hit"), field(`spellLevel${level}`));
    const under = [
      ...lines({ hitEven: "Natural even hit", hitOdd: "Natural odd hit", crit: "Crit", miss: "Miss" }).filter((line) =>
        /[a-z\d]{2}.*[a-z\d]/i.test(labelled(line)[1]),
      ),
      ...said,
    ];
    const attack = readAttack(
      { text: `${head} (${field("target").replace(/\.$/, "") || "one enemy"})—${hit}`, under, nastier: false },
      name,
      { names: [], attacks: [] },
    );
    made.powers.push({ ...attack, spell: /spell/i.test(field("range")), ...limits });
  }
  return made;
}

/** A spell of a higher level gives its new amounts in the same order as the hit does. */
function scaled(hit: string, higher: string): string {
  const amount = /\d+(?:d\d+(?:[+-]\d+)?)?(?=(?: [a-z]+){0,3} damage)/g;
  const amounts: string[] = higher.split(";")[0]!.match(amount) ?? [];
  return hit.replace(amount, (own) => amounts.shift() ?? own);
}

/** The escalation die is left out of `@std`, since the engine adds it. */
function variablesOf({ level, abilities, melee, ranged, gear }: ArchmageSheet): Record<string, string> {
  const item = (stat: string): number =>
    Math.max(0, ...gear.filter((each) => each.equipped && each.stat === stat).map(({ bonus }) => bonus));
  const numbers = {
    ...{ lvl: level, lvldice: level, std: level, tier: tierNumber(level) },
    ...{
      "atk.m.bonus": item("melee"),
      "atk.r.bonus": item("ranged"),
      "atk.a.bonus": item("spells"),
      "atk.d.bonus": item("spells"),
    },
    ...{ "wpn.m.dice": `${level}d${melee.die}`, "wpn.r.dice": `${level}d${ranged.die}` },
    ...Object.fromEntries(
      ABILITIES.flatMap((each) => [
        [`${each}.mod`, modifierFor(abilities[each])],
        [`${each}.dmg`, modifierFor(abilities[each]) * tierNumber(level)],
      ]),
    ),
  };
  return Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, String(value)]));
}
