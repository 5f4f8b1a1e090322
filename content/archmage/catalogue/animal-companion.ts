import type { EntryData, Feat, Rule, Step } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import type { Tier } from "../tables";
import {
  bonus,
  byLevel,
  counter,
  during,
  ENEMY,
  feat,
  feats,
  has,
  heal,
  note,
  offered,
  ongoing,
  onSelf,
  recover,
  REROLL,
  resist,
  ruling,
  setting,
  shared,
  stance,
  strike,
  temp,
  to,
  used,
  whenever,
} from "./blocks";

const forCompanion = <Kind extends Rule>(rule: Kind): Kind => shared("companion", rule);
const companionFeat = (name: string, tier: Tier, given: Feat): EntryData => ({
  name,
  kind: "feat",
  needs: "Animal Companion",
  feats: { [tier]: given },
});

const companionSpell = (name: string, level: number, steps: Step[], more: Partial<EntryData>): EntryData => ({
  ...{ name, kind: "spell", level, granted: true, ...more },
  ...used(
    { usage: "daily", alsoSpends: "Companion spells", action: "quick", aim: { at: "companion" }, do: steps },
    more.rules,
  ),
});

/** The ranger and the druid both have these. */
export const ANIMAL_COMPANION: EntryData[] = [
  {
    name: "Animal Companion",
    kind: "talent",
    choose: 1,
    values: { bearHp: "max(level-1,0)", venom: 2 },
    text: "It is a level below you, uses your recoveries, and has its own sheet on your phone. A boar, an eagle or a panther acts before you, and the others after. An eagle flies.",
    left: "Unless you are an adept, it sits out every other battle. It also heals whenever you spend a recovery beside it. A boar’s bonus is for any move, and a wolf’s also for a foe you attacked this turn. After it dies, it or its successor is a level lower for one battle.",
    ...used({ action: "quick", do: [onSelf({ kind: "companion" })] }, { more: bonus("recoveries", 1) }),
    options: {
      Bear: { rules: { animal: forCompanion(whenever("struck", ["hit"], { do: [onSelf(temp("$bearHp"))] })) } },
      Boar: { values: { order: 1 }, rules: { animal: forCompanion(bonus("attack", 1, "target newly engaged")) } },
      Eagle: { values: { order: 1 }, rules: { animal: forCompanion(bonus("weaponSteps", -1)) } },
      Panther: { values: { order: 1 }, rules: { animal: forCompanion(bonus("crit", 2, "target slower")) } },
      Snake: {
        rules: {
          animal: forCompanion(
            whenever("struck", ["natural 18+", "not target down"], { do: [ongoing("$venom*level", "poison")] }),
          ),
        },
      },
      Wolf: { rules: { animal: forCompanion(bonus("attack", 1, "target engaged")) } },
    },
    feats: feats(
      null,
      setting("A bear gains twice as many temporary hp, and a snake’s poison is three times your level.", {
        bearHp: "2*(level-1)",
        venom: 3,
      }),
      setting("A snake’s poison is four times your level.", { venom: 4 }),
    ),
  },
  {
    name: "Animal Companion Adept",
    kind: "talent",
    needs: "Animal Companion",
    text: "A second talent, so that your companion fights every battle.",
    ...byLevel({ spells: [1, 2, 2, 2, 3, 3, 3, 4, 4, 4] }),
    rules: { more: bonus("recoveries", 1), spells: counter("Companion spells", "Companion", "daily", "$spells") },
    grants: ["Pack Link", "Vitality", "Magic Fang", "Armor of Shell & Spirits", "Blood is Strong", "Spirit Guardian"],
  },
  companionFeat(
    "Companion’s Flurry",
    "adventurer",
    feat("Once a day, it attacks twice with one action.", {
      rules: {
        twice: forCompanion(offered("struck", ["not granted"], { usage: "daily", aim: ENEMY, do: [strike("melee")] })),
      },
    }),
  ),
  companionFeat(
    "Companion’s Hold",
    "adventurer",
    feat("Once a battle, it makes an enemy’s disengage check fail.", used({ usage: "battle", action: "free" })),
  ),
  companionFeat(
    "Companion’s Second Try",
    "adventurer",
    ruling("Once a day, it rolls a missed attack again.", {
      again: forCompanion(offered("roll", ["miss"], { usage: "daily", reroll: REROLL })),
    }),
  ),
  companionFeat(
    "Companion’s Escalation",
    "adventurer",
    ruling("It adds the escalation die to its attacks.", { rises: forCompanion(has("escalates")) }),
  ),
  companionFeat(
    "Companion’s Dodge",
    "champion",
    ruling("Once a day, an enemy that hits it must roll again.", {
      dodge: forCompanion(offered("attacked", ["hit"], { usage: "daily", reroll: REROLL })),
    }),
  ),
  companionFeat(
    "Companion’s Quarry",
    "champion",
    feat("It shares your Lethal Hunter.", {
      changes: { "Lethal Hunter": { rules: { pet: forCompanion(bonus("crit", "$crit", "target has Quarry")) } } },
    }),
  ),
  companionFeat(
    "Companion’s Wits",
    "champion",
    ruling("It has +1 to PD and MD.", { guard: forCompanion(bonus(["pd", "md"], 1)) }),
  ),
  companionFeat(
    "Companion’s Fangs",
    "epic",
    ruling("Its damage dice are a size larger.", { die: forCompanion(bonus("weaponSteps", 1)) }),
  ),
  companionFeat("Companion’s Hide", "epic", ruling("It has +1 to AC.", { guard: forCompanion(bonus("ac", 1)) })),

  companionSpell("Pack Link", 1, [stance("Pack Link")], {
    rules: { die: during("Pack Link", bonus("weaponSteps", 1, "target engaged")) },
    levels: {
      5: { rules: { half: during("Pack Link", has("halfOnMiss", "natural even")) } },
      7: { rules: { half: { if: [] } } },
    },
  }),
  companionSpell("Vitality", 1, [recover({ free: true })], {
    values: { mend: [0, "wis", "2*wis", "3*wis"] },
    levels: {
      3: {
        rules: {
          use: { do: [recover({ free: true }), stance("Vitality")] },
          mend: during("Vitality", whenever("turn-start", [], { do: [onSelf(heal("$mend"))] })),
          falls: during("Vitality", whenever("drops", [], { ends: true })),
        },
      },
      9: { rules: { falls: { check: { needs: 11 }, do: [onSelf(recover())] } } },
    },
  }),
  companionSpell("Magic Fang", 3, [stance("Magic Fang")], {
    values: { crit: [0, 2, 2, 4] },
    rules: {
      rises: during("Magic Fang", has("escalates")),
      aim: during("Magic Fang", bonus("attack", 2, "knows Companion’s Escalation")),
    },
    levels: { 5: { rules: { crit: during("Magic Fang", bonus("crit", "$crit")) } } },
  }),
  companionSpell("Armor of Shell & Spirits", 5, [stance("Shell"), onSelf({ kind: "spendRecovery" })], {
    values: { from: [12, 12, 14] },
    rules: { shell: during("Shell", resist("all", "$from", "vs ac")) },
    levels: { 7: { rules: { shell: { if: [["vs ac", "vs pd"]] } } } },
  }),
  companionSpell("Blood is Strong", 7, [stance("Blood is Strong")], {
    values: { mend: ["1d10+wis", "2d10+2*wis"] },
    rules: {
      mend: during("Blood is Strong", whenever("struck", ["melee", "hit"], { do: [to("owner", heal("$mend"))] })),
    },
  }),
  {
    name: "Spirit Guardian",
    kind: "spell",
    level: 9,
    granted: true,
    text: "When you fall and your companion stands, you trade bodies. You fight as it does until a save, tried as a quick action, trades you back and lets you spend a recovery.",
    ...used(
      { usage: "daily", alsoSpends: "Companion spells", action: "free" },
      { falls: whenever("drops", [], { do: [note("You can cast this now, and take your companion’s body.")] }) },
    ),
  },
];
