import { DIRE_FEATURES } from "@/content/archmage/tables";
import type { DireFeature } from "@/content/archmage/tables";
import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import { secret } from "@/lib/rules/engine/events";
import { heal, hurt } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import { keepBlock } from "@/lib/rules/engine/roster/roster";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { isFurious } from "../combat/conditions";
import { tierNumber } from "../characters/modifiers";
import { escalation } from "../combat/escalation";
import { isDire, monsterOf, profileOf } from "../profile";
import type { Profile } from "../profile";
import type { Attack } from "../attack-schema";
import type { AttackEffect } from "../effect-schema";

/** With no name the feature is rolled, again if need be until it is a new one. */
export function addDireFeature(play: CommandContext, who: Creature, name = ""): void {
  const monster = monsterOf(play, who);
  const open = DIRE_FEATURES.filter((feature) => !monster.dire.includes(feature));
  if (open.length === 0) refuse(`${who.name} has all six dire features.`);
  let feature = name ? open.find((each) => each.includes(name)) : undefined;
  if (name && !feature) refuse(`${who.name} can gain ${listed(open, "or")}.`);

  const rolls: ReturnType<typeof rollFor>[] = [];
  while (!feature) {
    rolls.push(rollFor(play, who, "d6", "dire feature"));
    feature = open.find((each) => each === DIRE_FEATURES[rolls.at(-1)!.total - 1]);
  }
  const changed = { ...monster, dire: [...monster.dire, feature] };
  who.blockId = keepBlock(play, changed);
  play.emit?.(secret(play, "dire", who, { facts: { feature, effect: describeDire(feature, monster.level) }, rolls }));
}

export function rollDireFeatures(play: CommandContext, who: Creature): void {
  const { direRolls, dire } = monsterOf(play, who);
  for (let rolled = 0; rolled < Math.min(direRolls, DIRE_FEATURES.length - dire.length); rolled++)
    addDireFeature(play, who);
}

export function describeDire(feature: DireFeature, level: number): string {
  return {
    "armor plates": "+2 AC and +1 PD",
    "spiky bits": `An enemy that hits it in melee takes ${2 * level}`,
    carnage: `Its misses deal ${level}, or ${2 * level} while it is staggered`,
    poison: `Its main attack adds ${5 * tierNumber(level)} ongoing poison`,
    "dire regeneration": `Heals ${3 * level} at the start of its turn when the escalation die is even`,
    fury: "While staggered, +2 to attack and +4 damage, and it takes 2d6 at the end of its turn",
  }[feature];
}

export function direPoison(profile: Profile, attack: Attack): AttackEffect[] {
  const { attacks, level } = profile;
  if (!isDire(profile, "poison") || attacks[0] !== attack) return [];
  return [
    {
      kind: "ongoing",
      subject: "target",
      amount: String(5 * tierNumber(level)),
      type: "poison",
      save: "save",
      shared: false,
    },
  ];
}

export function spikyBits(play: CommandContext, spiky: Profile, attacker: Combatant, mook: number | null): void {
  if (isDire(spiky, "spiky bits"))
    hurt(play, attacker, 2 * spiky.level, { working: "spiky bits", first: mook ? [mook] : [] });
}

/** An escalation die of 0 is not yet in play, so it is not even. */
export function direTurnStarts(play: CommandContext, who: Combatant): void {
  if (!isDire(profileOf(play, who), "dire regeneration")) return;
  const die = escalation(play);
  if (die > 0 && die % 2 === 0 && who.hp < (who.maxHp ?? 0)) heal(play, who, 3 * profileOf(play, who).level);
}

export function direTurnEnds(play: CommandContext, who: Combatant): void {
  if (!isFurious(who, profileOf(play, who))) return;
  const roll = rollFor(play, who, "2d6", "fury");
  hurt(play, who, roll.total, { working: "fury", rolls: [roll] });
}
