import { dotted, plural } from "@/lib/words";
import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { callOut, reportStrikes, shareOut } from "@/lib/rules/engine/combat/attacks";
import type { Aim, AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { advise } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";
import { nonZero, rollFor } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { attemptOf, diceOf, rangeIn } from "./weapons";
import type { Arm, Attempt } from "./weapons";
import { hurtBy } from "./kills";
import { amend, hasSpecialty, sheetOf } from "../characters/sheet";
import { shieldBash } from "./shield-bash";
import { rollToHit } from "./to-hit";

const { floor } = Math;

export function characterAttack(play: CommandContext, who: Character, arm: Arm, order: AttackOrder): void {
  const melee = arm.how === "melee";
  if (melee && hasCondition(who, "afraid")) advise(play, who, "is too afraid for melee");
  if (!melee && rangeIn(order.options) > arm.range)
    advise(play, who, `can reach only ${plural(arm.range, "square")} with that`);
  if (arm.launcher?.ammunition === 0) advise(play, who, "has nothing left to shoot");
  const stumbles = melee ? shieldBash(play, who, arm, order.aims[0].target, order.options) : 0;
  const blows = arm.blows - stumbles;
  const extra = melee && hasSpecialty(who, "fast attacking") && chance(play, blows, 8, "an extra blow");
  const promised = order.aims.reduce((sum, { count }) => sum + (count ?? 0), 0);
  // A stumble takes blows that the line has already shared out, so the last of them are dropped.
  let left = blows + Number(extra);
  const strikes = Array<Arm>(Math.max(0, left, Math.min(promised, arm.blows))).fill(arm);
  for (const { aim, share } of shareOut(play, order, strikes)) {
    if (melee) closeWith(play, who, aim.target);
    for (let blow = 0; blow < share.length && left > 0 && aim.target.status !== "dead"; blow++, left--)
      strike(play, who, arm, aim, order);
  }
}

function strike(play: CommandContext, who: Character, arm: Arm, { target, mook }: Aim, order: AttackOrder): void {
  const attempt = attemptOf(play, who, arm, target, order);
  const accurate = arm.launcher?.power === "accuracy" && chance(play, 1, 6, "accuracy");
  const ac = attempt.ac === null ? null : floor((attempt.ac + attempt.cover) / (accurate ? 3 : 1));
  const { passed, roll } = rollToHit(play, who, attempt.toHit, ac, target);
  if (ac === null) return callOut(play, who, target, [roll], "against AC", arm.dice);
  const critical = passed && arm.dice ? criticalDice(play, attempt) : 0;
  if (play.emit)
    reportStrikes(play, who, target, arm.name, [{ outcome: critical ? "critical" : passed ? "hit" : "miss", roll }]);
  if (passed && !arm.dice)
    advise(play, who, "has no dice for bare hands, which the rules text does not give. Put some on the sheet");
  else if (passed) {
    const sides = floor(attempt.sides / 1000) + Number(chance(play, attempt.sides % 1000, 1000, "one more side"));
    const velocity = arm.launcher?.power === "velocity" && chance(play, 1, 20, "velocity") ? 15 : 0;
    const damage = rollHandful(play, who, diceOf(who, arm, critical), sides, attempt.flat + velocity);
    const working = play.emit
      ? dotted(critical > 0 && `+${plural(critical, "die", "dice")}`, attempt.slay > 10 && `×${attempt.slay / 10}`)
      : "";
    hurtBy(play, who, target, damage.total, {
      rolls: [damage],
      working,
      first: mook ? [mook] : [],
      edged: arm.how === "melee" && (arm.weapon?.kind === "sword" || arm.weapon?.kind === "polearm"),
    });
    if (arm.how === "melee") play.rules.hooks.struck?.(play, who, target);
  }
  if (arm.how !== "melee") land(play, who, arm, passed);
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
      : /flask|potion|bottle/i.test(weapon?.name ?? "")
        ? 100
        : 10;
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
  if (!chance(play, breakage(arm, hit), 100, "breakage")) return;
  tell(play, who, launcher ? "breaks the missile" : `breaks the ${arm.weapon?.name}`);
  if (launcher?.ammunition)
    amend(who, {
      launchers: sheetOf(who).launchers.map((each) =>
        each === launcher ? { ...each, ammunition: launcher.ammunition! - 1 } : each,
      ),
    });
}
