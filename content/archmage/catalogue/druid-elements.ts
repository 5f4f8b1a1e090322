import type { AttackRule, EntryData, Patch, Rule, Step } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { ELEMENTAL_NUMBERS } from "../summons";
import {
  ALLY,
  ANOTHER_ENEMY,
  attacks,
  bonus,
  call,
  called,
  condition,
  damage,
  described,
  during,
  feat,
  feats,
  FRIEND,
  HALF_ON_MISS,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  recover,
  regain,
  ruling,
  shared,
  stance,
  summon,
  tag,
  temp,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { adept } from "./druid";
import { SUMMONERS_ORDERS } from "./summoning";

export const natureAttack = (vs: AttackRule["vs"], rule: Partial<AttackRule> = {}): AttackRule => ({
  range: "ranged",
  with: "wis",
  vs,
  damage: "$dice+wis*tier",
  ...rule,
});
export const SINEW = "max(str,dex)";
const DAILY = { usage: "daily" } as const;
const GREAT = ["3d6", "6d6", "6d10", "10d10", "2d8*10"];

/** Its feat gives its at-will spell. */
const mastery = (element: string, spell: string, champion: [text: string, patch: Patch]): EntryData => ({
  name: `${element} Mastery`,
  kind: "feat",
  needs: "Elemental Caster",
  feats: feats(
    feat(`You can cast ${spell} at will.`, { grants: [spell] }),
    feat(...champion),
    feat(`The first daily ${element.toLowerCase()} spell that you cast each day recharges on 16+.`),
  ),
});
const atWill = (
  name: string,
  values: Patch["values"],
  attack: AttackRule,
  more: Record<string, Rule> = {},
): EntryData => ({
  ...{ name, kind: "spell", granted: true, values },
  ...attacks(attack, {}, more),
});
const elemental = (element: string): EntryData => ({
  ...{ name: `Summon ${element} Elemental`, kind: "spell", level: 3, values: { row: [3, 5, 7, 9] } },
  text: "Only one of your spells can summon an elemental, or two if you are an adept.",
  left: ELEMENTAL_NUMBERS,
  ...used({ ...DAILY, do: [summon(`${element} elemental $row`)] }),
});
const earthen = (free?: true): Step[] => [
  when(stance("Earth strength"), "not target staggered"),
  when(recover({ free }), "target staggered"),
];
const earthStrength = (others: number, free?: true): Step[] => [
  ...earthen(free),
  to("random allies", call("earth"), others),
];
const LIGHTNING = natureAttack("pd", { type: "lightning", miss: "$miss" });

export const ELEMENTAL_CASTER: EntryData[] = [
  {
    name: "Elemental Caster",
    kind: "talent",
    text: "You choose daily spells of air, earth, fire and water. The mastery feats give at-will ones. Summons act right after you, from your phone, until the battle ends.",
    slots: "1 1 1 1/1 1/1 2 1/1 1/2 2/1 1/2",
    rules: SUMMONERS_ORDERS,
    feats: feats(
      feat("Your summons can appear anywhere nearby."),
      ruling("They have 2d10 + twice your Str or Dex modifier more hit points, or 3d10 + three times from level 8.", {
        tough: bonus("summonHp", `(tier)d10+${SINEW}*tier`),
      }),
      feat("Once a day, when you spend a recovery, your summons heals as much."),
    ),
  },
  adept("Elemental Caster", "You have about twice as many daily spells.", {
    slots: "1 2 1/2 3 2/2 1/3 3/2 1/4 3/3 2/4",
  }),
  mastery("Air", "Hail Hail", [
    "Your elementals add your Str or Dex modifier to disengage.",
    { rules: { air: shared("summons", bonus("disengage", SINEW)) } },
  ]),
  mastery("Earth", "Ripping Vines", [
    "An enemy that disengages from your elemental rolls two d20s and keeps the lower.",
    {},
  ]),
  mastery("Fire", "Flame Spear", [
    "As your elemental falls, an enemy engaged with it takes your level + twice your Wis modifier.",
    {
      rules: {
        fire: shared("summons", whenever("dies", [], { do: [to("engaged enemies", damage("level+2*wis"), 1)] })),
      },
    },
  ]),
  mastery("Water", "Deeper Waters", [
    "Once a turn, your elemental’s natural even roll gives it your level in temporary hp.",
    {
      rules: {
        water: shared("summons", whenever("struck", ["natural even"], { usage: "turn", do: [onSelf(temp("level"))] })),
      },
    },
  ]),

  atWill(
    "Hail Hail",
    { dice: ["1d6", "3d6", "5d6", "5d8", "7d10"], mooks: ["1d3", "1d6", "1d10", "2d8", "4d6"] },
    natureAttack("pd", {
      type: "cold",
      miss: "level",
      pick: "most hp",
      then: [
        onHit(
          worded(to("enemy mooks", damage("$mooks*targetHeads")), "on a natural odd hit, each mook takes $mooks"),
          "natural odd",
        ),
      ],
    }),
    {
      spray: whenever("struck", ["this attack", "hit", "natural even"], {
        aim: ANOTHER_ENEMY,
        do: [damage("level", "cold")],
      }),
    },
  ),
  atWill(
    "Ripping Vines",
    { dice: ["1d8", "3d6", "5d6", "5d8", "7d10"], times: [1, 1, 2, 2, 3] },
    natureAttack("pd", {
      then: [onHit(ongoing(`${SINEW}*$times`), "natural odd"), when(condition("stuck", "save"), "crit")],
    }),
  ),
  atWill(
    "Flame Spear",
    { dice: ["1d12", "5d6", "5d8", "7d10", "10d10"], stray: ["1d6", "2d6", "2d8", "3d10", "4d6"] },
    natureAttack("pd", {
      type: "fire",
      then: [onHit(to("allies on target", damage("$stray", "fire"), 1), "natural odd")],
    }),
  ),
  {
    ...atWill(
      "Deeper Waters",
      { dice: ["1d10", "4d6", "6d6", "6d10", "8d10"] },
      natureAttack("pd", { then: [onHit(ongoing("level"), "natural even")] }),
    ),
    left: "You can add that to ongoing damage that it already takes, in place of a new effect.",
  },

  {
    name: "Earth Strength",
    kind: "spell",
    summary: `An ally that you pick, and another by lot, each heal with a recovery if they are staggered. Otherwise they have {${SINEW}} more to attack and damage, until they end a turn staggered.`,
    text: "They must be on the ground. From a level 3 slot you can pick yourself, from 5 the bonus helps saves, from 7 the recovery is free, and at 9 two are drawn by lot.",
    ...used(
      { ...DAILY, action: "quick", aim: ALLY, do: earthStrength(1) },
      {
        earth: called({ do: earthen() }),
        strong: during("Earth strength", bonus(["attack", "damage"], SINEW)),
        ends: during("Earth strength", whenever("turn-end", ["staggered"], { ends: true })),
      },
    ),
    levels: {
      3: { rules: { use: { aim: FRIEND } } },
      5: { rules: { strong: { stat: ["attack", "damage", "saves"] } } },
      7: { rules: { use: { do: earthStrength(1, true) }, earth: { do: earthen(true) } } },
      9: { rules: { use: { do: earthStrength(2, true) } } },
    },
  },
  {
    name: "Faerie Fire",
    kind: "spell",
    values: { dice: GREAT },
    text: "From a level 3 slot it cannot hide or turn invisible meanwhile, and from level 5 cannot teleport.",
    ...attacks(
      natureAttack("pd", {
        type: "fire",
        then: [onHit(condition("vulnerable", "hard")), onMiss(condition("vulnerable"))],
      }),
      { ...DAILY, bonuses: [HALF_ON_MISS] },
    ),
  },
  {
    name: "Gust",
    kind: "spell",
    values: { dice: GREAT, cold: [5, 5, 10, 10, 15] },
    text: "You can try to disengage first, for free. From a level 5 slot you fly until the end of your next turn, and from level 7 for the battle.",
    ...attacks(
      natureAttack("pd", {
        range: "close",
        damage: "$dice",
        then: [onHit(ongoing("$cold", "cold")), onMiss(regain())],
      }),
      DAILY,
    ),
  },
  described(
    "Water Breathing",
    1,
    "You breathe water for five minutes. From a level 3 slot so do five allies. It lasts five hours from level 5, ten from 7, and until a full heal-up from 9.",
    { action: "quick" },
  ),
  ...["Air", "Earth", "Fire", "Water"].map(elemental),
  {
    name: "Flame Seeds",
    kind: "spell",
    level: 5,
    values: { dice: ["3d12", "5d12", "8d12"] },
    left: "Once a turn, a quick action raises each target’s ongoing damage by 5.",
    ...attacks(
      natureAttack("pd", { type: "fire", targets: "1d3+1", then: [onHit({ ...ongoing(5, "fire"), save: "hard" })] }),
      DAILY,
    ),
  },
  {
    name: "Fog Bank",
    kind: "spell",
    level: 5,
    text: "Until your next turn, anyone who attacks, readies or delays loses that action unless they save on 16+. From a level 9 slot, you choose whom it covers.",
    ...used({ ...DAILY, do: [onSelf(tag("Fog bank", "start-source"))] }),
  },
  {
    name: "Lightning Strikes",
    kind: "spell",
    level: 7,
    values: { dice: ["10d8", "10d12"], miss: [15, 25] },
    ...attacks(
      LIGHTNING,
      {
        ...DAILY,
        do: [
          worded(
            onSelf(stance("Lightning overhead")),
            "for the battle, it strikes a foe by lot as each of your turns starts with the escalation die odd",
          ),
        ],
      },
      {
        again: during("Lightning overhead", whenever("turn-start", ["escalation odd"], { do: [call("bolt")] })),
        bolt: called({ name: "Lightning, again", attack: { ...LIGHTNING, range: "close", pick: "random" } }),
      },
    ),
  },
  {
    name: "Wall of Stone",
    kind: "spell",
    level: 9,
    text: "A wall up to 120 feet long, 40 high and 10 thick rises until sunrise or sunset. Only you can pass through it, and it crushes nobody.",
    ...used(DAILY),
  },
];
