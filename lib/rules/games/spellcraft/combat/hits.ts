import { BLUNT_WEAPONS, TWO_HANDED_WEAPONS } from "@/content/spellcraft/tables";
import type { Aim, AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { addEffect, addModifiersTo, hasCondition } from "@/lib/rules/engine/combat/effects";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { findPlace, houseRule } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { refuse } from "@/lib/refusal";
import { spellcraftState } from "../state";
import { TEMPORARY, wound } from "./damage";
import { isSupernaturalEvil } from "./defence";
import { missileOf } from "./attack-matrix";
import { changeSheet, kindsOf, levelOf, MINUTES_A_TURN, monsterOf, sheetOf, specialNames, specialOf } from "../numbers";
import type { Blow } from "./attack-routines";
import { cannotSee } from "./light-and-terrain";
import { spawnFrom, threaten } from "./special-saves";
import type { ThreatName } from "./special-saves";
import { addEnmity, isBaneOf, isVitalStrike, magicAgainst, missChances } from "./to-hit";
import type { Swing } from "./to-hit";
import { chargesOf } from "../characters/equipment";
import { deliverVenom } from "./poisoned-weapons";

export type Totalled = Roll & { total: number };

/** Whether a hit gets past cover, darkness and the rest, and finds something that the weapon can harm. */
export function lands(
  play: CommandContext,
  attacker: Combatant | undefined,
  target: Combatant,
  blow: Pick<Blow, "weapon" | "wielded" | "magic" | "item">,
  options: AttackOrder["options"],
  by: number | null,
): boolean {
  const foiled = (why: string, rolls: Roll[] = []): false => {
    play.emit?.(seen(play, "foiled", target, { facts: { why }, rolls }));
    return false;
  };
  if (
    attacker &&
    hasCondition(target, "warded") &&
    !spellcraftState.wardBroken.of(target) &&
    !missileOf(blow.weapon) &&
    isSupernaturalEvil(play, attacker)
  )
    return foiled("the ward");

  for (const { why, upTo, bystanders = [] } of missChances(play, attacker, target, blow.weapon, options, by)) {
    const roll = rollFor(play, attacker ?? null, "1d6", why);
    if (roll.total > upTo) continue;
    foiled(why, [roll]);
    const bystander = bystanders[bystanders.length > 1 ? play.dice(bystanders.length, "who is struck instead") - 1 : 0];
    const stray = bystander && rollFor(play, attacker ?? null, "1d6", "the stray shot");
    if (stray) wound(play, bystander, stray.total, weaponTypes(blow), { rolls: [stray], working: "a stray shot" });
    return false;
  }
  if (attacker && cannotSee(play, attacker, target, by)) spellcraftState.foundUnseenFoe.set(attacker, true);
  return (
    magicAgainst(play, blow, target) >= (specialOf(play, target, "magic weapons only")?.amount ?? 0) ||
    foiled("needing a stronger magic weapon")
  );
}

export function weaponTypes(blow: Pick<Blow, "weapon" | "wielded" | "magic" | "type">, gauntlets = false): string[] {
  if (blow.type) return [blow.type];
  const { wielded: weapon = blow.weapon, magic } = blow;
  const types = weapon === "fist" && !gauntlets ? [TEMPORARY] : [];
  types.push(BLUNT_WEAPONS.includes(weapon) ? "blunt" : "edged");
  if (magic <= 0) types.push("normal weapons");
  return types;
}

export function rollDamage(
  play: CommandContext,
  { attacker, options }: AttackOrder,
  { target, mook }: Aim,
  { blow, by }: Swing,
  critical: boolean,
): { amount: number; rolls: Roll[]; working: string } {
  const best =
    attacker.kind === "character" &&
    TWO_HANDED_WEAPONS.includes(blow.weapon) &&
    houseRule(play, "two_handed_best_of_two") === "on";
  const modifiers = [...blow.toDamage];
  addEnmity(modifiers, play, attacker, target, blow);
  addModifiersTo(modifiers, attacker, ["damage"], by);
  const charged = "smite" in options && spendStaffCharge(play, attacker, blow);
  const base = rollFor(
    play,
    attacker,
    charged ? "2d6" : best ? "2d6kh" : blow.damage,
    `${blow.name}, damage`,
    modifiers,
  );
  const rolls = [base];
  if (critical) rolls.push(...criticalDice(play, attacker, base.dice.find(({ dropped }) => !dropped)?.face === 6));

  rolls.push(...targetDice(play, attacker, target, mook, blow));
  if (blow.item?.item === "dwarven thrower" && missileOf(blow.weapon))
    rolls.push(rollFor(play, attacker, kindsOf(play, target).includes("giant") ? "1d10" : "1d6", "extra damage"));

  const total = Math.max(
    1,
    rolls.reduce((sum, roll) => sum + roll.total, 0),
  );
  return isVitalStrike(play, attacker, target, options)
    ? { amount: total * 2, rolls, working: `${total} doubled by Vital Strike` }
    : { amount: total, rolls, working: "" };
}

function spendStaffCharge(play: CommandContext, who: Combatant, { item }: Blow): boolean {
  if (who.kind === "creature" || item?.item !== "staff of power") refuse("Only a staff of power can smite.");
  const { items } = sheetOf(who);
  const staff = items.find((each) => each.item === item.item && chargesOf(each)! > 0);
  if (!staff) advise(play, who, "the staff has no charge left to smite with");
  else
    changeSheet(who, {
      items: items.map((each) => (each === staff ? { ...staff, charges: chargesOf(staff)! - 1 } : each)),
    });
  return staff !== undefined;
}

/** The dice that are owed to the target: for lying prone, or for being what the weapon is the bane of. */
export function targetDice(
  play: CommandContext,
  attacker: Combatant | null,
  target: Combatant,
  mook: number | null,
  blow?: Blow,
): Totalled[] {
  const rolls: Totalled[] = [];
  if (hasCondition(target, "prone", mook)) rolls.push(rollFor(play, attacker, "1d6", "extra damage"));
  if (blow && isBaneOf(play, blow, target)) rolls.push(rollFor(play, attacker, "2d6", "extra damage"));
  return rolls;
}

/** A critical adds a die, and a last one when both it and the first die show 6. */
export function criticalDice(play: CommandContext, attacker: Combatant | null, firstWasSix: boolean): Totalled[] {
  const second = rollFor(play, attacker, "1d6", "critical damage");
  return firstWasSix && second.total === 6 ? [second, rollFor(play, attacker, "1d6", "critical damage")] : [second];
}

/** What comes with the hit: flames, venom, a curse. */
export function deliver(play: CommandContext, attacker: Combatant, { target, mook }: Aim, blow: Blow): void {
  const spawns =
    attacker.kind === "creature" && specialOf(play, attacker, "spawn") ? monsterOf(play, attacker).name : "";
  if (target.status === "dead") return spawns ? spawnFrom(play, target, spawns) : undefined;

  if (blow.item?.item === "flaming weapon") {
    const flames = rollFor(play, attacker, specialNames(play, target, "immune", ["cold"]) ? "2d6" : "1d6", "flames");
    wound(play, target, flames.total, ["fire"], { rolls: [flames], first: mook ? [mook] : [] });
  }
  deliverVenom(play, attacker, target, mook, blow);
  for (const delivery of blow.delivers) {
    const facts = { mook, against: isSupernaturalEvil(play, attacker) ? "evil" : "" };
    if (delivery === "constrict") coil(play, attacker, target, mook);
    else if (delivery.startsWith("poison"))
      threaten(play, target, "poison", { ...facts, class: Number(delivery.at(-1)) });
    else if (delivery === "lycanthropy")
      threaten(play, target, delivery, { ...facts, modifier: -spellcraftState.bitesTaken.add(target) });
    else if (delivery === "sleep")
      threaten(play, target, delivery, {
        ...facts,
        against: "magic",
        minutes: levelOf(play, attacker) * MINUTES_A_TURN,
      });
    else threaten(play, target, delivery as ThreatName, { ...facts, spawns });
  }
  if (!blow.onHit) return;
  play.emit?.(secret(play, "on-hit", attacker, { other: target, facts: { text: blow.onHit } }));
  remind(play, target, `${attacker.name} hit ${target.name}.`, blow.onHit);
}

/** The hold ends with the engagement, so it needs one. */
function coil(play: CommandContext, holder: Combatant, victim: Combatant, mook: number | null): void {
  if (findPlace(play, holder)?.engaged.includes(victim.id))
    addEffect(play, victim, mook, { kind: "condition", name: "constricted", by: holder.id }, { kind: "never" });
}
