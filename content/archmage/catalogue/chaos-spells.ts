import type {
  AttackRule,
  EntryData,
  Feat,
  Formula,
  Rule,
  Step,
  Trigger,
} from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ALLY,
  ANOTHER_ENEMY,
  bonus,
  call,
  called,
  condition,
  damage,
  DEFENCES,
  during,
  feat,
  feats,
  forOneBattle,
  FRIEND,
  gain,
  HALF_ON_MISS,
  has,
  heal,
  note,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  POP_FREE,
  quick,
  recover,
  ruling,
  save,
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

/** Each is the stance that a draw leaves, and the heading of its cards. */
export const CATEGORIES = {
  attack: "Attack spells",
  defence: "Defence spells",
  blood: "Blood of Warriors",
  light: "Light of the High Ones",
  twisted: "Twisted Path",
};
export const DAILY_SPELLS = "Daily spells";
export const BATTLE_SPELLS = "Once-a-battle spells";

const POOLS = { "at-will": {}, battle: { pool: BATTLE_SPELLS }, daily: { pool: DAILY_SPELLS } };

function spell(
  category: keyof typeof CATEGORIES,
  name: string,
  level: number,
  usage: keyof typeof POOLS,
  terms: Omit<Trigger, "on">,
  more: Partial<EntryData> = {},
): EntryData {
  const group = CATEGORIES[category];
  return {
    ...{ name, kind: "spell", level, granted: true, ...more },
    ...used({ group, if: [`has ${group}`], ...POOLS[usage], ...terms }, more.rules),
  };
}

const bolt = (vs: AttackRule["vs"], rule: Partial<AttackRule> = {}): { attack: AttackRule } => ({
  attack: { range: "ranged", with: "cha", vs, damage: "$dice+cha*tier", miss: "level", ...rule },
});
const after = (tests: Trigger["if"] & object, terms: Omit<Trigger, "on">): Trigger =>
  whenever("struck", ["this attack", ...tests], terms);

const FAR = feat("It reaches far away.");
const HALF: Feat = ruling("A miss deals half.", { use: { bonuses: [HALF_ON_MISS] } });
const LARGER: Feat = ruling("Its dice are a size larger.", { larger: bonus("weaponSteps", 1, "this attack") });
const D8S = ["1d8", "3d8", "5d8", "7d8", "9d8"];
const D10S = ["1d10", "3d10", "5d10", "7d10", "9d10"];
const GREAT = ["3d6", "6d6", "6d10", "10d10", "2d8*10"];

const blessing = (guard: Rule): Record<string, Rule> => ({
  gift: called({ name: "The gift", aim: FRIEND, do: [temp("$temp")] }),
  aura: during(
    "Chaos aura",
    whenever("after-attacked", ["melee", "target newly engaged"], { ends: true, do: [damage("$aura")] }),
  ),
  guard: during("Chaos guard", guard),
  ends: during("Chaos guard", whenever("after-attacked", ["miss", "vs ac"], { ends: true })),
});
const BLESSINGS = table(
  20,
  [4, "a gift", call("gift")],
  [8, "resilience", onSelf(temp("$temp"))],
  [12, "an aura", onSelf(stance("Chaos aura"))],
  [16, "a guard", onSelf(stance("Chaos guard"))],
  [20, "healing", to("weakest friend", recover())],
);
const yours = (extra: Formula): Step[] => [
  table(
    20,
    [10, "a recovery", to("random friends", recover({ extra }))],
    [20, "an attack", to("random friends", strike("basic"))],
  ),
];
const bells = (free?: true): Step[] => [when(to("party", recover({ free })), "target hp $hp+$more")];
const endings = (subjects: ("enemies" | "party")[]): Step[] =>
  subjects.map((who) => when(to(who, damage("$dice+cha*tier")), "target staggered"));

