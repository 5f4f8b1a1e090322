import type {
  AttackRule,
  EntryData,
  Feat,
  Formula,
  Rule,
  Step,
  Trigger,
} from "@/lib/rules/games/archmage/catalogue/vocabulary";
import type { Tier } from "../tables";
import {
  ALLY,
  ANOTHER_ENEMY,
  attacks,
  bonus,
  byLevel,
  called,
  condition,
  damage,
  DEFENCES,
  described,
  during,
  endStance,
  ENEMY,
  escalationBy,
  feat,
  feats,
  forOneBattle,
  FRIEND,
  HALF_ON_MISS,
  has,
  heal,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  quick,
  recover,
  regain,
  resist,
  ruling,
  setting,
  shared,
  stance,
  strike,
  summon,
  temp,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { SUMMONERS_ORDERS } from "./summoning";

const DARK = "negative energy";
/** A healthy body hinders the magic. */
const deathly = (vs: AttackRule["vs"], rule: Partial<AttackRule>): AttackRule => ({
  range: "ranged",
  with: "int-max(con,0)",
  vs,
  type: DARK,
  ...rule,
});
const HURTS = { damage: "$dice+int*tier" };
const DAILY = { usage: "daily" } as const;
const DAILY_HALF = { ...DAILY, bonuses: [HALF_ON_MISS] };
const STEADY = ["1d10", "4d6", "6d6", "6d10", "8d10"];
const HEAVY = ["4d12", "7d12", "2d6*10", "2d10*10"];

const spell = (name: string, level: number, more: Partial<EntryData>): EntryData => ({
  name,
  kind: "spell",
  level,
  ...more,
});
const summons = (
  creature: Formula[],
  number: Formula | Formula[],
  more: Record<string, Rule> = {},
): Partial<EntryData> => ({
  values: { creature, number },
  left: "Holy attacks crit on 2 lower against what you summon. Apply the notes on its sheet yourself.",
  ...used({ ...DAILY, do: [summon("$creature", "$number")] }, more),
});
const minionFeat = (name: string, tier: Tier, given: Feat): EntryData => ({
  name,
  kind: "feat",
  needs: "Skeletal Minion",
  feats: { [tier]: given },
});
const forMinion = <Kind extends Rule>(rule: Kind): Kind => shared("minion", rule);
const burst = (mook: boolean, amount: Formula): Trigger =>
  shared(
    "summons",
    whenever("dies", [mook ? "mook" : "not mook"], { do: [to("engaged enemies", damage(amount, "holy"))] }),
  );
const DECAY: Step[] = [damage("($dice*escalation)d$die", DARK), when(to("owner", endStance("Decay")), "target down")];

export const NECROMANCER: EntryData[] = [
  { name: "Arcane Implements", kind: "feature", builtIn: true, text: "Wands and staffs help your spells." },
  {
    name: "Death’s Master",
    kind: "feature",
    peaceful: true,
    text: "One of your icon points, of any kind, is with an icon of the undead.",
  },
  { name: "Ritual Magic", kind: "feature", peaceful: true, text: "Any spell of yours can be worked as a ritual." },
  {
    name: "Spell Choices",
    kind: "feature",
    peaceful: true,
    builtIn: true,
    text: "You choose your spells afresh at each full heal-up.",
  },
  {
    name: "Summoning",
    kind: "feature",
    text: "Summons act right after you, from your phone, until the battle ends. New ones replace the old. They get half of any healing, and your level in place of a recovery.",
    rules: SUMMONERS_ORDERS,
    feats: feats(
      ruling("They always add the escalation die.", {
        orders: null,
        obeyed: null,
        eager: shared("summons", has("escalates")),
      }),
      ruling("You summon one more mook.", { more: bonus("summonCount", 1) }),
      feat("The first summons to fall in a battle, mooks aside, stays at 10 hp on a save of 11+."),
    ),
  },
  {
    name: "Wasting Away",
    kind: "feature",
    summary:
      "A Con modifier above 0 is taken off your spell attacks, and one below 0 costs you no hit points. It takes five failed death saves to kill you.",
    left: "It takes five failed last gasp saves too.",
    rules: { frail: bonus("hp", "max(0-con,0)*hpTimes"), five: bonus("deathFailures", 1) },
    feats: feats(
      ruling("With a Con modifier below 0, +1 to your spell attacks.", {
        gaunt: bonus("attack", "min(1,max(0-con,0))", "class necromancer"),
      }),
      ruling("Damage kills you only at minus your full hit points.", { lasting: has("diesAtFullHp") }),
      ruling(
        "For one battle a day, your death saves need 11+.",
        forOneBattle("Half gone already", bonus("deathSaves", 5)),
      ),
    ),
  },

  {
    name: "Cackling Soliloquist",
    kind: "talent",
    values: { needs: 18 },
    summary:
      "Spend your whole turn ranting as you cast a daily spell. On a roll of $needs+, it is back after the battle.",
    left: "You and the referee agree on some small way in which the spell is better.",
    rules: { rant: offered("used", ["spell", "daily"], { do: [regain("used", { needs: "$needs", atRest: true })] }) },
    feats: feats(
      ruling("You gain 1d6 + your level + Cha × tier in temporary hp.", {
        rant: { do: [regain("used", { needs: "$needs", atRest: true }), onSelf(temp("1d6+level+cha*tier"))] },
      }),
      setting("It is back on 16+.", { needs: 16 }),
      feat(
        "Once a day, also heal with a free recovery and steal the escalation die. It is an 8 for you alone until the end of your next turn, and returns 1 higher.",
      ),
    ),
  },
  {
    name: "Dead Wizard",
    kind: "talent",
    peaceful: true,
    text: "You have a wizard’s cantrips, but for Mending. Your light has a sickly edge.",
    grants: ["Alarm", "Arcane Mark", "Ghost Sound", "Knock", "Light", "Mage Hand", "Prestidigitation"],
    left: "You have Spark too. Cast as many in a battle as your Int modifier.",
    feats: feats(
      feat("One of your slots can hold a wizard spell.", {
        borrows: { classes: ["wizard"], kind: "spell", count: 1 },
        left: "Leave a slot of your own empty for it.",
      }),
      feat("You have an extra wizard spell, two levels below your own.", {
        borrows: { classes: ["wizard"], kind: "spell", count: 2 },
        left: "Its card is at your own level, so use the lower row.",
      }),
      feat("You have another, of your own level.", { borrows: { classes: ["wizard"], kind: "spell", count: 3 } }),
    ),
  },
  {
    name: "Death Priest",
    kind: "talent",
    peaceful: true,
    text: "The dead can be the voice of your icon results. In a séance, a spirit of a random icon answers you. The referee rolls a d20 in secret, and on 1–2 it is wrong.",
    ...used({ name: "Séance", usage: "daily", uses: "tier" }),
    feats: feats(
      feat("At each full heal-up, you can move one icon point."),
      feat("You have an extra cleric spell, two levels below your own, cast by Int.", {
        borrows: { classes: ["cleric"], kind: "spell", count: 1 },
        swaps: { from: ["wis"], to: "int", in: ["cleric"] },
        left: "Its card is at your own level, so use the lower row.",
      }),
      feat("You have that spell’s lowest feat."),
    ),
  },
  {
    name: "Deathknell",
    kind: "talent",
    values: { hp: [5, 10, 15, 20, 25], dice: ["1d6", "1d10", "2d8", "4d6", "4d8"], times: 1 },
    summary: "An enemy with $hp hp or fewer dies, and you heal {$dice*$times}. A mob must be down to its last mook.",
    ...used({
      action: "quick",
      aim: { at: "enemy", only: ["target hp $hp", "not target many"] },
      do: [{ kind: "destroy" }, to("owner", heal("$dice*$times"))],
    }),
    feats: feats(
      feat("An ally can have the healing."),
      setting("It heals double.", { times: 2 }),
      feat("For one that is no mook, you can raise the escalation die in place of healing."),
    ),
  },
  {
    name: "It’s Complicated",
    kind: "talent",
    peaceful: true,
    left: "The first 6 on your icon dice counts as a 5.",
    rules: { more: bonus("spellSlots", 1) },
    feats: feats(null, feat("Every 6 counts as a 5, and you have another spell, two levels below your own.")),
  },
  {
    name: "Redeemer",
    kind: "talent",
    values: { times: "1d4" },
    levels: { 5: { values: { times: "1d8" } }, 8: { values: { times: "2d6" } } },
    summary:
      "As one of your summons falls, each enemy engaged with it takes holy damage: {cha*tier} from a mook, and {$times*cha} from another.",
    rules: { mook: burst(true, "cha*tier"), other: burst(false, "$times*cha") },
    feats: feats(
      ruling("The first attack of your summons in a battle adds your Cha modifier.", {
        first: shared("summons", whenever("declare", [], { usage: "battle", bonuses: [bonus("attack", "cha")] })),
      }),
      feat("You can heal that much in place of the burst."),
      feat("One spell that summons undead can fill two slots."),
    ),
  },
  {
    name: "Skeletal Minion",
    kind: "talent",
    ...byLevel({ minion: Array.from({ length: 10 }, (_, index) => `Skeletal minion ${index + 1}`) }),
    summary: "A skeleton of your level joins each battle, and acts after you from your phone. It cannot heal.",
    text: "You can have it act before you instead.",
    rules: { rises: whenever("battle-start", ["conscious"], { do: [summon("$minion", 1, "minion")] }) },
  },
  {
    name: "Sorta Dead",
    kind: "talent",
    text: "You need no food, sleep or air, and count as undead whenever you wish. The first time that you die in each level, roll a save of 11+, adding your Cha modifier. If you make it, heal with a free recovery instead.",
    feats: feats(
      ruling("Resist poison and negative energy 16+.", { poison: resist("poison", 16), dark: resist(DARK, 16) }),
      feat("Your four form spells recharge on 16+.", {
        changes: Object.fromEntries(
          ["Zombie", "Ghoul", "Ghost", "Vampiric"].map((form) => [
            `${form} Form`,
            { rules: { use: { usage: "recharge" } } },
          ]),
        ),
      }),
      feat("The undead do not attack you first, unless their icon commands them."),
    ),
  },

  minionFeat(
    "Minion’s Escalation",
    "adventurer",
    ruling("It adds the escalation die to its attacks.", { rises: forMinion(has("escalates")) }),
  ),
  minionFeat(
    "Minion’s Grip",
    "adventurer",
    ruling("Enemies take the escalation die off checks to disengage from it.", {
      grip: forMinion(bonus("disengageFrom", "-escalation")),
    }),
  ),
  minionFeat(
    "Blazing Minion",
    "adventurer",
    ruling(
      "A quick action sets it alight, or puts it out. While it burns, its dice are a size larger and deal fire, and each odd roll burns it for your level.",
      {
        use: quick({ do: [onSelf(stance("Minion ablaze"))] }),
        douse: quick({ name: "Douse the minion", if: ["has Minion ablaze"], do: [onSelf(endStance("Minion ablaze"))] }),
        die: during("Minion ablaze", forMinion(bonus("weaponSteps", 1))),
        fire: during("Minion ablaze", forMinion({ ...has("damageType"), type: "fire" })),
        burn: during(
          "Minion ablaze",
          forMinion(whenever("struck", ["natural odd"], { do: [onSelf(damage("level", "fire"))] })),
        ),
      },
    ),
  ),
  minionFeat(
    "Minion’s Arm",
    "champion",
    ruling("It rolls one more damage die.", { die: forMinion(bonus("extraDice", 1)) }),
  ),
  minionFeat(
    "Minion’s Bones",
    "champion",
    ruling("It has Cha × tier more hit points.", { hp: bonus("minionHp", "cha*tier") }),
  ),
  minionFeat(
    "Minion’s Other Arm",
    "epic",
    ruling("It rolls another damage die.", { die: forMinion(bonus("extraDice", 1)) }),
  ),
  minionFeat("Minion’s Armor", "epic", ruling("It has +2 to all defences.", { guard: forMinion(bonus(DEFENCES, 2)) })),

  spell("Channel Life", 1, {
    values: { dice: ["2d6", "5d6", "5d10", "7d10", "10d12"] },
    left: "By the book the lot falls among everyone but the one to be healed. If it is an ally, a hit deals them only 5, or 10, 15, 20 and 30 in higher slots.",
    ...attacks(
      deathly("md", { ...HURTS, pick: "random", then: [onMiss(regain())] }),
      { usage: "battle" },
      { life: whenever("struck", ["this attack", "hit"], { name: "The stolen life", aim: ALLY, do: [recover()] }) },
    ),
    feats: feats(
      ruling("Twice a battle.", { use: { uses: 2 } }),
      feat("The lot never falls on a staggered ally."),
      ruling("A miss deals half.", { use: { bonuses: [HALF_ON_MISS] } }),
    ),
  }),
  spell("Chant of Endings", 1, {
    values: { dice: STEADY },
    ...attacks(deathly("md", { ...HURTS, pick: "fewest hp" })),
    feats: feats(
      feat("You can pass over mooks. Pick the target yourself."),
      ruling("A miss deals your level.", { use: { attack: { miss: "level" } } }),
      ruling("With the escalation die at 4+, it strikes the two with the fewest.", {
        use: { attack: { targets: "1+escalation/4" } },
      }),
    ),
  }),
  spell("Command Undead", 1, {
    values: { hp: [64, 96, 160, 266, 460] },
    ...attacks(
      deathly("md", { only: ["target is undead", "target hp $hp"], then: [onHit(condition("confused", "hard"))] }),
      { usage: "battle" },
    ),
    feats: feats(
      ruling("A miss does not spend it.", { back: whenever("struck", ["this attack", "miss"], { do: [regain()] }) }),
      feat("You can make it docile and helpful instead."),
      feat("It adds the escalation die while it is confused."),
    ),
  }),
  spell("Death’s Gauntlet", 1, {
    values: { dice: ["1d4", "2d8", "4d6", "6d6", "7d10"] },
    left: "It can spend a standard action to end the damage. You cannot then cast this until your next turn has ended.",
    ...attacks(deathly("pd", { miss: "level", then: [onHit(ongoing("$dice+int*tier", DARK))] })),
    feats: feats(
      feat("Ending it so costs it your level in damage."),
      ruling("After a natural even hit, the save is hard.", {
        use: {
          attack: {
            then: [
              onHit(ongoing("$dice+int*tier", DARK), "natural odd"),
              onHit({ ...ongoing("$dice+int*tier", DARK), save: "hard" }, "natural even"),
            ],
          },
        },
      }),
      ruling("It goes against MD where that is no higher.", {
        mind: { ...has("versus", "this attack", "not target wiser"), type: "md" },
      }),
    ),
  }),
  spell("Summon Undead", 1, {
    ...summons(["Crumbling skeleton", "Putrid zombie", "Starving ghoul", "Vampire spawn", "Skeletal warrior"], "1d3+1"),
    feats: feats(
      null,
      setting("It brings 1d4+1.", { number: "1d4+1" }),
      feat("One that survives can stay until the next battle."),
    ),
  }),
  spell("Terror", 1, {
    values: { dice: STEADY, hp: [50, 70, 100, 180, 300], more: 0 },
    text: "It spends its turns getting away, and provokes nothing.",
    ...attacks(
      deathly("md", {
        type: "psychic",
        miss: "$dice+int*tier",
        only: ["target hp $hp+$more"],
        then: [onHit(stance("Terrified", "hard"))],
      }),
      DAILY,
      {
        ends: worded(
          during("Terrified", whenever("after-attacked", ["not this attack"], { ends: true })),
          "it flees, until it is attacked",
        ),
      },
    ),
    feats: feats(
      ruling("If it misses, it is back after the battle.", {
        back: whenever("struck", ["this attack", "miss"], { do: [regain("this", { atRest: true })] }),
      }),
      setting("The limit is 50 hp higher.", { more: 50 }),
      feat("Each save that it fails deals it the miss damage."),
    ),
  }),
  spell("Unholy Blast", 1, {
    values: { dice: ["4d6", "4d10", "7d10", "10d10", "2d8*10"] },
    ...attacks(deathly("pd", HURTS), DAILY_HALF, {
      again: whenever("struck", ["this attack", "miss", "not granted"], { aim: ANOTHER_ENEMY, do: [strike("same")] }),
      force: offered("roll", ["this attack", "miss", "granted", "escalation 1+"], {
        name: "Unholy Blast, at a price",
        bonuses: [worded(has("sureHit"), "full damage")],
        do: [escalationBy(-1)],
      }),
    }),
    feats: feats(
      feat("It reaches far away."),
      ruling("Its dice are d12s.", { larger: bonus("weaponDie", 12, "this attack") }),
      ruling("It strikes two.", { use: { attack: { targets: 2 } } }),
    ),
  }),
  spell("Zombie Form", 1, {
    values: { temp: [30, 50, 80, 130, 210] },
    summary:
      "Cast it outside a battle, on you or an ally. They have $temp temporary hp through the next battle, and −5 to initiative and to disengage.",
    left: "They have −5 to Cha and Dex checks too.",
    ...used(
      { ...DAILY, if: ["not in battle"], aim: FRIEND, do: [stance("Zombie form")] },
      {
        flesh: during("Zombie form", whenever("battle-start", [], { do: [onSelf(temp("$temp"))] })),
        slow: during("Zombie form", bonus(["initiative", "disengage"], -5)),
      },
    ),
  }),

  spell("The Bones Beneath", 3, {
    values: { dice: HEAVY, row: [3, 5, 7, 9] },
    summary:
      "Against a mob’s PD, {$dice+int*tier} negative energy, or half on a miss. Each mook that it fells rises as a skeleton of yours until the battle ends.",
    left: "Holy attacks crit on 2 lower against the skeletons.",
    ...attacks(
      deathly("pd", { ...HURTS, only: ["target mook"], then: [summon("Raised skeleton $row", "felled", "thralls")] }),
      DAILY_HALF,
    ),
  }),
  spell("Circle of Death", 3, {
    values: { dice: ["5d12", "8d12", "2d8*10", "4d6*10"], friend: ["1d6", "2d6", "3d8", "3d10"] },
    ...attacks(
      deathly("pd", { ...HURTS, pick: "all" }),
      {
        ...DAILY_HALF,
        if: ["escalation 3+"],
        do: [
          worded(
            to("allies", strike("friend")),
            "it is rolled against each ally too. A hit deals them {$friend}, and a miss deals you half of that",
          ),
        ],
      },
      {
        friend: called({
          name: "Circle of Death, on an ally",
          attack: deathly("pd", {
            range: "close",
            damage: "$friend",
            then: [onMiss(onSelf({ ...damage("$friend", DARK), half: true }))],
          }),
        }),
      },
    ),
  }),
  spell("Ghoul Form", 3, {
    ...used(
      { ...DAILY, aim: FRIEND, do: [stance("Ghoul form")] },
      {
        cold: during("Ghoul form", has("halfHealing")),
        claws: during("Ghoul form", bonus("attack", 4, "melee")),
        open: during("Ghoul form", bonus("crit", 2, "melee", "not target is vulnerable")),
      },
    ),
    levels: {
      5: {
        rules: { swift: during("Ghoul form", bonus(["initiative", "disengage"], 4)) },
        left: "It has +4 to Dex checks.",
      },
      7: { left: "Enemies engaged with it are vulnerable to everyone." },
      9: { left: "It rolls one die with an icon of the undead." },
    },
  }),
  spell("Negative Energy Shield", 3, {
    values: { dice: ["6d6", "6d10", "10d10", "2d8*10"] },
    ...used(
      { ...DAILY, do: [onSelf(stance("Dark shield"))] },
      {
        bite: during(
          "Dark shield",
          whenever("after-attacked", ["natural odd", "target engaged"], { do: [damage("$dice+int*tier", DARK)] }),
        ),
      },
    ),
  }),
  spell("Ray of Enfeeblement", 3, {
    values: { dice: HEAVY },
    ...attacks(
      deathly("pd", { ...HURTS, only: ["target hp 96"], then: [onHit(condition("weakened", "save"))] }),
      DAILY_HALF,
    ),
    feats: feats(
      ruling("With the escalation die at 3+, it has no hit point limit.", {
        use: { attack: { only: [["target hp 96", "escalation 3+"]] } },
      }),
      ruling("The save is hard.", { use: { attack: { then: [onHit(condition("weakened", "hard"))] } } }),
      ruling("A miss dazes (save ends).", {
        daze: whenever("struck", ["this attack", "miss", "not natural 1"], { do: [condition("dazed", "save")] }),
      }),
    ),
  }),
  described(
    "Speak with Dead",
    3,
    "Roll 1d3 for its uses, or 1d4 from a level 5 slot, and wait 1d6 hours between them. A corpse of the last day answers yes or no: once for free, then on a check of 15 that rises by 5, by Int if it is friendly and Cha if not. One in ten lies. Higher slots reach a week, a month and any age, with longer answers from level 7.",
    { uses: 4 },
  ),
  spell("Summon Horror", 3, summons(["Summoned ghoul", "Summoned wight", "Barrow wight", "Greater wight"], 1)),
  spell("Wave of Decay", 3, {
    values: { dice: [2, 2, 3, 5], die: [6, 12] },
    summary:
      "An enemy takes {($dice)d$die} negative energy for each point on the escalation die, now and as each of your turns starts. It ends when it fells one, or you fall.",
    ...used(
      { ...DAILY, aim: ENEMY, do: [onSelf(stance("Decay")), ...DECAY] },
      {
        again: during("Decay", whenever("turn-start", ["escalation 1+"], { aim: ENEMY, do: DECAY })),
        ends: during("Decay", whenever("drops", [], { ends: true })),
      },
    ),
    feats: feats(
      null,
      ruling("It ends only when you fail a death save.", { ends: { on: "death-save-failed" } }),
      feat("It goes on until it fells a second."),
    ),
  }),

  spell("Death’s Call", 5, {
    values: { wrong: [0, 0, 30] },
    summary:
      "Name an enemy. If it is the next to fall, you heal with a recovery. From a level 9 slot, a wrong guess gives 30 temporary hp.",
    left: "You can name one of your own side. From a level 7 slot, an ally can have the recovery.",
    ...used(
      { action: "quick", usage: "battle", aim: ENEMY, do: [stance("Called"), onSelf(stance("Calling"))] },
      {
        right: during(
          "Calling",
          shared("enemies", whenever("dies", ["has Called"], { ends: true, do: [to("owner", recover())] })),
        ),
        wrong: during(
          "Calling",
          shared(
            "enemies",
            whenever("dies", ["not has Called"], {
              ends: true,
              do: [to("owner", temp("$wrong")), to("enemies", endStance("Called"))],
            }),
          ),
        ),
        friend: during(
          "Calling",
          shared(
            "allies",
            whenever("drops", [], {
              ends: true,
              do: [to("owner", temp("$wrong")), to("enemies", endStance("Called"))],
            }),
          ),
        ),
      },
    ),
    feats: feats(
      null,
      ruling("The recovery is free.", { right: { do: [to("owner", recover({ free: true }))] } }),
      feat("The first wrong guess does not spend it."),
    ),
  }),
  spell("Rotting Curse", 5, {
    values: { hit: [30, 50, 80], step: [15, 25, 40] },
    left: "After a hit, each failed save raises the damage by as much as a miss would deal.",
    ...attacks(
      deathly("pd", {
        then: [onHit({ ...ongoing("$hit", DARK), save: "hard" }), onMiss({ ...ongoing("$step", DARK), save: "hard" })],
      }),
      DAILY,
    ),
  }),
  spell("Summon Wraith", 5, {
    ...summons(["Summoned wraith", "Summoned wraith", "Greater wraith"], [1, 2]),
    feats: feats(
      null,
      null,
      setting("With the escalation die at 3+, it brings a third.", { number: [1, "2+min(1,escalation/3)"] }),
    ),
  }),
  spell("You Know What to Do", 5, {
    values: { hp: [90, 160, 260], more: 0 },
    text: "While it is confused, it attacks itself.",
    ...attacks(
      deathly("md", {
        targets: "escalation",
        miss: "level",
        only: ["target hp $hp+$more"],
        then: [onHit(condition("confused", "save"))],
      }),
      DAILY,
    ),
    feats: feats(
      null,
      feat("It crits on 4 lower against itself."),
      setting("The limit is 40 hp higher.", { more: 40 }),
    ),
  }),

  spell("Cone of Corruption", 7, {
    values: { dice: ["10d10", "2d8*10"] },
    left: "It is rolled against your allies who are engaged with its targets too.",
    ...attacks(
      deathly("pd", { ...HURTS, targets: "1d3", then: [onHit(condition("hampered", "save"), "natural even")] }),
      DAILY_HALF,
    ),
  }),
  spell("Feigned Defeat", 7, {
    values: { dice: ["10d8", "10d12"] },
    left: "Nothing softens the loss, not even temporary hp. If it leaves you down or dead, you still return at 0 hp as your turn starts. Press Heal three times, and give the recoveries back.",
    ...used(
      { ...DAILY, action: "quick", do: [onSelf(stance("Feigning", "end-source")), onSelf(damage("$dice"))] },
      {
        back: worded(
          during(
            "Feigning",
            whenever("turn-start", [], { ends: true, do: Array<Step>(3).fill(onSelf(recover({ free: true }))) }),
          ),
          "as your next turn starts, heal with three free recoveries",
        ),
      },
    ),
  }),
  spell("Ghost Form", 7, {
    text: "It flies, and from a level 9 slot passes through walls.",

    ...used(
      { ...DAILY, do: [onSelf(stance("Ghost form"))] },
      {
        cold: during("Ghost form", has("halfHealing")),
        thin: during("Ghost form", resist("all", 16, "not deals force")),
      },
    ),
    feats: feats(
      null,
      ruling("It can go on an ally.", { use: { aim: FRIEND, do: [stance("Ghost form")] } }),
      ruling("It reaches two.", { use: { aim: { at: "friend", count: 2 } } }),
    ),
  }),

  spell("Finger of Death", 9, {
    values: { hp: 240 },
    ...attacks(
      deathly("md", {
        only: ["target hp $hp"],
        then: [onHit({ kind: "destroy" }), onMiss(onSelf(damage("4d10"))), onMiss(regain("this", { atRest: true }))],
      }),
      DAILY,
    ),
    feats: feats(null, null, setting("The limit is 320 hp.", { hp: 320 })),
  }),
  spell("The Last of the Wine", 9, {
    text: "Nothing can keep you from falling.",
    ...attacks(
      deathly("md", { damage: "3d6*10", targets: "escalation" }),
      { ...DAILY_HALF, do: [onSelf(stance("Drained")), worded(onSelf(damage("ownHp")), "you fall to 0 hp")] },
      {
        drained: worded(
          during("Drained", bonus("attack", "-escalation", "not this attack")),
          "you add no escalation die",
        ),
      },
    ),
  }),
  spell("Vampiric Form", 9, {
    left: "It goes on healing you while you are down, until you reach −40 hp.",
    ...used(
      { ...DAILY, do: [onSelf(stance("Vampiric form"))] },
      {
        feed: during("Vampiric form", whenever("turn-start", [], { do: [onSelf(heal("6d10+3*cha"))] })),
        stare: during("Vampiric form", whenever("after-attacked", ["miss", "natural 1-5"], { do: [strike("gaze")] })),
        gaze: called({
          name: "Vampire’s gaze",
          attack: deathly("md", {
            range: "close",
            then: [
              onHit(condition("confused", "end-target"), "natural even"),
              onHit(condition("weakened", "end-target"), "natural odd"),
            ],
          }),
        }),
      },
    ),
  }),
];
