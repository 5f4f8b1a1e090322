import type { EntryData, Patch, Rule, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  ALLY,
  ANOTHER_ENEMY,
  bonus,
  condition,
  damage,
  during,
  endStance,
  feat,
  feats,
  FRIEND,
  HALF_ON_MISS,
  has,
  heal,
  offered,
  onSelf,
  recover,
  regain,
  resist,
  ruling,
  save,
  setting,
  stance,
  temp,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { adept } from "./druid";
import { SINEW } from "./druid-elements";
import { flexibleAttacks } from "./flexible-attacks";

const GROUP = "Flexible attacks";
const maker = flexibleAttacks(["basic melee", "using Beast Form Attack"], { usage: "battle", group: GROUP });
const { needs, does } = maker;
const power = (name: string, tests: Test[], terms: Omit<Trigger, "on">, more: Partial<EntryData> = {}): EntryData =>
  maker.power(name, 1, tests, terms, { needs: "Warrior Druid", ...more });

const GUIDED = when(
  worded(regain(GROUP), "an adept in their own shape regains their other flexible attacks"),
  "knows Warrior Druid Adept",
  "not has Beast form",
);
const quickSpell = (kind: string): Step => onSelf(stance(`A quick ${kind} spell`, "end-source"));
const spellFeats = (kind: string, talent: string): EntryData["feats"] =>
  feats(
    ruling(`With ${talent}, that spell is at +2.`, {
      surer: during(`A quick ${kind} spell`, bonus("attack", 2, "spell", `knows ${talent}`, "not daily")),
    }),
    ruling("So is any other such spell on that turn.", { surer: { if: ["spell", `knows ${talent}`] } }),
  );
const redClaw = (...more: Step[]): Step[] => [to("companion", stance("Red claw", "battle", { stacks: 9 })), ...more];
/** The second blow comes last, so that what it does cannot count as having staggered the target. */
const shillelagh = (lasts: "end-target" | "save"): Step[] => [
  when(onSelf(recover()), "target staggered", "not unhurt"),
  when(condition("stuck", lasts), "target staggered"),
  when(damage("blow"), "hit", "not target staggered"),
];

/** One of the four that Beast Spirits casts. Each replaces the others. */
const spirit = (name: string, steps: Step[], rules: Record<string, Rule>, values: Patch["values"]): EntryData => ({
  ...{ name, kind: "spell", granted: true, values },
  text: "It ends if they fall, or are given another spirit.",
  ...used(
    {
      action: "free",
      if: ["has Beast spirits"],
      aim: FRIEND,
      do: [stance("Spirit", "battle", { label: name }), ...steps, onSelf(endStance("Beast spirits"))],
    },
    {
      ...Object.fromEntries(Object.entries(rules).map(([key, rule]) => [key, during("Spirit", rule)])),
      ends: worded(during("Spirit", whenever("drops", [], { ends: true }))),
    },
  ),
});
const SPIRITS = ["Behemoth’s Endurance", "Bull’s Strength", "Cat’s Grace", "Owl’s Wisdom"];

export const WARRIOR_DRUID: EntryData[] = [
  {
    name: "Warrior Druid",
    kind: "talent",
    text: "You have flexible attacks, each once a battle. An initiate’s first benefit is light armor, safe casting or hardy. Martial weapons covers only one-handed ones.",
    left: "A Shifter initiate in beast form can use them only on the turn’s first roll.",
    choose: 1,
    chooses: { noun: "flexible attacks", known: [1, 2, 2, 2, 3, 3, 3, 4, 4, 4] },
    options: {
      "Light armor": { rules: { armor: bonus("ac", 2, "light armor") } },
      "Safe casting": { rules: { calm: has("noProvoking", "spell", "class druid") } },
      Hardy: { rules: { hardy: worded(bonus("hp", "hpTimes"), "your base hit points are 7") } },
      "Martial weapons": { rules: { trained: has("martialWeapons") } },
      Shield: { rules: { shield: worded(bonus("attack", 2, "shield"), "a shield costs you nothing in attack") } },
    },
    feats: feats(
      feat("Choose another of its benefits.", {
        chooseMore: 1,
        left: "The book lets you take this feat a second time.",
      }),
    ),
  },
  adept("Warrior Druid", "You have more flexible attacks, and three of its benefits.", {
    choose: 3,
    chooses: { noun: "flexible attacks", known: [2, 3, 4, 4, 4, 5, 5, 6, 6, 6] },
  }),

  power(
    "Ancestral Guidance",
    ["natural odd"],
    { bonuses: [bonus(["damage", "missDamage"], "wis*tier")], do: [GUIDED] },
    {
      feats: feats(
        ruling("Once a battle, an attack on AC goes against MD.", {
          mind: offered("declare", ["vs ac"], {
            name: "Guided blow",
            usage: "battle",
            bonuses: [{ ...has("versus"), type: "md" }],
          }),
        }),
        does("You roll a save too.", GUIDED, onSelf(save())),
      ),
    },
  ),
  power(
    "Beast Spirits",
    ["natural 18+", ["natural 19+", "knows Shifter Adept"]],
    {
      when: "on a natural 19+ in melee, or 18+ for a Shifter adept",
      do: [worded(onSelf(stance("Beast spirits", "turn")), "cast one of the four spirits’ spells, whose cards appear")],
    },
    {
      grants: SPIRITS,
      feats: feats(
        null,
        feat(
          "The bonuses to PD, MD, saves and melee attacks double, and the temporary hp are your level + Wis × tier. Cat’s Grace adds 2 to disengage.",
          {
            left: "Cat’s Grace adds 2 to Dex checks too.",
            changes: {
              "Behemoth’s Endurance": { values: { pd: 4, temp: "level+wis*tier" } },
              "Bull’s Strength": { values: { aim: 2 } },
              "Cat’s Grace": { values: { slip: 2 } },
              "Owl’s Wisdom": { values: { md: 4, saves: 2 } },
            },
          },
        ),
      ),
    },
  ),
  spirit(SPIRITS[0]!, [temp("$temp")], { pd: bonus("pd", "$pd") }, { pd: 2, temp: "level+wis" }),
  spirit(SPIRITS[1]!, [], { aim: bonus("attack", "$aim", "melee") }, { aim: 1 }),
  spirit(SPIRITS[2]!, [], { ac: bonus("ac", 1), slip: bonus("disengage", "$slip") }, { slip: 0 }),
  spirit(SPIRITS[3]!, [], { md: bonus("md", "$md"), saves: bonus("saves", "$saves") }, { md: 2, saves: 1 }),
  power(
    "Elemental Pivot",
    ["natural 18+"],
    { do: [quickSpell("elemental")] },
    {
      left: "On your next turn, cast any mastery’s at-will spell as a quick action. Learn it for the moment if you lack it.",
      feats: spellFeats("elemental", "Elemental Caster"),
    },
  ),
  power(
    "Greenmantle",
    ["natural 18+"],
    { do: [onSelf(stance("Greenmantle"))] },
    {
      values: { ac: 4 },
      rules: {
        ac: during("Greenmantle", bonus("ac", "$ac")),
        ends: during("Greenmantle", whenever("after-attacked", ["miss", "vs ac"], { ends: true })),
      },
      feats: feats(
        needs("With a shield, 16+ will do.", "natural 16+", ["natural 18+", "shield"]),
        ruling("It guards PD too.", {
          pd: during("Greenmantle", bonus("pd", 4)),
          ends: { if: ["miss", ["vs ac", "vs pd"]] },
        }),
        setting("It gives +6 AC.", { ac: 6 }),
      ),
    },
  ),
  power(
    "Invoke the Storm",
    ["natural 5, 10, 15, 20"],
    { aim: ANOTHER_ENEMY, do: [damage("$storm", "lightning")] },
    {
      values: { storm: "1d3*5" },
      feats: feats(
        setting("It rolls a d4.", { storm: "1d4*5" }),
        feat("It rolls a d6, or takes the escalation die if that is higher.", {
          values: { storm: "1d6*5" },
          left: "Make up the difference when the escalation die is higher.",
        }),
        setting("It adds the two.", { storm: "1d6*5+5*escalation" }),
      ),
    },
  ),
  power(
    "Nature’s Fury",
    ["natural 2-5", "miss"],
    { bonuses: [HALF_ON_MISS] },
    {
      feats: feats(
        feat("Allies engaged with the target can pop free."),
        needs("Any natural odd miss will do too.", ["natural 2-5", "natural odd"], "miss", "not natural 1"),
      ),
    },
  ),
  power(
    "Red Claw",
    ["natural odd"],
    { do: redClaw() },
    {
      values: { aim: 1 },
      rules: { aim: worded(during("Red claw", bonus("attack", "$aim*stacks")), "+$aim to attack, each time") },
      feats: feats(
        ruling("It crits on 2 lower too.", { crit: during("Red claw", bonus("crit", "2*stacks")) }),
        setting("The bonus is +2.", { aim: 2 }),
        does("It heals three times your Str or Dex modifier.", ...redClaw(to("companion", heal(`3*${SINEW}`)))),
      ),
    },
  ),
  power(
    "Resilience",
    ["natural 1-5"],
    { do: [onSelf(temp("$temp")), onSelf(stance("Resilient"))] },
    {
      values: { temp: 5, from: 12, under: 11 },
      summary:
        "On a natural 1–5 in melee, gain $temp temporary hp, and resist attacks on AC $from+ until that has halved two.",
      rules: {
        tough: during("Resilient", resist("all", "$from", "vs ac")),
        wears: during(
          "Resilient",
          whenever("after-attacked", ["hit", "vs ac", "natural 1-$under"], {
            do: [when(onSelf(endStance("Resilient")), "has Worn"), when(onSelf(stance("Worn")), "has Resilient")],
          }),
        ),
      },
      feats: feats(
        ruling("It works against PD too.", {
          tough: { if: [["vs ac", "vs pd"]] },
          wears: { if: ["hit", ["vs ac", "vs pd"], "natural 1-$under"] },
        }),
        setting("10 temporary hp, and 14+.", { temp: 10, from: 14, under: 13 }),
        setting("15 temporary hp, and 16+.", { temp: 15, from: 16, under: 15 }),
      ),
    },
  ),
  power(
    "Shillelagh",
    ["natural $faces"],
    { do: shillelagh("end-target") },
    {
      values: { faces: "13" },
      summary:
        "On a natural $faces in melee: if the target is left unstaggered, the hit is a crit. If it is staggered, you heal with a recovery and it is stuck through its next turn.",
      feats: feats(
        setting("A natural 3 will do too.", { faces: "3, 13" }),
        does("It is stuck until it saves.", ...shillelagh("save")),
        setting("So will a natural 17.", { faces: "3, 13, 17" }),
      ),
    },
  ),
  power(
    "Spirits of the Land",
    ["natural 18+"],
    { do: [quickSpell("terrain")] },
    {
      left: "On your next turn, cast this terrain’s feat spell as a quick action. Learn it for the moment if you lack it.",
      feats: spellFeats("terrain", "Terrain Caster"),
    },
  ),
  power(
    "Strength of the Earth",
    ["natural even"],
    { do: [to("engaged enemies", stance("Cannot disengage", "save"))] },
    {
      rules: { held: worded(during("Cannot disengage", bonus("disengage", -99)), "it cannot disengage") },
    },
  ),
  power(
    "Warrior’s Blessing",
    ["natural even"],
    { do: [onSelf(heal("$more+might*tier"))] },
    {
      values: { more: 0 },
      feats: feats(
        setting("It heals 1d6 more.", { more: "1d6" }),
        ruling("An ally heals that way too.", {
          roll: { aim: ALLY, do: [onSelf(heal("$more+might*tier")), heal("$more+might*tier")] },
        }),
        feat("It heals 4d10 more, twice a battle.", { values: { more: "4d10" }, rules: { roll: { uses: 2 } } }),
      ),
    },
  ),
  power(
    "Wild Harmony",
    ["natural 16+"],
    { do: [onSelf(stance("Wild harmony", "start-source"))] },
    {
      rules: {
        heals: worded(
          during("Wild harmony", bonus("healing", "wis*tier", ["using Regeneration", "using Greater Regeneration"])),
          "a regeneration that you cast heals {wis*tier} more at first",
        ),
      },
      feats: feats(
        feat("Each of that spell’s rolls adds it."),
        needs("Any natural even roll will do too.", ["natural 16+", "natural even"]),
        ruling("You or an ally heal twice your Wis modifier.", {
          roll: { aim: FRIEND, do: [onSelf(stance("Wild harmony", "start-source")), heal("2*wis")] },
        }),
      ),
    },
  ),
];
