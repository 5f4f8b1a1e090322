import type { Aim, AttackOrder } from "./attacks";
import { rankIn } from "./engagement";
import { isMob } from "../context";
import type { CommandContext } from "../context";
import type { Aiming } from "../ruleset";
import type { Combatant, Place } from "../state";
import { mapped } from "../../../mapped";

/** Focused, the one closest to falling. Spread, any of them. */
export function pickTarget(play: CommandContext, foes: readonly Combatant[], aiming: Aiming): Combatant {
  if (aiming === "spread") return foes[foes.length > 1 ? play.dice(foes.length, "whom to attack") - 1 : 0]!;
  let weakest = foes[0]!;
  for (let index = 1; index < foes.length; index++) if (foes[index]!.hp < weakest.hp) weakest = foes[index]!;
  return weakest;
}

export function pickTargets(
  play: CommandContext,
  foes: readonly Combatant[],
  aiming: Aiming,
  count: number,
): Combatant[] {
  const picked: Combatant[] = [];
  let left = foes;
  while (picked.length < count && left.length > 0) {
    const target = pickTarget(play, left, aiming);
    if (picked.push(target) < count) left = left.filter((foe) => foe !== target);
  }
  return picked;
}

/** Someone in a melee fights those that it is engaged with, since walking away would cost it. */
export function withinReach({ engaged }: Place, foes: readonly Combatant[]): readonly Combatant[] {
  if (engaged.length === 0) return foes;
  let near: Combatant[] | null = null;
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index]!;
    if (rankIn(engaged, foe.id) < 0) continue;
    if (near === null) near = [foe];
    else near.push(foe);
    if (near.length === engaged.length) break;
  }
  return near ?? foes;
}

/** At most this many mooks crowd round one target while there are others. */
const MOOKS_TO_A_TARGET = 3;

/** An order for everyone in `who` to attack, which a mob shares among several. */
export function orderFor(
  play: CommandContext,
  who: Combatant,
  foes: readonly Combatant[],
  aiming: Aiming,
  name: string,
): AttackOrder {
  if (!isMob(who)) return orderAt(who, [{ target: pickTarget(play, foes, aiming), mook: null, count: null }], name);
  const heads = who.mob.members.length;
  const targets = pickTargets(play, foes, aiming, aiming === "spread" ? heads : Math.ceil(heads / MOOKS_TO_A_TARGET));
  return orderAt(
    who,
    mapped(targets, (target) => ({ target, mook: null, count: null })),
    name,
  );
}

const NO_OPTIONS: AttackOrder["options"] = {};

export function orderAt(attacker: Combatant, aims: Aim[], name: string, options = NO_OPTIONS): AttackOrder {
  const mooks = isMob(attacker) ? [...attacker.mob.members] : [null];
  return { attacker, mooks, aims: aims as AttackOrder["aims"], name, modifier: 0, options };
}
