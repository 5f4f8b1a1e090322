import { sharedHouseRules } from "../fight/house-rules";
import { hitDiceMorale } from "../fight/morale";
import type { Ruleset } from "../fight/ruleset";
import { attack, chance } from "./attack";
import { borrowing } from "./borrowing";
import { calledHit } from "./called-hit";
import { checks } from "./checks";
import { creation } from "./creation";
import { describeMonster } from "./describe";
import { display } from "./display";
import { deathSave, statusOf } from "./dying";
import { freeAttack } from "./free-attacks";
import { hooks } from "./hooks";
import { improviseMonster, improviseSheet } from "./improvise";
import { monsterSchema } from "./monster";
import type { Monster } from "./monster";
import { instantForm, monsterForm, variantForm } from "./monster-form";
import { disengage, fumbledShot, opportunityAttack } from "./movement";
import { phrases } from "./phrases";
import { planning } from "./planning";
import { profileOf, profileOfSheet } from "./profile";
import { schedule } from "./schedule";
import { sheetSchema } from "./sheet";
import type { ArchmageSheet } from "./sheet";
import { sheetForm } from "./sheet-form";
import { tactics } from "./tactics";
import { variantOf } from "./variants";
import { verbs } from "./verbs";
import { CONDITIONS, DEFENCES } from "./vocabulary";

export const archmage: Ruleset = {
  name: "archmage",
  title: "Archmage",
  game: "13th Age, first edition",
  houseRules: sharedHouseRules("off"),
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
    withItem: (sheet: ArchmageSheet, name) => ({ ...sheet, gear: [...sheet.gear, { name }] }),
    summary: describeMonster,
    rank: ({ level }: Monster) => level,
  },
  schedule,
  combat: {
    options: {
      attack: ["opportunity", "coup"],
      hit: ["ac", "pd", "md", "melee", "close", "ranged", "spell", "miss", "crit"],
    },
    attack,
    chance,
    calledHit,
    disengage,
    dyingEvents: ["death-save-failed"],
    statusOf,
    healedHp: (who, amount) => Math.max(0, who.hp) + amount,
    moraleModifiers: (scene, who) => hitDiceMorale(profileOf(scene, who).level, "level"),
  },
  hooks,
  verbs,
  prompts: [deathSave, opportunityAttack, fumbledShot, freeAttack],
  phrases,
  display,
  checks,
  creation,
  planning,
  tactics,
  borrowing,
};
