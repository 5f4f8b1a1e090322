import { capitalised, dotted, listed, signed } from "@/lib/words";
import { strengthOf } from "../monsters/monster";
import type { Monster } from "../monsters/monster";
import { describeRequirement } from "../combat/requirements";
import type { Attack, AttackEffect, DURATIONS, TriggerLine } from "../attack-schema";

export const DURATION_WORDS: Record<(typeof DURATIONS)[number], string> = {
  easy: "easy save ends",
  save: "save ends",
  hard: "hard save ends",
  "end-target": "until the end of the target's next turn",
  "start-target": "until the start of the target's next turn",
  "end-source": "until the end of its own next turn",
  "start-source": "until the start of its own next turn",
  engaged: "while they are engaged",
  battle: "for the battle",
};

const SUBJECT_WORDS = {
  target: "",
  self: "itself: ",
  allies: "its allies: ",
  engaged: "each engaged enemy: ",
  beside: "each other engaged enemy: ",
  random: "another enemy, at random: ",
  other: "another creature: ",
};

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
  const words = effects.map((effect) => SUBJECT_WORDS[effect.subject] + effectWords(effect, scale)).join(", ");
  return effects.some((effect) => "shared" in effect && effect.shared)
    ? `${words}; one save ends them together`
    : words;
}

export function describeHit(attack: Attack, scale: number): string {
  const damage = attack.damage && `${describeAmount(attack.damage, scale)} ${attack.type || "damage"}`;
  return [damage, describeEffects(attack.effects, scale)].filter(Boolean).join(", ") || "no damage";
}

function describeTrigger({ faces, outcome, onHit }: TriggerLine): string {
  if (onHit) return `${onHit} attacks hit the same target`;
  const result = { hit: "hit", miss: "miss", any: "hit or miss", crit: "crit" }[outcome];
  if (faces === "") return capitalised(result);
  return /^\d/.test(faces) && outcome === "hit" && faces.endsWith("+")
    ? `Natural ${faces}`
    : `Natural ${faces} ${result}`;
}

export function describeLine(line: TriggerLine, scale: number): string {
  const effects = describeEffects(line.effects, scale);
  const requirement = describeRequirement(line.only);
  const made = `${requirement && `if ${requirement}, `}${effects}${line.instead ? " instead" : ""}`;
  return `${describeTrigger(line)}${line.once ? ", once a turn" : ""}: ${line.text || made}`;
}

function effectWords(effect: AttackEffect, scale: number): string {
  switch (effect.kind) {
    case "damage":
      return `${describeAmount(effect.amount, scale)} ${effect.type || "damage"}`;
    case "halfDamage":
      return "half damage";
    case "ongoing":
      return `${describeAmount(effect.amount, scale)} ongoing ${effect.type || "damage"}${effect.save === "save" ? "" : ` (${DURATION_WORDS[effect.save]})`}`;
    case "condition":
      return `${listed(effect.names)} (${DURATION_WORDS[effect.duration]})`;
    case "modifier":
      return `${signed(effect.bonus)} to ${effect.stat.length === 2 ? effect.stat.toUpperCase() : effect.stat} (${DURATION_WORDS[effect.duration]})`;
    case "extraAttack":
      return `a free ${effect.attack} attack`;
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
      return `heals ${describeAmount(effect.amount, scale)}`;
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
