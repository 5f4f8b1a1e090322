import { THIEF_SKILLS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { seen } from "@/lib/rules/engine/events";
import type { Modifier } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { flag, ON_TARGET, oneOf } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { targetIfAny } from "@/lib/rules/engine/verbs/verbs";
import { abilityCheck, DIFFICULTY, rollCheck, twoDice } from "./checks";
import { kitOf } from "./equipment";
import { abilityModifier, isOfClass, levelOf, sheetOf, TOP_LEVEL, wears } from "../numbers";
import { hindrances } from "../combat/light-and-terrain";

const TRAP_SPRINGS = 7;
const MARK_MAY_NOTICE = 6;
const HEAVIEST_QUIET_AC = 4;

/** Null when it has not learned the skill. Elven boots or a cloak teach anyone stealth. */
export function skillCheck(scene: ReadContext, who: Combatant, name: string, extra: Modifier[] = []): Check | null {
  const { abilities, levels, races } = THIEF_SKILLS[name]!;
  const sheet = who.kind === "character" ? sheetOf(who) : null;
  const elven = name === "stealth" && sheet ? kitOf(sheet).stealth : 0;
  const skill = isOfClass(scene, who, "thief") ? levels[Math.min(levelOf(scene, who), TOP_LEVEL) - 1] : null;
  if (skill == null && elven === 0) return null;

  const own =
    who.kind === "character" && sheet
      ? [
          abilities.map((ability) => abilityModifier(who, ability)).sort((a, b) => b.amount - a.amount)[0]!,
          { label: sheet.race, amount: skill == null ? 0 : (races[sheet.race] ?? 0) },
          { label: "armor", amount: Math.min(0, HEAVIEST_QUIET_AC - kitOf(sheet).wornAc) },
          { label: "elvenkind", amount: elven },
          { label: "higher levels", amount: sheet.overrides.skills ?? 0 },
        ]
      : [];
  return twoDice(`${name} check`, [
    { label: "skill", amount: skill ?? 0 },
    ...own,
    ...hindrances(scene, who, true),
    ...extra,
  ]);
}

export const SKILL_ROLL = {
  name: oneOf(Object.keys(THIEF_SKILLS), { usage: "NAME" }),
  difficulty: DIFFICULTY,
  running: flag("running"),
  targets: ON_TARGET,
};

export function rollSkill(
  play: CommandContext,
  who: Combatant,
  { name, difficulty, running, targets }: ValuesOf<typeof SKILL_ROLL>,
): void {
  const opponent = targetIfAny(play, targets);
  const gap = opponent && (name === "stealth" || name === "pockets") ? levelOf(play, who) - levelOf(play, opponent) : 0;
  const extra = [
    ...difficulty,
    { label: "running", amount: running && name === "stealth" && wears(who, "boots of elvenkind") ? -3 : 0 },
    { label: "opponent", amount: Math.trunc(gap / (gap > 0 ? 3 : 2)), secret: opponent?.kind === "creature" },
  ];
  const { passed, roll } = rollCheck(
    play,
    who,
    skillCheck(play, who, name, extra) ?? refuse(`${who.name} has no ${name} skill. Use an ability check.`),
  );
  if (passed || roll.total === null) return;

  if (name === "remove traps" && roll.total <= TRAP_SPRINGS) {
    play.emit?.(seen(play, "trap-springs", who));
    remind(play, who, `${who.name} sprang the trap.`, "It has its full effect.");
  }
  if (name === "pockets" && roll.total <= MARK_MAY_NOTICE) {
    play.emit?.(seen(play, "mark-may-notice", who));
    if (opponent) rollCheck(play, opponent, abilityCheck(play, opponent, "wis"));
  }
}
