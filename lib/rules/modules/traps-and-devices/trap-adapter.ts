import { capitalised, dotted } from "@/lib/words";
import type { Duration } from "@/lib/rules/engine/commands";
import { addEffect, endCondition, endEffects, SAVES } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import type { Roll } from "@/lib/rules/engine/events";
import { heal, hurt } from "@/lib/rules/engine/combat/hit-points";
import type { HouseRule, HouseRules } from "@/lib/rules/engine/house-rules";
import { blockOf, houseRule } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { addDegrees, degreesOf, ease } from "@/lib/rules/modules/creature-powers/graded-conditions";
import { ORDINARY_CHECK } from "@/lib/rules/modules/creature-powers/riders";
import type { Ability } from "@/lib/rules/engine/schemas";
import { adapterOf } from "../../engine/modules";
import { leaveToReferee } from "./dice";
import { damageCalled, isStatusSpell } from "./spell-effects";
import type { Ailment, Boon, DamageKind, StatusSpell } from "./spell-effects";
import type { Hazard } from "./random-traps";

export type Affect = "blind" | "confused" | "afraid" | "paralysed" | "hallucinating" | Boon;

export type TrapTrait = "feather falling" | "free action" | "resists light" | "passes walls" | "rooted";

export type HazardAttempt = "disarm" | "unlock";

export interface DungeonRules {
  /** In 100. */
  chance(scene: ReadContext, who: Character, attempt: HazardAttempt, hazard: Hazard): number;
  attempt(play: CommandContext, who: Character, attempt: HazardAttempt, hazard: Hazard): "done" | "failed" | "set off";
  emptyChest(play: CommandContext, opener: Character, chest: Hazard): void;
}

/** How traps and devices meet a combatant. Oangband has its own, and other games get the nearest thing. */
export interface TrapAdapter {
  damage(play: CommandContext, who: Combatant, amount: number, kind: DamageKind | "", rolls?: Roll[]): void;
  /** From a spell or a device, after the fall-off. */
  project(
    play: CommandContext,
    user: Combatant,
    target: Combatant,
    kind: DamageKind | StatusSpell,
    power: number,
  ): void;
  /** `anyway` ignores what would protect against it. */
  status(play: CommandContext, who: Combatant, name: Affect, turns: number, anyway?: boolean): void;
  poison(play: CommandContext, who: Combatant, dose: number): void;
  wound(play: CommandContext, who: Combatant, counter: "cuts" | "stun", amount: number): void;
  drain(play: CommandContext, who: Combatant, ability: Ability, times: number): void;
  disenchant(play: CommandContext, who: Combatant): void;
  cure(play: CommandContext, who: Combatant, ailment: Ailment): void;
  isHit(play: CommandContext, who: Combatant, power: number): boolean;
  /** Against a die of this many sides. */
  saves(play: CommandContext, who: Combatant, sides: number): boolean;
  has(scene: ReadContext, who: Combatant, trait: TrapTrait): boolean;
  /** `change` gives the new counter from the old. */
  lessen(play: CommandContext, who: Combatant, counter: "poison" | "cuts", change: (now: number) => number): void;
  giveMana(play: CommandContext, who: Combatant, amount: number): void;
  adviseIfHelpless?(play: CommandContext, who: Combatant): void;
  lacksMana?(scene: ReadContext, who: Combatant): boolean;
  teleportedSelf?(play: CommandContext, who: Combatant, squares: number): void;
  /** What is learned of it, as words that follow its name. */
  probe(play: CommandContext, who: Combatant, roughly: boolean): string;
  /** The dungeon level, or where that is not known one that suits this combatant. */
  depthOf(scene: ReadContext, who: Combatant): number;
  /** For a game that has a disarming skill, and chests with something in them. */
  dungeon?: DungeonRules;
  /** From 1 to 50. */
  levelOf(scene: ReadContext, who: Combatant): number;
  deviceSkill(scene: ReadContext, who: Combatant): number;
  isMage(who: Combatant): boolean;
}

declare module "@/lib/rules/engine/ruleset" {
  interface Ruleset {
    /** For a game in which traps and devices are at home. */
    trapAdapter?: TrapAdapter;
  }
}

export function damageScaleRule(usual: number): HouseRules {
  const steps = [usual, ...[1, 2, 4, 8, 16].filter((step) => step !== usual)];
  const choices = steps.map((step) => ({
    value: String(step),
    label: step === 1 ? "Full, as in Oangband" : `Divided by ${step}`,
  })) as HouseRule["choices"];
  return {
    damage_scale: {
      label: "Traps and devices: damage scale",
      help: "Oangband's numbers run high. This divides their damage, healing and durations.",
      choices,
    },
  };
}

/** What is left is never nothing. */
export function scaled(scene: ReadContext, amount: number): { amount: number; working: string } {
  const scale = Number(houseRule(scene, "damage_scale"));
  return scale === 1 ? { amount, working: "" } : { amount: Math.ceil(amount / scale), working: `${amount} ÷ ${scale}` };
}

