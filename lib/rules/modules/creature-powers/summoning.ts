import { memoized } from "@/lib/memoized";
import { capitalised, folded } from "@/lib/words";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import { admitLate } from "@/lib/rules/engine/turns/initiative";
import { blockOf, fightOf, isMob, placeOf, sideOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import { addCreatures } from "@/lib/rules/engine/roster/roster";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { MAX_COMBATANTS } from "@/lib/rules/engine/state";
import type { Combatant, Creature, StatBlock } from "@/lib/rules/engine/state";
import { adapterOf } from "../../engine/modules";
import { powersNamed, scaledTo, withPowers } from "./catalogue";
import { powerOf, startWait, summonedAlive } from "./readiness";
import { callsIn } from "./schema";
import type { Power, Powered, PowerOf } from "./schema";
import { powerState } from "./state";

/** With this many in it, a fight is slow to run. */
const A_CROWD = 30;
/** How far a stand-in's rank is below that of whatever brought it. */
const RANKS_BELOW = 2;

export function summon(play: CommandContext, who: Creature, power: PowerOf<"summon">): void {
  const roll = rollFor(play, who, power.count, "how many come");
  const count = Math.min(roll.total, power.most - summonedAlive(play, who));
  powerState.manaSpent.add(who, power.mana);
  startWait(play, who, power);
  const number = powerState.summonerNumber.of(who) || powerState.summoners.add(fightOf(play));
  powerState.summonerNumber.set(who, number);
  const numbers = {
    trimmed: count < roll.total ? `at most ${power.most}` : "",
    mana: power.mana ? `${power.mana} mana spent` : "",
  };
  play.emit?.(seen(play, "summons", who, { numbers, rolls: roll.dice.length > 0 ? [roll] : [] }));
  callUp(play, who, power.calls, count, (called) => powerState.summonedBy.set(called, number));
  if (fightOf(play).places.length >= A_CROWD)
    advise(play, who, `the fight now has ${fightOf(play).places.length} in it`);
}

export function releaseBrood(play: CommandContext, who: Creature, power: PowerOf<"brood">): void {
  powerState.hasBrooded.set(who, true);
  const roll = rollFor(play, who, power.count, "how many crawl out");
  play.emit?.(seen(play, "broods", who, { rolls: [roll] }));
  callUp(play, who, power.calls, roll.total, (young) => powerState.experienceDivisor.set(young, 10));
}

export function canSplit(scene: ReadContext, who: Combatant): boolean {
  const power = powerOf(scene, who, "split");
  return power !== undefined && who.status === "up" && !isMob(who) && who.hp >= 2 * power.floor && room(scene) > 0;
}

export function splitInTwo(play: CommandContext, who: Creature): void {
  const hp = Math.floor(who.hp / 2);
  who.hp -= hp;
  play.emit?.(seen(play, "splits", who, { numbers: { kept: who.hp, hp } }));
  const [half] = bringIn(play, who, blockOf(play, who), 1, (young) => powerState.experienceDivisor.set(young, 4));
  half!.hp = half!.maxHp = hp;
}

function room(scene: ReadContext): number {
  return MAX_COMBATANTS - fightOf(scene).places.length;
}

function callUp(
  play: CommandContext,
  caller: Creature,
  said: string,
  count: number,
  mark: (newcomer: Creature) => void,
): void {
  const calls = callsIn(said);
  const drawn = new Map<string, number>();
  for (let left = Math.min(count, room(play)); left > 0; left--) {
    const name = draw(play, calls);
    drawn.set(name, (drawn.get(name) ?? 0) + 1);
  }
  for (const [name, heads] of drawn) bringIn(play, caller, blockCalled(play, caller, name), heads, mark);
}

function draw(play: CommandContext, calls: ReturnType<typeof callsIn>): string {
  if (calls.length === 1) return calls[0]!.name;
  let face = play.dice(
    calls.reduce((sum, { weight }) => sum + weight, 0),
    "which creature",
  );
  return calls.find(({ weight }) => (face -= weight) <= 0)!.name;
}

function findCalled(bestiary: readonly StatBlock[], name: string): StatBlock | undefined {
  return bestiary.find((block) => folded(block.name) === folded(name));
}

/** What the bestiary lacks is improvised, with any powers that the catalogue has for it. */
function blockCalled(play: CommandContext, caller: Creature, name: string): StatBlock {
  const { rules } = play;
  const known = findCalled(play.bestiary, name);
  if (known) return known;
  play.emit?.(secret(play, "stands-in", null, { facts: { name } }));
  const block = blockOf(play, caller);
  return (standInsFor(block)[name] ??= improvised(rules, name, Math.round(rules.stats.rank(block)) - RANKS_BELOW));
}

/** A forecast summons the same ones in every fight. */
const standInsFor = memoized<StatBlock, Record<string, StatBlock>>(() => Object.create(null));

function improvised(rules: Ruleset, name: string, wanted: number): StatBlock {
  const rank = Math.max(1, wanted);
  return withPowers(
    adapterOf(rules).instant(capitalised(name), rank),
    powersNamed(name).map((power) => scaledTo(rules, power, rank)),
  );
}

/** Newcomers act from the next round. */
function bringIn(
  play: CommandContext,
  beside: Creature,
  block: StatBlock,
  count: number,
  mark: (newcomer: Creature) => void,
): Creature[] {
  const alias = block === blockOf(play, beside) ? beside.alias : "";
  const newcomers = addCreatures(play, {
    block,
    count,
    hidden: beside.hidden,
    alias,
    round: null,
    side: sideOf(play, beside),
  });
  for (const who of newcomers) {
    mark(who);
    placeOf(play, who).turn = "taken";
  }
  admitLate(play, newcomers);
  return newcomers;
}

/** Those of the bestiary that these creatures could bring, and those that they could bring in turn. */
export function callableBy(blocks: StatBlock[], bestiary: StatBlock[]): StatBlock[] {
  const names = new Set<string>();
  const note = (powers: Power[]): void => {
    for (const power of powers) if ("calls" in power) for (const { name } of callsIn(power.calls)) names.add(name);
  };
  for (const block of blocks) note((block as Partial<Powered>).powers ?? []);
  const found: StatBlock[] = [];
  for (const name of names) {
    const block = findCalled(bestiary, name) as Powered | undefined;
    note(block?.powers ?? powersNamed(name));
    if (block) found.push(block);
  }
  return found;
}
