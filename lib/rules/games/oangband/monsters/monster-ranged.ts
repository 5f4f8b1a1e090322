import { BREATHS, HELLFIRE_BALL, HURLED } from "@/content/oangband/ranged";
import type { Hurled } from "@/content/oangband/ranged";
import { capitalised, plural } from "@/lib/words";
import { chance, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { fallOff, tellOfObjects } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import { damageCalled } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { DamageKind } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { advise, seen } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import { refuse } from "@/lib/refusal";
import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { around } from "../../../engine/turns/lineup";
import { breathDamage, diceAveraging, keptNear } from "../combat/arithmetic";
import { blast, remindOfSideEffects } from "../magic/blasts";
import { ELEMENT_OF } from "./monster-blows";
import { evasionOf, gainMana, manaOf, monsterOf, shieldingOf } from "../numbers";
import { damageToCharacter } from "../combat/resistance";
import { hasSpecialty } from "../characters/sheet";
import { isInUnlight } from "../combat/to-hit";

const { floor } = Math;

/** A ranged attack as it is just now. */
export interface Ranged {
  name: string;
  kind: DamageKind | "";
  shape: Hurled["shape"] | "breath" | "lash";
  dice: string;
  /** What the roll is kept near, for those that are. */
  average: number | null;
  mana: number;
  reach: string;
  /** In squares, where it has a limit. */
  limit?: number | undefined;
  /** What it is instead, one time in three. */
  narrow?: Pick<Ranged, "name" | "dice" | "average" | "limit"> | undefined;
}

const LASHES: Record<string, DamageKind> = {
  poison: "poison",
  disenchant: "disenchantment",
  drain: "disenchantment",
  blind: "dark",
  confuse: "confusion",
  paralyse: "confusion",
  reduce: "time",
  experience: "nether",
};

function averageOf({ factor, name }: Hurled, power: number): number {
  if (name === "cause wounds" && power >= 75) return 225 + power;
  return Math.max(1, floor(factor * (isStorm(name, power) ? floor(0.75 * power) : power) + 1e-9));
}

function isStorm(name: string, power: number): boolean {
  return name === "lightning ball" && power >= 70;
}

function narrowFormOf({ name, factor, dice }: Hurled, power: number): Ranged["narrow"] {
  if (!isStorm(name, power)) return undefined;
  const average = factor * floor(1.5 * power);
  return { name: "Narrow lightning ball", dice: diceAveraging(average, dice), average, limit: 0 };
}

export function rangedOf(scene: ReadContext, who: Creature): Ranged[] {
  const { ranged, flags, blows, spellPower } = monsterOf(scene, who);
  const darkened = (kind: DamageKind | ""): DamageKind | "" =>
    kind === "dark" && flags.includes("morgul_magic") ? "night" : kind;
  return ranged.flatMap((flag): Ranged | [] => {
    if (Object.hasOwn(BREATHS, flag)) {
      const breath = BREATHS[flag]!;
      const kind = darkened(breath.kind);
      const dice = String(breathDamage(breath, who.mob ? Math.min(who.hp, who.mob.each) : who.hp));
      return {
        name: `${capitalised(kind)} breath`,
        kind,
        shape: "breath",
        dice,
        average: null,
        mana: 0,
        reach: `a ${breath.arcs[Number(flags.includes("powerful"))]}° cone`,
      };
    }
    if (flag === "lash" && blows[0]) {
      const { effect } = blows[0];
      const dice =
        blows.flatMap((blow, index) => (!blow.dice ? [] : index === 0 ? blow.dice : `(${blow.dice})/2`)).join("+") ||
        "0";
      return {
        name: "Lash",
        kind: ELEMENT_OF[effect] ?? LASHES[effect.split(" ")[0]!] ?? "whip",
        shape: "lash",
        dice,
        average: null,
        mana: 0,
        reach: "3 squares",
        limit: 3,
      };
    }
    if (!Object.hasOwn(HURLED, flag)) return [];
    const hurled = flag === "ball_fire" && flags.includes("udun_magic") ? HELLFIRE_BALL : HURLED[flag]!;
    const average = averageOf(hurled, spellPower);
    return {
      name: capitalised(hurled.name),
      kind: darkened(hurled.kind),
      shape: hurled.shape,
      dice: diceAveraging(average, hurled.dice),
      average,
      mana: hurled.mana,
      reach: "",
      limit: hurled.reach,
      narrow: narrowFormOf(hurled, spellPower),
    };
  });
}

/** Characters with Power Siphon gain what it spends. */
export function spendMana(play: CommandContext, who: Creature, mana: number): void {
  if (mana === 0) return;
  if (manaOf(play, who).left < mana) advise(play, who, "lacks the mana for that");
  gainMana(play, who, -mana);
  for (const other of around(play, who, "enemies"))
    if (hasSpecialty(other, "power siphon")) gainMana(play, other, mana);
}

/** None of them needs a roll to hit. For a ball or an arc, the number after a target is its distance in squares. */
export function monsterRanged(
  play: CommandContext,
  who: Creature,
  attack: Ranged,
  { aims, mooks, options }: AttackOrder,
): void {
  const narrow = attack.narrow && chance(play, 1, 3, "a narrow ball") && attack.narrow;
  const { name, kind, shape, dice, average, mana, limit = Infinity } = { ...attack, ...narrow };
  const single = shape === "missile" || shape === "bolt";
  if (single && !play.simulated && aims.length > mooks.length)
    refuse(`${name} strikes one target. Name only the first in line.`);
  spendMana(play, who, mana);
  mooks.forEach((_, index) => {
    const roll = rollFor(play, who, dice, "damage");
    const power = average === null ? roll.total : keptNear(average, roll.total);
    play.emit?.(
      seen(play, "unleashes", who, {
        facts: { name: name.toLowerCase() },
        numbers: { power },
        rolls: roll.dice.length > 0 ? [roll] : [],
      }),
    );
    for (const { target, count } of single ? [aims[index % aims.length]!] : aims) {
      if (target.status === "dead") continue;
      const near = shape === "ball" || shape === "arc" ? fallOff({ shape, width: 60 }, count ?? 0) : 1;
      const damage = floor(power * near * (isInUnlight(target, options) ? 0.75 : 1));
      if ((count ?? 0) > limit) tell(play, target, `is beyond its reach of ${plural(limit, "square")}`);
      else if (shape === "missile" && chance(play, missileEvasion(target), 300, "evasion"))
        tell(play, target, "evades it");
      else if (shape === "missile" && chance(play, shieldingOf(target), 48, "the shield"))
        tell(play, target, "turns it with the shield");
      else if (shape === "lash" && target.kind === "character") lash(play, target, damage, kind);
      else blast(play, who, target, damage, kind);
    }
    if (shape === "ball" || shape === "arc" || shape === "breath") tellOfObjects(play, kind || "whip", power);
  });
}

/** In 300. The blind evade no missile, unless they have Unlight. */
export function missileEvasion(target: Combatant): number {
  return hasCondition(target, "blind") && !hasSpecialty(target, "unlight") ? 0 : 4 * evasionOf(target);
}

function lash(play: CommandContext, target: Character, damage: number, kind: DamageKind | ""): void {
  const { amount, working } = damageToCharacter(target, damage, kind, play.dice, 2 / 3);
  hurt(play, target, amount, { type: damageCalled(kind), working });
  if (target.status !== "dead") remindOfSideEffects(play, target, kind);
}