export function trapAdapterOf({ rules }: ReadContext): TrapAdapter {
  return rules.trapAdapter ?? BORROWED;
}

/** Ten of another game's levels stand for Oangband's fifty. */
export const LEVELS_TO_ONE = 5;
const A_DOSE_A_DEGREE = 10;
const CONDITIONS: Record<string, string> = {
  sleep: "asleep",
  confuse: "confused",
  hold: "held",
  "hold undead": "held",
};

function lasting(play: CommandContext, turns: number): Duration {
  const { amount } = scaled(play, turns);
  return play.table.fight?.started ? { kind: "rounds", rounds: amount } : { kind: "minutes", minutes: amount };
}

function avoids(play: CommandContext, who: Combatant, ability: "dex" | "wis", what: string): boolean {
  const { passed, roll } = makeCheck(play, who, adapterOf(play.rules).save(play, who, ability, ORDINARY_CHECK));
  play.emit?.(seen(play, passed ? "withstands" : "gives-way", who, { facts: { what }, rolls: [roll] }));
  return passed;
}

const BORROWED: TrapAdapter = {
  damage(play, who, amount, kind, rolls = []) {
    const less = scaled(play, amount);
    const dealt = adapterOf(play.rules).areaDamage(play, who, less.amount, kind);
    hurt(play, who, dealt.amount, {
      type: damageCalled(kind),
      rolls,
      working: dotted(less.working, dealt.working),
      edged: false,
    });
  },
  project(play, _, target, kind, power) {
    if (kind === "heal") return heal(play, target, scaled(play, power).amount);
    if (!isStatusSpell(kind) && !/^(?:dispel (?!all)|weak|stone)/.test(kind))
      return BORROWED.damage(play, target, power, kind);
    if (!isStatusSpell(kind))
      return leaveToReferee(play, target, `takes ${scaled(play, power).amount} from ${kind}, if that can harm it`);
    if (kind === "wake") return endCondition(play, target, "asleep");
    if (avoids(play, target, "wis", kind)) return;
    const name = CONDITIONS[kind] ?? (kind.startsWith("frighten") ? "afraid" : "");
    addEffect(play, target, null, name ? { kind: "condition", name } : { kind: "tag", text: capitalised(kind) }, {
      kind: "save",
      needs: SAVES.save,
    });
  },
  status: (play, who, name, turns) => addEffect(play, who, null, { kind: "condition", name }, lasting(play, turns)),
  poison: (play, who, dose) =>
    addDegrees(play, who, "poisoned", Math.ceil(scaled(play, dose).amount / A_DOSE_A_DEGREE)),
  wound: (play, who, counter, amount) =>
    addEffect(play, who, null, { kind: "tag", text: counter === "cuts" ? "Cut" : "Dizzy" }, lasting(play, amount)),
  drain: (play, who, ability, times) =>
    addEffect(
      play,
      who,
      null,
      { kind: "tag", text: `−${times} ${capitalised(ability)}, until restored` },
      { kind: "never" },
    ),
  disenchant: (play, who) => leaveToReferee(play, who, "has a weapon or a piece of armour lose a point of its magic"),
  cure(play, who, ailment) {
    const named =
      { poison: "poisoned", cuts: "Cut", stun: "Dizzy", "drained stats": "until restored" }[ailment as string] ??
      ailment;
    endEffects(
      play,
      who,
      who.effects.filter(({ what }) =>
        what.kind === "condition" ? what.name === named : what.kind === "tag" && what.text.endsWith(named),
      ),
    );
  },
  isHit: (play, who) => !avoids(play, who, "dex", "the trap"),
  saves: (play, who) => avoids(play, who, "wis", "the trap"),
  has: () => false,
  lessen(play, who, counter, change) {
    if (counter === "cuts") return BORROWED.cure(play, who, counter);
    const degrees = degreesOf(who, "poisoned");
    const left = Math.ceil(Math.max(0, change(degrees * A_DOSE_A_DEGREE)) / A_DOSE_A_DEGREE);
    for (let eased = left; eased < degrees; eased++) ease(play, who, "poisoned");
  },
  giveMana: (play, who, amount) => leaveToReferee(play, who, `would gain ${amount} mana, which this game lacks`),
  probe: (_, who) => `has ${who.hp} of ${who.maxHp ?? "?"} hit points`,
  depthOf: (scene, who) => BORROWED.levelOf(scene, who),
  levelOf: (scene, who) =>
    Math.min(
      50,
      LEVELS_TO_ONE * (who.kind === "character" ? who.sheet.level : scene.rules.stats.rank(blockOf(scene, who))),
    ),
  /** That of a human rogue. */
  deviceSkill: (scene, who) => 32 + BORROWED.levelOf(scene, who),
  isMage: (who) => who.kind === "character" && "class" in who.sheet && who.sheet.class === "wizard",
};
