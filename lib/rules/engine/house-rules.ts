import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import type { Option } from "./forms";
import { secret } from "./events";
import type { CommandContext } from "./context";

export interface HouseRule {
  label: string;
  help: string;
  /** The first is the default. */
  choices: [Option, ...Option[]];
}
export type HouseRules = Record<string, HouseRule>;

const ON = { value: "on", label: "On" };
const OFF = { value: "off", label: "Off" };
const APP = { value: "auto", label: "The app rolls" };
const ASK = { value: "ask", label: "Ask under Due now" };

export function houseRuleOf(label: string, help: string, choices: Record<string, string>): HouseRule {
  return {
    label,
    help,
    choices: Object.entries(choices).map(([value, shown]) => ({ value, label: shown })) as HouseRule["choices"],
  };
}

export function onOrOff(label: string, help: string, starts: "on" | "off"): HouseRule {
  return { label, help, choices: starts === "on" ? [ON, OFF] : [OFF, ON] };
}

/** For a game whose monsters have hit dice. */
export const MONSTER_HP = houseRuleOf("Monsters' hit points", "As each one joins a fight.", {
  listed: "As listed",
  rolled: "Rolled",
});

export function sharedHouseRules(moralePrompts: "on" | "off"): HouseRules {
  return {
    character_initiative: {
      label: "Characters' initiative",
      help: "Monsters' initiative is always rolled, and any number can be overwritten.",
      choices: [ASK, APP],
    },
    character_saves: {
      label: "Characters' saves",
      help: "Saves against effects, dying and last gasps.",
      choices: [ASK, APP],
    },
    monster_saves: { label: "Monsters' saves", help: "The same saves, for creatures.", choices: [APP, ASK] },
    morale_prompts: onOrOff(
      "Morale prompts",
      "Suggest a check at a group's first death and at half strength.",
      moralePrompts,
    ),
    player_changes: houseRuleOf(
      "Changes from phones",
      "Plain rolls and answers to prompts never wait. All are logged and can be undone.",
      { apply: "Apply at once", nod: "Wait for my nod" },
    ),
    monster_health: houseRuleOf("Monsters' health", "What phones and the display show of it.", {
      words: "In words: wounded, staggered",
      hidden: "Nothing",
      bar: "A bar, in fifths",
      exact: "Exact hit points",
    }),
    last_gasp_helpless: onOrOff("Helpless in a last gasp", "The victim is helpless from the first failed save.", "off"),
  };
}

export function setHouseRule(play: CommandContext, key: string, value: string): void {
  const { houseRules } = play.rules;
  const rule = Object.hasOwn(houseRules, key) ? houseRules[key] : undefined;
  if (!rule) refuse(`There is no house rule "${key}". There are ${listed(Object.keys(houseRules))}.`);
  const choice = rule.choices.find((option) => option.value === value);
  if (!choice)
    refuse(
      `${key} can be ${listed(
        rule.choices.map((option) => option.value),
        "or",
      )}.`,
    );
  if (choice === rule.choices[0]) delete play.table.houseRules[key];
  else play.table.houseRules[key] = value;
  play.emit?.(secret(play, "house-rule", null, { facts: { rule: rule.label, value: choice.label } }));
}
