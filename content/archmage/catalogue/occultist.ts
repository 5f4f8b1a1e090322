import type {
  AttackRule,
  EntryData,
  Feat,
  Formula,
  Reach,
  Step,
  Test,
  Trigger,
} from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ALLY,
  attacks,
  bonus,
  call,
  called,
  condition,
  damage,
  DEFENCES,
  described,
  during,
  endStance,
  ENEMY,
  ESCALATE,
  feat,
  feats,
  forOneBattle,
  FRIEND,
  HALVED,
  has,
  heal,
  modifier,
  note,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  POP_FREE,
  rechargeOn,
  regain,
  ruling,
  setting,
  shared,
  stance,
  strike,
  table,
  tag,
  temp,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";

const FOCUSED: Test = "owner has Focus";
const spendsFocus = (keptOn: Formula = "$keep"): Step => ({ kind: "focus", keptOn, to: "owner" });
const mindAttack = (rule: Partial<AttackRule>, then: Step[] = [], keptOn?: Formula): AttackRule => ({
  ...{ range: "close", with: "int", vs: "md", type: "psychic", ...rule },
  then: [...then, spendsFocus(keptOn)],
});

/** The moment that a spell answers, and its words. */
interface Cue {
  on: Trigger["on"];
  for?: Reach;
  if: Test[];
  words: string;
  now?: true;
}

/** It is offered at its moment. Its card is for a moment that the app did not see. */
function answer(
  name: string,
  level: number,
  recharge: number | null,
  cue: Cue,
  attack: AttackRule,
  more: Partial<EntryData>,
): EntryData {
  const usage = recharge ? ({ usage: "recharge", recharge } as const) : {};
  const aimed = cue.on === "turn-end" || cue.on === "held" ? onSelf(strike("use")) : strike("use");
  return {
    ...{ name, kind: "spell", level, ...more, values: { keep: 5, ...more.values } },
    rules: {
      use: action({ action: "interrupt", if: ["has Focus"], attack, ...usage }),
      cue: {
        ...cue,
        if: [FOCUSED, ...cue.if],
        offer: "ask",
        action: "interrupt",
        pool: name,
        words: `Offered when ${cue.words}`,
        do: [aimed],
      },
      ...more.rules,
    },
  };
}

/** A spell with no attack of its own. */
function twist(
  name: string,
  level: number,
  recharge: number | null,
  rule: Trigger,
  more: Partial<EntryData>,
): EntryData {
  const terms: Partial<Trigger> = { action: "interrupt", ...(recharge && { usage: "recharge", recharge }) };
  const tests: Test[] = [rule.on === "use" ? "has Focus" : FOCUSED, ...(rule.if ?? [])];
  return {
    ...{ name, kind: "spell", level, ...more, values: { keep: 5, ...more.values } },
    rules: { use: { ...rule, ...terms, if: tests, do: [...(rule.do ?? []), spendsFocus()] }, ...more.rules },
  };
}

const LESSER = ["1d6", "3d6", "5d6", "5d8", "7d10"];
const MIDDLING = ["2d6", "4d6", "6d6", "6d10", "8d10"];
const HURTS = { damage: "$dice+wis*tier" };
const STANDS: Test = "not target down";
const keeps = (most: number): Feat => setting(`You keep focus on 1–${most}.`, { keep: most });
const ICONS_ONLY = "It changes how icon dice are rolled, which you do by hand.";

