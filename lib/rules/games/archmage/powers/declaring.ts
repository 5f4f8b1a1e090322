import { refuse } from "@/lib/refusal";
import type { Aim, AttackOrder } from "@/lib/rules/engine/combat/attacks";
import type { CommandContext } from "@/lib/rules/engine/context";
import { adventurers } from "@/lib/rules/engine/context";
import { advise } from "@/lib/rules/engine/events";
import { listed } from "@/lib/words";
import type { Attack } from "../attack-schema";
import { describeTests } from "../catalogue/describe-tests";
import { fitting } from "../catalogue/entries";
import { powersOf } from "../catalogue/known";
import type { AttackInProgress } from "../combat/strikes";
import { sheetOf } from "../profile";
import { triggersAt } from "./bonuses";
import { allHold } from "./facts";
import type { Held, PowersInPlay } from "./occasion";
import { grantedSchema, heldAttack, heldBy, idsOf, occasionOf, plainPowers, situationOf } from "./occasion";
import { ruleIndexOf } from "./rule-index";
import { aimsOf } from "./targets";
import { announce, answerTo, carryOut, fire, takeTrigger } from "./triggers";
// Before an attack is rolled: whom it reaches, and which powers are declared with it.

export function declare(
  play: CommandContext,
  order: AttackOrder,
  attack: Attack,
): { aims: Aim[]; powers: PowersInPlay } {
  const { attacker, options } = order;
  const powers = plainPowers(play, attacker, attack);
  const { strike } = powers;
  const held = heldAttack(play, attacker, attack);
  strike.opportunity = "opportunity" in options;
  strike.riders = (order.riders ?? []).map((name) => riderNamed(play, order, name));
  let aims: Aim[] = order.aims;
  if (order.granted) {
    const granted = (strike.granted = grantedSchema.parse(order.granted));
    Object.assign(strike, { queue: granted.queue, base: granted.damage, taken: [...strike.taken, ...granted.taken] });
  } else if (held && !held.trigger.attack!.targets && !held.trigger.attack!.pick && leadsOn(held)) {
    strike.queue = aims.slice(1).map(({ target }) => target.id);
    aims = aims.slice(0, 1);
  }
  if (held && !order.granted) aims = aimsOf(play, held, aims, "spread" in options);
  const occasion = occasionOf(attacker, aims[0]!.target, strike);
  if (held && !order.granted && !allHold(held.trigger.if, situationOf(play, occasion, held)))
    advise(play, attacker, `${attack.name} is meant to be used ${describeTests(held.trigger.if)}`);
  for (const each of triggersAt(play, "declare", occasion)) {
    const { name, offer, key } = each.trigger;
    const isTaken = strike.taken.some((ids) => ids.key === key || (offer && heldBy(play, ids)?.trigger.name === name));
    if (isTaken || answerTo(play, each, strike) !== "take") continue;
    if (offer) announce(play, each);
    takeTrigger(play, each);
    strike.taken.push(idsOf(each));
  }
  strike.targets = aims.reduce((sum, { count }) => sum + (count ?? 1), 0);
  return { aims, powers };
}

/** It can go on to another target, as a chain does. */
function leadsOn({ trigger }: Held): boolean {
  return trigger.known.triggers.some(({ on, aim }) => on === "struck" && aim?.at.includes("enemy"));
}

/** The attacker's own, or else a reaction of anyone else in the party. */
function riderNamed(play: CommandContext, { attacker }: AttackOrder, typed: string): string {
  const owners = play.audience === "referee" ? adventurers(play) : adventurers(play).filter((who) => who === attacker);
  const all = owners.flatMap((owner) =>
    powersOf(sheetOf(owner)).known.flatMap(({ entry, triggers }) =>
      [entry, ...triggers].map(({ name }) => ({ name, owner })),
    ),
  );
  const names = [...new Set(fitting(all, typed, ({ owner }) => owner === attacker).map(({ name }) => name))];
  if (names.length === 1) return names[0]!;
  return refuse(
    names.length > 1 ? `"${typed}" could be ${listed(names, "or")}.` : `Nobody here has a power called "${typed}".`,
  );
}

/** Once every target has been rolled against. */
export function finishAttack(play: CommandContext, { attacker, attack, powers }: AttackInProgress): void {
  const { strike, landed } = powers!;
  const held = heldAttack(play, attacker, attack);
  if (held && !strike.granted && (held.trigger.do || ruleIndexOf(play).triggers.has("used"))) {
    const missedAll = landed.length > 0 && landed.every(({ outcome }) => outcome === "miss");
    const outcome = missedAll ? "miss" : "hit";
    [strike.natural, strike.outcome] = [landed[0]?.natural ?? null, outcome];
    const occasion = { self: attacker, target: null, strike, used: held.trigger };
    carryOut(play, held, occasion);
    if (held.trigger.on === "use") fire(play, "used", occasion);
  }
  if (landed.length === 0 || strike.riders.length === 0) return;
  const owners = adventurers(play).flatMap((owner) => [...powersOf(sheetOf(owner)).byKey.values()]);
  for (const name of strike.riders) {
    const isForRoll = owners.some(
      (each) => each.name === name && each.offer && each.on !== "struck" && each.on !== "after-attacked",
    );
    if (isForRoll && !landed.some(({ taken }) => taken.some((ids) => heldBy(play, ids)?.trigger.name === name)))
      advise(play, attacker, `${name} does not apply to this attack, or has no use left`);
  }
}
