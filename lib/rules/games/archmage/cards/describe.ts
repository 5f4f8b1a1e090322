import { capitalised, dotted, listed, signed } from "@/lib/words";
import { strengthOf } from "../monsters/monster";
import type { Monster } from "../monsters/monster";
import { describeRequirement } from "../combat/requirements";
import { followsSave } from "../attack-schema";
import type { Attack, Trait, TraitBonus, TriggerLine } from "../attack-schema";
import { isAimed } from "../effect-schema";
import type { AttackEffect, DURATIONS, Subject } from "../effect-schema";
import { SAVES } from "../../../engine/combat/effects";

export const DURATION_WORDS: Record<(typeof DURATIONS)[number], string> = {
  easy: "easy save ends",
  save: "save ends",
  hard: "hard save ends",
  "end-target": "until the end of the target's next turn",
  "start-target": "until the start of the target's next turn",
  "end-source": "until the end of its own next turn",
  "start-source": "until the start of its own next turn",
  engaged: "while they are engaged",
  turn: "for this turn",
  "next-attack": "for its next attack",
  "next-hit": "until it hits",
  "source-falls": "until this creature falls",
  battle: "for the battle",
};

/** All of them, and then one of them. */
export const SUBJECT_WORDS: Record<Subject, [all: string, one: string]> = {
  target: ["the target", "target"],
  self: ["itself", "itself"],
  allies: ["its allies", "ally"],
  flankers: ["its allies engaged with the target", "ally engaged with the target"],
  engaged: ["each engaged enemy", "engaged enemy"],
  beside: ["each other engaged enemy", "other engaged enemy"],
  nearby: ["each enemy", "enemy"],
  others: ["each other enemy", "other enemy"],
  apart: ["each enemy not engaged with it", "enemy not engaged with it"],
  everyone: ["every other creature", "creature"],
  random: ["another enemy, at random", "other enemy"],
  other: ["another creature", "other creature"],
};

export const MOMENT_WORDS: Record<Trait["when"], string> = {
  always: "Always",
  use: "When it is used",
  "turn-start": "Start of its turn",
  "turn-end": "End of its turn",
  staggered: "When first staggered",
  death: "At its death",
  "mook-falls": "When one of the mob falls",
  attacks: "When it attacks",
  attacked: "When it is attacked",
  "foe-turn-start": "Start of an enemy's turn",
  "foe-turn-end": "End of an enemy's turn",
  "foe-engages": "When an enemy engages it",
  "foe-disengages": "When an enemy disengages from it",
  "foe-held": "When an enemy fails to disengage from it",
  "foe-fails-save": "When an enemy fails a save",
};

const ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth"];
const OUTCOME_WORDS = { hit: "hit", miss: "miss", any: "hit or miss", crit: "crit" };

function subjectWords({ kind, subject, pick, count, kin }: AttackEffect): string {
  if (subject === "target" || (kind === "extraAttack" && subject === "nearby" && pick === "chosen")) return "";
  const [all, one] = SUBJECT_WORDS[subject];
  const some =
    count && count !== "1"
      ? `${count} ${one.replace(/(enem|all)y/, "$1ies").replace("creature", "creatures")}`
      : `one ${one}`;
  const words = pick ? `${some}${pick === "random" ? ", at random" : ""}` : all;
  return `${kin ? words.replace(/all(?:y|ies)/, `${kin} $&`) : words}: `;
}

function scaleWords({ per, kin, most }: Pick<TraitBonus, "per" | "kin" | "most">): string {
  if (!per) return "";
  const each = {
    escalation: "point of the escalation die",
    flanker: `${kin ? `${kin} ` : ""}ally engaged with the target`,
    blow: "point of damage dealt",
    halfBlow: "two points of damage dealt",
    natural: "point of the natural roll",
  }[per];
  return ` for each ${each}${most ? `, up to ${most}` : ""}`;
}

function statWords(stat: string): string {
  return stat.length === 2 ? stat.toUpperCase() : stat === "crit" ? "crit range" : stat;
}