export const OCCULTIST: EntryData[] = [
  {
    name: "Arcane Implements",
    kind: "feature",
    builtIn: true,
    text: "Wands and staffs help your spells.",
    feats: feats(null, null, feat("So can a magic weapon that calls to you.")),
  },
  {
    name: "Delayed Magical Healing",
    kind: "feature",
    text: "In a battle, magical healing reaches you a round late: as the healer’s next turn starts, or your own for a potion. A rally is not delayed.",
    feats: feats(
      ruling("Your base hit points are 7.", { hardy: worded(bonus("hp", "hpTimes")) }),
      feat("Once a battle, a save of 11+ brings the healing at once. Failing costs 1 hp."),
      ruling("One more recovery. Once a day, halve a hit with a natural 17 or less.", {
        more: bonus("recoveries", 1),
        half: offered("attacked", ["hit", "natural 1-17"], { name: "Not yet", usage: "daily", bonuses: [HALVED] }),
      }),
    ),
  },
  {
    name: "Focus and Spellcasting",
    kind: "feature",
    text: "Taking focus provokes, as a ranged attack does.",
    ...used({
      name: "Focus",
      group: "Focus",
      if: ["not has Focus"],
      do: [
        worded(
          onSelf(stance("Focus")),
          "you have focus, and your spells are offered at their moments until one spends it",
        ),
        onSelf({ kind: "provoke" }),
      ],
    }),
    feats: feats(
      ruling("When you keep focus, you have +2 to all defences until your next turn.", {
        guard: whenever("focus-kept", [], { do: [onSelf(modifier(["defences"], 2, "start-source"))] }),
      }),
      ruling("While you have focus, an enemy that misses you takes your level in psychic damage.", {
        sting: whenever("after-attacked", ["miss", "has Focus"], { do: [damage("level", "psychic")] }),
      }),
      ruling("You keep focus on 2 higher.", { keep: bonus("keepsFocus", 2) }),
    ),
  },
  {
    name: "Karmic Rebuke",
    also: ["Rebuke"],
    kind: "feature",
    spell: true,
    values: { dice: LESSER },
    ...attacks(mindAttack(HURTS, [], 0), { action: "quick", if: ["has Focus"] }),
  },
  {
    name: "Uniqueness",
    kind: "feature",
    peaceful: true,
    text: "The world has no other occultist. Work that into your one unique thing.",
  },
  {
    name: "Flexible Recharge",
    kind: "feature",
    peaceful: true,
    text: "When a spell recharges, you can put any spell of that level in its slot. Use Change choices.",
    feats: feats(
      feat("Once a day, a 6+ recharge needs no roll."),
      feat("Once a day, roll to recharge a spell that is not spent, for an extra use."),
      feat("Once a day, any recharge needs no roll."),
    ),
  },

  {
    name: "Brain-Melting Secrets",
    kind: "talent",
    left: "The referee keeps it from attacking you, unless you are its only enemy nearby.",
    rules: {
      melt: whenever("struck", ["spell", "hit", "deals psychic", STANDS], {
        do: [tag("Cannot attack the occultist", "end-target")],
      }),
    },
    feats: feats(
      ruling("Any spell that hits will do.", { melt: { if: ["spell", "hit", STANDS] } }),
      feat("Nothing confuses, dazes, charms or frightens you, or puts you to sleep.", {
        rules: { calm: has("fearless") },
        left: "Leave out the conditions.",
      }),
      ruling("Once a battle, psychic damage also weakens a foe with 300 hp or fewer (save ends).", {
        weaken: offered("struck", ["hit", "deals psychic", "target hp 300", STANDS], {
          name: "A worse secret",
          usage: "battle",
          do: [condition("weakened", "save")],
        }),
      }),
    ),
  },
  {
    name: "Hewer of Truth",
    kind: "talent",
    text: "It needs an edged weapon.",
    rules: {
      trained: has("martialWeapons"),
      aim: worded(bonus("attack", "max(int-str,0)", "melee", "basic"), "you aim a blade by Int"),
      might: worded(bonus("damage", "max(wis-str,0)*tier", "melee", "basic"), "you hurt with it by Wis"),
      cut: whenever("struck", ["spell", "hit", "target engaged"], { do: [ongoing("ownMiss")] }),
    },
    feats: feats(
      ruling("Twice a day, an engaged enemy that misses you takes ongoing damage of your level + Wis × tier.", {
        slice: offered("after-attacked", ["miss", "target engaged"], {
          usage: "daily",
          uses: 2,
          do: [ongoing("level+wis*tier")],
        }),
      }),
      ruling("+4 to opportunity attacks while you have focus.", {
        ready: bonus("attack", 4, "opportunity", "has Focus"),
      }),
      ruling("Once a day, a Karmic Rebuke that hits gives a free melee attack.", {
        follow: offered("struck", ["using Karmic Rebuke", "hit"], {
          name: "Hew",
          usage: "daily",
          aim: ENEMY,
          do: [strike("melee")],
        }),
      }),
    ),
  },
  {
    name: "Icon Channeler",
    kind: "talent",
    peaceful: true,
    excludes: "Icon Envoy",
    text: "Whenever icon dice are rolled, you have a 5 with any icon that you choose.",
    left: ICONS_ONLY,
    rules: { fewer: bonus("iconPoints", -3) },
    feats: feats(
      feat("Name three icons. With them, a d6 of 5+ makes it a 6."),
      feat("Name three more."),
      feat("You have two 5s."),
    ),
  },
  {
    name: "Icon Envoy",
    kind: "talent",
    peaceful: true,
    excludes: "Icon Channeler",
    text: "Before icon dice are rolled, name a player and one of their icons. Its first die counts as at least a 5.",
    feats: feats(
      feat("Once a level, it can be an icon that they have no tie to."),
      feat("An even roll counts as a 6."),
      feat("After an odd roll, name a second player and icon."),
    ),
  },
  {
    name: "Otherworld Shadow",
    kind: "talent",
    summary:
      "Once a day, as an interrupt, your shadow takes the attack, and every other that the same enemy or mob makes on you in this turn.",
    rules: {
      hide: offered("attacked", ["hit"], {
        action: "interrupt",
        usage: "daily",
        now: true,
        do: [onSelf(stance("Shadowed", "turn"))],
      }),
      missed: during("Shadowed", bonus("missChance", 100)),
      unhurt: during("Shadowed", bonus("damageTaken", 0)),
    },
    feats: feats(
      ruling("One more recovery.", { more: bonus("recoveries", 1) }),
      feat("Once a day, your shadow takes away all your ongoing damage."),
      feat("Once a day, you have the fear aura of a monster five levels above you."),
    ),
  },
  {
    name: "Stance of Necessity",
    kind: "talent",
    ...used(
      { action: "quick", usage: "daily", uses: 2, do: [onSelf(stance("Necessity"))] },
      {
        guard: during("Necessity", bonus(DEFENCES, 4, "not owner has Focus")),
        ends: during("Necessity", whenever("after-attacked", ["hit", "not owner has Focus"], { ends: true })),
      },
    ),
    feats: feats(
      feat("It can guard an ally.", {
        rules: { use: { aim: FRIEND, do: [stance("Necessity")] } },
        left: "It also ends if you are hit without focus.",
      }),
      rechargeOn(16),
      ruling(
        "An enemy that misses you while you lack focus takes your level + three times your Wis modifier, as psychic.",
        {
          sting: whenever("after-attacked", ["miss", "not has Focus"], { do: [damage("level+3*wis", "psychic")] }),
        },
      ),
    ),
  },
  {
    name: "Superior Rebuke",
    kind: "talent",
    left: "Make the Karmic Rebuke from its card, giving that d20 as your own die.",
    summary:
      "Once a round, when an interrupt spends your focus, roll a d20. On 18+ it is the attack roll of a free Karmic Rebuke.",
    rules: {
      again: whenever("focus-spent", ["not using Karmic Rebuke"], {
        usage: "round",
        do: [table(20, [17, "nothing"], [20, "a free Karmic Rebuke", note("Cast Karmic Rebuke now, with that d20.")])],
      }),
    },
    feats: feats(
      feat("A 2, 3 or 4 gives it too."),
      feat("So does a natural 5, 10, 15 or 20 for initiative, even with no focus."),
      ruling(
        "Once a day, Karmic Rebuke crits on 2 lower for a battle, until it does.",
        forOneBattle(
          "Sharper rebuke",
          bonus("crit", 2, "using Karmic Rebuke"),
          whenever("struck", ["using Karmic Rebuke", "crit"], { ends: true }),
        ),
      ),
    ),
  },
  {
    name: "Unwinding Soul",
    also: ["Unwinding the Soul"],
    kind: "talent",
    values: { from: 11 },
    summary:
      "After a spell’s natural $from+, you can unwind its target in place of any other. You crit on 2 lower against it for the battle.",
    rules: {
      unwind: offered("struck", ["spell", "natural $from+", STANDS, "not target has Unwound"], {
        do: [to("enemies", endStance("Unwound")), stance("Unwound")],
      }),
      open: bonus("crit", 2, "target has Unwound", "not target is vulnerable"),
    },
    feats: feats(
      feat("Two can be unwound at once.", {
        rules: { unwind: { do: [stance("Unwound")] } },
        left: "Clear the first when you unwind a third. The feat can be taken again, for one more each time.",
      }),
      setting("Any roll but a natural 1 will do.", { from: 2 }),
      ruling("After your natural 11+ on an unwound foe, every hit on it adds your level + Wis modifier, as psychic.", {
        deeper: whenever("struck", ["natural 11+", "target has Unwound"], { do: [stance("Unravelled")] }),
        frayed: during("Unravelled", bonus("damageAgainst", "level+wis")),
      }),
    ),
  },
  {
    name: "Warp Flesh",
    kind: "talent",
    summary: "A spell against MD goes against PD if that is lower, and then deals force damage.",
    rules: {
      twist: { ...has("versus", "spell", "vs md", "target wiser"), type: "pd" },
      force: { ...has("damageType", "spell", "vs md", "target wiser"), type: "force" },
    },
    feats: feats(
      ruling("Such a spell gives you Wis × tier in temporary hp.", {
        feed: whenever("struck", ["spell", "vs pd", "deals force"], { do: [onSelf(temp("wis*tier"))] }),
      }),
      ruling("A spell’s crit adds ongoing force damage of Wis × tier.", {
        tear: whenever("struck", ["spell", "crit"], { do: [ongoing("wis*tier", "force")] }),
      }),
      feat("Once a battle, a spell’s hit takes away its target’s resistances (hard save ends)."),
    ),
  },

  answer(
    "Better Yet, Here",
    1,
    null,
    { on: "struck", for: "allies", if: ["hit", STANDS], words: "an ally hits" },
    mindAttack({ ...HURTS, type: undefined, miss: "slot" }),
    {
      values: { dice: MIDDLING },
      feats: feats(
        null,
        ruling("You keep focus if it brings the enemy down.", {
          use: { attack: { then: [when(spendsFocus(), STANDS)] } },
        }),
        feat("You keep focus if the ally’s hit was a crit."),
      ),
    },
  ),
  answer(
    "Bitter Lessons",
    1,
    16,
    { on: "after-attacked", for: "party", if: ["miss", STANDS], words: "an enemy misses" },
    mindAttack(HURTS, [onMiss(worded(onSelf(damage("ownRoll-ownRoll/2")), "on a miss, you take the other half"))]),
    {
      values: { dice: MIDDLING, keep: 15 },
      rules: {
        half: has("halfOnMiss", "this attack"),
        lesson: whenever("struck", ["this attack", "hit"], {
          name: "The one it missed",
          aim: FRIEND,
          do: [worded(temp("blow"), "as many temporary hp as it dealt")],
        }),
      },
    },
  ),
  twist(
    "Brilliant Comeback",
    1,
    6,
    shared("allies", offered("recovers", ["in battle", "conscious"], { do: [onSelf(strike("basic"))] })),
    {
      values: { keep: 15, aim: [5, 7, 10, 12, 15] },
      rules: {
        aim: worded(
          shared("allies", bonus("attack", "int+$aim-ownBonus", "this attack")),
          "That attack is at {int+$aim}, in place of their own bonus",
        ),
      },
      feats: feats(
        ruling("They heal Wis × tier more.", {
          use: { do: [onSelf(heal("wis*tier")), onSelf(strike("basic")), spendsFocus()] },
        }),
        feat("It can be any at-will attack."),
        ruling("Its target is vulnerable to it.", { open: shared("allies", bonus("crit", 2, "this attack")) }),
      ),
    },
  ),
  answer(
    "Inevitable Fall",
    1,
    16,
    { on: "struck", for: "allies", if: ["miss", STANDS], words: "an ally misses" },
    mindAttack(HURTS, [ongoing("$fall", "psychic")]),
    {
      values: { dice: ["4d8", "8d6", "8d10", "2d6*10", "2d10*10"], fall: [5, 10, 15, 25, 35] },
      feats: feats(
        ruling("Its save is hard.", {
          use: { attack: { then: [{ ...ongoing("$fall", "psychic"), save: "hard" }, spendsFocus()] } },
        }),
      ),
    },
  ),
  answer(
    "Moment of Karma",
    1,
    null,
    { on: "after-attacked", if: ["hit", STANDS], words: "an enemy hits you" },
    mindAttack({ ...HURTS, miss: "slot" }),
    {
      values: { dice: ["3d6", "5d6", "5d10", "7d10", "10d10"] },
      feats: feats(
        ruling("A staggered target is vulnerable to it.", {
          open: bonus("crit", 2, "this attack", "target staggered", "not target is vulnerable"),
        }),
        ruling("A hit adds ongoing damage of Wis × tier.", {
          burn: whenever("struck", ["this attack", "hit"], { do: [ongoing("wis*tier")] }),
        }),
        ruling("A miss adds three times your Wis modifier.", { use: { attack: { miss: "slot+3*wis" } } }),
      ),
    },
  ),
  answer(
    "Timely Mistake",
    1,
    6,
    {
      on: "attacked",
      for: "party",
      now: true,
      if: ["hit", "natural odd"],
      words: "an enemy hits with a natural odd roll",
    },
    mindAttack({ ...HURTS, miss: "slot" }, [
      onHit(worded(stance("Mistaken", "turn"), "on a hit, it rolls its attack again and keeps the lower")),
    ]),
    {
      values: { dice: LESSER },
      rules: {
        again: worded(
          shared(
            "party",
            whenever("attacked", ["target has Mistaken"], {
              name: "The mistake",
              now: true,
              reroll: { keep: "lower" },
              do: [endStance("Mistaken")],
            }),
          ),
        ),
      },
      feats: feats(
        ruling("An ally adds your Wis modifier to defences against the new roll.", {
          again: { bonuses: [bonus(DEFENCES, "wis", "not you")] },
        }),
        ruling("Its dice are a size larger.", { larger: bonus("weaponSteps", 1, "this attack") }),
        feat("A miss that keeps your focus deals double, but not on a natural 1.", {
          rules: { twice: bonus("missDamage", "slot", "this attack", "natural 2-5") },
          left: "If you keep focus on a 6 or a 7 too, double those yourself.",
        }),
      ),
    },
  ),

  answer(
    "Blood for Blood",
    3,
    null,
    { on: "after-attacked", for: "allies", if: ["staggers", STANDS], words: "an enemy’s attack staggers an ally" },
    mindAttack({ ...HURTS, miss: "slot" }, [onHit(condition("vulnerable", "save"))]),
    {
      values: { dice: LESSER.slice(1) },
      feats: feats(
        ruling("It also answers a hit that leaves an ally dazed, weakened or stunned.", {
          cue: { if: [FOCUSED, "hit", ["staggers", "is dazed", "is weakened", "is stunned"], STANDS] },
        }),
        ruling("It is vulnerable for the battle.", {
          use: { attack: { then: [onHit(condition("vulnerable", "battle")), spendsFocus()] } },
        }),
        keeps(15),
      ),
    },
  ),
  twist(
    "Diversion of Pain",
    3,
    6,
    shared(
      "allies",
      offered("attacked", ["hit", "target level $level"], {
        bonuses: [bonus("missChance", 100), bonus("damageTaken", 0)],
        do: [note("Give the same roll against the new target, who can be you or another ally.")],
      }),
    ),
    {
      values: {
        keep: 15,
        level: [5, 8, 11, 99],
        reach: ["level 5 or lower", "level 8 or lower", "level 11 or lower", "any level"],
      },
      summary:
        "When an enemy of $reach hits an ally, move the attack to you or another ally that it could have struck. It spends your focus, unless a d20 shows 1–$keep.",
      left: "The referee makes the attack on its new target, with the same roll.",
      feats: feats(
        feat("The new target has +2 to defences against it."),
        ruling("It can move a hit on you.", { use: { for: "party" } }),
        feat("The new target resists it on 18+."),
      ),
    },
  ),
  twist("Fortune Smiles", 3, 6, action({ aim: ALLY }), {
    values: { keep: 0, reach: ["level 4 or lower", "level 7 or lower", "level 10 or lower", "any level"] },
    summary: "When an ally fails a save against an enemy of $reach, add {int} to it. It spends your focus.",
    left: "Clear the effect if that makes the save.",
    feats: feats(null, keeps(5), feat("A second ally rolls a save.")),
  }),
  twist(
    "Strike of the Last Breath",
    3,
    null,
    shared(
      "allies",
      offered("drops", ["in battle"], {
        do: [
          note(
            "The ally makes a basic attack on the enemy that felled them, with your Int + level against MD. On a hit, take $dice + Wis off the blow that felled them.",
          ),
        ],
      }),
    ),
    {
      values: { dice: LESSER.slice(1) },
      summary:
        "When an enemy engaged with an ally fells them, they strike it first, with your attack of {int+level} vs MD. On a hit, the blow deals them {$dice+wis} less. It spends your focus, unless a d20 shows 1–$keep.",
      left: "Roll that attack, and mend the blow.",
      feats: feats(feat("It can be any at-will attack.")),
    },
  ),

  {
    name: "Call of Doom",
    kind: "spell",
    level: 5,
    values: { dice: ["7d6", "6d10", "10d10"] },
    summary:
      "When you fall to 0 hp or roll a death save, even with no focus: {int+level} vs MD on a foe by lot, for {$dice+wis*tier} psychic.",
    rules: {
      falls: whenever("drops", ["in battle"], { do: [call("doom")] }),
      fails: whenever("death-save", ["in battle"], { do: [call("doom")] }),
      doom: called({ attack: { range: "close", with: "int", vs: "md", type: "psychic", ...HURTS, pick: "random" } }),
    },
  },
  twist(
    "Crooked Step",
    5,
    16,
    shared(
      "allies",
      offered("attacked", ["melee", "hit", "target newly engaged", "target hp $hp"], {
        reroll: { keep: "lower" },
        do: [onMiss(onSelf({ kind: "popFree", fromTarget: true }))],
      }),
    ),
    {
      values: { hp: [100, 160, 250] },
      summary:
        "When an enemy with $hp hp or fewer moves in and hits an ally, it rolls again and keeps the lower. If it misses, it never reached them. It spends your focus, unless a d20 shows 1–$keep.",
      feats: feats(
        null,
        ruling("The ally adds your Int modifier to defences against it.", {
          use: { bonuses: [bonus(DEFENCES, "int")] },
        }),
        ruling("If it then misses, it takes 1d8 × the spell’s level + three times your Wis modifier, as psychic.", {
          use: {
            do: [
              onMiss(onSelf({ kind: "popFree", fromTarget: true })),
              onMiss(damage("1d8*slot+3*wis", "psychic")),
              spendsFocus(),
            ],
          },
        }),
      ),
    },
  ),
  answer(
    "Fateful Confrontation",
    5,
    16,
    { on: "turn-end", for: "enemies", if: ["not engaged"], words: "an unengaged enemy ends its turn" },
    mindAttack({}, [onHit(tag("Open to melee attacks from anywhere", "start-target"))]),
    {
      left: "Those attacks do not engage it, so clear the engagement that the app assumes.",
      feats: feats(feat("It can be far away."), keeps(15), rechargeOn(11)),
    },
  ),
  answer(
    "Stifle",
    5,
    6,
    {
      on: "held",
      for: "enemies",
      if: ["hp $hp+$more"],
      words: "an enemy with {$hp+$more} hp or fewer fails to disengage. It also answers an opportunity attack on one",
    },
    mindAttack({ only: ["target hp $hp+$more"] }, [onHit(tag("No more actions", "turn"))]),
    {
      values: { keep: 10, hp: [70, 100, 160], more: 0 },
      feats: feats(
        null,
        ruling("A hit deals your level + Wis × tier, as psychic.", { use: { attack: { damage: "level+wis*tier" } } }),
        setting("The limit is 50 hp higher.", { more: 50 }),
      ),
    },
  ),

  twist(
    "Arcane Loop",
    7,
    16,
    shared("allies", offered("used", ["spell", "daily or recharge"], { do: [regain("used", { to: "self" })] })),
    {
      values: { keep: 0 },
      summary:
        "An ally keeps the daily or recharge spell that they have just cast, up to level {slot}. It spends your focus.",
      feats: feats(
        null,
        feat("They gain twice your Wis modifier + the spell’s level in temporary hp, now and when they cast it again."),
        keeps(15),
      ),
    },
  ),
  twist("Liberating Blow", 7, null, shared("allies", offered("held", [], { do: [onSelf(strike("melee"))] })), {
    summary:
      "When an ally fails to disengage, they make a melee attack with your {int+level} vs MD, and on a hit are free. It spends your focus, unless a d20 shows 1–$keep.",
    left: "From a level 9 slot, they can make an at-will or close-quarters attack instead, with your roll.",
    rules: {
      aim: shared("allies", bonus("attack", "int+level-ownBonus", "this attack")),
      mind: shared("allies", { ...has("versus", "this attack"), type: "md" }),
      away: shared(
        "allies",
        whenever("struck", ["this attack", "hit"], { do: [onSelf({ ...POP_FREE, fromAll: true })] }),
      ),
    },
    feats: feats(null, null, ruling("They are free even if it misses.", { away: { if: ["this attack"] } })),
  }),

  twist(
    "Hasten Fate",
    9,
    6,
    shared(
      "enemies",
      offered("dies", ["not mook", "escalation $from-5"], {
        when: "when a foe that is no mook falls, with the escalation die at $from to 5",
        do: [to("owner", ESCALATE)],
      }),
    ),
    {
      values: { keep: 0, from: 3 },
      feats: feats(null, null, setting("It works from 2.", { from: 2 })),
    },
  ),
  {
    ...described(
      "Rewind the Skeins",
      9,
      "Once a level, outside a battle, the last two minutes are undone. Only you remember them. It does not usually reach back past a battle.",
    ),
    feats: feats(null, null, feat("It undoes five minutes.")),
  },
];
