import { SPELLCRAFT_SAMPLE } from "@/content/samples/spellcraft";
import { SPELLCRAFT_CREATURES } from "@/content/spellcraft/creatures";
import { SPELLCRAFT_REFERENCE } from "@/content/spellcraft/reference";
import { UNCANNY_CREATURES } from "@/content/spellcraft/uncanny";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { engineState } from "../../engine/engine-state";
import { creaturePowers } from "../../modules/creature-powers";
import { massBattles } from "../../modules/mass-battle";
import { trapsAndDevices } from "../../modules/traps-and-devices";
import { findHoard } from "../../modules/treasure";
import { attack, chance } from "./combat/attack";
import { moduleAdapter } from "./module-adapter";
import { calledHit } from "./combat/called-hit";
import { counterspellPrompt } from "./magic/casting";
import { checks } from "./characters/checks";
import { wanderersMet } from "./characters/crawl";
import { creation } from "./characters/creation";
import { damageTo } from "./combat/damage";
import { display } from "./cards/display";
import { bleedingSave, healedHp, statusOf } from "./combat/dying";
import { levelUp, spoils } from "./characters/experience";
import { instantForm, monsterForm, notebookForm, sheetForm, variantForm } from "./cards/forms";
import { hooks } from "./hooks";
import { houseRules } from "./house-rules";
import { improviseMonster, improviseSheet, withHitDice } from "./monsters/improvise";
import { withLoot } from "./magic/magic-items";
import { describeMonster } from "./cards/monster-card";
import { moraleModifiers } from "./numbers";
import { phrases } from "./phrases";
import { planning } from "./monsters/budget";
import { partingAttack, retreat } from "./combat/retreat";
import { ridingCheck } from "./combat/riding";
import { schedule } from "./combat/schedule";
import { monsterSchema, notebookSchema, sheetSchema } from "./schemas";
import type { Monster, SpellcraftSheet } from "./schemas";
import { spellcraftState } from "./state";
import { tactics } from "./tactics/tactics";
import { threatSave } from "./combat/special-saves";
import { verbs } from "./verbs";
import { storyState } from "../../engine/story/state";
import { lightOut } from "./characters/lights";

export const spellcraft: Ruleset = {
  name: "spellcraft",
  title: "Spellcraft",
  game: "Spellcraft & Swordplay, Basic Game",
  houseRules,
  content: {
    creatures: { ...SPELLCRAFT_CREATURES, ...UNCANNY_CREATURES },
    sample: SPELLCRAFT_SAMPLE,
    reference: SPELLCRAFT_REFERENCE,
  },
  modules: [creaturePowers, trapsAndDevices, massBattles],
  ownModules: [],
  findHoard,
  state: [engineState, storyState, spellcraftState],
  conditions: {
    prone: "−4 to attack; attackers have +4 and an extra damage die",
    stunned: "No actions; attackers have +2; no Dexterity bonus",
    blind: "Misses 4 in 6 until it hits, then 3; attackers have +2",
    afraid: "−2 to attacks, checks and saves",
    mounted: "+1 against those on foot, who have −1; a Dex check each round",
    invisible: "Its foes fight as if blind, until it attacks",
    asleep: "No actions, until it is wounded",
    held: "No actions",
    bound: "Tied up: no actions, and counts as beaten",
    amnesia: "Has no class abilities, until Remove Curse",
    lycanthropy: "Turns at the next full moon, unless wolfsbane is eaten within the hour",
    mighty: "Strength gives +6",
    farseeing: "Sees the invisible",
    fleeing: "Runs. If cornered, it cowers or fights at −2",
    charmed: "Takes the caster for a friend",
    paralysed: "No actions",
    blessed: "+1 to hit, and to saves against fear",
    warded: "Supernatural evil cannot touch it",
    parrying: "A defending weapon's bonus goes to defence",
    attuned: "An elemental near its element, which regenerates",
    shaken: "−2 to attacks, checks and saves",
    suspended: "In a whirlwind: −2 to all rolls, and 1d6 a round",
  },
  defences: ["ac"],
  stats: {
    block: monsterSchema,
    sheet: sheetSchema,
    blockForm: monsterForm,
    sheetForm,
    instantForm,
    variants: { form: variantForm, make: withHitDice },
    improviseBlock: improviseMonster,
    improviseSheet,
    maxHp: ({ hp }: SpellcraftSheet) => hp,
    withItem: withLoot,
    summary: describeMonster,
    appearing: ({ appearing: { least, most } }: Monster) => `1d${most - least + 1}+${least - 1}`,
    rank: ({ hd }: Monster) => hd,
  },
  schedule,
  combat: {
    options: {
      attack: [
        "behind",
        "unnoticed",
        "range",
        "cover",
        "concealed",
        "pips",
        "charge",
        "unhorse",
        "exposed",
        "gauntlets",
        "parting",
        "smite",
      ],
      hit: ["with", "magic", "range", "cover", "concealed", "charge", "exposed"],
    },
    attack,
    chance,
    calledHit,
    disengage: retreat,
    typedDamage: (scene, who, amount, type) => damageTo(scene, who, amount, [type]),
    statusOf,
    healedHp,
    dyingEvents: ["bleeds"],
    moraleModifiers,
  },
  hooks,
  verbs,
  prompts: [
    bleedingSave,
    threatSave,
    ridingCheck,
    partingAttack,
    counterspellPrompt,
    spoils,
    levelUp,
    wanderersMet,
    lightOut,
  ],
  phrases,
  display,
  checks,
  planning,
  tactics,
  moduleAdapter,
  notebook: {
    title: "Wandering monsters and reactions",
    hint: "The book has no such tables, so these are house rules. Change them as you like.",
    schema: notebookSchema,
    form: notebookForm,
  },
  creation,
};
