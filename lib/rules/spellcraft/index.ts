import { refuse } from "@/lib/refusal";
import { sharedHouseRules } from "../fight/house-rules";
import type { Ruleset } from "../fight/ruleset";
import { setCounter } from "../fight/state";
import { attack, calledHit, chance, retreat } from "./attack";
import { describeMonster, display } from "./display";
import { bleedingSave, healedHp, statusOf } from "./dying";
import { instantForm, monsterForm, sheetForm } from "./forms";
import { improviseMonster, improviseSheet } from "./improvise";
import { moraleModifiers } from "./numbers";
import { rollSurprise, schedule, setSurprised } from "./schedule";
import { monsterSchema, sheetSchema } from "./schemas";
import type { Monster, SpellcraftSheet } from "./schemas";

export const spellcraft: Ruleset = {
  name: "spellcraft",
  title: "Spellcraft",
  game: "Spellcraft & Swordplay, Basic Game",
  houseRules: {
    initiative_by: {
      label: "Initiative",
      help: "It is rolled again every round, and those who shoot go first.",
      choices: [
        { value: "individual", label: "Each character and monster group" },
        { value: "side", label: "One die for each side" },
      ],
    },
    monster_death: {
      label: "A monster dies",
      help: "The book does not say what happens at exactly 0 hit points.",
      choices: [
        { value: "at_zero", label: "At 0 hit points" },
        { value: "exceeds", label: "Only below 0" },
      ],
    },
    ...sharedHouseRules("on"),
  },
  conditions: {
    afraid: "−2 to attack",
    asleep: "No actions",
    blind: "Loses a warrior's reflexes; its miss chance is yours to roll",
    paralysed: "No actions",
    prone: "−4 to attack; attackers have +4 and an extra damage die",
    stunned: "No actions; attackers have +2; loses a warrior's reflexes",
  },
  defences: ["ac"],
  stats: {
    block: monsterSchema,
    sheet: sheetSchema,
    blockForm: monsterForm,
    sheetForm,
    instantForm,
    improviseBlock: improviseMonster,
    improviseSheet,
    maxHp: ({ hp }: SpellcraftSheet) => hp,
    summary: describeMonster,
    rank: ({ hd }: Monster) => hd,
  },
  schedule,
  combat: {
    options: { attack: ["behind", "range"], hit: ["with", "range"] },
    attack,
    chance,
    calledHit,
    disengage: retreat,
    statusOf,
    healedHp,
    moraleModifiers,
  },
  hooks: {
    // A new wound starts the bleeding again.
    hpChanged: (_, who, before) => (who.hp < before || who.hp >= 0 ? setCounter(who.counters, "stable", 0) : undefined),
  },
  verbs: {
    surprise: {
      usage: "surprise [PARTY'S ±N] [FOES' ±N]",
      summary: "Before the start: rolls a d6 for each side",
      names: "nobody",
      run: (play, { words }) => rollSurprise(play, words),
    },
    surprised: {
      usage: "surprised party|foes|nobody",
      summary: "Before the start: says who is surprised, with no roll",
      names: "nobody",
      run(play, { words }) {
        const side = words.join(" ").toLowerCase();
        if (side !== "party" && side !== "foes" && side !== "nobody")
          refuse("Say who is surprised: party, foes or nobody.");
        setSurprised(play, side === "nobody" ? null : side);
      },
    },
  },
  prompts: [bleedingSave],
  phrases: {
    "surprised-party": { says: "The party is surprised", detail: "Its foes get a move and one attack" },
    "surprised-foes": { says: "The foes are surprised", detail: "The party gets a move and one attack" },
    "surprised-nobody": { says: "Nobody is surprised" },
    "on-hit": { says: "{who}'s hit on {other} does more", detail: "{text}" },
    retreats: { says: "{who} (retreats|retreat)", detail: "Each foe that was engaged gets a parting attack" },
    bleeds: { says: "{who} goes on bleeding", tone: "bad" },
    "bleeding-stops": { says: "{who} stops bleeding", tone: "good" },
  },
  display,
};
