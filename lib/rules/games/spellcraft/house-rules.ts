import { houseRuleOf, MONSTER_HP, onOrOff, sharedHouseRules } from "@/lib/rules/engine/house-rules";
import type { HouseRules } from "@/lib/rules/engine/house-rules";
import { TREASURE_HOUSE_RULES } from "@/lib/rules/modules/treasure/hoards";

export const houseRules: HouseRules = {
  initiative_by: houseRuleOf("Initiative", "It is rolled again every round, and those who shoot go first.", {
    individual: "Each character and monster group",
    side: "One die for each side",
  }),
  shield: houseRuleOf("A shield gives", "The book says both. A higher AC is sometimes easier to hit.", {
    ac_step: "+1 AC",
    minus_one: "−1 to one foe's rolls",
    best_for_defender: "Whichever helps more",
  }),
  monster_death: houseRuleOf("A monster dies", "The book does not say what happens at exactly 0 hit points.", {
    at_zero: "At 0 hit points",
    exceeds: "Only below 0",
  }),
  monster_hp: MONSTER_HP,
  spell_on_success: houseRuleOf("A spell that works is", "The book says only that failing erases it.", {
    kept: "Kept",
    spent: "Spent",
  }),
  two_handed_best_of_two: onOrOff("Two-handed weapons", "Roll two dice for damage, and keep the higher.", "off"),
  ...TREASURE_HOUSE_RULES,
  ...sharedHouseRules("on"),
};
