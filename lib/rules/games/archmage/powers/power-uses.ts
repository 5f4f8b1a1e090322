import { countersOf, countOf, isSpent, keyOf, limitedPowers, pointsLeft, poolOf } from "./pools";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import type { KnownTrigger } from "../catalogue/known";
import type { Test, Usage } from "../catalogue/vocabulary";
import { archmageState } from "../state";
import { allHold, turnStamp, wasUsedThis } from "./facts";
import type { Held } from "./occasion";
import { occasionOf, situationOf } from "./occasion";

// Uses are kept under a power's name in lower case, as a typed power's are, so linking one keeps what was spent.

const { usesSpent, spareUsesSpent, lastUsed, backAtRest, rechargeFailed } = archmageState;
const INTERRUPT = "interrupt";

export function usageOf(owner: Character, trigger: KnownTrigger): Usage {
  return poolOf(owner, trigger).usage ?? "at-will";
}

function costOf(trigger: KnownTrigger): number {
  return countOf(trigger, trigger.cost ?? 1);
}

export function gainPoints(
  play: CommandContext,
  owner: Character,
  name: string,
  amount: number,
  rolls: Roll[] = [],
): void {
  const counter = countersOf(owner).find((each) => each.name === name);
  if (!counter || amount < 1) return;
  usesSpent.add(owner, keyOf(counter), -amount);
  play.emit?.(
    seen(play, "gains-points", owner, {
      facts: { amount, points: name.toLowerCase(), left: pointsLeft(owner, name) },
      rolls,
    }),
  );
}

function holdsNow(scene: ReadContext, held: Held, tests: Test[] | undefined): boolean {
  return tests !== undefined && allHold(tests, situationOf(scene, occasionOf(held.bearer), held));
}

function alsoSpent(held: Held): Held | undefined {
  const trigger =
    held.trigger.alsoSpends && limitedPowers(held.owner).find(({ name }) => name === held.trigger.alsoSpends);
  return trigger ? { ...held, trigger } : undefined;
}

export function powerUsesLeft(scene: ReadContext, held: Held): number {
  return isSecondInterrupt(scene, held) ? 0 : usesInHand(scene, held);
}

function isSecondInterrupt(scene: ReadContext, { owner, trigger }: Held): boolean {
  return trigger.action === "interrupt" && wasUsedThis("round", scene, owner, INTERRUPT);
}

function usesInHand(scene: ReadContext, held: Held): number {
  const { owner, trigger } = held;
  const other = alsoSpent(held);
  if (other && powerUsesLeft(scene, other) < 1) return 0;
  const pool = poolOf(owner, trigger);
  const { usage = "at-will", uses = 1, spare = 0 } = pool;
  if (usage === "at-will" || holdsNow(scene, held, trigger.free)) return Infinity;
  if (usage === "turn" || usage === "round") return Number(!wasUsedThis(usage, scene, owner, pool.name));
  const key = keyOf(pool);
  const left =
    Math.max(0, countOf(pool, uses) - usesSpent.of(owner, key)) +
    Math.max(0, countOf(pool, spare) - spareUsesSpent.of(owner, key));
  return trigger.cost === undefined ? left : Math.floor(left / costOf(trigger));
}

export function spendPowerUse(play: CommandContext, held: Held): void {
  const { owner, trigger } = held;
  const [left, pool] = [usesInHand(play, held), poolOf(owner, trigger)];
  if (isSecondInterrupt(play, held)) advise(play, owner, `${trigger.name} is a second interrupt in this round`);
  if (left < 1) return advise(play, owner, whyNot(play, held));
  const other = alsoSpent(held);
  if (other) spendPowerUse(play, other);
  if (trigger.action === "interrupt") lastUsed.set(owner, INTERRUPT, turnStamp(play));
  if (pool.usage === undefined || pool.usage === "at-will") return;
  lastUsed.set(owner, keyOf(pool), turnStamp(play));
  if (left === Infinity || pool.usage === "turn" || pool.usage === "round" || holdsNow(play, held, trigger.kept))
    return;
  (usesSpent.of(owner, keyOf(pool)) < countOf(pool, pool.uses ?? 1) ? usesSpent : spareUsesSpent).add(
    owner,
    keyOf(pool),
    costOf(trigger),
  );
}

function whyNot(scene: ReadContext, held: Held): string {
  const { owner, trigger } = held;
  const other = alsoSpent(held);
  if (other && usesInHand(scene, other) < 1) return whyNot(scene, other);
  const pool = poolOf(owner, trigger);
  return pool.counter && pointsLeft(owner, pool.name) < costOf(trigger)
    ? `too few ${pool.name.toLowerCase()} for ${trigger.name}`
    : `${trigger.name} had no use left`;
}