export const CHAOS_SPELLS: EntryData[] = [
  spell("attack", "Force Tentacle", 1, "at-will", bolt("pd", { type: "force", pick: "random" }), {
    values: { dice: D10S },
    feats: feats(
      FAR,
      LARGER,
      ruling(
        "For one battle a day, a natural even miss deals half.",
        forOneBattle("Thrashing tentacle", has("halfOnMiss", "this attack", "natural even")),
      ),
    ),
  }),
  spell("attack", "Chaos Ray", 1, "battle", bolt("pd", { miss: undefined }), {
    values: { dice: ["1d8", "4d6", "6d6", "6d10", "8d10"], stray: ["1d6", "1d10", "2d12", "3d12", "5d12"] },
    rules: {
      fork: after(["hit", "natural even"], { aim: ANOTHER_ENEMY, do: [damage("ownRoll/2")] }),
      stray: after(["miss"], { aim: ANOTHER_ENEMY, do: [damage("$stray")] }),
    },
  }),
  spell(
    "attack",
    "Blarrrrgh!",
    1,
    "daily",
    bolt("pd", {
      targets: "1d6",
      then: [
        onHit(
          table(
            4,
            [1, "dazed", condition("dazed", "save")],
            [2, "weakened", condition("weakened", "save")],
            [3, "hampered", condition("hampered")],
            [4, "confused", condition("confused")],
          ),
          "not target down",
        ),
      ],
    }),
    { values: { dice: GREAT } },
  ),

  spell(
    "defence",
    "Chaos Blessing",
    1,
    "at-will",
    { do: [BLESSINGS] },
    {
      values: { temp: [7, 12, 20, 35, 60], aura: ["2d6", "2d10", "4d10", "6d8", "10d8"] },
      summary:
        "Roll a d20. 1–4: $temp temporary hp for you or an ally. 5–8: the same for you. 9–12: the next enemy to close with you takes $aura. 13–16: +2 AC until an attack on it misses. 17–20: whichever of you has the fewest hp heals with a recovery.",
      left: "The +2 can be to PD or MD instead.",
      rules: blessing(bonus("ac", 2)),
      feats: feats(
        ruling("The +2 is to all defences, until any attack misses you.", {
          guard: { stat: DEFENCES },
          ends: { if: ["miss"] },
        }),
        ruling(
          "As often in a day as your best modifier other than Cha, roll twice. If both give the same blessing, undo one and roll it again.",
          {
            twice: action({
              name: "Chaos Blessing, twice",
              group: CATEGORIES.defence,
              if: [`has ${CATEGORIES.defence}`],
              usage: "daily",
              uses: "max(str,con,dex,int,wis)",
              do: [worded(BLESSINGS, "roll twice for it"), worded(BLESSINGS)],
            }),
          },
        ),
        setting("The aura’s dice are a size larger.", { aura: ["2d8", "2d12", "4d12", "6d10", "10d10"] }),
      ),
    },
  ),
  spell(
    "defence",
    "Warped Healing",
    1,
    "battle",
    {
      do: [
        table(
          2,
          [1, "the first heals", call("heals"), call("warps")],
          [2, "the second heals", call("warps"), call("heals")],
        ),
      ],
    },
    {
      values: { temp: [10, 20, 30, 45, 70] },
      summary:
        "Of two friends, who can include you, one by lot heals with a recovery. The other gains $temp temporary hp, and some odd new feature while they last.",
      left: "Name the two in order before you cast it, and then pick them as you are asked.",
      rules: {
        heals: called({ name: "The healing", aim: FRIEND, do: [recover()] }),
        warps: called({ name: "The warping", aim: FRIEND, do: [temp("$temp")] }),
      },
    },
  ),

  spell(
    "blood",
    "Castigation",
    1,
    "at-will",
    { ...bolt("md", { range: "close", type: "psychic" }), bonuses: [has("maximised", "target staggered")] },
    {
      values: { dice: ["1d8", "3d6", "5d6", "5d8", "6d10"] },
      text: "If you are engaged, it must strike one of those enemies.",
      feats: feats(
        ruling("It hampers a demon (save ends).", {
          bind: after(["hit", "target is demon"], { do: [condition("hampered", "save")] }),
        }),
        setting("Its dice are a size larger.", { dice: ["1d10", "3d8", "5d8", "5d10", "6d12"] }),
        ruling("A miss deals half.", { half: has("halfOnMiss", "this attack") }),
      ),
    },
  ),
  spell(
    "blood",
    "Terribly Spiky Armor",
    3,
    "daily",
    { do: [onSelf(stance("Spiky armor"))] },
    {
      also: ["Terribly Spiked Armor"],
      values: { dice: ["3d6", "5d6", "5d8", "7d10"] },
      rules: {
        armor: during("Spiky armor", bonus("ac", 3)),
        spikes: during(
          "Spiky armor",
          whenever("after-attacked", ["miss", "target engaged"], { do: [damage("$dice+cha*tier")] }),
        ),
      },
    },
  ),
  spell(
    "blood",
    "Yours!",
    1,
    "at-will",
    { do: yours(0) },
    {
      summary:
        "One of your party by lot, perhaps you, heals with a recovery on a d20 of 1–10, and otherwise makes a free basic attack.",
      feats: feats(
        ruling("That attack’s miss deals half.", { half: shared("party", has("halfOnMiss", "this attack")) }),
        feat("They can move first."),
        ruling("The recovery adds 1d10 × the escalation die.", { use: { do: yours("1d10*escalation") } }),
      ),
    },
  ),
  spell(
    "blood",
    "Ours!",
    1,
    "daily",
    { aim: ALLY, do: [recover({ free: true, extra: "1d6*escalation" })] },
    {
      text: "Unless one of you is a dwarf, you take on the quirk of one of their items for the day.",
    },
  ),
  spell(
    "blood",
    "Fiery Claw",
    1,
    "at-will",
    {
      ...bolt("pd", { type: "fire", then: [onHit(stance("No resistance", "hard"))] }),
      bonuses: [has("ignoresResistance")],
    },
    {
      values: { dice: D8S },
      rules: { bare: worded(shared("party", has("ignoresResistance", "target has No resistance"))) },
      feats: feats(
        feat("It can deal holy damage instead."),
        LARGER,
        ruling("A miss deals half.", { half: has("halfOnMiss", "this attack") }),
      ),
    },
  ),
  spell(
    "blood",
    "Final Wrath",
    5,
    "daily",
    bolt("pd", {
      type: "fire",
      targets: "1d4",
      then: [onHit(condition("stunned", "end-target"), "natural even", "target staggered")],
    }),
    {
      values: { dice: ["7d6", "9d10", "2d6*10"] },
      feats: feats(null, HALF, ruling("It catches 2d3.", { use: { attack: { targets: "2d3" } } })),
    },
  ),
  spell(
    "blood",
    "War Drums",
    1,
    "at-will",
    { do: [onSelf(stance("War drums"))] },
    {
      values: { beat: [13, 23, 33, 53, 83], more: 0 },
      summary: "Your party’s next natural odd hit in this battle deals {$beat+$more} more.",
      rules: {
        beat: during(
          "War drums",
          shared(
            "party",
            whenever("roll", ["hit", "natural odd"], { ends: true, bonuses: [bonus("damage", "$beat+$more")] }),
          ),
        ),
      },
      feats: feats(
        setting("It adds Cha × tier too.", { more: "cha*tier" }),
        ruling("Casting it deals each staggered enemy 2d6 thunder, or 4d6 from level 8.", {
          use: {
            do: [
              onSelf(stance("War drums")),
              when(to("enemies", damage("(2*max(1,tier-1))d6", "thunder")), "target staggered"),
            ],
          },
        }),
        ruling("On a save of 16+, the drums go on for another hit.", {
          beat: { check: { needs: 16 }, do: [to("owner", stance("War drums"))] },
        }),
      ),
    },
  ),
  spell(
    "blood",
    "Savage Endings",
    3,
    "daily",
    { do: endings(["enemies", "party"]) },
    {
      values: { dice: ["5d6", "5d8", "7d10", "10d10"] },
      summary: "Everyone who is staggered takes {$dice+cha*tier}, your own side and the dying too.",
      feats: feats(
        ruling("It spares your side.", { use: { do: endings(["enemies"]) } }),
        setting("Its dice are a size larger.", { dice: ["5d8", "5d10", "7d12", "10d12"] }),
        feat("If it fells one that is no mook, you heal with a free recovery."),
      ),
    },
  ),

  spell(
    "light",
    "Silver Arrows",
    1,
    "at-will",
    { attack: { range: "ranged", damage: "$harm", type: "force", targets: "$count" } },
    {
      values: { harm: [4, 7, 10, 14, 27], count: "1d3" },
      feats: feats(
        setting("It strikes 1d4, near or far.", { count: "1d4" }),
        setting("It strikes 1d6.", { count: "1d6" }),
        feat("It can strike as many as the escalation die shows. Pick each target."),
      ),
    },
  ),
  spell(
    "light",
    "Cascading Power",
    5,
    "daily",
    {
      do: [
        note(
          "Pick as many creatures by lot as the escalation die shows. Each ally regains a daily or recharge power on a 6+, and each enemy takes $dice × the die. Then roll the escalation die anew.",
        ),
      ],
    },
    {
      values: { dice: ["1d10", "2d6", "2d12"] },
    },
  ),
  spell(
    "light",
    "Shards of Magic",
    1,
    "at-will",
    {
      ...bolt("pd", { type: "force", miss: undefined, then: [onHit(ongoing("$shards"), "natural odd")] }),
      bonuses: [
        worded(bonus("damageTimes", 0, "hit", "natural odd"), "a natural odd hit deals only its ongoing damage"),
      ],
    },
    {
      values: { dice: ["1d6", "3d6", "5d6", "5d8", "7d10"], shards: [7, 10, 18, 28, 40] },
      rules: {
        more: after(["hit", "natural even"], {
          check: { needs: 16, stat: "saves" },
          do: [onSelf(tag("An extra standard action", "turn"))],
        }),
        blink: offered("struck", ["this attack", "miss", "natural even", "engaged"], {
          name: "Teleport away",
          do: [onSelf({ ...POP_FREE, fromAll: true })],
        }),
      },
      feats: feats(
        ruling("A natural odd miss deals your level.", {
          graze: bonus("missDamage", "level", "this attack", "natural odd"),
        }),
        ruling("It deals half instead.", { graze: null, half: has("halfOnMiss", "this attack", "natural odd") }),
        feat("Its teleport reaches far away."),
      ),
    },
  ),
  spell(
    "light",
    "Coronation",
    3,
    "daily",
    { do: [onSelf(stance("Crowned"))] },
    {
      rules: {
        answer: during("Crowned", whenever("after-attacked", ["hit", "target staggered"], { do: [strike("gaze")] })),
        gaze: called({
          name: "The crown’s gaze",
          attack: { range: "close", with: "cha", vs: "md", then: [onHit(condition("confused", "end-target"))] },
        }),
      },
      feats: feats(
        null,
        ruling("Once a battle, it answers a miss.", {
          miss: during(
            "Crowned",
            offered("after-attacked", ["miss", "target staggered"], {
              name: "Answer the miss",
              usage: "battle",
              do: [strike("gaze")],
            }),
          ),
        }),
        ruling("After a natural even hit, a save ends it.", {
          gaze: {
            attack: {
              then: [
                onHit(condition("confused", "end-target"), "natural odd"),
                onHit(condition("confused", "save"), "natural even"),
              ],
            },
          },
        }),
      ),
    },
  ),
  spell(
    "light",
    "Bolt and Thunder",
    1,
    "at-will",
    bolt("pd", {
      type: "lightning",
      miss: undefined,
      then: [
        worded(
          onHit(to("random other enemies", damage("ownRoll", "thunder"))),
          "on a hit, one other foe by lot takes as much thunder",
        ),
      ],
    }),
    {
      values: { dice: ["1d4", "2d6", "3d6", "5d6", "5d8"] },
      feats: feats(ruling("A miss deals your level.", { use: { attack: { miss: "level" } } }), LARGER, HALF),
    },
  ),
  spell(
    "light",
    "The Final Surge",
    3,
    "daily",
    { do: [to("party", heal("$dice*recoveriesSpent"))] },
    { values: { dice: ["1d6", "1d10", "2d6", "2d10"] } },
  ),

  spell(
    "twisted",
    "Tortured Scream",
    1,
    "at-will",
    {
      ...bolt("md", { type: "psychic" }),
      aim: FRIEND,
      do: [worded(damage("($price-$less)d6"), "loses {($price-$less)d6} hp for it")],
    },
    {
      values: { dice: GREAT, price: [1, 2, 4, 6, 8], less: 0 },
      feats: feats(
        HALF,
        setting("It costs one die fewer.", { less: 1 }),
        feat("With the escalation die at 3+, pay the price again to roll its first miss of the battle again."),
      ),
    },
  ),
  spell(
    "twisted",
    "Trace of Corruption",
    1,
    "daily",
    { aim: FRIEND, do: [save({ each: true }), recover({ ownerPays: true })] },
    {
      text: "They need a tie, not a negative one, with a villainous icon.",
      left: "They choose which ally’s recovery is spent. The app takes yours.",
    },
  ),
  spell(
    "twisted",
    "Evil Touch",
    1,
    "at-will",
    bolt("pd", {
      range: "close",
      type: "negative energy",
      only: ["target engaged"],
      then: [
        onHit(stance("Touched"), "natural even"),
        onHit(worded(onSelf(temp("$temp"))), "natural even", "target down"),
      ],
    }),
    {
      also: ["Touch of Evil"],
      values: { dice: D10S, temp: [5, 8, 10, 15, 25] },
      rules: { feed: during("Touched", whenever("dies", [], { do: [to("owner", temp("$temp"))] })) },
      feats: feats(
        HALF,
        feat("You can deal that much negative energy to an enemy instead."),
        ruling("It reaches any nearby enemy.", { use: { attack: { only: [] } } }),
      ),
    },
  ),
  spell(
    "twisted",
    "Unsummoning",
    7,
    "daily",
    bolt("md", {
      damage: undefined,
      type: "psychic",
      miss: "$dice+cha*tier",
      only: ["not target is undead"],
      then: [onHit(tag("Unsummoned"))],
    }),
    {
      values: { dice: ["7d10", "8d10"] },
      text: "Not on one who has a name or matters to the story.",
      left: "On a hit, the referee sends it away, and brings in an unhurt, hostile undead of its strength and a level lower.",
      feats: feats(
        null,
        feat("It can take a whole mob."),
        ruling("A miss does not spend it.", { back: after(["miss"], { do: [gain(DAILY_SPELLS, 1)] }) }),
      ),
    },
  ),
  spell("twisted", "Holy Spark", 1, "at-will", bolt("pd", { type: "holy" }), {
    values: { dice: D8S, temp: [3, 5, 8, 10, 15] },
    rules: { gift: after(["hit"], { aim: ALLY, do: [temp("$temp")] }) },
    feats: feats(
      ruling("The ally gains them on a miss too.", { gift: { if: ["this attack"] } }),
      HALF,
      ruling("It reaches far away, and its dice are d10s.", { larger: bonus("weaponSteps", 1, "this attack") }),
    ),
  }),
  spell(
    "twisted",
    "Temple Bells",
    1,
    "daily",
    { do: bells() },
    {
      values: { hp: [10, 20, 40, 60, 100], more: 0 },
      summary: "Each of your party with {$hp+$more} hp or fewer heals with a recovery.",
      feats: feats(
        feat("One of them rolls a save too."),
        ruling("The recoveries are free.", { use: { do: bells(true) } }),
        setting("The limit is 50 hp higher.", { more: 50 }),
      ),
    },
  ),
  spell(
    "twisted",
    "Shadow Dance",
    1,
    "at-will",
    { aim: { at: "enemy", count: "$count" }, do: [damage("$dice")] },
    {
      values: { dice: ["1d6", "2d6", "2d10", "3d12", "4d12"], count: 2 },
      summary: "Two creatures trade places, and each that is an enemy takes $dice.",
      left: "Pick the enemies among them, and set who is engaged with whom.",
      feats: feats(
        feat("Once a day, they can be far away."),
        setting("It rolls one more die.", { dice: ["2d6", "3d6", "3d10", "4d12", "5d12"] }),
        setting("It moves three.", { count: 3 }),
      ),
    },
  ),
  spell(
    "twisted",
    "Step into Shadow",
    3,
    "battle",
    { do: [onSelf({ ...POP_FREE, fromAll: true }), onSelf(stance("In shadow", "end-source"))] },
    {
      summary:
        "You leave the battle until your next turn, and return with a d6. On 1–4 you heal with a recovery, and otherwise your first spell’s hit that turn deals double.",
      rules: {
        gone: during("In shadow", bonus("missChance", 100)),
        safe: during("In shadow", bonus("damageTaken", 0)),
        back: during(
          "In shadow",
          whenever("turn-start", [], {
            ends: true,
            do: [
              table(
                6,
                [4, "a recovery", onSelf(recover())],
                [6, "double damage", onSelf(stance("From the shadows", "turn"))],
              ),
            ],
          }),
        ),
        double: during(
          "From the shadows",
          whenever("roll", ["hit", "class chaos mage"], { ends: true, bonuses: [bonus("damageTimes", 2)] }),
        ),
      },
      feats: feats(null, feat("You can add 1 to the d6 after seeing it."), feat("A 6 or more gives both.")),
    },
  ),
  spell(
    "twisted",
    "Twisted Beam",
    1,
    "at-will",
    {
      ...bolt("pd", { type: "fire", miss: undefined, then: [onMiss(ongoing("$acid", "acid"), "natural even")] }),
      bonuses: [bonus("damageTimes", 0.5, "hit", "natural odd")],
    },
    {
      values: { dice: ["1d6", "3d6", "5d6", "7d8", "9d8"], acid: [3, 6, 9, 12, 18] },
      left: "A natural odd hit deals lightning in place of fire. Aim each further beam at an enemy that none has been aimed at this turn.",
      rules: { on: after(["hit", "natural odd"], { aim: ANOTHER_ENEMY, do: [strike("same")] }) },
      feats: feats(
        FAR,
        ruling("A natural odd miss deals half.", { half: has("halfOnMiss", "this attack", "natural odd") }),
        feat("The first save against its acid is hard."),
      ),
    },
  ),
  spell(
    "twisted",
    "Ancient Scales",
    3,
    "daily",
    { do: [onSelf(stance("Ancient scales"))] },
    {
      summary:
        "For the rest of the battle you fly while the escalation die is even. While it is odd, a quick action casts Twisted Beam once a turn.",
      rules: {
        beam: quick({
          name: "Twisted Beam, by the scales",
          usage: "turn",
          if: ["has Ancient scales", "escalation odd"],
          do: [worded(call("chaos-mage/twisted-beam/use"), "cast Twisted Beam")],
        }),
      },
    },
  ),
];
