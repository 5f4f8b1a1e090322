import { refuse } from "@/lib/refusal";
import { dotted } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { setMaxHp } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { changeSheet, sheetOf } from "../profile";

export const TOP_LEVEL = 10;
const ABILITY_LEVELS = [4, 7, 10];

/** The numbers follow from the level. What the player has to choose is listed, and incremental advances are taken up. */
export function gainLevel(play: CommandContext, who: Character): void {
  const sheet = sheetOf(who);
  if (sheet.level >= TOP_LEVEL) refuse(`${who.name} is level ${TOP_LEVEL}, which is the highest.`);
  const level = sheet.level + 1;
  changeSheet(who, { level, advances: [] });
  const { maxHp } = play.rules.stats;
  if (maxHp(who.sheet) !== maxHp(sheet)) setMaxHp(play, who, maxHp(who.sheet));
  const todo = dotted(
    "Choose a feat, and any new powers",
    ABILITY_LEVELS.includes(level) && "Add 1 to three different abilities",
    Object.values(sheet.overrides).some((value) => value !== null && value !== "") &&
      "Raise the numbers that were typed in",
  );
  play.emit?.(seen(play, "level", who, { facts: { level, todo } }));
}
