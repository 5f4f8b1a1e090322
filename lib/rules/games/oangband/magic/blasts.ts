import { dotted, listed, plural, signed } from "@/lib/words";
import { chance, die, handful, leaveToReferee, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { damageCalled } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { DamageKind } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { Roll } from "@/lib/rules/engine/events";
import { hurt } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import { breakEngagements } from "@/lib/rules/engine/combat/engagement";
import { daze, frighten, poison } from "../combat/ailments";
import { groundAdjustment, groundOf, isShelter, scarGround } from "../combat/ground";
import { hurtBy } from "../combat/kills";
import { acOf, hasFlag, levelOf, shieldingOf } from "../numbers";
import { damageToCharacter, rarerResistance, resistanceOf, resisted } from "../combat/resistance";
import { hasSpecialty } from "../characters/sheet";
import { polymorph } from "./status-spells";
import { disenchant } from "../combat/disenchantment";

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
  else if (kind.startsWith("dispel") || kind === "stone to mud" || kind === "weak light")
    tell(play, target, "is unaffected");
  else blastCharacter(play, target, power, kind, rolls);
  scarGround(play, target, kind, power);
}

/** By kind: each thing that it may do to a character beside damage, and the resistance that prevents that. */
const SIDE_EFFECTS: Partial<Record<DamageKind | "", [effect: string, unless: string][]>> = {
  light: [["blinded", "light"]],
  dark: [["blinded", "dark"]],
  night: [["blinded", "dark"]],
  confusion: [["confused", "confusion"]],
  sound: [["stunned", "sound"]],
  shards: [["cut", "shards"]],
  nexus: [["teleported", "nexus"]],
  nether: [["drained of experience", "nether"]],
  chaos: [["confused", "chaos"]],
  ice: [
    ["stunned", "sound"],
    ["cut", "shards"],
  ],
  gravity: [["stunned", "sound"]],
  force: [["stunned", "sound"]],
  water: [["stunned", "sound"]],
  time: [["drained of stats or experience", "time"]],
};

function blastCharacter(
  play: CommandContext,
  target: Character,
  power: number,
  kind: DamageKind | "",
  rolls: Roll[],
): void {
  const blocked =
    kind === "shards" && chance(play, shieldingOf(target), 24, "the shield")
      ? floor(power / (1 + die(play, 6, "the shield")))
      : 0;
  const { amount, working } = damageToCharacter(target, power - blocked, kind, play.dice);
  hurt(play, target, amount, {
    type: damageCalled(kind),
    rolls,
    working: dotted(blocked > 0 && `${blocked} stopped by the shield`, working),
    edged: false,
  });
  if (target.status === "dead") return;
  if (kind === "poison" || kind === "dart") poison(play, target, power);
  if (kind === "disenchantment") disenchant(play, target);
  remindOfSideEffects(play, target, kind);
}

export function remindOfSideEffects(play: CommandContext, target: Character, kind: DamageKind | ""): void {
  const effects = (SIDE_EFFECTS[kind] ?? []).flatMap(([effect, unless]) =>
    rarerResistance(target, unless) > 0 ? [] : effect,
  );
  if (play.emit && effects.length > 0)
    leaveToReferee(play, target, `may be ${listed(effects)} by the ${kind}, for which the rules text has no figures`);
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
  const holy = source !== null && isHolyLight(play, source, target, kind);
  const resistance =
    kind === "dispel small" && target.hp >= power
      ? { times: 0, over: 1 }
      : holy && kind === "weak light"
        ? undefined
        : resistanceOf(play, target, kind);
  const surge =
    kind === "storm" && !resistance && chance(play, 1, 6, "lightning in the storm") ? floor((power + terrain) / 2) : 0;
  const dealt = resisted(power + terrain + surge, resistance, resistance?.varies ? die(play, 3, "resistance") - 2 : 0);
  const { amount } = dealt;
  hurtBy(play, source, target, amount, {
    type: damageCalled(kind),
    rolls,
    working: dotted(terrain !== 0 && `${signed(terrain)} for ${ground}`, dealt.working),
    edged: false,
  });
  if (target.status === "up" && amount > 0) aftereffects(play, source, target, amount, kind, resistance !== undefined);
  if (holy && target.status === "up") dazzle(play, levelOf(play, source), target, kind === "light");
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
  const thrown = (how: string, squares: number): void => {
    tell(play, target, `is ${how} ${plural(squares, "square")} away`);
    breakEngagements(play, target);
  };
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
}

/** Light from one with that specialty may frighten the evil, and then even weak light harms them. */
function isHolyLight(play: CommandContext, source: Combatant, target: Creature, kind: string): boolean {
  return (
    kind.endsWith("light") &&
    hasSpecialty(source, "holy light") &&
    hasFlag(play, target, "undead", "evil", "hurt_lite") &&
    chance(play, 1, kind === "light" ? 3 : 5, "holy light")
  );
}

function dazzle(play: CommandContext, level: number, target: Creature, strong: boolean): void {
  const needs = levelOf(play, target) + (hasFlag(play, target, "unique") ? 20 : 2);
  if (die(play, strong ? 15 + floor(1.5 * level) : 10 + level, "holy light") >= needs)
    frighten(play, target, 1 + handful(play, 3, floor(level * (strong ? 0.75 : 0.5)), "turns"));
}
