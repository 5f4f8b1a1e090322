import { orderAt, orderFor, pickTarget, pickTargets, withinReach } from "@/lib/rules/engine/combat/targeting";
import type { Aim } from "@/lib/rules/engine/combat/attacks";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { around, inOrder } from "@/lib/rules/engine/turns/lineup";
import type { Entrant } from "@/lib/rules/engine/turns/lineup";
import { adventurers, isFighting, isMob, placeOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Aiming, Tactics } from "@/lib/rules/engine/ruleset";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { recoveriesLeft } from "../characters/reserves";
import { attack } from "../combat/attack";
import { isUnderground, surface } from "../monsters/burrowing";
import { disengage } from "../combat/movement";
import { archmageState } from "../state";
import { openToPower, usePowers } from "./catalogue-powers";
import { playbookOf, playbookOfSheet } from "./playbook";
import type { Choice, Playbook } from "./playbook";
import { isStaggered, profileOf, sheetOf } from "../profile";
import { holds } from "../combat/requirements";
import { rally, spendRecovery, usePotion } from "../characters/recoveries";
import { fullHealUp, quickRest } from "../characters/rests";
import { standInFor } from "./stand-ins";
import { usePower } from "../combat/traits";
import { unplayed } from "./unplayed";
import { isNasty, usesLeft } from "../combat/uses";
import type { Usable } from "../combat/uses";
import { isAimed, isKindly } from "../effect-schema";
import type { Attack, Trait } from "../attack-schema";
import type { Requirement } from "../requirement-schema";
import { dailiesLeft, dailiesUsed, maySpendDaily } from "../powers/pacing";
import { heldAttack } from "../powers/occasion";

/** A character rallies at or below this share of their hit points. */
const RALLY_AT = 1 / 3;

/** At a quick rest, they spend recoveries until they have this share. */
const FRESH_AT = 3 / 4;

const SPREAD = { spread: "" };

function canAct(who: Combatant): boolean {
  return !hasCondition(who, "stunned") && !hasCondition(who, "helpless");
}

export const tactics: Tactics = {
  canAct,
  takeTurn(play, up, foes, aiming) {
    const { who } = up;
    const profile = profileOf(play, who);
    const playbook = who.kind === "character" ? playbookOfSheet(who.sheet) : playbookOf(profile);
    if (who.effects.length > 0) {
      if (!canAct(who)) return;
      if (hasCondition(who, "confused")) return turnOnAllies(play, who, playbook);
    }
    if (profile.traits.length > 0) useTraits(play, who, playbook, foes, aiming);
    const isBuilt = who.kind === "character" && sheetOf(who).build !== undefined;
    const hasActed = who.kind === "character" && ((isBuilt && usePowers(play, who, true)) || tendsToWounds(play, who));
    if (!hasActed) strike(play, up, playbook.standard, isBuilt ? stillFighting(play, foes) : foes, aiming);
    if (playbook.quick.length > 0) strike(play, up, playbook.quick, stillFighting(play, foes), aiming);
  },
  bide(play, who) {
    for (const trait of playbookOf(profileOf(play, who)).heals) healIfNeeded(play, who, trait);
    if (who.kind === "character" && !usePowers(play, who, false)) tendsToWounds(play, who);
  },
  prepare(play) {
    for (const who of inOrder(play)) while (isUnderground(who)) surface(play, who);
  },
  standIn: standInFor,
  rest: fullHealUp,
  shortRest(play) {
    quickRest(play);
    for (const who of adventurers(play))
      while (who.status === "up" && who.hp < who.maxHp! * FRESH_AT && recoveriesLeft(play, who) > 0)
        spendRecovery(play, who);
  },
  fleesFreely: true,
  reserves: { recoveries: recoveriesLeft, "daily powers": (_, who) => dailiesLeft(who) },
  resources: {
    recoveries: archmageState.recoveriesSpent.of,
    "daily powers": dailiesUsed,
  },
  unplayed,
};

function useTraits(
  play: CommandContext,
  who: Combatant,
  { heals, tricks }: Playbook,
  foes: readonly Combatant[],
  aiming: Aiming,
): void {
  for (const trait of heals) healIfNeeded(play, who, trait);
  for (const trait of tricks) if (isReady(play, who, trait)) useTrick(play, who, trait, foes, aiming);
}

function isReady(scene: ReadContext, who: Combatant, usable: Usable): boolean {
  if ((usable.nastier && !isNasty(who)) || usesLeft(scene, who, usable) < 1) return false;
  return usable.usage !== "daily" || who.kind !== "character" || maySpendDaily(scene, who);
}

