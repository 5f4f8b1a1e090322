import type { Character, Combatant } from "@/lib/rules/engine/state";
import { meanOf } from "@/lib/dice/mean";
import { MARTIAL_RANKS } from "@/content/oangband/advancement";
import type { CommandContext } from "@/lib/rules/engine/context";
import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { rollFor } from "@/lib/rules/engine/rolls";
import { dotted } from "@/lib/words";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { hasSpecialty, isOfClass, sheetOf } from "../characters/sheet";
import { byStat, hasFlag, levelOf } from "../numbers";
import { deadlinessPercent } from "./arithmetic";
import { countAndSides } from "./weapons";
import type { Arm } from "./weapons";
import { hurtBy } from "./kills";
import { prolong } from "./ailments";
import type { Aim } from "@/lib/rules/engine/combat/attacks";

const { floor, max, min } = Math;

export function isMartialArtist(who: Character): boolean {
  return isOfClass(who, "druid") || hasSpecialty(who, "martial arts");
}

function plainDamage(who: Character): number {
  return max(0, 1 + byStat(who, "str", "deadliness"));
}

/** How a martial artist's rank is found: the best of `rolls` dice, with a percentage chance of one more. */
function rankDice(who: Character, deadliness: number): { rolls: number; chance: number; sides: number; least: number } {
  const [{ level }, percent] = [sheetOf(who), max(0, deadlinessPercent(deadliness))];
  return {
    rolls: 2 + floor(percent / 100),
    chance: percent % 100,
    sides: max(1, floor((2 * level) / 5)),
    least: 1 + floor(level / 10),
  };
}

/** Leaving out power strikes. */
export function meanUnarmedDamage(who: Character, deadliness: number): number {
  if (!isMartialArtist(who)) return plainDamage(who);
  const { rolls, chance, sides, least } = rankDice(who, deadliness);
  const atMost = (rank: number): number => (rank / sides) ** rolls * (1 - (chance / 100) * (1 - rank / sides));
  let mean = 0;
  for (let rank = 1; rank <= sides; rank++)
    mean += (atMost(rank) - atMost(rank - 1)) * meanOf(MARTIAL_RANKS[max(rank, least) - 1]!);
  return mean;
}

/** A hit with no weapon, which has no criticals and no slays. */
export function dealUnarmed(
  play: CommandContext,
  who: Character,
  arm: Arm,
  { target, mook }: Aim,
  skill: number,
): void {
  const first = mook ? [mook] : [];
  if (!isMartialArtist(who)) return hurtBy(play, who, target, plainDamage(who), { first, edged: false });

  const { rolls, chance: oneMore, sides, least } = rankDice(who, arm.deadliness);
  const count = rolls + Number(chance(play, oneMore, 100, "one more roll"));
  const best = max(least, ...Array.from({ length: count }, () => die(play, sides, "rank")));
  const oneIn = hasSpecialty(who, "martial arts") ? 6 : hasSpecialty(who, "power strike") ? 8 : 0;
  const isPowerStrike = oneIn > 0 && chance(play, 1, oneIn, "a power strike");
  const rank = min(MARTIAL_RANKS.length, best + Number(isPowerStrike));
  const dice = MARTIAL_RANKS[rank - 1]!;
  const roll = isPowerStrike ? null : rollFor(play, who, dice, "damage");
  const most = countAndSides(dice).reduce((product, each) => product * each);
  hurtBy(play, who, target, roll?.total ?? most, {
    first,
    edged: false,
    rolls: roll ? [roll] : [],
    working: dotted(`rank ${rank}`, isPowerStrike && "a power strike"),
  });
  if (target.status !== "up") return;
  if ((isPowerStrike && chance(play, 2, 3, "a confusing strike")) || chance(play, skill - 25, 500, "a confusing blow"))
    confuse(play, who, target);
}

function confuse(play: CommandContext, who: Character, target: Combatant): void {
  if (
    hasFlag(play, target, "no_conf") ||
    die(play, 110, "its resistance") <= levelOf(play, target) + die(play, 10, "its luck")
  )
    return tell(play, target, "is not confused");
  const extra = die(play, sheetOf(who).level, "turns") - 1;
  prolong(play, target, "confused", hasCondition(target, "confused") ? 4 + floor(extra / 12) : 10 + floor(extra / 5));
}
