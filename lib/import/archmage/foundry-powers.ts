import { withEntry, withFeat, isPicked } from "@/lib/rules/games/archmage/building/changes";
import type { Entry } from "@/lib/rules/games/archmage/catalogue/entries";
import { FEATS, plainName } from "@/lib/rules/games/archmage/catalogue/entries";
import { diceOf, numberOf } from "@/lib/rules/games/archmage/catalogue/formulas";
import { highestSlot, powersOf } from "@/lib/rules/games/archmage/catalogue/known";
import { burdenOf, deriveProfile, formulaNumbers } from "@/lib/rules/games/archmage/characters/derive";
import type { BuiltSheet } from "@/lib/rules/games/archmage/characters/sheet";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { CLASS_NAMES } from "@/lib/rules/games/archmage/characters/sheet";
import { signed } from "@/lib/words";
import type { PowerListing } from "../finds";
import { numberAt, textAt } from "../values";
import { entryFor, featsFor } from "./foundry-links";
import { attackRollOf, damageOf, powerFromFoundry } from "./foundry-power";
import { isFromSecondEdition, systemOf } from "./foundry-text";
import { namer } from "./powers";

// Puts a Foundry character's powers on a sheet: as choices from the catalogue where it has them, and otherwise typed.

const BASIC_ATTACK = new RegExp(`^(?:basic )?(melee|ranged) attack(?: \\((?:${CLASS_NAMES.join("|")})\\))?$`, "i");

const fieldOf = (item: unknown, key: string): string => textAt(systemOf(item), `${key}.value`);

export function withFoundryPowers(
  start: BuiltSheet,
  items: unknown[],
  remarks: string[],
): { sheet: BuiltSheet; powers: PowerListing[] } {
  const found = items.map((item) => {
    const name = textAt(item, "name");
    const hand = BASIC_ATTACK.exec(name)?.[1]?.toLowerCase() as "melee" | "ranged" | undefined;
    return { item, name, hand, entry: hand || isFromSecondEdition(item) ? undefined : entryFor(item, start.class) };
  });
  let sheet = start;
  for (const { item, entry } of found) if (entry) sheet = withLinked(sheet, item, entry, remarks);
  // One that only comes with something else is chosen here if nothing has brought it.
  for (const { entry } of found)
    if (entry && entry.kind !== "feat" && !powersOf(sheet).known.some((known) => known.entry === entry))
      sheet = withEntry(sheet, entry, undefined, []);

  const typed: typeof found = [];
  for (const each of found.filter(({ entry }) => !entry)) {
    const basic = each.hand && withBasicAttack(sheet, each.item, each.hand);
    if (basic) sheet = basic;
    else typed.push(each);
  }
  const unique = namer();
  for (const { name } of deriveProfile(sheet).attacks) unique(name);
  const read = typed.map(({ item, name }) =>
    powerFromFoundry(systemOf(item), unique(name), formulaNumbers(sheet), remarks),
  );
  sheet = {
    ...sheet,
    powers: read.flatMap(({ power }) => power ?? []),
    talents: read.flatMap(({ talent }) => talent ?? []),
  };

  for (const { item, name, entry } of found) if (entry) remarks.push(...disagreement(sheet, item, name));
  for (const { entry, options } of powersOf(sheet).known)
    if (entry.options && options.length === 0)
      remarks.push(`${entry.name} has a choice to make, under Change choices.`);
  if (burdenOf(sheet) < 0)
    remarks.push(`Its shield costs ${signed(burdenOf(sheet))} to every attack here, which the file leaves out.`);
  const powers = found
    .filter((each) => each.entry ?? typed.includes(each))
    .map(({ name, entry }) => ({ name, linked: entry !== undefined }));
  return { sheet, powers };
}

function withLinked(given: BuiltSheet, item: unknown, entry: Entry, remarks: string[]): BuiltSheet {
  const { ids, missing } = featsFor(item, entry);
  for (const tier of missing)
    remarks.push(
      `${textAt(item, "name")}: its ${tier} feat is not in the catalogue under that power. Add it under Change choices.`,
    );
  const own =
    entry.kind === "feat" && ids.length === 0
      ? FEATS.filter((feat) => feat.entry === entry)
          .slice(0, 1)
          .map(({ id }) => id)
      : ids;
  const sheet = own.reduce((now, id) => withFeat(now, id, true), given);
  if (!isPicked(entry)) return sheet;
  const level = Math.max(entry.level, Math.min(9, numberAt(systemOf(item), "powerLevel.value") || entry.level));
  return withEntry(
    sheet,
    entry,
    entry.kind === "spell" && entry.class === sheet.class ? highestSlot(level) : undefined,
    [],
  );
}

/** Nothing, unless the sheet's own basic attack can be made to roll just what the file's does. */
function withBasicAttack(sheet: BuiltSheet, item: unknown, hand: "melee" | "ranged"): BuiltSheet | undefined {
  const [roll, hit, miss] = [
    attackRollOf(fieldOf(item, "attack")),
    damageOf(fieldOf(item, "hit")),
    damageOf(fieldOf(item, "miss")),
  ];
  if (roll?.d20s !== 1 || !hit) return undefined;
  const rollsAlike = (tried: BuiltSheet): boolean => {
    const [own, numbers] = [deriveProfile(tried).attacks[Number(hand === "ranged")]!, formulaNumbers(tried)];
    return (
      own.bonus - burdenOf(tried) === numberOf(roll.bonus, numbers) &&
      own.damage === diceOf(hit.formula, numbers) &&
      (own.miss || "0") === diceOf(miss?.formula ?? 0, numbers)
    );
  };
  return ABILITIES.filter((ability) => new RegExp(`\\b${ability}\\b`).test(`${hit.formula} ${roll.bonus}`))
    .map((ability) => ({ ...sheet, [hand]: { ...sheet[hand], ability, missDamage: miss !== null } }))
    .find((tried) => rollsAlike(tried) && rollsAlike({ ...tried, level: 10 }));
}

/** The catalogue's numbers stand, and a file that was edited to roll something else is pointed out. */
function disagreement(sheet: BuiltSheet, item: unknown, name: string): string[] {
  const roll = attackRollOf(fieldOf(item, "attack"));
  const own = deriveProfile(sheet).attacks.find((attack) => attack.power && plainName(attack.name) === plainName(name));
  if (!roll || !own || own.alwaysHits) return [];
  const theirs = numberOf(roll.bonus, formulaNumbers(sheet));
  return theirs === own.bonus - burdenOf(sheet)
    ? []
    : [`${name} has the catalogue's ${signed(own.bonus)} to attack, where the file gives ${signed(theirs)}.`];
}