export function describeMonster(monster: Monster): string {
  const strength = strengthOf(monster);
  const usual = strength === strengthOf({ ...monster, strength: "" });
  const might = strength === "double" || strength === "triple" ? `${strength}-strength` : strength;
  const build = [monster.size !== "normal" && monster.size, !usual && might].filter(Boolean).join(" ");
  return capitalised(
    dotted(`${build} level ${monster.level} ${monster.mook ? "mook" : monster.role}`.trim(), monster.type),
  );
}

export function describeAmount(amount: string, scale: number): string {
  return scale === 1 || /^\d+$/.test(amount) ? amount : `${amount} ×${Number(scale.toFixed(2))}`;
}

export function describeEffects(effects: AttackEffect[], scale: number): string {
  const words = effects
    .map((effect, index) => {
      const before = effects[index - 1];
      const [subject, requirement] = [subjectWords(effect), describeRequirement(effect.only)];
      const isAlike = before && subjectWords(before) === subject && describeRequirement(before.only) === requirement;
      if (isAlike) return `, ${effectWords(effect, scale)}`;
      // After another subject, the target has to be named again.
      const named = subject || (before && subjectWords(before) && effect.kind !== "note" ? "the target: " : "");
      const join = !before ? "" : subjectWords(before) || before.only ? "; " : ", ";
      return `${join}${requirement && `if ${requirement}, `}${named}${effectWords(effect, scale)}`;
    })
    .join("");
  return effects.some((effect) => "shared" in effect && effect.shared)
    ? `${words}; one save ends them together`
    : words;
}

export function describeHit(attack: Attack, scale: number): string {
  const damage = attack.damage && `${describeAmount(attack.damage, scale)} ${attack.type || "damage"}`;
  return [damage, describeEffects(attack.effects, scale)].filter(Boolean).join(", ") || "no damage";
}

function describeTrigger({ faces, outcome, onHit, anyTarget, nth }: TriggerLine): string {
  if (outcome === "aftereffect") return "Aftereffect";
  if (outcome === "failed-save") return `${nth ? ORDINALS[nth - 1] : "Each"} failed save`;
  if (onHit) return `${onHit} attacks ${outcome === "miss" ? "miss" : "hit"}${anyTarget ? "" : " the same target"}`;
  const result = OUTCOME_WORDS[outcome];
  if (faces === "") return capitalised(result);
  return /^\d/.test(faces) && outcome === "hit" && faces.endsWith("+")
    ? `Natural ${faces}`
    : `Natural ${faces} ${result}`;
}

export function describeLine(line: TriggerLine, scale: number): string {
  const often = followsSave(line)
    ? ""
    : line.nth
      ? `, the ${ORDINALS[line.nth - 1]!.toLowerCase()} in a turn`
      : line.once
        ? ", once a turn"
        : "";
  return `${describeTrigger(line)}${often}: ${isTrueToEffects(line) ? line.text : describeResult(line, scale)}`;
}

export function describeResult({ effects, only, instead }: TriggerLine, scale: number): string {
  const requirement = describeRequirement(only);
  return `${requirement && `if ${requirement}, `}${describeEffects(effects, scale)}${instead ? " instead" : ""}`;
}

/** A line's own words are shown only while they name every amount and condition that it applies. */
function isTrueToEffects({ text, effects, instead }: TriggerLine): boolean {
  const words = text
    .toLowerCase()
    .replace(/ ?\+ ?(?=\d)/g, "+")
    .split(/[^\w+]+|(?<!\w)\+/);
  const named = effects.flatMap((effect) =>
    "amount" in effect ? effect.amount : "names" in effect ? effect.names : [],
  );
  // A line that stands in for the hit repeats the hit's own damage.
  return text !== "" && named.slice(instead && named.length > 1 ? 1 : 0).every((word) => words.includes(word));
}

