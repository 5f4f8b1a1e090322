import { enemiesEngagedWith, isEngaged } from "@/lib/rules/engine/combat/engagement";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { isFighting, isMob } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { around } from "@/lib/rules/engine/turns/lineup";
import type { Aim, Step, Subject } from "../catalogue/vocabulary";
import { sheetOf } from "../profile";
import type { Situation } from "./occasion";
import { diceIn } from "./occasion";

// Whom a power can be aimed at, and whom each of its steps falls on.

const share = ({ hp, maxHp }: Combatant): number => hp / (maxHp ?? 1);

export function standingEnemies(scene: ReadContext, who: Combatant): Combatant[] {
  return around(scene, who, "enemies").filter((enemy) => isFighting(scene, enemy));
}

/** The likeliest first: the most hurt friend, or the enemy at hand. */
export function candidatesFor({ at }: Aim, { scene, owner, target, strike }: Situation): Combatant[] {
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
  if (at === "companion") return allies.filter((ally) => ally.kind === "character" && sheetOf(ally).companion);
  return (at === "friend" ? [...allies, owner] : allies).sort((a, b) => share(a) - share(b));
}

export function subjectsOf(play: CommandContext, step: Step, situation: Situation, to: Subject): Combatant[] {
  const { self, target, owner } = situation;
  const count = (): number => rollFor(play, owner, diceIn(situation, step.count ?? 1), "how many").total;
  const allies = (): Combatant[] => around(play, owner, "allies");
  switch (to) {
    case "self":
      return [self];
    case "owner":
      return [owner];
    case "target":
    case "chosen":
      return target ? [target] : [];
    case "allies":
      return step.count ? allies().slice(0, count()) : allies();
    case "party":
      return [owner, ...allies()];
    case "enemies":
      return standingEnemies(play, owner);
    case "allies on target":
      return target ? enemiesEngagedWith(play, target).filter((each) => each !== owner) : [];
    case "weakest ally":
      return allies()
        .sort((a, b) => a.hp - b.hp)
        .slice(0, 1);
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
