import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { prolong } from "../combat/ailments";
import { keepMaxHp, statPoints, stepOf } from "../numbers";
import { amend, sheetOf } from "../characters/sheet";
import { oangbandState } from "../state";

const { floor, max } = Math;

/** The price of casting without the mana, whether or not the spell works. No save, sustain or free action helps. */
export function overcast(play: CommandContext, who: Character, shortfall: number): void {
  tell(play, who, `is ${shortfall} mana short, and faints`);
  prolong(play, who, "paralysed", die(play, 5 * shortfall + 1, "turns"));
  if (!chance(play, 1, 2, "damage to Con")) return;
  const isPermanent = chance(play, 1, 4, "a permanent loss");
  const before = statPoints(who, "con");
  const after = damagedStat(play, before, 15 + die(play, 10, "its severity"));
  if (isPermanent) {
    const { abilities } = sheetOf(who);
    amend(who, { abilities: { ...abilities, con: max(3, abilities.con - stepOf(before) + stepOf(after)) } });
  } else oangbandState.conStrained.add(who, before - after);
  tell(
    play,
    who,
    `has Con damaged to ${after > 18 ? `18/${String(after - 18).padStart(2, "0")}` : after}${isPermanent ? ", for good" : ""}`,
  );
  keepMaxHp(play, who);
}

/** In points, with 18/39 as 57. */
function damagedStat(play: CommandContext, points: number, severity: number): number {
  const harsh = Number(severity > 20);
  if (points <= 18) return max(3, points - 1 - harsh);
  const quarter = floor((floor((points - 18) / 2) + 1) / 2) + 1;
  const loss = max(floor(severity / 2), floor(((quarter + die(play, quarter, "the loss")) * severity) / 100));
  return points - loss < 18 ? 18 - harsh : points - loss;
}
