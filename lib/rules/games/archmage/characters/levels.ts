import { ABILITY_LEVELS, TOP_LEVEL } from "@/content/archmage/advancement";
import { refuse } from "@/lib/refusal";
import { replaceSheet } from "@/lib/rules/engine/roster/characters";
import { dotted } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { atLevel } from "../building/changes";
import { sheetOf } from "../profile";

/** The numbers follow from the level. What the player has to choose is listed, and incremental advances are taken up. */
export function gainLevel(play: CommandContext, who: Character): void {
  const sheet = sheetOf(who);
  if (sheet.level >= TOP_LEVEL) refuse(`${who.name} is level ${TOP_LEVEL}, which is the highest.`);
  const level = sheet.level + 1;
  replaceSheet(play, who, atLevel(sheet, level));
  const todo = dotted(
    "Choose a feat, and any new powers",
    ABILITY_LEVELS.includes(level) && "Add 1 to three different abilities",
    Object.values(sheet.overrides).some((value) => value !== null && value !== "") &&
      "Raise the numbers that were typed in",
  );
  play.emit?.(seen(play, "level", who, { facts: { level, todo } }));
}
