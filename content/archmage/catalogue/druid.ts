import type { EntryData, Patch, Rule, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { during, endStance, feat, feats, FRIEND, onSelf, quick, recover, stance, to, used, whenever } from "./blocks";

/** A second talent, spent on one that the druid has. */
export const adept = (talent: string, text: string, patch: Patch, more: Partial<EntryData> = {}): EntryData => ({
  ...{ name: `${talent} Adept`, kind: "talent", needs: talent, text, ...more },
  changes: { [talent]: patch, ...more.changes },
});

const regenerates = (name: string, times: number, first: Step[]): Record<string, Rule> => {
  const lasts = (needs: number, test: Test): Trigger =>
    during(
      name,
      whenever("turn-start", [test], {
        name,
        now: true,
        check: { needs, stat: "saves" },
        else: [onSelf(endStance(name))],
      }),
    );
  return {
    use: quick({
      usage: "daily",
      aim: FRIEND,
      do: [endStance("Regeneration"), endStance("Greater Regeneration"), ...first, stance(name)],
    }),
    mend: during(name, whenever("turn-start", [], { do: [onSelf(recover({ free: true, times }))] })),
    goesOn: lasts(11, "not unhurt"),
    whole: lasts(16, "unhurt"),
  };
};
const REGENERATION_RULES = {
  text: "On you it is a quick action, and on an ally an interrupt as their turn starts. A new regeneration replaces the old.",
  left: "Once they have fallen, the save is 16+.",
};

export const DRUID: EntryData[] = [
  { name: "Divine Implements", kind: "feature", builtIn: true, text: "Symbols and staffs help your spells." },
  {
    name: "Melee Ability",
    kind: "feature",
    builtIn: true,
    text: "You fight by Str or by Dex, chosen with your gear. With Str, your recovery dice are d10s.",
  },
  {
    name: "Wilderness Survival",
    kind: "feature",
    peaceful: true,
    text: "Weather never harms you, and you last a few days longer with no food or water.",
  },
  {
    name: "Nature Talking",
    kind: "feature",
    peaceful: true,
    text: "A hard check gets sense from an animal, and a ridiculously hard one from a plant. Each Shifter or Animal Companion talent adds 1 with animals, and each Terrain Caster talent 1 with plants.",
    feats: feats(feat("You can talk with them freely, at +5.")),
  },

  {
    name: "Wild Healer",
    kind: "talent",
    text: "You have Regeneration once a battle, and more each day. Wild Heal comes at level 5.",
    grants: ["Regeneration"],
    levels: { 5: { grants: ["Wild Heal"] } },
    feats: feats(
      feat("One more Wild Heal: each day, or for an adept each battle.", {
        grants: ["Wild Heal"],
        changes: { "Wild Heal": { values: { more: 1 } } },
      }),
      feat("One more Regeneration each day.", { changes: { Regeneration: { values: { more: 1 } } } }),
      feat("Once a day, a failed save to go on regenerating succeeds."),
    ),
  },
  adept(
    "Wild Healer",
    "You have more of each, and Greater Regeneration from level 2.",
    {},
    {
      grants: ["Wild Heal"],
      levels: { 2: { grants: ["Greater Regeneration"] } },
      changes: {
        Regeneration: { values: { battle: "[1 1 2 2 2 2 2 2 2 2]", daily: "[1 1 1 1 2 2 2 2 3 3]" } },
        "Wild Heal": { rules: { use: { usage: "battle", uses: "$more", spare: "[1 1 1 1 1 1 2 2 2 3]" } } },
      },
    },
  ),
  {
    name: "Regeneration",
    kind: "spell",
    granted: true,
    values: { battle: 1, daily: "[1 1 1 1 1 1 2 2 2 2]", more: 0 },
    summary:
      "You or an ally spend a recovery and heal half of it. As each of their turns starts they heal half of a free one, and it goes on if they save on 11+, or 16+ when unhurt.",
    ...REGENERATION_RULES,
    rules: regenerates("Regeneration", 0.5, [recover({ times: 0.5 })]),
    levels: { 1: { rules: { use: { usage: "battle", uses: "$battle", spare: "$daily+$more" } } } },
  },
  {
    name: "Greater Regeneration",
    kind: "spell",
    granted: true,
    summary:
      "You or an ally spend two recoveries and heal one’s worth. As each of their turns starts they heal with a free one, and it goes on if they save on 11+, or 16+ when unhurt.",
    ...REGENERATION_RULES,
    rules: regenerates("Greater Regeneration", 1, [{ kind: "spendRecovery" }, recover()]),
    levels: { 1: { rules: { use: { uses: "[1 1 1 1 1 1 1 2 2 2]" } } } },
  },
  {
    name: "Wild Heal",
    kind: "spell",
    granted: true,
    values: { more: 0 },
    ...used({
      action: "quick",
      usage: "daily",
      uses: `[0 0 0 0 1 1 1 1 2 2]+$more`,
      aim: FRIEND,
      do: [recover(), to("random hurt allies", recover())],
    }),
  },
];
