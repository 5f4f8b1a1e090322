import { anywhere, flag, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { DIFFICULTIES, OBSTACLES, TIERS } from "@/content/archmage/tables";
import { DEFENCES } from "@/lib/rules/games/archmage/attack-schema";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { tierOf } from "@/lib/rules/games/archmage/characters/derive";
import { profileOf } from "@/lib/rules/games/archmage/profile";
import { makeCheck, rollFor } from "@/lib/rules/engine/rolls";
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
    const needs =
      defenceOf(play, who, defence) ?? refuse(`${who.name}'s ${defence.toUpperCase()} is not on the sheet.`);
    const modifiers = [{ label: "attack", amount: obstacle.attack }];
    const check = {
      label: "hazard",
      dice: "d20",
      modifiers,
      needs,
      against: defence.toUpperCase(),
      failsOn: 1,
      passesFrom: 20,
    };
    const { passed, natural, roll } = makeCheck(play, null, check);
    play.emit?.(seen(play, passed ? "hazard-hits" : "hazard-misses", who, { rolls: [roll] }));
    if (!passed) continue;
    damage ??= rollFor(play, null, dice, "hazard damage");
    hurt(play, who, damage.total * (natural === 20 ? 2 : 1), {
      rolls: [damage],
      working: natural === 20 ? `${damage.total} doubled` : "",
    });
  }
}
