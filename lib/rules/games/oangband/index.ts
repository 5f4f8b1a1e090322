import { OANGBAND_CREATURES } from "@/content/oangband/creatures";
import { OANGBAND_SAMPLE } from "@/content/samples/oangband";
import { houseRuleOf, MONSTER_HP, sharedHouseRules } from "@/lib/rules/engine/house-rules";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { checks } from "@/lib/rules/games/oangband/characters/checks";
import { engineState } from "../../engine/engine-state";
import { creaturePowers } from "../../modules/creature-powers";
import { massBattles } from "../../modules/mass-battle";
import { trapsAndDevices } from "../../modules/traps-and-devices";
import { findHoard } from "../../modules/treasure";
import { moduleAdapter } from "./module-adapter";
import { combat } from "./combat/combat";
import { display } from "./cards/display";
import { instantForm, monsterForm, sheetForm } from "./cards/forms";
import { oangbandState } from "./state";
import { trapAdapter } from "./trap-adapter";
import { hooks } from "./hooks";
import { improviseMonster, improviseSheet } from "./monsters/improvise";
import { monsterSchema } from "./monsters/monster";
import type { Monster } from "./monsters/monster";
import { describeMonster } from "./cards/monster-card";
import { planning } from "./monsters/budget";
import { schedule } from "./combat/energy";
import { sheetSchema } from "./characters/sheet";
import type { OangbandSheet } from "./characters/sheet";
import { tactics } from "./tactics/tactics";
import { verbs } from "./verbs";
import { phrases } from "./phrases";
import { storyState } from "../../engine/story/state";
import { hitPointsOf } from "./characters/vitals";
import { levelUp } from "./characters/levels";
import { creation } from "./characters/creation";

const shared = sharedHouseRules("off");

export const oangband: Ruleset = {
  name: "oangband",
  title: "Oangband",
  game: "Oangband 0.6.2b",
  houseRules: {
    monster_hp: MONSTER_HP,
    ...shared,
    character_initiative: houseRuleOf(
      "Characters' starting energy",
      "It is 0 to 99, and any number can be overwritten.",
      { auto: "The app rolls", ask: "Ask under Due now" },
    ),
  },
  content: { creatures: OANGBAND_CREATURES, sample: OANGBAND_SAMPLE, reference: [] },
  modules: [creaturePowers, trapsAndDevices, massBattles],
  ownModules: [trapsAndDevices.key],
  findHoard,
  state: [engineState, storyState, oangbandState],
  conditions: {
    asleep: "No actions until it is hurt, and easier to hit",
    blind: "Half skill to hit, and no spells",
    confused: "Half skill with devices; no spells, and no stealing",
    afraid: "No melee",
    paralysed: "No actions, and no guard against theft",
    held: "In stasis: no actions",
    stunned: "−5 to hit and to deadliness, and 10% more spell failure; a monster's level counts twice, not three times",
    invisible: "Its foes have half their skill to hit",
    blessed: "+10 to hit, +5 AC",
    heroic: "+10 to hit, +5 deadliness",
    berserk: "+5 in melee, −15 with missiles, +15 deadliness, −10 AC",
    hasted: "+10 speed",
    slowed: "−10 speed",
    shielded: "+50 AC",
    protected: "Evil monsters' blows may be repelled",
    hallucinating: "A tenth of its skill at disarming",
    fortified: "Half as likely to fail a save, +25 AC, and resists confusion",
    bound: "Tied up: no actions, and counts as beaten",
    wary: "It may avoid a character's trap, and takes a third from one",
  },
  defences: ["ac", "speed"],
  stats: {
    block: monsterSchema,
    sheet: sheetSchema,
    blockForm: monsterForm,
    sheetForm,
    instantForm,
    improviseBlock: improviseMonster,
    improviseSheet,
    maxHp: (sheet: OangbandSheet, paper) => sheet.hp ?? (paper ? null : hitPointsOf(sheet)),
    withItem: (sheet: OangbandSheet, name) => ({ ...sheet, pack: [...sheet.pack, { name }] }),
    summary: describeMonster,
    rank: ({ level }: Monster) => level,
  },
  schedule,
  combat,
  hooks,
  verbs,
  prompts: [levelUp],
  creation,
  phrases,
  display,
  checks,
  planning,
  tactics,
  moduleAdapter,
  trapAdapter,
};
