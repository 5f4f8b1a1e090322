import { capitalised } from "@/lib/words";
import type { Modifier } from "../fight/events";
import type { Scene } from "../fight/play";
import { nonZero } from "../fight/rolls";
import type { Character, Combatant, Creature } from "../fight/state";
import { missileOf } from "./matrix";
import { abilityModifier, monsterOf, prowessOf, sheetOf, warriorProwess } from "./numbers";
import type { SpellcraftSheet, Weapon } from "./schemas";

/** One roll to hit. */
export interface Blow {
  name: string;
  weapon: Weapon;
  toHit: Modifier[];
  damage: string;
  toDamage: Modifier[];
  onHit: string;
}

/** A whole round's attacks. */
export interface Routine {
  name: string;
  blows: [Blow, ...Blow[]];
}

export function routinesOf(scene: Scene, who: Combatant): Routine[] {
  return who.kind === "creature"
    ? monsterRoutines(scene, who)
    : sheetOf(who).weapons.map((held) => weaponRoutine(who, held));
}

function monsterRoutines(scene: Scene, who: Creature): Routine[] {
  const { hd, routines } = monsterOf(scene, who);
  const { attacks, pips } = warriorProwess(hd);
  return routines.map(({ name, blows }) => {
    const all = blows.flatMap(({ count, damage, ...blow }) =>
      Array<Blow>(count ?? shotsOf(blow.weapon, attacks)).fill({
        ...blow,
        damage: damage || "1d6",
        toHit: [],
        toDamage: [],
      }),
    );
    return { name, blows: withPips(all, pips) };
  });
}

function weaponRoutine(who: Character, { weapon, name, bonus }: SpellcraftSheet["weapons"][number]): Routine {
  const { attacks, pips } = prowessOf(who);
  const shot = missileOf(weapon) !== undefined;
  const ability = abilityModifier(who, shot ? "dex" : "str");
  const magic = { label: "weapon", amount: bonus };
  const halfling = weapon === "sling" && sheetOf(who).race === "halfling";
  const blow: Blow = {
    name: name || capitalised(weapon),
    // A halfling's sling strikes as a short bow does.
    weapon: halfling ? "short bow" : weapon,
    toHit: [
      ability,
      magic,
      { label: "sling", amount: Number(weapon === "sling") },
      { label: "halfling", amount: Number(halfling) },
    ],
    damage: "1d6",
    toDamage: nonZero(shot ? [magic] : [ability, magic]),
    onHit: "",
  };
  return { name: blow.name, blows: withPips(Array<Blow>(shotsOf(weapon, attacks)).fill(blow), pips) };
}

function shotsOf(weapon: Weapon, meleeAttacks: number): number {
  const rate = missileOf(weapon)?.rate ?? "melee";
  return rate === "melee" ? meleeAttacks : Math.ceil(rate);
}

/** Spread evenly, with the odd ones on the first blows. */
function withPips(blows: Blow[], pips: number): Routine["blows"] {
  let left = pips;
  return blows.map((blow, index) => {
    const amount = Math.sign(left) * Math.ceil(Math.abs(left) / (blows.length - index));
    left -= amount;
    return { ...blow, toHit: nonZero([...blow.toHit, { label: "pips", amount }]) };
  }) as Routine["blows"];
}
