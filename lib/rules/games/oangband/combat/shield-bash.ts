import { SHIELDS } from "@/content/oangband/characters";
import { plural } from "@/lib/words";
import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { prolong } from "./ailments";
import { countAndSides, isUnseen } from "./weapons";
import type { Arm } from "./weapons";
import { hurtBy } from "./kills";
import { byStat, hasFlag, levelOf } from "../numbers";
import { hasSpecialty, isOfClass, sheetOf } from "../characters/sheet";
import { bornSkill } from "../characters/skills";
import { isMartialArtist } from "./bare-hands";

const { floor, min } = Math;

const MOST_DAMAGE = 125;
const MOST_STUN = 24;

/** As so many in so many. */
export function bashOdds(
  scene: ReadContext,
  who: Character,
  { weapon, dice, blows }: Arm,
  target: Combatant,
  options: Record<string, string>,
): [number, number] {
  const sheet = sheetOf(who);
  const depth = levelOf(scene, target);
  const noticed = !isUnseen(who, target, options) && !hasCondition(target, "asleep");
  if (!sheet.shield || !noticed || depth < floor(sheet.level / 2)) return [0, 1];
  const skill = bornSkill(sheet, "melee") + byStat(who, "dex", "toHit");
  const usual = isOfClass(who, "warrior", "paladin")
    ? skill + sheet.level
    : isOfClass(who, "mage", "druid", "necromancer")
      ? floor(skill / 3)
      : skill;
  const [count, sides] = countAndSides(dice);
  const boxer = isMartialArtist(who);
  const eagerness = boxer ? 1 : !weapon ? 4 : count * sides * blows < 3 * SHIELDS[sheet.shield][0] ? 2 : 1;
  return [usual * eagerness, 240 + 9 * depth];
}

/** It comes by chance, before the blows. Returns how many of them a stumble costs. */
export function shieldBash(
  play: CommandContext,
  who: Character,
  arm: Arm,
  target: Combatant,
  options: Record<string, string>,
): number {
  const sheet = sheetOf(who);
  const { shield, level } = sheet;
  if (
    !shield ||
    target.status === "dead" ||
    !chance(play, ...bashOdds(play, who, arm, target, options), "a shield bash")
  )
    return 0;
  const [sides, pounds] = SHIELDS[shield];
  const quality =
    bornSkill(sheet, "melee") +
    floor(sheet.weight / 8) +
    floor(sheet.worn.weight / 8) +
    floor((10 * pounds) / 3) +
    (hasSpecialty(who, "shield mastery") ? 2 * pounds : 0);
  const times = floor(quality / 20) + floor(level / 7);
  const rolled = die(play, sides, "the bash");
  const [depth, turns] = [levelOf(play, target), 4 + floor(level / 5)];
  play.emit?.(seen(play, "bashes", who, { other: target }));
  hurtBy(play, who, target, min(MOST_DAMAGE, rolled * times + byStat(who, "str", "deadliness")), {
    working: `${rolled} on a d${sides} ×${times}`,
    edged: false,
  });
  if (target.status === "up" && chance(play, quality + level - 1, 200 + 4 * depth, "a stun"))
    prolong(play, target, "stunned", turns, MOST_STUN);
  if (
    target.status === "up" &&
    !hasFlag(play, target, "no_conf") &&
    chance(play, quality + level - 1, 300 + 6 * depth, "confusion")
  )
    prolong(play, target, "confused", turns);
  if (!chance(play, 30 - byStat(who, "dex", "toHit"), 60, "a stumble")) return 0;
  const lost = die(play, arm.blows, "blows lost");
  tell(play, who, `stumbles, and loses ${plural(lost, "blow")}`);
  return lost;
}
