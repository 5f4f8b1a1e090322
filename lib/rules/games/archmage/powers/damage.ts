import { DAMAGE_TYPES } from "@/content/archmage/tables";
import { modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { addModifier, rollFor } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { FIRST_DICE, steppedDie } from "../catalogue/die-sizes";
import { diceOf } from "../catalogue/formulas";
import type { Stat } from "../catalogue/vocabulary";
import type { Amount } from "../combat/attack-effects";
import { rollAmount } from "../combat/attack-effects";
import { isFurious, resists } from "../combat/conditions";
import type { AttackInProgress, Strike } from "../combat/strikes";
import { missDamage } from "../combat/strikes";
import { profileOf } from "../profile";
import { archmageState } from "../state";
import { amountOf, bestBonus, bonusesTo, hasBonus, totalBonus } from "./bonuses";
import type { Applied } from "./bonuses";
import type { Occasion } from "./occasion";
import { diceIn } from "./occasion";

// A strike's damage, with everything that powers add to it and take from it.

const ENERGIES = ["cold", "fire", "lightning", "thunder"];

/** The attack's own dice, as its maker's powers change them. */
export function damageDice(scene: ReadContext, occasion: Occasion): string {
  const best = (stat: Stat): number => bestBonus(scene, stat, occasion);
  const [other] = bonusesTo(scene, "otherDice", occasion);
  const own = occasion.strike!.attack.damage;
  const damage = other ? own.replace(/\d+d\d+(?:\*\d+)?/, diceIn(other.situation, other.bonus.amount!)) : own;
  if (best("maximised") > 0)
    return diceOf(
      damage.replace(/(\d+)d(\d+)/g, (_, count: string, sides: string) => String(Number(count) * Number(sides))),
      {},
    );
  const [steps, reroll, lowest] = [totalBonus(scene, "weaponSteps", occasion), best("rerollUpTo"), best("lowestFace")];
  const weaponDie = best("weaponDie");
  const more = totalBonus(scene, "extraDice", occasion);
  if (!steps && !reroll && !lowest && !weaponDie && !more) return damage;
  return damage.replace(FIRST_DICE, (_, count: string, die: string) => {
    const sides = steppedDie(weaponDie || Number(die), steps);
    return `${Number(count) + more}d${sides}${reroll ? `ro<${reroll + 1}` : ""}${lowest > 1 ? `min${Math.min(lowest, sides)}` : ""}`;
  });
}

/** Rolled once, and kept in the facts. */
export function baseDamage(play: CommandContext, occasion: Occasion): Amount {
  const { self, strike } = occasion;
  const modifiers = modifiersTo(self, ["damage"], strike!.by);
  if (isFurious(self, profileOf(play, self))) addModifier(modifiers, "fury", 4);
  return (strike!.base ??= rollAmount(play, self, damageDice(play, occasion) || "0", "damage", modifiers));
}

/** Random energy is rolled only where it can matter. */
export function damageType(play: CommandContext, occasion: Occasion): string {
  const { self, target, strike } = occasion;
  const { type } = strike!.attack;
  const changed = bonusesTo(play, "damageType", occasion)[0]?.bonus.type;
  if (changed || !type.startsWith("random")) return changed ?? type;
  const { resistances, vulnerabilities } = profileOf(play, target!);
  if (resistances.length + vulnerabilities.length === 0) return "";
  const rolled =
    archmageState.energy.of(self) && type === "random once"
      ? archmageState.energy.of(self)
      : ENERGIES[play.dice(4, "the energy") - 1]!;
  if (type === "random once") archmageState.energy.set(self, rolled);
  return rolled;
}

/** `replaced` is true when a line of a stat block stands in for the ordinary result. */
export function damageWithPowers(
  play: CommandContext,
  assault: AttackInProgress,
  mine: Occasion,
  theirs: Occasion,
  replaced: boolean,
): Strike["damage"] {
  const strike = mine.strike!;
  const { attack, natural, outcome } = strike;
  if (replaced || natural === 1 || (outcome === "miss" && profileOf(play, theirs.self).evasive)) return null;
  const isHit = outcome !== "miss";
  const isHalf = !isHit && hasBonus(play, "halfOnMiss", mine);
  const extras = (stat: Stat, occasion: Occasion): Amount[] =>
    bonusesTo(play, stat, occasion).map((each) => rollBonus(play, assault.attacker, each));
  const full =
    (isHit || isHalf) && attack.damage !== ""
      ? [baseDamage(play, mine), ...extras("damage", mine), ...extras("damageAgainst", theirs)]
      : [];
  const onMiss =
    isHit || hasBonus(play, "noMissDamage", mine)
      ? []
      : [...(isHalf ? [] : [missDamage(play, assault) ?? []].flat()), ...extras("missDamage", mine)];
  if (full.length + onMiss.length === 0) return null;

  const sum = (parts: Amount[]): number => parts.reduce((total, part) => total + part.total, 0);
  const product = (stat: Stat, occasion: Occasion): number =>
    bonusesTo(play, stat, occasion).reduce((times, each) => times * amountOf(each), 1);
  const times =
    product("damageTimes", mine) * (outcome === "critical" ? Math.max(2, bestBonus(play, "critTimes", mine)) : 1);
  strike.blow = Math.max(0, Math.floor(sum(full) * times * (isHalf ? 0.5 : 1)) + Math.floor(sum(onMiss) * times));
  const isResisted = !hasBonus(play, "ignoresResistance", mine) && resistsStrike(play, theirs);
  const taken = product("damageTaken", theirs);
  const stopped = totalBonus(play, "damageStopped", theirs);
  const amount = Math.max(0, Math.floor(Math.floor(strike.blow / (isResisted ? 2 : 1)) * taken) - stopped);
  if (!play.emit) return { amount, working: "", rolls: [] };
  const parts = [...full, ...onMiss].map(({ total }) => total).join(" + ");
  const changes = [
    times !== 1 && timesInWords(times),
    isHalf && "halved for the miss",
    isResisted && "halved by resistance",
    taken !== 1 && timesInWords(taken),
    stopped > 0 && `less ${stopped}`,
  ].filter(Boolean);
  return {
    amount,
    working: changes.length > 0 || full.length + onMiss.length > 1 ? `${parts} ${changes.join(", then ")}`.trim() : "",
    rolls: [...full, ...onMiss].flatMap(({ rolls }) => rolls),
  };
}

function timesInWords(times: number): string {
  return { 0: "stopped", 0.5: "halved", 2: "doubled", 3: "tripled" }[times] ?? `× ${times}`;
}

function rollBonus(play: CommandContext, attacker: Combatant, { bonus, label, situation }: Applied): Amount {
  const dice = diceIn(situation, bonus.amount!);
  const fixed = Number(dice);
  if (!Number.isNaN(fixed))
    return {
      total: fixed,
      rolls: [{ dice: [], modifiers: [{ label, amount: fixed }], total: null, open: attacker.kind === "character" }],
    };
  const roll = rollFor(play, situation.owner, dice, label);
  return { total: roll.total, rolls: [{ ...roll, text: label }] };
}

function resistsStrike(scene: ReadContext, theirs: Occasion): boolean {
  const { attack, natural } = theirs.strike!;
  const granted = bonusesTo(scene, "resist", theirs).flatMap((each) =>
    (each.bonus.type === "energy" ? DAMAGE_TYPES : [each.bonus.type ?? "all"]).map((type) => ({
      type,
      from: amountOf(each),
    })),
  );
  return resists(
    { resistances: profileOf(scene, theirs.self).resistances.concat(granted) },
    attack.type,
    attack,
    natural,
  );
}
