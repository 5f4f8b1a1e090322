import { chance, die, handful, leaveToReferee, tell, total } from "@/lib/rules/modules/traps-and-devices/dice";
import type { StatusSpell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { addEffect, endCondition, hasCondition } from "@/lib/rules/engine/combat/effects";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import { admitLate } from "@/lib/rules/engine/turns/initiative";
import { sideOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { addCreatures } from "@/lib/rules/engine/roster/roster";
import type { Combatant } from "@/lib/rules/engine/state";
import { teleport } from "@/lib/rules/modules/traps-and-devices/upheavals";
import { daze, frighten, isProofAgainst, prolong } from "../combat/ailments";
import { hasFlag, levelOf, monsterOf, speedOf } from "../numbers";
import { hasSpecialty, sheetOf } from "../characters/sheet";
import type { OangbandSheet } from "../characters/sheet";

const { floor } = Math;

/** The chance, as one in so many, that a class makes it stronger, and by what share. */
const SUPERCHARGES: Partial<
  Record<StatusSpell, Partial<Record<OangbandSheet["class"], [oneIn: number, over: number]>>>
> = {
  ...Object.fromEntries(["slow", "sleep", "confuse"].map((sway) => [sway, { mage: [3, 2], druid: [3, 2] }])),
  "frighten undead": { necromancer: [2, 2], priest: [4, 2] },
  "frighten evil": { priest: [2, 2], paladin: [4, 3], necromancer: [4, 3] },
  frighten: { priest: [3, 3] },
};

/** What is added to its level, for a unique and for the undead. Others add 2. */
const WILLS: Partial<Record<StatusSpell, [unique: number, undead: number]>> = {
  slow: [20, 2],
  sleep: [20, 2],
  confuse: [20, 15],
  "frighten undead": [10, 2],
  "frighten evil": [20, 10],
  frighten: [20, 20],
};

function strengthened(play: CommandContext, user: Combatant, kind: StatusSpell, power: number): number {
  const [oneIn, over] = (user.kind === "character" && SUPERCHARGES[kind]?.[sheetOf(user).class]) || [];
  const more =
    oneIn && over && chance(play, 1, oneIn, "a supercharge")
      ? floor(power / over)
      : chance(play, 1, 6, "a lesser supercharge")
        ? floor(power / 3)
        : 0;
  return floor((power + more) * (hasSpecialty(user, "beguile") ? 1.5 : 1));
}

export function polymorph(play: CommandContext, target: Combatant): void {
  if (!hasFlag(play, target, "unique") && die(play, 90, "polymorphing") > levelOf(play, target))
    leaveToReferee(play, target, "turns into another monster, of the referee's choosing");
  else tell(play, target, "keeps its shape");
}

/** Something that is projected as damage is, and does none. */
export function sway(play: CommandContext, user: Combatant, target: Combatant, kind: StatusSpell, power: number): void {
  const [, only] = kind.split(" ");
  const level = levelOf(play, target);
  const unmoved = (): void => tell(play, target, "is unaffected");
  if (only && !hasFlag(play, target, only)) return unmoved();
  if (kind === "heal") return heal(play, target, power);
  if (kind === "haste" && hasCondition(target, "hasted"))
    return speedOf(play, target) < 40
      ? addEffect(play, target, null, { kind: "modifier", stat: "speed", amount: 10 }, { kind: "battle" })
      : unmoved();
  if (kind === "haste") return addEffect(play, target, null, { kind: "condition", name: "hasted" }, { kind: "battle" });
  if (kind.startsWith("teleport")) return teleport(play, target, power);
  if (kind === "wake") return endCondition(play, target, "asleep");
  if (kind === "polymorph")
    return level > 10 + die(play, Math.max(1, power - 20), "its resistance") ? unmoved() : polymorph(play, target);
  if (kind === "clone") return clone(play, target);
  if (kind.startsWith("hold")) {
    const resists =
      die(play, only ? level : floor(1.5 * level), "its resistance") > 2 * levelOf(play, user) ||
      chance(play, 1, only ? 5 : 4, "its luck");
    return resists ? unmoved() : prolong(play, target, "held", total(play, only ? "5+1d7" : "4+1d6", "turns"));
  }
  const strength = strengthened(play, user, kind, power);
  const [unique, undead] = WILLS[kind]!;
  const will = level + (hasFlag(play, target, "unique") ? unique : hasFlag(play, target, "undead") ? undead : 2);
  const proof =
    kind === "confuse"
      ? isProofAgainst(play, target, "confused")
      : kind !== "slow" && hasFlag(play, target, kind === "sleep" ? "no_sleep" : "no_fear");
  if (proof || will > die(play, strength, "its power")) return unmoved();
  if (kind === "confuse") return daze(play, target, "confused", 1 + handful(play, 3, floor(strength / 5), "turns"));
  if (kind.startsWith("frighten"))
    return frighten(play, target, 1 + handful(play, only ? 3 : 4, floor(strength / 2), "turns"));
  addEffect(play, target, null, { kind: "condition", name: kind === "slow" ? "slowed" : "asleep" }, { kind: "battle" });
}

function clone(play: CommandContext, target: Combatant): void {
  if (target.kind === "character") return tell(play, target, "is unaffected");
  heal(play, target, target.maxHp!);
  if (speedOf(play, target) < 40)
    addEffect(play, target, null, { kind: "modifier", stat: "speed", amount: 5 }, { kind: "battle" });
  admitLate(
    play,
    addCreatures(play, {
      block: monsterOf(play, target),
      count: 1,
      hidden: target.hidden,
      alias: target.alias,
      round: null,
      side: sideOf(play, target),
    }),
  );
}
