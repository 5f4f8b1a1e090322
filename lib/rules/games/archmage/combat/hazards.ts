import { anywhere, flag, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { DIFFICULTIES, OBSTACLES, TIERS } from "@/content/archmage/tables";
import { DEFENCES } from "@/lib/rules/games/archmage/effect-schema";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { tierOf } from "@/lib/rules/games/archmage/characters/modifiers";
import { profileOf } from "@/lib/rules/games/archmage/profile";
import { makeCheck, rollFor } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import { refuse } from "@/lib/refusal";
import { seen } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import { defenceOf } from "./conditions";
export const HAZARD = {
  tier: anywhere(optional(oneOf(TIERS, { usage: "TIER" }), undefined)),
  difficulty: anywhere(optional(oneOf(DIFFICULTIES), "normal")),
  defence: anywhere(optional(oneOf(DEFENCES), "pd")),
  harsh: flag("harsh"),
};

/** A trap or obstacle attacks each victim and rolls its damage once. The tier is the place's, and defaults to the victim's. */
export function springHazard(play: CommandContext, victims: Combatant[], hazard: ValuesOf<typeof HAZARD>): void {
  const { tier = tierOf(profileOf(play, victims[0]!).level), difficulty, defence, harsh } = hazard;
  const obstacle = OBSTACLES[tier][difficulty];
  const dice = obstacle[victims.length > 1 ? "several" : "one"].at(harsh ? -1 : 0)!;

  let damage: ReturnType<typeof rollFor> | undefined;
  for (const who of victims) {
    const { passed, natural, roll } = makeCheck(play, null, hazardAttack(play, who, obstacle.attack, defence));
    play.emit?.(seen(play, passed ? "hazard-hits" : "hazard-misses", who, { rolls: [roll] }));
    if (!passed) continue;
    damage ??= rollFor(play, null, dice, "hazard damage");
    hurt(play, who, damage.total * (natural === 20 ? 2 : 1), {
      rolls: [damage],
      working: natural === 20 ? `${damage.total} doubled` : "",
    });
  }
}

export function hazardAttack(scene: ReadContext, who: Combatant, bonus: number, said: string): Check {
  const defence = DEFENCES.find((each) => each === said) ?? refuse(`A hazard attacks AC, PD or MD, and not ${said}.`);
  const against = defence.toUpperCase();
  const needs = defenceOf(scene, who, defence) ?? refuse(`${who.name}'s ${against} is not on the sheet.`);
  return {
    label: "hazard",
    dice: "d20",
    modifiers: [{ label: "attack", amount: bonus }],
    needs,
    against,
    failsOn: 1,
    passesFrom: 20,
  };
}
