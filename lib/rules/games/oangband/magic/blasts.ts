import { dotted, plural, signed } from "@/lib/words";
import { chance, die, handful, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { damageCalled } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { DamageKind } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { Roll } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { daze, frighten, poison } from "../combat/ailments";
import { groundAdjustment, groundOf, isShelter, scarGround } from "../combat/ground";
import { hurtBy } from "../combat/kills";
import { acOf, hasFlag, levelOf } from "../numbers";
import { damageToCharacter, resistanceOf, resisted } from "../combat/resistance";
import { hasSpecialty } from "../characters/sheet";
import { polymorph } from "./status-spells";

const { floor, min } = Math;

const HALF_TERRAIN = [
  "poison",
  "weak light",
  "light",
  "dark",
  "night",
  "confusion",
  "sound",
  "shards",
  "inertia",
  "nether",
  "chaos",
  "holy orb",
  "drain",
];
const NO_TERRAIN = ["", "gravity", "nexus", "disenchantment", "time", "spirit", "whip", "stone to mud"];
const MISSILES = ["rock", "shot", "arrow", "missile", "dart"];

/** Damage of a kind that needs no roll to hit: from a spell, a device, a breath or a trap. */
export function blast(
  play: CommandContext,
  source: Combatant | null,
  target: Combatant,
  power: number,
  kind: DamageKind | "",
  rolls: Roll[] = [],
): void {
  if (target.kind === "creature") blastMonster(play, source, target, power, kind, rolls);
  else if (!kind.startsWith("dispel") && kind !== "stone to mud" && kind !== "weak light") {
    const { amount, working } = damageToCharacter(target, power, kind);
    hurt(play, target, amount, { type: damageCalled(kind), rolls, working, edged: false });
    if (kind === "poison" || kind === "dart") poison(play, target, power);
  }
  scarGround(play, target, kind, power);
}

function blastMonster(
  play: CommandContext,
  source: Combatant | null,
  target: Creature,
  power: number,
  kind: DamageKind | "",
  rolls: Roll[],
): void {
  const ground = groundOf(play, target);
  const reach = NO_TERRAIN.includes(kind) || kind.startsWith("dispel") ? 0 : HALF_TERRAIN.includes(kind) ? 0.5 : 1;
  if (reach && isShelter(ground) && !hasFlag(play, target, "never_move") && chance(play, 1, 4, "ducking"))
    return tell(play, target, `ducks behind the ${ground}`);
  if (MISSILES.includes(kind) && chance(play, acOf(play, target)!, 200, "armour"))
    return tell(play, target, "turns it aside");
  const terrain = Math.trunc(groundAdjustment(ground, kind, power) * reach);
  const resistance =
    kind === "dispel small" && target.hp >= power ? { times: 0, over: 1 } : resistanceOf(play, target, kind);
  const surge =
    kind === "storm" && !resistance && chance(play, 1, 6, "lightning in the storm") ? floor((power + terrain) / 2) : 0;
  const dealt = resisted(power + terrain + surge, resistance, resistance?.varies ? die(play, 3, "resistance") - 2 : 0);
  // Only a character can kill a unique. The game leaves it at 0 hit points, which here would be death.
  const amount =
    source?.kind === "creature" && hasFlag(play, target, "unique") ? min(dealt.amount, target.hp - 1) : dealt.amount;
  hurtBy(play, source, target, amount, {
    type: damageCalled(kind),
    rolls,
    working: dotted(terrain !== 0 && `${signed(terrain)} for ${ground}`, dealt.working),
    edged: false,
  });
  if (target.status === "up" && amount > 0) aftereffects(play, source, target, amount, kind, resistance !== undefined);
}

function aftereffects(
  play: CommandContext,
  source: Combatant | null,
  target: Creature,
  damage: number,
  kind: string,
  resists: boolean,
): void {
  const reel = (name: "stunned" | "confused", over: number, most: number): void =>
    daze(play, target, name, die(play, min(most, floor(damage / over)), "turns"));
  const thrown = (how: string, squares: number): void =>
    tell(play, target, `is ${how} ${plural(squares, "square")} away`);
  if (
    ((kind === "rock" && damage > 15) || (kind === "lightning" && !resists && damage > 10)) &&
    chance(play, 1, 2, "a stun")
  )
    reel("stunned", 8, 32);
  if ((kind === "ice" && !resists) || kind === "force") reel("stunned", 12, 20);
  if (kind === "sound") reel("stunned", 8, 30);
  if (kind === "confusion") reel("confused", 16, 15);
  if (kind === "chaos") reel("confused", 12, 20);
  if (kind === "chaos" && !resists) polymorph(play, target);
  if (kind === "force" && !resists) thrown("pushed", 3 + floor(damage / 20));
  if (kind === "gravity" && !resists) thrown("teleported", 10);
  if (kind === "nexus" && !resists) thrown("teleported", 2 + floor(damage / 5));
  if (kind === "storm") {
    if (damage >= 50 && chance(play, 1, 2, "a stun")) daze(play, target, "stunned", min(20, floor(damage / 12)));
    if (damage >= 20 && chance(play, 1, 3, "confusion"))
      daze(play, target, "confused", 1 + die(play, floor(damage / 10), "turns"));
    if (
      !hasFlag(play, target, "brth_grav") &&
      (source?.kind === "character" || target.maxHp! < die(play, 3 * damage, "the wind"))
    )
      thrown("blown", 10);
  }
  if (
    kind.endsWith("light") &&
    source &&
    hasSpecialty(source, "holy light") &&
    hasFlag(play, target, "undead", "evil", "hurt_lite")
  )
    dazzle(play, levelOf(play, source), target, kind === "light");
}

function dazzle(play: CommandContext, level: number, target: Creature, strong: boolean): void {
  if (!chance(play, 1, strong ? 3 : 5, "holy light")) return;
  const needs = levelOf(play, target) + (hasFlag(play, target, "unique") ? 20 : 2);
  if (die(play, strong ? 15 + floor(1.5 * level) : 10 + level, "holy light") >= needs)
    frighten(play, target, 1 + handful(play, 3, floor(level * (strong ? 0.75 : 0.5)), "turns"));
}
