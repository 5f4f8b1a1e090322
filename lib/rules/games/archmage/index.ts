import { ARCHMAGE_CREATURES } from "@/content/archmage/creatures";
import { ARCHMAGE_REFERENCE } from "@/content/archmage/reference";
import { ARCHMAGE_SAMPLE } from "@/content/samples/archmage";
import { sharedHouseRules } from "@/lib/rules/engine/house-rules";
import { hitDiceMorale } from "@/lib/rules/engine/combat/morale";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { engineState } from "../../engine/engine-state";
import { creaturePowers } from "../../modules/creature-powers";
import { massBattles } from "../../modules/mass-battle";
import { trapsAndDevices } from "../../modules/traps-and-devices";
import { findHoard } from "../../modules/treasure";
import { builder } from "./building/builder";
import { withNames } from "./building/changes";
import { catalogueRows } from "./catalogue/rows";
import { attack, chance } from "./combat/attack";
import { opportunityAttack } from "./combat/opportunity-attacks";
import { lootChoice } from "./items/loot";
import { nameItems } from "./items/rolled-items";
import { moduleAdapter } from "./module-adapter";
import { calledHit } from "./combat/called-hit";
import { checks } from "./characters/checks";
import { creation } from "./characters/creation";
import { describeMonster } from "./cards/describe";
import { display } from "./cards/display";
import { deathSave, statusOf } from "./combat/dying";
import { effectMove, effectChoice, effectPick, effectSave, freeAttack, textLine } from "./combat/effect-prompts";
import { hooks } from "./hooks";
import { improviseMonster, improviseSheet } from "./monsters/improvise";
import { monsterSchema } from "./monsters/monster";
import type { Monster } from "./monsters/monster";
import { instantForm, monsterForm, variantForm } from "./cards/monster-form";
import { disengage, fumbledShot } from "./combat/movement";
import { phrases } from "./phrases";
import { planning } from "./monsters/budget";
import { hasBonus, modifiersFrom } from "./powers/bonuses";
import { occasionOf, usesCatalogue } from "./powers/occasion";
import { powerNote } from "./powers/steps";
import { strikeOffer } from "./powers/strike-offer";
import { healingOf } from "./powers/summons";
import { offer, powerAim, powerRoll } from "./powers/trigger-prompts";
import { profileOf, profileOfSheet } from "./profile";
import { schedule } from "./combat/schedule";
import { sheetSchema } from "./characters/sheet";
import { sheetForm } from "./cards/sheet-form";
import { archmageState } from "./state";
import { tactics } from "./tactics/tactics";
import { variantOf } from "./monsters/variants";
import { verbs } from "./verbs";
import { DEFENCES } from "./effect-schema";
import { CONDITIONS } from "./requirement-schema";
import { storyState } from "../../engine/story/state";
import { withItem } from "./items/carrying";
import { traitModifiers } from "./combat/trait-bonuses";

export const archmage: Ruleset = {
  name: "archmage",
  title: "Archmage",
  game: "13th Age, first edition",
  houseRules: sharedHouseRules("off"),
  content: { creatures: ARCHMAGE_CREATURES, sample: ARCHMAGE_SAMPLE, reference: ARCHMAGE_REFERENCE },
  modules: [creaturePowers, trapsAndDevices, massBattles],
  ownModules: [],
  findHoard,
  nameItems,
  state: [engineState, storyState, archmageState],
  conditions: CONDITIONS,
  defences: DEFENCES,
  stats: {
    block: monsterSchema,
    sheet: sheetSchema,
    blockForm: monsterForm,
    sheetForm,
    instantForm,
    variants: { form: variantForm, make: variantOf },
    improviseBlock: improviseMonster,
    improviseSheet,
    maxHp: (sheet) => profileOfSheet(sheet).hp,
    withNames,
    withItem,
    summary: describeMonster,
    rank: ({ level }: Monster) => level,
  },
  schedule,
  combat: {
    options: {
      attack: ["opportunity", "coup", "spread"],
      hit: ["ac", "pd", "md", "melee", "close", "ranged", "spell", "miss", "crit"],
    },
    takesRiders: true,
    attack,
    chance,
    calledHit,
    disengage,
    dyingEvents: ["death-save-failed", "death-save-failed-of-more"],
    statusOf,
    healedHp: (who, amount, scene) => Math.max(0, who.hp) + healingOf(scene, who, amount),
    saveModifiers: (scene, who) => [
      ...traitModifiers(scene, who, "saves"),
      ...(usesCatalogue(scene) ? modifiersFrom(scene, "saves", occasionOf(who)) : []),
    ],
    savedEarly: (scene, who) =>
      who.status === "up" && usesCatalogue(scene) && hasBonus(scene, "savesEarly", occasionOf(who)),
    moraleModifiers: (scene, who) => hitDiceMorale(profileOf(scene, who).level, "level"),
  },
  hooks,
  verbs,
  prompts: [
    deathSave,
    opportunityAttack,
    fumbledShot,
    freeAttack,
    effectChoice,
    effectMove,
    effectPick,
    effectSave,
    textLine,
    strikeOffer,
    offer,
    powerAim,
    powerRoll,
    powerNote,
    lootChoice,
  ],
  phrases,
  display,
  checks,
  creation,
  builder,
  catalogue: catalogueRows,
  planning,
  tactics,
  moduleAdapter,
};
