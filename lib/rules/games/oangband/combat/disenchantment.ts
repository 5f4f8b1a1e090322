import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { chance, pick, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { signed } from "@/lib/words";
import { amend, sheetOf, SLOTS } from "../characters/sheet";
import { resistsAlways } from "./resistance";

const ARTIFACT_RESISTS = 70;

/** Lowers the plusses of whatever is in one slot, chosen at random. `anyway` ignores resistance. */
export function disenchant(play: CommandContext, who: Combatant, anyway = false): void {
  if (who.kind === "creature") return;
  const sheet = sheetOf(who);
  if ((!anyway && resistsAlways(who, "disenchantment")) || sheet.shape !== "normal")
    return tell(play, who, "is not disenchanted");
  const slot = pick(play, SLOTS, "what is disenchanted");
  const isArm = slot === "weapon" || slot === "bow";
  const arm = slot === "weapon" ? sheet.weapons[0] : sheet.launchers[0];
  const plusses = isArm ? [arm?.toHit ?? 0, arm?.deadliness ?? 0] : [sheet.enchantments?.[slot] ?? 0];
  if (plusses.every((plus) => plus <= 0)) return tell(play, who, `has no plus on the sheet for their ${slot} to lose`);
  if (sheet.artifacts?.includes(slot) && chance(play, ARTIFACT_RESISTS, 100, "an artifact resisting"))
    return tell(play, who, `sees their ${slot} resist the disenchantment`);

  const lowered = plusses.map((plus) =>
    plus <= 0 ? plus : plus - 1 - Number(plus >= 7 && chance(play, 1, 5, "a second point")),
  );
  const [first = 0, deadliness = 0] = lowered;
  if (slot === "weapon")
    amend(who, { weapons: sheet.weapons.with(0, { ...sheet.weapons[0]!, toHit: first, deadliness }) });
  else if (slot === "bow")
    amend(who, { launchers: sheet.launchers.with(0, { ...sheet.launchers[0]!, toHit: first, deadliness }) });
  else
    amend(who, {
      enchantments: { ...sheet.enchantments, [slot]: first },
      ac: sheet.ac && Math.max(0, sheet.ac - plusses[0]! + first),
    });
  tell(play, who, `has their ${slot} disenchanted, to ${lowered.map(signed).join(", ")}`);
}