/** What the app does with a trait. Empty for one that is only text. */
export function describeTraitRules(trait: Trait, scale: number): string {
  const { when, faces, outcome, effects, bonuses = [] } = trait;
  const about = ({ range, attack }: Pick<TraitBonus, "range" | "attack">): string =>
    attack ? ` with ${attack}` : range ? ` (${range})` : "";
  const provided = ({ only }: Pick<TraitBonus, "only">): string =>
    describeRequirement(only) && `, if ${describeRequirement(only)}`;
  const roll = [faces && `natural ${faces}`, outcome && outcome !== "any" && OUTCOME_WORDS[outcome]]
    .filter(Boolean)
    .join(" ");
  const isTimed = when !== "always" && when !== "use";
  const moment = isTimed ? `${MOMENT_WORDS[when]}${about(trait)}${roll && `, on a ${roll}`}${provided(trait)}: ` : "";
  const reach = isTimed && !/^(?:attack|foe)/.test(when) && effects.some(isAimed) ? "to each engaged enemy, " : "";
  return [
    ...bonuses.map(
      (each) =>
        `${each.onEngaged ? "engaged enemies: " : ""}${signed(each.bonus)} to ${statWords(each.stat)}${about(each)}${scaleWords(each)}${provided(each)}`,
    ),
    ...(effects.length > 0 ? [moment + reach + describeEffects(effects, scale)] : []),
  ]
    .map((sentence) => capitalised(sentence).replace(/\.?$/, "."))
    .join(" ");
}

function effectWords(effect: AttackEffect, scale: number): string {
  switch (effect.kind) {
    case "damage":
      return `${describeAmount(effect.amount, scale)} ${effect.type || "damage"}${scaleWords(effect)}`;
    case "multiply":
      return effect.times === 2 ? "double damage" : `${effect.times} times the damage`;
    case "worsen":
      return `the ongoing damage rises by ${effect.amount}`;
    case "cure":
      return `no longer ${listed(effect.names)}`;
    case "backlash":
      return `${describeAmount(effect.amount, scale)} ${effect.type || "damage"} each time it attacks${effect.onSource ? " this creature" : ""} (${DURATION_WORDS[effect.duration]})`;
    case "basicAttack":
      return `makes a basic attack${effect.onTarget ? " on the target" : effect.subject === "target" ? " on an ally" : ""}`;
    case "move":
      return effect.teleports ? "can teleport" : "can move";
    case "shakeOff":
      return "a save against one effect";
    case "disengage":
      return "a disengage check";
    case "escalation":
      return `${signed(effect.bonus)} to the escalation die`;
    case "save":
      return `saves at ${SAVES[effect.save]}+, or else ${describeEffects(effect.effects, scale)}`;
    case "choice":
      return `${effect.chooser === "target" ? "the target chooses " : ""}${effect.options.map(({ effects }) => describeEffects(effects, scale)).join(" OR ")}`;
    case "halfDamage":
      return "half damage";
    case "ongoing":
      return `${describeAmount(effect.amount, scale)} ongoing ${effect.type || "damage"}${effect.save === "save" ? "" : ` (${DURATION_WORDS[effect.save]})`}`;
    case "condition":
      return `${listed(effect.names)} (${DURATION_WORDS[effect.duration]})`;
    case "modifier":
      return `${signed(effect.bonus)} to ${statWords(effect.stat)} (${effect.stacks ? "cumulative, " : ""}${DURATION_WORDS[effect.duration]})`;
    case "extraAttack":
      return `a free ${effect.attack} attack${effect.single ? " (one roll)" : ""}`;
    case "popFree":
      return effect.fromAll ? "pops free from everyone" : "pops free";
    case "engage":
      return "engaged";
    case "tag":
      return `${effect.label} (${DURATION_WORDS[effect.duration]})`;
    case "regain":
      return `regains ${effect.attack}`;
    case "slow":
      return `moves down ${effect.amount} in initiative`;
    case "grab":
      return "grabbed";
    case "heal":
      return `heals ${describeAmount(effect.amount, scale)}${scaleWords(effect)}`;
    case "temp":
      return `${describeAmount(effect.amount, scale)} temporary hp`;
    case "lastGasp":
      return `last-gasp saves (${effect.fate})`;
    case "loseRecovery":
      return "loses a recovery";
    case "note":
      return effect.text;
  }
}