function strike(
  play: CommandContext,
  { who, place }: Entrant,
  choices: Choice[],
  foes: readonly Combatant[],
  aiming: Aiming,
): void {
  if (foes.length === 0 || who.status !== "up") return;
  const near = withinReach(place, foes);
  let choice = bestOf(play, who, choices, near, true);
  if (choice === undefined) return;
  if (near !== foes && choice.attack.range === "ranged") choice = stepBack(play, who, choices, near) ?? choice;
  // A failed attempt to step back can be the end of it.
  if (who.status !== "up") return;
  const { attack: chosen, reach } = choice;
  const targets = openTo(play, who, chosen, chosen.range === "melee" ? near : foes);
  if (targets.length === 0) return;
  // A power with a rule of its own for finding targets is left to follow it.
  if (chosen.power && heldAttack(play, who, chosen)!.trigger.attack!.pick)
    return attack(
      play,
      orderAt(who, [{ target: pickTarget(play, targets, aiming), mook: null, count: null }], chosen.name, SPREAD),
      chosen,
    );
  const order =
    reach === "" || isMob(who)
      ? orderFor(play, who, targets, aiming, chosen.name)
      : orderAt(who, blastAt(play, targets, aiming, reach), chosen.name);
  attack(play, order, chosen);
}

/** To shoot. If it cannot, this is what it fights with where it stands. */
function stepBack(
  play: CommandContext,
  who: Combatant,
  choices: Choice[],
  near: readonly Combatant[],
): Choice | undefined {
  if (!hasCondition(who, "stuck")) disengage(play, who);
  return placeOf(play, who).engaged.length > 0 ? bestOf(play, who, choices, near, false) : undefined;
}

function bestOf(
  scene: ReadContext,
  who: Combatant,
  choices: Choice[],
  foes: readonly Combatant[],
  mayShoot: boolean,
): Choice | undefined {
  for (let index = 0; index < choices.length; index++) {
    const choice = choices[index]!;
    if ((mayShoot || choice.attack.range !== "ranged") && (choice.always || isOpen(scene, who, choice.attack, foes)))
      return choice;
  }
  return undefined;
}

function isOpen(scene: ReadContext, who: Combatant, each: Attack, foes: readonly Combatant[]): boolean {
  return (
    isReady(scene, who, each) &&
    (each.usage === "at-will" || !hasCondition(who, "hampered")) &&
    openTo(scene, who, each, foes).length > 0
  );
}

/** Those on whom the attack's requirement lets it be used. */
function openTo(scene: ReadContext, who: Combatant, attack: Attack, foes: readonly Combatant[]): readonly Combatant[] {
  const { only, power } = attack;
  if (power !== undefined) return openToPower(scene, who, attack, foes);
  return only ? meeting(scene, who, only, foes) : foes;
}

function meeting(
  scene: ReadContext,
  who: Combatant,
  requirement: Requirement,
  foes: readonly Combatant[],
): Combatant[] {
  return foes.filter((foe) => holds(scene, requirement, who, foe));
}

function stillFighting(scene: ReadContext, all: readonly Combatant[]): Combatant[] {
  return all.filter((who) => isFighting(scene, who));
}

/** Each mook that is caught is one of its targets. */
function blastAt(play: CommandContext, foes: readonly Combatant[], aiming: Aiming, reach: string): Aim[] {
  let left = Math.max(1, rollFor(play, null, reach, "how many it catches").total);
  const aims: Aim[] = [];
  for (const target of pickTargets(play, foes, aiming, left)) {
    const count = Math.min(left, isMob(target) ? target.mob.members.length : 1);
    left -= count;
    if (count > 0) aims.push({ target, mook: null, count });
  }
  return aims;
}

function turnOnAllies(play: CommandContext, who: Combatant, { standard }: Playbook): void {
  const allies = stillFighting(play, around(play, who, "allies"));
  const basic = standard.findLast(({ attack: each }) => each.usage === "at-will" && !each.nastier);
  if (basic && allies.length > 0) attack(play, orderFor(play, who, allies, "spread", basic.attack.name));
}

function healIfNeeded(play: CommandContext, who: Combatant, trait: Trait): void {
  if (!isReady(play, who, trait)) return;
  const selfish = trait.effects.every(({ kind, subject }) => kind !== "heal" || subject === "self");
  const hurt = (selfish ? [who] : [who, ...around(play, who, "allies")]).filter(isStaggered);
  if (hurt.length > 0) usePower(play, who, trait.name, selfish ? [] : [pickTarget(play, hurt, "focused")]);
}

function useTrick(
  play: CommandContext,
  who: Combatant,
  trait: Trait,
  foes: readonly Combatant[],
  aiming: Aiming,
): void {
  const aimed = trait.effects.filter(isAimed);
  usePower(
    play,
    who,
    trait.name,
    aimed.length === 0 ? [] : [aimed.some(isKindly) ? who : pickTarget(play, foes, aiming)],
  );
}

/** True if it took the standard action. */
function tendsToWounds(play: CommandContext, who: Character): boolean {
  const { potions } = sheetOf(who);
  if (potions.adventurer + potions.champion + potions.epic + potions.iconic > 0) {
    const dying = around(play, who, "allies").find(({ status }) => status === "down");
    if (dying?.kind === "character") return (usePotion(play, who, dying), true);
  }
  if (who.hp > (who.maxHp ?? 0) * RALLY_AT || recoveriesLeft(play, who) === 0) return false;
  const before = who.hp;
  rally(play, who);
  return who.hp > before;
}
