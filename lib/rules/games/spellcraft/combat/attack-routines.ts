import type { Delivery } from "@/content/spellcraft/specials";
import { memoized } from "@/lib/memoized";
import { addModifier } from "@/lib/rules/engine/rolls";
import { capitalised } from "@/lib/words";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import { armorHindrance } from "../characters/checks";
import { isTrainedWith, kitOf } from "../characters/equipment";
import type { Held } from "../characters/equipment";
import { missileOf } from "./attack-matrix";
import {
  abilityModifier,
  isInHumanForm,
  isOfClass,
  levelOf,
  monsterOf,
  prowessOf,
  sheetOf,
  warriorProwess,
} from "../numbers";
import type { Item, Monster, Weapon } from "../schemas";

/** One roll to hit. */
export interface Blow {
  name: string;
  /** The row of the matrix. */
  weapon: Weapon;
  /** The weapon itself, where it borrows another's row. */
  wielded?: Weapon | undefined;
  pips: number;
  toHit: Modifier[];
  damage: string;
  toDamage: Modifier[];
  /** Of its damage, where the weapon does not tell. */
  type?: string;
  /** The weapon's enchantment, which some monsters demand. */
  magic: number;
  item?: Item | undefined;
  delivers: Delivery[];
  onHit: string;
}

/** A whole round's attacks. */
export interface Routine {
  name: string;
  blows: [Blow, ...Blow[]];
}

const UNARMED_HUMAN: Monster["routines"] = [
  { name: "Fist", blows: [{ name: "Fist", weapon: "fist", count: 1, damage: "", delivers: [], onHit: "" }] },
];
const FIST: Held = { weapon: "fist", name: "fist", bonus: 0 };

export function routinesOf(scene: ReadContext, who: Combatant): Routine[] {
  if (who.kind === "creature") return monsterRoutines(scene, who);
  return weaponsOf(who).map((held) => weaponRoutine(scene, who, held));
}

export function weaponsOf(who: Character): Held[] {
  const { weapons } = kitOf(sheetOf(who));
  return who.paper ? weapons : [...weapons, FIST];
}

/** Shots a round. The best fighters gain one every second round, and then one every round. */
export function rateOfFire(weapon: Weapon, meleeAttacks: number): number {
  const rate = missileOf(weapon)?.rate ?? "melee";
  if (rate === "melee") return meleeAttacks;
  return weapon.startsWith("thrown") ? rate : rate + Math.min(2, Math.floor(meleeAttacks / 4)) / 2;
}

/** A half shot falls in the odd rounds. */
function shotsNow(scene: ReadContext, rate: number): number {
  return Math.max(1, (scene.table.fight?.round ?? 1) % 2 === 1 ? Math.ceil(rate) : Math.floor(rate));
}

export function monsterRoutines(scene: ReadContext, who: Creature): Routine[] {
  const { attacks, pips } = warriorProwess(levelOf(scene, who));
  return (isInHumanForm(who) ? UNARMED_HUMAN : monsterOf(scene, who).routines).map(({ name, blows }) => {
    const all: Blow[] = [];
    for (const printed of blows) {
      const own = printed.hitDiceEach ? Math.ceil(levelOf(scene, who) / printed.hitDiceEach) : attacks;
      const count = printed.count ?? shotsNow(scene, rateOfFire(printed.weapon, own));
      for (let made = 0; made < count; made++) all.push(asBlow(printed));
    }
    return { name, blows: withPips(all, pips) };
  });
}

const asBlow = memoized(
  ({ name, weapon, damage, delivers, onHit }: Monster["routines"][number]["blows"][number]): Blow => ({
    name,
    weapon,
    wielded: undefined,
    pips: 0,
    toHit: [],
    damage: damage || "1d6",
    toDamage: [],
    type: undefined,
    magic: 0,
    item: undefined,
    delivers,
    onHit,
  }),
);

export function weaponRoutine(scene: ReadContext, who: Character, { weapon, name, bonus, item }: Held): Routine {
  const sheet = sheetOf(who);
  const { attacks, pips } = prowessOf(sheet);
  const shot = missileOf(weapon) !== undefined;
  const hurled = shot && item?.item === "dwarven thrower";
  const ability = abilityModifier(who, shot ? "dex" : "str");
  const mastered =
    isOfClass(scene, who, "warrior") &&
    (sheet.mastery === weapon || (sheet.mastery === "mounted" && hasCondition(who, "mounted")));
  const mastery = mastered ? Math.floor(sheet.level / 4) : 0;
  const halfling = sheet.race === "halfling" && (weapon === "sling" || weapon === "thrown");

  const toHit: Modifier[] = [];
  addModifier(toHit, ability.label, ability.amount);
  addModifier(toHit, "weapon", item?.item === "defending weapon" && hasCondition(who, "parrying") ? 0 : bonus);
  addModifier(toHit, "mastery", mastery);
  addModifier(toHit, "sling", Number(weapon === "sling"));
  addModifier(toHit, "halfling", Number(halfling));
  addModifier(toHit, "untrained weapon", hurled || isTrainedWith(sheet, weapon) ? 0 : -2);
  addModifier(toHit, "untrained armor", armorHindrance(who).amount);

  const toDamage: Modifier[] = [];
  addModifier(toDamage, ability.label, shot ? 0 : ability.amount);
  addModifier(toDamage, "weapon", bonus);
  addModifier(toDamage, "mastery", mastery);

  const blow: Blow = {
    name: capitalised(name),
    // What a halfling slings or throws strikes as a short bow does.
    weapon: halfling ? "short bow" : weapon,
    wielded: weapon,
    pips: 0,
    toHit,
    damage: "1d6",
    toDamage,
    type: undefined,
    magic: bonus,
    item,
    delivers: [],
    onHit: "",
  };
  return {
    name: blow.name,
    blows: withPips(Array<Blow>(hurled ? 1 : shotsNow(scene, rateOfFire(weapon, attacks))).fill(blow), pips),
  };
}

/** Spread evenly, with the odd ones on the first blows. */
function withPips(blows: Blow[], pips: number): Routine["blows"] {
  let left = pips;
  return blows.map((blow, index) => {
    const share = Math.sign(left) * Math.ceil(Math.abs(left) / (blows.length - index));
    left -= share;
    return share === 0 ? blow : withOwnPips(blow, share);
  }) as Routine["blows"];
}

/** Not a spread, which takes many times as long. */
export function withOwnPips(blow: Blow, pips: number): Blow {
  const { name, weapon, wielded, toHit, damage, toDamage, type, magic, item, delivers, onHit } = blow;
  return { name, weapon, wielded, pips, toHit, damage, toDamage, type, magic, item, delivers, onHit };
}
