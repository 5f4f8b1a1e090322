import { refuse } from "@/lib/refusal";
import { reportStrikes } from "@/lib/rules/engine/combat/attacks";
import type { CalledHit } from "@/lib/rules/engine/commands";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Checked } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { coverFromCharacter, coverFromMonster, groundOf } from "./ground";
import { acOf, oneDie } from "../numbers";
import { damageTo } from "./resistance";
import { hasSpecialty } from "../characters/sheet";

/**
 * A d20 settles it on a 1 or a 20, and otherwise a die of `skill` sides must beat `ac`. A total or an outcome that a person gives stands for both.
 */
export function rollToHit(
  play: CommandContext,
  by: Combatant | null,
  skill: number,
  ac: number | null,
  target: Combatant,
): Checked {
  const luck = play.given ? 0 : play.dice(20, "luck");
  if (luck === 1 || luck === 20) {
    const roll = {
      dice: [{ sides: 20, face: luck, dropped: false }],
      modifiers: [{ label: luck === 1 ? "always misses" : "always hits", amount: 0 }],
      total: luck,
      open: by?.kind === "character",
    };
    return { passed: luck === 20, natural: null, roll };
  }
  return makeCheck(play, by, {
    label: "to hit",
    dice: oneDie(skill),
    modifiers: [],
    needs: ac === null || skill < 1 ? null : ac + 1,
    secretNumber: target.kind === "creature",
  });
}

/** What a monster's die must beat: three quarters of the AC, with the ground and Unlight in it. */
export function guardOf(scene: ReadContext, who: Combatant, options: Record<string, string> = {}): number | null {
  const ac = acOf(scene, who);
  if (ac === null) return null;
  const placed = ac + coverFromMonster(groundOf(scene, who), ac, who);
  return Math.floor((3 * (placed + (isInUnlight(who, options) ? 10 + Math.floor(placed / 8) : 0))) / 4);
}

export function isInUnlight(who: Combatant, options: Record<string, string>): boolean {
  return hasSpecialty(who, "unlight") && ("dark" in options || hasCondition(who, "blind"));
}

/** The total is the player's roll on the die of their skill, and `nat` is the d20. */
export function calledHit(
  play: CommandContext,
  actor: Combatant | undefined,
  target: Combatant,
  mook: number | null,
  { total, damage, type, natural, options }: CalledHit,
): void {
  const attacker = actor === target ? undefined : actor;
  const ac =
    acOf(play, target) ??
    refuse(`${target.name}'s AC is not on the sheet. Ask the player, and deal the damage with -N.`);
  const beat =
    attacker?.kind === "creature"
      ? guardOf(play, target, options)!
      : ac + coverFromCharacter(groundOf(play, target), ac, attacker ?? target, "range" in options);
  const hit = natural === 20 || (natural !== 1 && total > beat);
  const roll = {
    dice: [],
    modifiers: [],
    total,
    needs: { value: beat + 1, label: "", secret: target.kind === "creature" },
    open: attacker?.kind === "character",
  };
  if (attacker && !("range" in options)) closeWith(play, attacker, target);
  reportStrikes(play, attacker, target, "", [{ outcome: hit ? "hit" : "miss", roll }]);
  const dealt = damageTo(play, target, damage, type);
  if (hit) hurt(play, target, dealt.amount, { type, working: dealt.working, first: mook ? [mook] : [] });
}
