import { chance, die, tell } from "@/lib/rules/modules/traps-and-devices/dice";
import { scaled } from "@/lib/rules/modules/traps-and-devices/trap-adapter";
import type { TrapAdapter, TrapTrait } from "@/lib/rules/modules/traps-and-devices/trap-adapter";
import { isStatusSpell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { seen } from "@/lib/rules/engine/events";
import {
  adviseIfHelpless,
  cure,
  drain,
  isProofAgainst,
  lessen,
  poison,
  prolong,
  saves,
  wound,
} from "./combat/ailments";
import { disenchant } from "./combat/disenchantment";
import { blast } from "./magic/blasts";
import { depthOf, gainMana, hasFlag, levelOf, manaOf, quicken } from "./numbers";
import { hasSpecialty, isOfClass, isProtected } from "./characters/sheet";
import { deviceSkill } from "./characters/skills";
import { sway } from "./magic/status-spells";
import { guardOf, rollToHit } from "./combat/to-hit";
import { resistsAlways } from "./combat/resistance";
import { FLAG_WORDS, KINDS } from "./cards/monster-card";
import { dungeon } from "./dungeon/disarming";

const HELPFUL = /^(?:blessed|heroic|berserk|hasted|shielded|protected|fortified|seeing|superstealthy|resisting)/;

const TRAITS: Record<TrapTrait, (scene: ReadContext, who: Combatant) => boolean> = {
  "feather falling": (scene, who) => isProtected(who, "feather falling") || hasFlag(scene, who, "flying"),
  "free action": (_, who) => isProtected(who, "free action"),
  "resists light": (_, who) => resistsAlways(who, "light"),
  "passes walls": (scene, who) => hasFlag(scene, who, "pass_wall", "kill_wall"),
  rooted: (scene, who) => hasFlag(scene, who, "never_move"),
};

/** A rough probe is out by up to a quarter, and misses each thing about its nature one time in so many. */
function probe(play: CommandContext, who: Combatant, roughly: boolean): string {
  const told = (amount: number): number =>
    roughly ? Math.round((amount * (74 + die(play, 51, "the probe's error"))) / 100) : amount;
  const missed = (flag: string): boolean =>
    roughly &&
    chance(play, 1, flag.startsWith("im_") ? 5 : flag === "evil" || flag === "giant" ? 10 : 20, "a missed trait");
  const flags = ["evil", ...KINDS, "im_acid", "im_elec", "im_fire", "im_cold", "im_pois"];
  const nature = flags.filter((flag) => hasFlag(play, who, flag) && !missed(flag)).map((flag) => FLAG_WORDS[flag]);
  return `has ${roughly ? "about " : ""}${told(who.hp)} hit points and ${told(manaOf(play, who).left)} mana${nature.length > 0 ? `: ${nature.join(", ")}` : ""}`;
}

/** Traps and devices, in their own game. */
export const trapAdapter: TrapAdapter = {
  damage: (play, who, amount, kind, rolls) => blast(play, null, who, scaled(play, amount).amount, kind, rolls),
  project: (play, user, target, kind, power) =>
    isStatusSpell(kind)
      ? sway(play, user, target, kind, power)
      : blast(play, user, target, scaled(play, power).amount, kind),
  status(play, who, name, turns, anyway) {
    if (!anyway && isProofAgainst(play, who, name)) return tell(play, who, "is unaffected");
    prolong(
      play,
      who,
      name,
      scaled(play, HELPFUL.test(name) && hasSpecialty(who, "enhance magic") ? Math.floor(1.5 * turns) : turns).amount,
    );
  },
  poison: (play, who, dose) => poison(play, who, scaled(play, dose).amount),
  wound: (play, who, counter, amount) => wound(play, who, counter, scaled(play, amount).amount),
  adviseIfHelpless,
  lacksMana: (scene, who) => manaOf(scene, who).left < manaOf(scene, who).most,
  drain,
  disenchant: (play, who) => disenchant(play, who, true),
  cure,
  lessen,
  giveMana(play, who, amount) {
    gainMana(play, who, amount);
    play.emit?.(seen(play, "mana", who, { facts: { ...manaOf(play, who) } }));
  },
  teleportedSelf: (_, who, squares) => quicken(who, "phasewalking", 20 + squares),
  probe,
  depthOf,
  dungeon,
  saves,
  levelOf,
  isHit: (play, who, power) => rollToHit(play, null, power, guardOf(play, who) ?? 0, who).passed,
  has: (scene, who, trait) => TRAITS[trait](scene, who),
  deviceSkill: (_, who) => (who.kind === "character" ? deviceSkill(who) : 0),
  isMage: (who) => isOfClass(who, "mage"),
};
