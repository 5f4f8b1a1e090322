import { ARMORS, CLASSES } from "@/content/archmage/tables";
import type { ClassName } from "@/content/archmage/tables";
import { checked, refuse } from "@/lib/refusal";
import { powersOf, sheetBonus } from "@/lib/rules/games/archmage/catalogue/known";
import { itemBonus, recoveryDieOf } from "@/lib/rules/games/archmage/characters/derive";
import { CLASS_NAMES, RELATIONSHIPS, sheetSchema } from "@/lib/rules/games/archmage/characters/sheet";
import type { ArchmageSheet, BuiltSheet } from "@/lib/rules/games/archmage/characters/sheet";
import { ABILITIES, name as nameSchema } from "@/lib/rules/engine/schemas";
import { potionTierOf, withGear } from "@/lib/rules/games/archmage/items/carrying";
import type { Newcomer, PowerListing } from "../finds";
import { flattened } from "../markup";
import { clipped, dig, listAt, numberAt, textAt } from "../values";
import type { ITEM_BONUSES } from "./foundry-item";
import { bonusOf, GEAR_TYPES, gearFromFoundry } from "./foundry-item";
import { withFoundryPowers } from "./foundry-powers";
import { isFromSecondEdition, systemOf } from "./foundry-text";

const COINS = { platinum: 10, gold: 1, silver: 0.1, copper: 0.01 };
const ADVANCES = {
  abilityScoreBonus: "ability scores",
  extraMagicItem: "extra magic item",
  feat: "feat",
  hp: "hit points",
  iconRelationshipPoint: "icon relationship",
  powerSpell1: "power",
  powerSpell2: "power",
  powerSpell3: "power",
  powerSpell4: "power",
  skills: "skills",
  talent: "talent",
};
/** Foundry keeps these general feats as switches. */
const FLAGGED_FEATS = {
  toughness: "toughness",
  improvedIniative: "improved-initiative",
  strongRecovery: "strong-recovery",
};

/** The stored totals are placeholders that Foundry works out as it runs, so they are worked out here from the bases. */
export function characterFromFoundry(actor: unknown, remarks: string[]): { details: Newcomer; powers: PowerListing[] } {
  const system = systemOf(actor);
  const text = (key: string): string => flattened(textAt(system, key));
  const number = (key: string): number => numberAt(system, key) ?? 0;
  const said = text("details.class.value");
  const [calling, second] = CLASS_NAMES.filter((name) => said.toLowerCase().includes(name)).sort(
    (a, b) => said.toLowerCase().indexOf(a) - said.toLowerCase().indexOf(b),
  );
  if (!calling) refuse(`Its class, "${said}", is not one of: ${CLASS_NAMES.join(", ")}.`);
  if (second)
    remarks.push(
      `Multiclassing is not worked out. It is a ${calling} here, so check its powers' levels and modifiers.`,
    );
  if (isSecondEdition(actor))
    remarks.push(
      "This is a second-edition character, and that edition is not supported. Its numbers are worked out as for the first, so check them all.",
    );
  const named = (key: string): unknown[] =>
    listAt(system, key).filter((each) => textAt(each, "name.value") && numberAt(each, "bonus.value"));
  const points = (each: unknown): { name: string; points: number } => ({
    name: clipped(textAt(each, "name.value"), 80),
    points: numberAt(each, "bonus.value")!,
  });
  const die = (hand: string): number => Number(/d(\d+)/.exec(text(`attributes.weapon.${hand}.dice`))?.[1] ?? 8);
  const items = listAt(actor, "items");
  const level = number("attributes.level.value");
  const shield = dig(system, "attributes.weapon.melee.shield") === true;
  const { ac, usualArmor } = CLASSES[calling];
  const base = numberAt(system, "attributes.ac.base");
  const armor = [usualArmor, ...ARMORS].find((each) => ac[ARMORS.indexOf(each)]! + Number(shield) === base);

  const bare = checked(sheetSchema, {
    class: calling,
    race: clipped(text("details.race.value"), 40),
    level,
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, number(`abilities.${ability}.value`)])),
    // Heavy armor that hinders is left to the adjustments, since Foundry's attack rolls do not take its penalty.
    armor: armor === usualArmor || armor === "heavy" ? "" : armor,
    shield,
    melee: { die: calling === "monk" ? 8 : die("melee") },
    ranged: { die: die("ranged") },
    build: {
      scoresFinalAt: Math.max(1, Math.min(10, level)),
      twoWeapons: dig(system, "attributes.weapon.melee.dualwield") === true,
      feats: Object.entries(FLAGGED_FEATS).flatMap(([flag, id]) =>
        dig(actor, `flags.archmage.${flag}`) === true ? `general/${id}/adventurer` : [],
      ),
    },
    uniqueThing: text("details.out.value"),
    backgrounds: named("backgrounds").map(points),
    icons: named("icons").map((icon) => ({
      ...points(icon),
      relationship: RELATIONSHIPS.find((each) => each === textAt(icon, "relationship.value").toLowerCase()),
    })),
    advances: Object.entries(ADVANCES).flatMap(([key, advance]) =>
      dig(system, `incrementals.${key}`) === true ? advance : [],
    ),
    coins: Math.floor(
      Object.entries(COINS).reduce(
        (sum, [coin, worth]) => sum + worth * (number(`coins.${coin}.value`) || number(`coins.${coin}`)),
        0,
      ),
    ),
  }) as BuiltSheet;
  for (const item of items.filter((each) => ![...GEAR_TYPES, "power"].includes(textAt(each, "type"))))
    remarks.push(
      `${textAt(item, "name") || "An item"} is left out: its type, "${textAt(item, "type")}", is not one that is read.`,
    );
  const equipped = items
    .filter((item) => GEAR_TYPES.includes(textAt(item, "type")))
    .reduce<ArchmageSheet>((carrier, item) => {
      const tier = potionTierOf(textAt(item, "name"));
      if (!tier) return withGear(carrier, gearFromFoundry(item, remarks));
      const count = carrier.potions[tier] + (numberAt(systemOf(item), "quantity.value") ?? 1);
      return { ...carrier, potions: { ...carrier.potions, [tier]: count } };
    }, bare) as BuiltSheet;
  const { sheet: armed, powers } = withFoundryPowers(
    equipped,
    items.filter((item) => textAt(item, "type") === "power"),
    remarks,
  );
  const sheet = checked(sheetSchema, { ...armed, ...differences(actor, armed, remarks) });
  for (const effect of listAt(actor, "effects").filter((each) => dig(each, "disabled") !== true))
    remarks.push(
      `Its active effect "${clipped(textAt(effect, "name") || textAt(effect, "label"), 80)}" is not applied.`,
    );
  remarks.push(`Worked out again at level ${sheet.level}, and fully rested.`);
  const notes = clipped(text("details.biography.value"), 10_000);
  return { details: { name: checked(nameSchema, textAt(actor, "name"), ["name"]), player: "", notes, sheet }, powers };
}

