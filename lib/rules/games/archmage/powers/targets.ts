import { refuse } from "@/lib/refusal";
import type { Aim } from "@/lib/rules/engine/combat/attacks";
import { engagedWith, isEngaged } from "@/lib/rules/engine/combat/engagement";
import { isMob } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import { rollCount } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { describeTests } from "../catalogue/describe-tests";
import { isUnderground } from "../monsters/burrowing";
import { profileOf } from "../profile";
import { allHold, hpOf } from "./facts";
import type { Held } from "./occasion";
import { diceIn, occasionOf, situationOf, standingEnemies } from "./occasion";
import { byLot } from "./subjects";

const headsIn = (who: Combatant): number => (isMob(who) ? who.mob.members.length : 1);
const aimAt = (target: Combatant, count = headsIn(target)): Aim => ({ target, mook: null, count });

/** The lowest is struck first. */
const RANKS = {
  "fewest hp": (_: ReadContext, who: Combatant) => hpOf(who),
  "most hp": (_: ReadContext, who: Combatant) => -hpOf(who),
  "highest md": (scene: ReadContext, who: Combatant) => -(profileOf(scene, who).md ?? 0),
};

/**
 * Whom a catalogue attack strikes. Those named are taken at their word, unless the line says to `spread` it by the
 * power's own rule. One who does not meet its terms is passed over, and with nobody left it is refused and not spent.
 */
export function aimsOf(play: CommandContext, held: Held, named: Aim[], spread: boolean): Aim[] {
  const { owner, trigger } = held;
  const { targets, pick, only } = trigger.attack!;
  const situation = situationOf(play, occasionOf(owner), held);
  const fits = (target: Combatant): boolean => allHold(only, { ...situation, target });
  const enemies = standingEnemies(play, owner).filter((enemy) => fits(enemy) && !isUnderground(enemy));
  const rollReach = (label: string): number => {
    const roll = rollCount(play, owner, diceIn(situation, targets ?? 1), label);
    if (roll.dice.length > 0)
      play.emit?.(
        seen(play, "reaches", owner, {
          facts: { power: trigger.name, count: roll.total, what: pick === "weakest" ? "hit points" : "" },
          rolls: [roll],
        }),
      );
    return roll.total;
  };
  const first = named[0]!.target;
  const aims =
    pick === "weakest"
      ? weakestOf(enemies, rollReach("the hit points it reaches"))
      : !spread || !(pick ?? targets)
        ? named.filter(({ target }) => fits(target))
        : pick === "random"
          ? byLot(play, enemies, 1).map((enemy) => aimAt(enemy, 1))
          : pick === "all" || pick === "engaged"
            ? enemies.filter((enemy) => pick === "all" || isEngaged(play, owner, enemy)).map((enemy) => aimAt(enemy))
            : pick
              ? enemies
                  .toSorted(
                    (a, b) => RANKS[pick](play, a) - RANKS[pick](play, b) || Number(b === first) - Number(a === first),
                  )
                  .slice(0, rollReach("how many it catches"))
                  .map((enemy) => aimAt(enemy, 1))
              : nearest(play, first, enemies, rollReach("how many it catches"));
  const terms = only ? `It works only ${describeTests(only)}.` : "Nobody is within its reach.";
  if (aims.length === 0) refuse(`${trigger.name} finds no target, and is not spent. ${terms}`);
  if (!spread && !pick && aims.length < named.length)
    advise(play, owner, `${trigger.name} passes over some of its targets. ${terms}`);
  return aims;
}

/** With no map, a group is the one named, then those in the same melee, then its like. */
function nearest(scene: ReadContext, first: Combatant, enemies: Combatant[], count: number): Aim[] {
  const kindOf = (who: Combatant): string => (who.kind === "creature" ? who.group : who.id);
  const sharesMelee = (who: Combatant): boolean =>
    engagedWith(scene, who).some((other) => isEngaged(scene, other, first));
  const rank = (who: Combatant): number =>
    who === first ? 0 : sharesMelee(who) ? 1 : kindOf(who) === kindOf(first) ? 2 : 3;
  let left = count;
  return enemies
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((enemy) => {
      const share = Math.min(left, headsIn(enemy));
      left -= share;
      return share > 0 ? aimAt(enemy, share) : [];
    });
}

/** From the fewest hit points upwards, for as long as they fit in the pool. */
function weakestOf(enemies: Combatant[], pool: number): Aim[] {
  let left = pool;
  return enemies
    .toSorted((a, b) => hpOf(a) - hpOf(b))
    .flatMap((enemy) => {
      const share = Math.min(headsIn(enemy), Math.floor(left / Math.max(1, hpOf(enemy))));
      left -= share * hpOf(enemy);
      return share > 0 ? aimAt(enemy, share) : [];
    });
}
