import { enemiesEngagedWith, isEngaged } from "@/lib/rules/engine/combat/engagement";
import type { CommandContext } from "@/lib/rules/engine/context";
import { isMob, sideOf } from "@/lib/rules/engine/context";
import { rollCount } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "@/lib/rules/engine/turns/lineup";
import type { Aim, Step, Subject } from "../catalogue/vocabulary";
import { sheetOf } from "../profile";
import { allHold } from "./facts";
import { isCompanionOf, summonsOf } from "./followers";
import type { Situation } from "./occasion";
import { diceIn, standingEnemies } from "./occasion";

// Whom a power can be aimed at, and whom each of its steps falls on.

const share = ({ hp, maxHp }: Combatant): number => hp / (maxHp ?? 1);

/** The likeliest first: the most hurt friend, or the enemy at hand. */
export function candidatesFor(aim: Aim, situation: Situation): Combatant[] {
  const all = withinAim(aim, situation);
  return aim.only ? all.filter((target) => allHold(aim.only, { ...situation, target })) : all;
}

function withinAim({ at }: Aim, { scene, owner, target, strike }: Situation): Combatant[] {
  if (at === "enemy" || at === "another enemy") {
    const struck = [...(strike?.granted?.struck ?? []), target?.id];
    const isLeft = (enemy: Combatant): boolean =>
      at === "enemy" ||
      struck.filter((id) => id === enemy.id).length <
        (isMob(enemy) ? enemy.mob.members.length + (strike?.felled ?? 0) : 1);
    const rank = (enemy: Combatant): number => (enemy === target ? 0 : isEngaged(scene, owner, enemy) ? 1 : 2);
    return standingEnemies(scene, owner)
      .filter(isLeft)
      .sort((a, b) => rank(a) - rank(b));
  }
  const allies = around(scene, owner, "allies");
  if (at === "companion")
    return allies.filter((ally) => ally.kind === "character" && sheetOf(ally).companion && !sheetOf(ally).summoned);
  return (at === "friend" ? [...allies, owner] : allies).sort((a, b) => share(a) - share(b));
}

export function subjectsOf(
  play: CommandContext,
  step: Step,
  situation: Situation,
  to: Subject,
  near?: Combatant[],
): Combatant[] {
  const { self, target, owner } = situation;
  const count = (): number => rollCount(play, owner, diceIn(situation, step.count ?? 1), "how many").total;
  const allies = (): Combatant[] => around(play, owner, "allies");
  const some = (all: Combatant[]): Combatant[] => (step.count ? all.slice(0, count()) : all);
  switch (to) {
    case "self":
      return [self];
    case "owner":
      return [owner];
    case "target":
    case "chosen":
      return target ? [target] : [];
    case "allies":
      return some(allies());
    case "party":
      return [owner, ...allies()];
    case "enemies":
      return standingEnemies(play, owner);
    case "allies on target":
      return target ? some(enemiesEngagedWith(play, target).filter((each) => each !== owner)) : [];
    case "weakest ally":
    case "weakest friend":
      return [...(to === "weakest friend" ? [owner] : []), ...allies()].sort((a, b) => a.hp - b.hp).slice(0, 1);
    case "engaged enemies":
      return some(
        near?.filter((other) => sideOf(play, other) !== sideOf(play, self)) ?? enemiesEngagedWith(play, self),
      );
    case "random friends":
      return byLot(play, [owner, ...allies()], count());
    case "other enemies":
      return standingEnemies(play, owner).filter((each) => each !== target);
    case "random enemies":
      return byLot(play, standingEnemies(play, owner), count());
    case "enemy mooks":
      return standingEnemies(play, owner).filter(isMob);
    case "summons":
      return summonsOf(play, owner, "summons");
    case "companion":
      return allies().filter((ally) => isCompanionOf(owner, ally));
    case "random allies":
    case "random hurt allies": {
      const others = allies().filter((each) => each !== target && (to === "random allies" || share(each) < 1));
      return byLot(play, others, count());
    }
    case "random hurt friends":
      return byLot(
        play,
        [owner, ...allies()].filter((each) => share(each) < 1),
        count(),
      );
    case "random other enemies":
      return byLot(
        play,
        standingEnemies(play, owner).filter((each) => each !== self && each !== target),
        count(),
      );
  }
}

export function byLot(play: CommandContext, all: Combatant[], count: number): Combatant[] {
  if (all.length <= count) return all;
  const left = [...all];
  return Array.from({ length: count }, () => left.splice(play.dice(left.length, "who, by lot") - 1, 1)[0]!);
}
