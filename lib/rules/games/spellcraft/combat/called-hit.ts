import { refuse } from "@/lib/refusal";
import { reportStrikes } from "@/lib/rules/engine/combat/attacks";
import type { CalledHit } from "@/lib/rules/engine/commands";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import type { Roll } from "@/lib/rules/engine/events";
import { findPlace } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { endCondition } from "@/lib/rules/engine/combat/effects";
import { NATURAL_CRITICAL } from "./attack";
import { wound } from "./damage";
import { criticalDice, deliver, lands, targetDice, weaponTypes } from "./hits";
import { missileOf, weaponNamed } from "./attack-matrix";
import { routinesOf } from "./attack-routines";
import type { Blow } from "./attack-routines";
import { targetNumber } from "./to-hit";
import { openHostilities } from "./hostility";
import { deliverVenom } from "./poisoned-weapons";

/** The total has the player's own bonuses in it. The app adds what depends on the target. */
export function calledHit(
  play: CommandContext,
  actor: Combatant | undefined,
  target: Combatant,
  mook: number | null,
  call: CalledHit,
): void {
  const { natural, options } = call;
  if (natural !== null && (natural < 2 || natural > 12)) refuse(`2d6 cannot show ${natural}.`);
  const attacker = actor === target ? undefined : actor;
  const named = options.with === undefined ? undefined : weaponNamed(options.with);
  const own = usualBlow(play, attacker, named);
  const weapon =
    named ??
    own?.weapon ??
    refuse('The number to hit depends on the weapon. Add it to the line, as in with="long sword".');
  const {
    needs,
    against = "",
    modifiers,
  } = targetNumber(play, attacker, { target, mook }, weapon, options) ??
  refuse(`${target.name}'s AC is not on the sheet. Ask the player, and deal the damage with -N.`);

  const total = call.total + sumOf(modifiers);
  const hit = needs !== null && total >= needs;
  const roll: Roll = {
    dice: [],
    modifiers: modifiers.length > 0 ? [{ label: "called", amount: call.total }, ...modifiers] : [],
    total,
    needs: { value: needs, label: against, secret: target.kind === "creature" },
    open: attacker?.kind === "character",
  };
  const critical = hit && natural === NATURAL_CRITICAL;
  const blow = { weapon, wielded: own?.wielded, magic: Number(options.magic) || (own?.magic ?? 0), item: own?.item };
  if (attacker) {
    openHostilities(play, attacker, target);
  }
  if (attacker && !missileOf(weapon)) closeWith(play, attacker, target);
  reportStrikes(play, attacker, target, "", [{ outcome: critical ? "critical" : hit ? "hit" : "miss", roll }]);
  const landed = hit && lands(play, attacker, target, blow, options, null);
  if (attacker) endCondition(play, attacker, "invisible");
  if (!landed) return;

  // The called damage is taken as the first die plus the attacker's own bonus.
  const extra = critical ? criticalDice(play, attacker ?? null, call.damage - sumOf(own?.toDamage ?? []) === 6) : [];
  extra.push(...targetDice(play, attacker ?? null, target, mook, own));
  const amount = call.damage + extra.reduce((sum, die) => sum + die.total, 0);
  wound(play, target, amount, call.type ? [call.type] : weaponTypes(blow), {
    rolls: extra,
    first: mook ? [mook] : [],
    working: extra.length > 0 ? `${call.damage} and the ${critical ? "critical" : "extra"} dice` : "",
  });
  if (attacker && !missileOf(weapon)) play.rules.hooks.struck?.(play, attacker, target);
  if (attacker?.kind === "creature" && own) deliver(play, attacker, { target, mook, count: null }, own);
  else if (attacker && own && target.status !== "dead") deliverVenom(play, attacker, target, mook, own);
}

/** The weapon that is named, or else the first that suits what it is doing this round: shooting, or not. */
function usualBlow(
  scene: ReadContext,
  attacker: Combatant | undefined,
  named: Blow["weapon"] | undefined,
): Blow | undefined {
  const blows = attacker ? routinesOf(scene, attacker).map((routine) => routine.blows[0]) : [];
  if (named) return blows.find(({ weapon }) => weapon === named);
  const shoots = (attacker && findPlace(scene, attacker)?.shoots) ?? false;
  const armed = blows.filter(({ weapon }) => weapon !== "fist");
  return armed.find(({ weapon }) => (missileOf(weapon) !== undefined) === shoots) ?? armed[0];
}