/** The edition is a setting of Foundry's world, so a file gives only signs of it. */
function isSecondEdition(actor: unknown): boolean {
  const hasOwnResource = ["rhythm", "bravado"].some(
    (name) => dig(systemOf(actor), `resources.perCombat.${name}.enabled`) === true,
  );
  const hasOwnFlag = ["secondEdition", "dexToInt", "dexToCha", "grimDetermination"].some(
    (flag) => dig(actor, `flags.archmage.${flag}`) === true,
  );
  return hasOwnResource || hasOwnFlag || [actor, ...listAt(actor, "items")].some(isFromSecondEdition);
}

/**
 * Where the actor's own bases are not its class's, the difference is kept and not the total, so that the numbers still
 * follow the level. What a linked talent or item gives already is not counted twice.
 */
function differences(actor: unknown, sheet: BuiltSheet, remarks: string[]): Partial<ArchmageSheet> {
  const usual = CLASSES[sheet.class as ClassName];
  const own = (key: string): number | null => numberAt(systemOf(actor), `attributes.${key}`);
  const carried = listAt(actor, "items").filter(
    (item) => textAt(item, "type") === "equipment" && dig(systemOf(item), "isActive") !== false,
  );
  const items = (stat: keyof typeof ITEM_BONUSES): number =>
    Math.max(0, ...carried.map((item) => bonusOf(item, stat))) - itemBonus(sheet, stat);
  const armor = usual.ac[ARMORS.indexOf(sheet.armor || usual.usualArmor)]! + Number(sheet.shield);
  // Foundry's players fold a talent's bonus into the base.
  const beyond = (key: "ac" | "pd" | "md" | "recoveries", plain: number): number => {
    const more = (own(`${key}.base`) ?? plain) - plain;
    return more - Math.max(0, Math.min(more, sheetBonus(sheet, key))) + Math.max(0, items(key));
  };
  const adjustments = {
    baseHp:
      (own("hp.base") ?? usual.hp) -
      usual.hp -
      Math.min(Math.max(0, (own("hp.base") ?? 0) - usual.hp), hardiness(sheet)),
    hp: (own("hp.extra") ?? 0) + Math.max(0, items("hp")),
    ac: beyond("ac", armor),
    pd: beyond("pd", usual.pd),
    md: beyond("md", usual.md),
    initiative: own("init.value") ?? 0,
    recoveries: beyond("recoveries", usual.recoveries),
  };
  const die = /d(\d+)/.exec(textAt(systemOf(actor), "attributes.recoveries.dice"))?.[1];
  if (die && Number(die) !== recoveryDieOf(sheet))
    remarks.push(
      `Its recoveries roll d${recoveryDieOf(sheet)}s here, where the file has d${die}s. To keep those, type them under Edit.`,
    );
  const isFixed = dig(systemOf(actor), "attributes.hp.automatic") === false;
  return {
    overrides: { ...sheet.overrides, hp: isFixed ? own("hp.max") : null },
    ...(Object.values(adjustments).some(Boolean) && { adjustments }),
  };
}

/** 1 if a feat has raised its base hit points. */
function hardiness(sheet: BuiltSheet): number {
  return Number(powersOf(sheet).bonuses.hp?.some(({ amount }) => amount === "hpTimes") ?? false);
}
