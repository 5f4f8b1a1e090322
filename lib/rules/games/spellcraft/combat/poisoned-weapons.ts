import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { secret, seen } from "@/lib/rules/engine/events";
import { BLUNT_WEAPONS } from "@/content/spellcraft/tables";
import { around, inOrder } from "@/lib/rules/engine/turns/lineup";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Blow } from "./attack-routines";
import { spellcraftState } from "../state";
import { threaten } from "./special-saves";
import { cannotSee } from "./light-and-terrain";
const NOTICED_UP_TO = 3;

/** The class is kept one higher, so that 0 means a clean blade. */
export function envenom(play: CommandContext, who: Combatant, rank: number): void {
  spellcraftState.bladePoison.set(who, rank + 1);
  play.emit?.((who.kind === "character" ? seen : secret)(play, "envenoms", who, { facts: { rank } }));
}

/** One dose serves for one hit with a blade or a point. */
export function deliverVenom(
  play: CommandContext,
  attacker: Combatant,
  target: Combatant,
  mook: number | null,
  { weapon, wielded = weapon }: Blow,
): void {
  const dose = spellcraftState.bladePoison.of(attacker);
  if (dose === 0 || BLUNT_WEAPONS.includes(wielded)) return;
  spellcraftState.bladePoison.set(attacker, 0);
  threaten(play, target, "poison", { mook, class: dose - 1 });
}

/** Each round, a foe who can see a coated blade may notice, and then has +4 to hit and damage against its bearer. */
export function watchForPoison(play: CommandContext, who: Combatant): void {
  if (!inOrder(play).some((other) => spellcraftState.bladePoison.of(other) > 0)) return;
  for (const foe of around({ ...play, audience: "referee" }, who, "enemies")) {
    if (
      !spellcraftState.bladePoison.of(foe) ||
      spellcraftState.sawPoisonOf.of(who, foe.id) ||
      cannotSee(play, who, foe)
    )
      continue;
    const roll = rollFor(play, null, "1d6", "noticing the poison");
    if (roll.total > NOTICED_UP_TO) continue;
    spellcraftState.sawPoisonOf.set(who, foe.id, true);
    play.emit?.(seen(play, "sees-poison", who, { other: foe, rolls: [roll] }));
  }
}
