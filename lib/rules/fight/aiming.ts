import type { Aim, AttackOrder } from "./attacks";
import { isMob, placeOf } from "./play";
import type { Play, Scene } from "./play";
import type { Aiming } from "./ruleset";
import type { Combatant } from "./state";

/** Focused, the one closest to falling. Spread, any of them. */
export function pickTarget(play: Play, foes: Combatant[], aiming: Aiming): Combatant {
  if (aiming === "spread") return foes[foes.length > 1 ? play.dice(foes.length, "whom to attack") - 1 : 0]!;
  let weakest = foes[0]!;
  for (const foe of foes) if (foe.hp < weakest.hp) weakest = foe;
  return weakest;
}

export function pickTargets(play: Play, foes: Combatant[], aiming: Aiming, count: number): Combatant[] {
  const picked: Combatant[] = [];
  for (let left = foes; picked.length < count && left.length > 0; left = left.filter((foe) => foe !== picked.at(-1))) {
    picked.push(pickTarget(play, left, aiming));
  }
  return picked;
}

/** Someone in a melee fights those that it is engaged with, since walking away would cost it. */
export function withinReach(scene: Scene, who: Combatant, foes: Combatant[]): Combatant[] {
  const { engaged } = placeOf(scene, who);
  if (engaged.length === 0) return foes;
  const near: Combatant[] = [];
  for (let index = 0; index < foes.length; index++) if (engaged.includes(foes[index]!.id)) near.push(foes[index]!);
  return near.length > 0 ? near : foes;
}

/** At most this many mooks crowd round one target while there are others. */
const MOOKS_TO_A_TARGET = 3;

/** An order for everyone in `who` to attack, which a mob shares among several. */
export function orderFor(play: Play, who: Combatant, foes: Combatant[], aiming: Aiming, name: string): AttackOrder {
  if (!isMob(who)) return orderAt(who, [{ target: pickTarget(play, foes, aiming), mook: null, count: null }], name);
  const heads = who.mob.members.length;
  const targets = pickTargets(play, foes, aiming, aiming === "spread" ? heads : Math.ceil(heads / MOOKS_TO_A_TARGET));
  return orderAt(
    who,
    targets.map((target) => ({ target, mook: null, count: null })),
    name,
  );
}

const NO_OPTIONS = {};

export function orderAt(attacker: Combatant, aims: Aim[], name: string): AttackOrder {
  const mooks = isMob(attacker) ? [...attacker.mob.members] : [null];
  return { attacker, mooks, aims: aims as AttackOrder["aims"], name, modifier: 0, options: NO_OPTIONS };
}
