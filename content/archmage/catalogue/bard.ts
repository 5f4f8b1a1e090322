import type { AttackRule, EntryData, Rule, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import type { ClassName } from "../tables";
import {
  action,
  ALLY,
  attacks,
  bonus,
  call,
  charmPerson,
  condition,
  damage,
  during,
  endStance,
  feat,
  feats,
  flexible,
  FRIEND,
  HALF_ON_MISS,
  modifier,
  nextAttack,
  note,
  offered,
  onHit,
  onMiss,
  onSelf,
  rechargeOn,
  recover,
  regain,
  REROLL,
  ruling,
  save,
  setting,
  shared,
  stance,
  strike,
  temp,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { flexibleAttacks } from "./flexible-attacks";

const SONG = "Song";
const HP_LIMITS = [40, 64, 96, 160, 266];
const chant = (rest: Partial<AttackRule>): AttackRule => ({ range: "ranged", with: "cha", vs: "md", ...rest });

const { power: cry, needs, does } = flexibleAttacks(["melee", "using Battle Chant"], { aim: ALLY });

/** `chorus` is done when it starts and each time that it is sustained, on `$sustain`. A failure brings the `verse`. */
function song(
  name: string,
  level: number,
  terms: Omit<Trigger, "on">,
  rules: Record<string, Rule>,
  more: Partial<EntryData>,
): EntryData {
  const chorus = rules.chorus ? [call("chorus")] : [];
  const check = { needs: "$sustain", giveUp: "End on the final verse" };
  return {
    ...{ name, kind: "spell", spell: false, level, ...more },
    ...used(
      { usage: "daily", action: "quick", ...terms, do: [onSelf(stance(SONG, "battle", { label: name })), ...chorus] },
      {
        ...rules,
        sustain: during(
          SONG,
          whenever("turn-start", ["not is stunned"], {
            check,
            do: chorus,
            else: [onSelf(endStance(SONG)), call("verse")],
          }),
        ),
        stunned: during(SONG, whenever("turn-start", ["is stunned"], { ends: true, words: "" })),
        falls: during(SONG, whenever("drops", [], { ends: true, words: "" })),
      },
    ),
  };
}
const part = (name: string, terms: Omit<Trigger, "on">): Trigger => ({ on: "called", name, ...terms });
const verse = (terms: Omit<Trigger, "on">): Trigger => part("Final verse", terms);

function lore(name: string, to: "int" | "wis", excludes: string): EntryData {
  return {
    name,
    kind: "talent",
    excludes,
    peaceful: true,
    choose: 2,
    text: "The background points are for lore, and can take one to 6.",
    options: {
      [to === "int" ? "Cast with Intelligence" : "Cast with Wisdom"]: { swaps: { from: ["cha"], to, in: ["bard"] } },
      Backgrounds: { rules: { backgrounds: bonus("backgrounds", 2) } },
      "Icon point": { rules: { icon: bonus("iconPoints", 1) } },
    },
  };
}

const OTHERS: ClassName[] = ["cleric", "sorcerer", "wizard"];
const THUNDER = chant({ range: "close", vs: "pd", damage: "$dice+cha*tier", type: "thunder", targets: "$targets" });

export const BARD: EntryData[] = [
  {
    name: "Bardic Songs",
    kind: "feature",
    builtIn: true,
    text: "You sing one song at a time, and roll each turn to keep it going. When that fails, its final verse follows.",
    feats: feats(feat("A song carries on for a round after you are stunned, silenced or felled.")),
  },
  {
    name: "Battle Cries",
    kind: "feature",
    builtIn: true,
    text: "After a melee attack’s roll, you are offered a cry that fits it. Cries help allies, and not you.",
    feats: feats(feat("With a standard action, give any level 1 or 3 cry that you know, with no attack.")),
  },
  { name: "Spells", kind: "feature", builtIn: true, text: "Your spells and songs share your slots, and use Charisma." },

  {
    name: "Balladeer",
    kind: "talent",
    peaceful: true,
    ...used({ usage: "daily" }),
    text: "Sing an icon’s praises, on a Charisma check of DC 15, 20 or 25 by tier. For the day you have 2 positive points with it, and 2 cursed dice with one that the song mocks.",
    feats: feats(
      feat("+2 to the check, and 5s count as 6s the first time you roll those dice."),
      ruling("Two ballads a day.", { use: { uses: 2 } }),
      feat("Take 3 or 4 points, for as many cursed dice with each of its enemies."),
    ),
  },
  {
    name: "Battle Skald",
    kind: "talent",
    excludes: "Spellsinger",
    rules: { more: bonus("powersKnown", 1) },
    feats: feats(
      feat("For one battle a day, your cries can help you."),
      feat("A cry that helps you helps an ally too."),
      ruling("Once a battle, roll an attack again in hope of a cry.", {
        again: offered("roll", [["melee", "using Battle Chant"]], { usage: "battle", reroll: REROLL }),
      }),
    ),
  },
  {
    name: "Jack of Spells",
    kind: "talent",
    borrows: { classes: OTHERS, kind: "spell", count: 1 },
    feats: feats(
      feat("Cast it with Charisma.", {
        swaps: { from: ["int", "wis"], to: "cha", in: OTHERS },
        left: "A wizard’s spell brings three cantrips, and a sorcerer’s brings Dancing Lights.",
      }),
      feat("Choose a spell from a second class.", { borrows: { classes: OTHERS, kind: "spell", count: 2 } }),
      feat("And one from a third.", { borrows: { classes: OTHERS, kind: "spell", count: 3 } }),
    ),
  },
  lore("Loremaster", "int", "Mythkenner"),
  lore("Mythkenner", "wis", "Loremaster"),
  {
    name: "Songmaster",
    kind: "talent",
    text: "Entertain the table as you sustain a song, and the referee adds 1 to 3 to the roll.",
  },
  { name: "Spellsinger", kind: "talent", excludes: "Battle Skald", rules: { more: bonus("spellSlots", 1) } },
  {
    name: "Storyteller",
    kind: "talent",
    peaceful: true,
    text: "Once a scene, tell a short tale, and an ally can roll their icon dice again.",
  },

  cry(
    "Move It!",
    1,
    ["natural even"],
    { do: [worded(stance("Move it", "turn")), { kind: "disengage" }] },
    {
      text: "An ally who is not engaged can move for free instead.",
      feats: feats(
        ruling("The check is at +2.", { edge: during("Move it", bonus("disengage", 2)) }),
        ruling("It is at +5.", { edge: { amount: 5 } }),
        feat("The ally first pops free of one enemy."),
      ),
    },
  ),
  cry(
    "Pull It Together!",
    1,
    ["natural 11+"],
    { usage: "battle", uses: 2, do: [recover({ extra: "$extra" })] },
    {
      values: { extra: 0 },
      feats: feats(
        setting("It heals 1d4 more for each point of escalation.", { extra: "(escalation)d4" }),
        {
          ...needs("Any even roll will do too, and the extra dice are d6s.", ["natural 11+", "natural even"]),
          values: { extra: "(escalation)d6" },
        },
        feat("Three times a battle, and the extra dice are d10s.", {
          values: { extra: "(escalation)d10" },
          rules: { roll: { uses: 3 } },
        }),
      ),
    },
  ),
  cry(
    "Stay Strong!",
    1,
    ["natural 16+"],
    { do: [modifier(["ac"], 2, "start-source")] },
    {
      feats: feats(
        does("It guards PD too.", modifier(["ac", "pd"], 2, "start-source")),
        does("It guards MD too.", modifier(["defences"], 2, "start-source")),
        does("The bonus is +4.", modifier(["defences"], 4, "start-source")),
      ),
    },
  ),
  cry(
    "We Need You!",
    1,
    ["natural even", "hit"],
    { do: [save({ bonus: "$edge" })] },
    {
      values: { edge: 0 },
      feats: feats(
        setting("The save is at +1.", { edge: 1 }),
        setting("It is at +2.", { edge: 2 }),
        ruling("With the escalation die at 3+, two allies can save.", {
          roll: { unless: ["escalation 3+"] },
          two: flexible([["melee", "using Battle Chant"], "natural even", "hit", "escalation 3+"], {
            aim: { at: "ally", count: 2 },
            do: [save({ bonus: 2 })],
          }),
        }),
      ),
    },
  ),
  cry(
    "Hang Tough!",
    3,
    ["natural odd"],
    { do: [temp("$hp")] },
    {
      values: { hp: "cha" },
      feats: feats(
        does(
          "A staggered ally gets twice as many.",
          when(temp("$hp"), "not target staggered"),
          when(temp("2*($hp)"), "target staggered"),
        ),
        setting("Add your level, before any doubling.", { hp: "cha+level" }),
        ruling("You can take them yourself.", { roll: { aim: FRIEND } }),
      ),
    },
  ),
  {
    name: "It’s All Yours!",
    kind: "power",
    level: 3,
    values: { dice: 0 },
    rules: {
      roll: flexible([["melee", "using Battle Chant"], "natural even", "miss"], { do: [stance("All yours")] }),
      next: during(
        "All yours",
        whenever("targeted", ["not target you"], {
          ends: true,
          bonuses: [bonus("attackAgainst", 2), bonus("damageAgainst", "$dice")],
        }),
      ),
    },
    feats: feats(
      setting("That attack deals 1d6 more.", { dice: "1d6" }),
      setting("It deals 3d6 more.", { dice: "3d6" }),
      setting("It deals 3d12 more.", { dice: "3d12" }),
    ),
  },
  cry("Take Heart!", 3, ["hit"], { do: [save({ timedToo: true })] }),
  cry("Stay True!", 5, ["natural 16+", ["natural 20", "escalation 3+"]], {
    when: "on a natural 20 in melee, or a 16+ once the escalation die is 3+",
    do: [regain("racial", { to: "chosen" })],
  }),
  cry(
    "Victory Is Ours!",
    5,
    ["natural 16+", ["natural 20", "escalation 5+"]],
    { when: "on a natural 20 in melee, or a 16+ once the escalation die is 5+", do: [recover(), call("cheer")] },
    {
      values: { dice: "3d6" },
      rules: {
        cheer: part("Victory Is Ours!, the cheer", { aim: { at: "ally", count: 3 }, do: [stance("Victorious")] }),
        next: during("Victorious", whenever("roll", ["hit"], { ends: true, bonuses: [bonus("damage", "$dice")] })),
      },
      feats: feats(
        null,
        needs("An escalation die of 3+ is enough.", "natural 16+", ["natural 20", "escalation 3+"]),
        setting("The damage is 3d12.", { dice: "3d12" }),
      ),
    },
  ),
  cry(
    "They Fall Before Us!",
    7,
    ["natural 20", "own turn"],
    { do: [strike("melee")] },
    {
      left: "For a ranged attack or another target, the ally rolls it from their own sheet.",
      feats: feats(null, null, needs("A natural 19+ will do.", "natural 19+", "own turn")),
    },
  ),
  cry(
    "The Time Is Now!",
    9,
    ["natural 19+"],
    { do: [{ kind: "spendRecovery" }, regain("daily", { to: "chosen" })] },
    {
      left: "It gives back their first spent daily power. For another, they swap it themselves.",
      feats: feats(null, null, needs("A natural 18+ will do.", "natural 18+")),
    },
  ),

  song(
    "Song of Heroes",
    1,
    { usage: "recharge", recharge: "$recharge" },
    {
      aim: during(SONG, shared("party", bonus("attack", 1))),
      verse: verse({ aim: ALLY, do: [stance("Heroic")] }),
      next: nextAttack("Heroic", [bonus("attack", 2)]),
    },
    {
      values: { sustain: [11, 11, 9], recharge: [11, 11, 11, 6] },
      levels: {
        3: { rules: { saves: during(SONG, shared("party", bonus("saves", 1))) } },
        9: { rules: { md: during(SONG, shared("party", bonus("md", 1))) } },
      },
    },
  ),
  song(
    "Song of Spilt Blood",
    1,
    {},
    {
      guard: during(
        SONG,
        worded(bonus("attackAgainst", "-healthierAllies"), "attacks on you are at −1 for each ally with more hp"),
      ),
      verse: verse({ aim: FRIEND, do: [recover({ extra: "$extra" })] }),
    },
    { values: { sustain: [6, 4], extra: [0, 0, 5, 10, 15] } },
  ),
  song(
    "Song of Aid",
    3,
    {},
    {
      chorus: part("Song of Aid", { aim: FRIEND, do: [temp("$dice"), worded(stance("Aided"))] }),
      verse: verse({ aim: FRIEND, do: [when(recover(), "target has Aided")] }),
    },
    {
      values: { sustain: [11, 9, 9, 7], dice: ["3d6", "5d6", "7d6", "9d8"] },
      levels: { 7: { rules: { verse: { do: [when(recover({ free: true }), "target has Aided")] } } } },
    },
  ),
  song(
    "Song of Thunder",
    3,
    { action: "standard" },
    {
      chorus: part("Song of Thunder’s peal", { attack: THUNDER }),
      verse: part("Song of Thunder’s final verse", { attack: THUNDER, bonuses: [HALF_ON_MISS] }),
    },
    {
      values: { sustain: 11, targets: "1d4+1", dice: ["5d6", "7d6", "9d8", "10d12"] },
      feats: feats(null, setting("It strikes 2d4 enemies.", { targets: "2d4" }), feat("Two of them can be far away.")),
    },
  ),
  song(
    "Song of Magic",
    5,
    {},
    {
      keep: during(
        SONG,
        shared(
          "party",
          whenever("used", ["spell", "limited"], {
            check: { needs: 16, bonus: "$keep" },
            do: [regain("used", { to: "self" })],
          }),
        ),
      ),
      verse: verse({ do: [to("party", stance("Resonant", "start-source"))] }),
      aim: during("Resonant", bonus("attack", 2, "spell")),
    },
    {
      values: { sustain: [16, "16-escalation"], keep: [0, 0, "escalation"] },
    },
  ),
  song(
    "Song of Blood & Legends",
    7,
    { action: "standard" },
    {
      mend: during(
        SONG,
        shared(
          "allies",
          offered("struck", ["hit", "own turn"], {
            name: "Blood & Legends’ recovery",
            usage: "turn",
            do: [onSelf(recover())],
          }),
        ),
      ),
      verse: verse({
        aim: ALLY,
        do: [
          strike("melee"),
          note("If that attack hit, the ally can heal with a recovery, which is free in a level 9 slot."),
        ],
      }),
    },
    { values: { sustain: 16 }, left: "The final verse’s recovery is spent by hand." },
  ),
  song(
    "Song of Victory",
    7,
    {},
    {
      chorus: part("Song of Victory", { do: [when(to("enemies", condition("dazed")), "target weaker")] }),
      verse: verse({ do: [to("enemies", damage("$dice+cha*tier", "psychic"))] }),
    },
    { values: { sustain: 16, dice: ["5d6", "7d6"] } },
  ),
  song(
    "Song of Destinies",
    9,
    {},
    {
      raise: during(
        SONG,
        shared("allies", offered("roll", [], { name: "Song of Destinies, for an ally", usage: "round", nudge: 1 })),
      ),
      lower: during(
        SONG,
        shared(
          "party",
          offered("attacked", ["hit"], { name: "Song of Destinies, against a foe", usage: "round", nudge: -1 }),
        ),
      ),
      verse: verse({
        do: [note("The referee names an icon, and you name who rolls for it. Its result bears on this battle.")],
      }),
    },
    { values: { sustain: 11 }, left: "It also shifts rolls that are not attacks." },
  ),

  {
    name: "Battle Chant",
    kind: "spell",
    text: "Its roll can set off a battle cry.",
    values: { count: [1, 2, 4, 6, 10], die: 4 },
    ...attacks(chant({ damage: "($count)d$die+cha*tier", type: "thunder" })),
    feats: feats(
      setting("Its dice are d6s.", { die: 6 }),
      ruling("Once a day, give up a recovery to roll it again.", {
        again: offered("roll", ["this attack", "miss"], {
          name: "Battle Chant, again",
          usage: "daily",
          reroll: REROLL,
          do: [onSelf({ kind: "spendRecovery" })],
        }),
      }),
      ruling("For one battle a day, its dice are d10s.", {
        roar: action({ name: "Roaring chant", usage: "daily", action: "free", do: [onSelf(stance("Roaring"))] }),
        die: during("Roaring", bonus("weaponDie", 10, "this attack")),
      }),
    ),
  },
  {
    name: "Befuddle",
    kind: "spell",
    values: { hp: HP_LIMITS },
    ...attacks(
      chant({
        only: ["target hp $hp"],
        then: [onHit(condition("confused")), onMiss(condition("dazed"), "natural even")],
      }),
      { usage: "recharge", recharge: 11 },
    ),
    feats: feats(
      rechargeOn(6),
      feat("The target need only be in sight."),
      ruling("The confusion needs a save to end.", {
        use: { attack: { then: [onHit(condition("confused", "save")), onMiss(condition("dazed"), "natural even")] } },
      }),
    ),
  },
  charmPerson("cha"),
  {
    name: "Soundburst",
    kind: "spell",
    values: { dice: ["5d6", "6d8", "8d10", "2d6*10", "3d6*10"], targets: "1d4" },
    ...attacks(
      chant({
        vs: "pd",
        damage: "$dice+cha*tier",
        type: "thunder",
        targets: "$targets",
        then: [onHit(condition("dazed")), onMiss(to("allies on target", damage("level", "thunder")))],
      }),
      { usage: "daily", bonuses: [HALF_ON_MISS] },
    ),
    feats: feats(
      ruling("After an even hit, the daze needs a save to end.", {
        even: whenever("struck", ["this attack", "hit", "natural even"], { do: [condition("dazed", "save")] }),
      }),
      rechargeOn(16),
      setting("It catches 1d4+1 enemies.", { targets: "1d4+1" }),
    ),
  },
  {
    name: "Vicious Mockery",
    kind: "spell",
    level: 3,
    values: { dice: ["6d6", "9d6", "10d8", "2d8*10"] },
    ...attacks(
      chant({
        damage: "$dice+cha*tier",
        type: "psychic",
        miss: "level",
        then: [onHit(stance("Mocked", "end-source"))],
      }),
      { usage: "recharge", recharge: 11 },
      { sting: during("Mocked", whenever("roll", ["miss"], { do: [onSelf(damage("blow/2"))] })) },
    ),
    feats: feats(
      ruling("The mockery needs a save to end.", { use: { attack: { then: [onHit(stance("Mocked", "save"))] } } }),
      rechargeOn(6),
      ruling("An even miss does not spend it.", {
        keep: whenever("struck", ["this attack", "miss", "natural even"], { do: [regain()] }),
      }),
    ),
  },
  {
    name: "Wild Heal",
    kind: "spell",
    level: 3,
    values: { extra: [0, 5, 15, 25], count: 2 },
    ...used({ usage: "daily", do: [to("random hurt friends", recover({ extra: "$extra" }), "$count")] }),
    feats: feats(
      rechargeOn(16),
      setting("It finds a third.", { count: 3 }),
      ruling("The recoveries are free.", {
        use: { do: [to("random hurt friends", recover({ extra: "$extra", free: true }), "$count")] },
      }),
    ),
  },
  {
    name: "Arrow of Verse",
    kind: "spell",
    level: 5,
    values: { dice: ["8d8", "10d10", "2d10*10"], die: 6 },
    ...attacks(chant({ damage: "$dice+cha*tier", type: "psychic" }), {
      usage: "recharge",
      bonuses: [bonus(["damage", "missDamage"], "(escalation)d$die")],
    }),
    feats: feats(null, rechargeOn(11), setting("The extra dice are d12s.", { die: 12 })),
  },
  {
    name: "Discombobulate",
    kind: "spell",
    level: 5,
    values: { hp: [100, 140, 240] },
    left: "It takes two successful saves, so put the confusion back after the first.",
    ...attacks(
      chant({ only: ["target hp $hp"], then: [onHit(condition("confused", "save")), onMiss(condition("dazed"))] }),
      { usage: "daily" },
    ),
  },
  {
    name: "The Overworld Two-Step",
    kind: "spell",
    level: 7,
    text: "You and your nearby allies trade places as you please, leaving no place empty.",
    ...used({ usage: "recharge", action: "quick" }),
    feats: feats(null, rechargeOn(11), feat("It reaches far allies in sight, up to nine creatures in all.")),
  },
  {
    name: "Inspire Legends",
    kind: "spell",
    level: 9,
    ...used({ usage: "daily", if: ["escalation 4+"], do: [regain("all", { to: "party", needs: 11 })] }),
  },
];