/** A spare use comes back first, since it was the last to go. `extra` uses can pass the usual number. */
export function regainPowerUse(owner: Character, trigger: KnownTrigger, extra = 0): void {
  const key = keyOf(poolOf(owner, trigger));
  rechargeFailed.set(owner, key, false);
  lastUsed.set(owner, key, "");
  if (extra > 0) usesSpent.add(owner, key, -extra);
  else if (spareUsesSpent.of(owner, key) > 0) spareUsesSpent.add(owner, key, -1);
  else if (usesSpent.of(owner, key) > 0) usesSpent.add(owner, key, -1);
}

export function regainAtRest(owner: Character, trigger: KnownTrigger): void {
  backAtRest.set(owner, keyOf(poolOf(owner, trigger)), true);
}

export function refreshPowers(owner: Character, after: "battle" | "day"): void {
  for (const field of [lastUsed, archmageState.attacked, archmageState.wasEngaged]) field.clear(owner);
  archmageState.energy.set(owner, "");
  for (const power of limitedPowers(owner))
    if (
      power.usage !== "once" &&
      (after === "day" || power.usage === "battle" || usesSpent.of(owner, keyOf(power)) < 0)
    )
      usesSpent.set(owner, keyOf(power), 0);
  if (after === "day") for (const field of [spareUsesSpent, backAtRest, rechargeFailed]) field.clear(owner);
}

/** At a quick rest. */
export function rechargePowers(play: CommandContext, owner: Character): void {
  for (const power of limitedPowers(owner).filter((each) => isSpent(owner, each))) {
    if (backAtRest.of(owner, keyOf(power))) {
      regainPowerUse(owner, power);
      play.emit?.(seen(play, "recharged", owner, { facts: { power: power.name } }));
    } else if (mayRecharge(owner, power)) rollRecharge(play, owner, power);
  }
  backAtRest.clear(owner);
}

export function mayRecharge(owner: Character, power: KnownTrigger): boolean {
  return power.usage === "recharge" && !rechargeFailed.of(owner, keyOf(power));
}

/** An item that fails waits for a full heal-up. */
export function rollRecharge(play: CommandContext, owner: Character, power: KnownTrigger): void {
  const check = { label: `recharge of ${power.name}`, dice: "d20", modifiers: [], needs: rechargeOf(power) };
  const { passed, roll } = makeCheck(play, owner, check);
  if (passed) regainPowerUse(owner, power);
  else rechargeFailed.set(owner, keyOf(power), power.known.entry.kind === "item");
  play.emit?.(
    seen(play, passed ? "recharged" : "not-recharged", owner, { facts: { power: power.name }, rolls: [roll] }),
  );
}

function rechargeOf(power: KnownTrigger): number {
  return countOf(power, power.recharge ?? 16);
}

/** The counter that it draws on by way of `alsoSpends`. */
function pointsBehind(held: Held): Held | undefined {
  const other = alsoSpent(held);
  return other && (other.trigger.counter ? other : pointsBehind(other));
}

/** Such as "daily ●" or "kept this round". */
export function describePowerUses(scene: ReadContext, held: Held): string {
  const pool = poolOf(held.owner, held.trigger);
  const { usage = "at-will", uses = 1, spare = 0 } = pool;
  const left = powerUsesLeft(scene, held);
  if (pool.counter)
    return `${costOf(held.trigger)} of ${pointsLeft(held.owner, pool.name)} ${pool.counter.toLowerCase()}`;
  if (usage === "once") return `${left} left`;
  if (rechargeFailed.of(held.owner, keyOf(pool))) return "spent for the day";
  const points = pointsBehind(held);
  if (points && (usage === "at-will" || usage === "turn")) return describePowerUses(scene, points);
  if (usage === "at-will") return left > 0 ? "at will" : "used this round";
  if (usage === "turn" || usage === "round") return left > 0 ? `once a ${usage}` : `used this ${usage}`;
  if (left === Infinity) return "free now";
  if (left > 0 && holdsNow(scene, held, held.trigger.kept)) return "kept this round";
  const pips = (lit: number, all: number): string => "●".repeat(lit) + "○".repeat(Math.max(0, all - lit));
  const spares = Math.min(left, Math.max(0, countOf(pool, spare) - spareUsesSpent.of(held.owner, keyOf(pool))));
  const period =
    usage === "recharge"
      ? `recharge ${rechargeOf(pool)}+`
      : usage === "daily"
        ? usage
        : pool.kept
          ? "cyclic"
          : "each battle";
  const more = countOf(pool, spare) > 0 ? ` + daily ${pips(spares, countOf(pool, spare))}` : "";
  return `${period} ${pips(left - spares, countOf(pool, uses))}${more}`;
}

export function regainInterrupt(owner: Character): void {
  lastUsed.set(owner, INTERRUPT, "");
}
