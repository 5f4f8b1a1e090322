import { dotted, plural } from "@/lib/words";
import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { callOut, reportStrikes, shareOut } from "@/lib/rules/engine/combat/attacks";
import type { Aim, AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { endCondition, hasCondition } from "@/lib/rules/engine/combat/effects";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { advise } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";
import { nonZero, rollFor, sumOf } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { teleport } from "@/lib/rules/modules/traps-and-devices/upheavals";
import { THROWN_BREAKAGE } from "@/content/oangband/thrown";
import { attemptOf, countAndSides, diceOf, rangeIn } from "./weapons";
import type { Arm, Attempt } from "./weapons";
import { hurtBy } from "./kills";
import { amend, hasSpecialty, sheetOf } from "../characters/sheet";
import type { Launcher, Weapon } from "../characters/sheet";
import { shieldBash } from "./shield-bash";
import { rollToHit } from "./to-hit";
import { wound } from "./ailments";
import { quicken } from "../numbers";
import { dealUnarmed } from "./bare-hands";

const { floor } = Math;

export function characterAttack(play: CommandContext, who: Character, arm: Arm, order: AttackOrder): void {
  const melee = arm.how === "melee";
  if (melee && hasCondition(who, "afraid")) advise(play, who, "is too afraid for melee");
  if (!melee && rangeIn(order.options) > arm.range)
    advise(play, who, `can reach only ${plural(arm.range, "square")} with that`);
  if (arm.launcher?.ammunition === 0) advise(play, who, "has nothing left to shoot");
  if (arm.launcher?.power === "backbiting") return backbite(play, who, arm.launcher);
  const stumbles = melee ? shieldBash(play, who, arm, order.aims[0].target, order.options) : 0;
  const blows = arm.blows - stumbles;
  const extra = melee && hasSpecialty(who, "fast attacking") && chance(play, blows, 8, "an extra blow");
  const promised = order.aims.reduce((sum, { count }) => sum + (count ?? 0), 0);
  // A stumble takes blows that the line has already shared out, so the last of them are dropped.
  let left = blows + Number(extra);
  const strikes = Array<Arm>(Math.max(0, left, Math.min(promised, arm.blows))).fill(arm);
  for (const { aim, share } of shareOut(play, order, strikes)) {
    if (melee) closeWith(play, who, aim.target);
    for (let blow = 0; blow < share.length && left > 0 && aim.target.status !== "dead"; blow++, left--) {
      const hit = strike(play, who, arm, aim, order);
      if (hit && melee && hasCondition(who, "ready to run")) return hitAndRun(play, who);
    }
  }
}

/** The missile turns on its shooter. */
function backbite(play: CommandContext, who: Character, { multiplier, dice }: Launcher): void {
  tell(play, who, "is struck by their own missile of backbiting");
  const damage = rollHandful(play, who, multiplier * die(play, 2, "its spite"), 4 * countAndSides(dice)[1], 0);
  hurtBy(play, null, who, damage.total, { rolls: [damage] });
  wound(play, who, "cuts", die(play, 3 * damage.total, "cuts"));
}

function hitAndRun(play: CommandContext, who: Character): void {
  const squares = 6 + floor(sheetOf(who).level / 5);
  endCondition(play, who, "ready to run");
  teleport(play, who, squares);
  quicken(who, "phasewalking", 20 + squares);
}

/** Returns whether it is known to have hit. */
function strike(play: CommandContext, who: Character, arm: Arm, { target, mook }: Aim, order: AttackOrder): boolean {
  const attempt = attemptOf(play, who, arm, target, order);
  const accurate = arm.launcher?.power === "accuracy" && chance(play, 1, 6, "accuracy");
  const ac = attempt.ac === null ? null : floor((attempt.ac + attempt.cover) / (accurate ? 3 : 1));
  const { passed, roll } = rollToHit(play, who, attempt.toHit, ac, target);
  if (ac === null) return (callOut(play, who, target, [roll], "against AC", arm.dice), false);
  const critical = passed && arm.dice ? criticalDice(play, attempt) : 0;
  if (play.emit)
    reportStrikes(play, who, target, arm.name, [{ outcome: critical ? "critical" : passed ? "hit" : "miss", roll }]);
  if (passed && !arm.dice) dealUnarmed(play, who, arm, { target, mook, count: null }, sumOf(attempt.skill));
  else if (passed) {
    const sides = floor(attempt.sides / 1000) + Number(chance(play, attempt.sides % 1000, 1000, "one more side"));
    const velocity = arm.launcher?.power === "velocity" && chance(play, 1, 20, "velocity") ? 15 : 0;
    const damage = rollHandful(play, who, diceOf(who, arm, critical), sides, attempt.flat + velocity);
    const isSupershot = arm.how === "missile" && "supershot" in order.options;
    const working = play.emit
      ? dotted(
          isSupershot && "a supershot",
          critical > 0 && `+${plural(critical, "die", "dice")}`,
          attempt.slay > 10 && `×${attempt.slay / 10}`,
        )
      : "";
    hurtBy(play, who, target, isSupershot ? floor(1.25 * damage.total) + 35 : damage.total, {
      rolls: [damage],
      working,
      first: mook ? [mook] : [],
      edged: arm.how === "melee" && (arm.weapon?.kind === "sword" || arm.weapon?.kind === "polearm"),
    });
  }
  if (arm.how !== "melee") land(play, who, arm, passed);
  else if (passed) play.rules.hooks.struck?.(play, who, target);
  return passed;
}

/** The count and the sides can both pass what the dice language allows. */
function rollHandful(
  play: CommandContext,
  who: Character,
  count: number,
  sides: number,
  flat: number,
): Roll & { total: number } {
  if (play.given && "total" in play.given) return rollFor(play, who, "1d6", "damage");
  const dice: Roll["dice"] = [];
  let total = flat;
  while (dice.length < count) {
    const face = die(play, sides, "damage");
    dice.push({ sides: Math.max(1, sides), face, dropped: false });
    total += face;
  }
  return { text: `${count}d${sides}`, dice, modifiers: nonZero([{ label: "bonus", amount: flat }]), total, open: true };
}

function criticalDice(
  play: CommandContext,
  { specialist, criticals: { against, extra }, criticalSkill }: Attempt,
): number {
  const critical =
    (specialist && chance(play, 1, 6, "a specialist's critical")) ||
    chance(play, criticalSkill, against + criticalSkill, "a critical");
  return critical ? rowFor(extra, play.dice(extra.at(-1)!.upTo, "the critical's dice")).dice : 0;
}

/** In 100, for something that passes through a monster's square. */
function breakage({ launcher, weapon }: Arm, hit: boolean): number {
  if (launcher) return launcher.kind === "bow" ? 30 : 20;
  return weapon?.throwing === "perfectly balanced"
    ? 0
    : weapon?.throwing && !hit
      ? 1
      : (THROWN_BREAKAGE.find(([pattern]) => pattern.test(weapon?.name ?? ""))?.[1] ?? 10);
}

function land(play: CommandContext, who: Character, arm: Arm, hit: boolean): void {
  const { launcher } = arm;
  if (
    hit &&
    launcher &&
    launcher.kind !== "sling" &&
    hasSpecialty(who, "piercing shot") &&
    chance(play, 1, 2, "piercing")
  )
    return tell(play, who, "sees the shot fly on. For anyone behind, attack again with: pierced");
  const isArtifact = arm.weapon === sheetOf(who).weapons[0] && !launcher && sheetOf(who).artifacts?.includes("weapon");
  if (isArtifact || !chance(play, breakage(arm, hit), 100, "breakage")) return;
  tell(play, who, launcher ? "breaks the missile" : `breaks the ${arm.weapon?.name}`);
  if (arm.weapon) lose(who, arm.weapon);
  if (launcher?.ammunition)
    amend(who, {
      launchers: sheetOf(who).launchers.map((each) =>
        each === launcher ? { ...each, ammunition: launcher.ammunition! - 1 } : each,
      ),
    });
}

/** It was among the weapons, or else in the pack. */
function lose(who: Character, broken: Weapon): void {
  const { weapons, pack } = sheetOf(who);
  if (weapons.includes(broken)) return amend(who, { weapons: weapons.filter((each) => each !== broken) });
  const item = pack.find(({ name }) => name === broken.name);
  amend(who, { pack: pack.filter((each) => each !== item) });
}
