import type { EntryData, Patch, Step, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  ALLY,
  bonus,
  during,
  ESCALATE,
  feat,
  feats,
  FRIEND,
  has,
  heal,
  offered,
  onSelf,
  recover,
  regain,
  REROLL,
  ruling,
  save,
  setting,
  shared,
  stance,
  tag,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";

/** A talent, and the invocation that comes with it. */
function domain(
  name: string,
  talent: Partial<EntryData>,
  invocation: Omit<Trigger, "on">,
  more: Partial<EntryData> = {},
): EntryData[] {
  const invoked = `Invocation of ${name}`;
  return [
    { name: `Domain: ${name}`, kind: "talent", grants: [invoked], ...talent },
    {
      name: invoked,
      kind: "power",
      granted: true,
      ...more,
      ...used({ usage: "daily", action: "quick", ...invocation }, more.rules),
    },
  ];
}
const invoking = (name: string, patch: Patch): Patch => ({ changes: { [`Invocation of ${name}`]: patch } });

const BLESSING = { usage: "turn", aim: ALLY, do: [stance("Avenger")] } satisfies Partial<Trigger>;
const MIGHT = "(max(str,level))d";
const SUNRISE = whenever("used", ["daily", "spell", "escalation 1+"], {
  check: { die: 6, needs: "escalation", under: true },
  do: [regain("used", { to: "self", atRest: true })],
});

export const CLERIC: EntryData[] = [
  {
    name: "Heal",
    kind: "feature",
    spell: true,
    text: "It is for you or an ally beside you, once in a round.",
    ...used({ usage: "battle", uses: 2, action: "quick", aim: FRIEND, do: [recover()] }),
    feats: feats(
      feat("It reaches any nearby ally."),
      ruling("An ally at 0 hp heals 1d10 × your Cha modifier more.", {
        down: bonus("healing", "1d10*cha", "using Heal", "target down", "not target you"),
      }),
      ruling("An ally beside you heals 30 more.", { touch: bonus("healing", 30, "using Heal", "not target you") }),
    ),
  },
  { name: "Ritual Magic", kind: "feature", peaceful: true, text: "You can cast your spells as rituals." },

  ...domain(
    "Healing",
    {
      values: { times: 2 },
      rules: { more: bonus("healing", "$times*level", "spell") },
      feats: feats(
        feat("An ally whom you heal can use a recovery of yours."),
        feat("The invocation gives two more uses of Heal.", invoking("Healing", { values: { uses: 2 } })),
        setting("It adds three times your level.", { times: 3 }),
      ),
    },
    {
      do: [
        regain("Heal", { extra: "$uses" }),
        worded(onSelf(stance("Healing invoked")), "the next Heal gives a free recovery"),
      ],
    },
    {
      values: { uses: 1 },
      rules: {
        free: during("Healing invoked", has("freeRecovery", "using Heal")),
        spent: during("Healing invoked", whenever("used", ["using Heal"], { ends: true })),
      },
    },
  ),
  ...domain(
    "Justice/Vengeance",
    {
      values: { edge: 0 },
      rules: {
        bless: shared("party", whenever("after-attacked", [["crit", "not conscious"], "hit"], BLESSING)),
        avenge: during(
          "Avenger",
          offered("roll", ["miss"], {
            name: "Avenging reroll",
            ends: true,
            reroll: REROLL,
            bonuses: [bonus("attack", "$edge")],
          }),
        ),
      },
      feats: feats(
        ruling("You can keep the blessing yourself.", { bless: { aim: FRIEND } }),
        ruling("You have two to give each time.", { bless: { aim: { at: "friend", count: 2 } } }),
        setting("The new roll is at +4.", { edge: 4 }),
      ),
    },
    { do: [onSelf(stance("Justice"))] },
    { rules: { graze: during("Justice", shared("party", bonus("missDamage", "2*level"))) } },
  ),
  ...domain(
    "Knowledge/Lore",
    {
      peaceful: true,
      text: "The extra background points are for learning.",
      rules: { lore: bonus("backgrounds", 4) },
      feats: feats(
        feat("Once a day, a check of knowledge is a natural 20."),
        feat("The invocation rolls a d4.", invoking("Knowledge/Lore", { rules: { use: { do: [foresee(4)] } } })),
        feat("Each day you have a positive point with a random icon."),
      ),
    },
    { if: ["first round"], do: [foresee(6)] },
    {
      summary:
        "In the first round, roll a die. Once the escalation die reaches it, one ally can roll an attack again at +2.",
      rules: Object.fromEntries(
        [1, 2, 3, 4, 5, 6].map((face) => [
          `from${face}`,
          during(
            `Foresight ${face}`,
            shared(
              "allies",
              offered("roll", ["miss", `escalation ${face}+`], {
                name: "Foresight",
                ends: true,
                reroll: REROLL,
                bonuses: [bonus("attack", 2)],
              }),
            ),
          ),
        ]),
      ),
    },
  ),
  ...domain(
    "Life/Death",
    {
      values: { edge: 1 },
      rules: { saves: shared("party", bonus("deathSaves", "$edge")) },
      feats: feats(
        setting("The bonus is +2.", { edge: 2 }),
        ruling("The first ally to be staggered in a battle heals twice your level.", {
          mend: shared("allies", whenever("staggered", [], { usage: "battle", do: [onSelf(heal("2*level"))] })),
        }),
        feat("Your first Resurrection does not count against you."),
      ),
    },
    { do: [to("party", tag("Life invoked"))] },
    {
      text: "This battle, each of you can add the escalation die to one save, and damage kills only at minus your full hit points.",
    },
  ),
  ...domain(
    "Love/Beauty",
    {
      peaceful: true,
      text: "The extra icon point is a conflicted one, with a new heroic or ambiguous icon at each level.",
      rules: { icon: bonus("iconPoints", 1) },
      feats: feats(null, ruling("It is worth two points.", { icon: { amount: 2 } })),
    },
    {},
    {
      text: "At a dramatic moment in this battle, you or an ally roll one icon relationship, and a 5 or 6 helps at once.",
    },
  ),
  ...domain(
    "Protection/Community",
    {
      left: "Cast the spell again on the two extra allies, and give its use back.",
      text: "Once a battle, a spell cast broadly reaches two more allies.",
      feats: feats(
        ruling("When your spell helps allies, one ally can roll a save.", {
          save: whenever("used", ["spell", "on allies"], { aim: ALLY, do: [when(save(), "target saving")] }),
        }),
      ),
    },
    { do: [onSelf(stance("Protection"))] },
    { rules: { guard: during("Protection", shared("party", has("noCrit"))) } },
  ),
  ...domain(
    "Strength",
    {
      values: { die: 4 },
      rules: { arms: has("martialWeapons") },
      feats: feats(
        ruling(
          "Once a battle, a melee hit adds a d4 for each level, or for each point of your Str modifier if that is more.",
          {
            might: offered("roll", ["melee", "hit"], {
              name: "Divine might",
              usage: "battle",
              bonuses: [bonus("damage", `${MIGHT}$die`)],
            }),
          },
        ),
        setting("Those dice are d8s.", { die: 8 }),
        ruling("Once a day, they are d20s.", {
          great: offered("roll", ["melee", "hit", "not with Divine might"], {
            name: "Divine might with d20s",
            alsoSpends: "Divine might",
            usage: "daily",
            bonuses: [bonus("damage", `${MIGHT}20`)],
          }),
        }),
      ),
    },
    { do: [onSelf(stance("Strength"))] },
    { rules: { triple: during("Strength", shared("party", bonus("critTimes", 3, "melee"))) } },
  ),
  ...domain(
    "Sun/Anti-Undead",
    {
      rules: { holy: { ...has("damageType"), type: "holy" } },
      feats: feats(
        ruling("An attack that was holy anyway deals your tier in extra damage.", {
          bright: bonus("damage", "tier", "holy", "spell"),
        }),
        ruling("+2 to all defences against the undead.", { ward: bonus(["ac", "pd", "md"], 2, "target is undead") }),
        feat(
          "The invocation covers your allies’ daily spells.",
          invoking("Sun/Anti-Undead", { rules: { sun: { for: "party" } } }),
        ),
      ),
    },
    { do: [onSelf(stance("Sun"))] },
    { rules: { sun: during("Sun", SUNRISE) } },
  ),
  ...domain(
    "Trickery/Illusion",
    {
      left: "Give that face with My dice, as the natural roll of one attack by an ally or an enemy before your next turn.",
      ...used({
        name: "Trick die",
        usage: "battle",
        action: "quick",
        if: ["engaged"],
        do: [{ kind: "table", die: 20, rows: [{ upTo: 20, do: [onSelf(tag("Trick die", "start-source"))] }] }],
      }),
      feats: feats(
        null,
        feat("It can stand in for any d20."),
        feat("You roll another when the escalation die first reaches 3."),
      ),
    },
    { do: [onSelf(stance("Trickery"))] },
    { rules: { slip: during("Trickery", bonus("missChance", 100, "melee", "natural odd", "target newly engaged")) } },
  ),
  ...domain(
    "War/Leadership",
    {
      rules: {
        mark: whenever("struck", ["melee", "not target down"], {
          usage: "turn",
          do: [stance("Singled out", "start-source")],
        }),
        aim: during(
          "Singled out",
          worded(bonus("attackAgainst", 1, "not target you"), "your allies have +1 to attack it"),
        ),
      },
      feats: feats(
        ruling("Any attack of yours will do.", { mark: { if: ["not target down"] } }),
        ruling("It marks everyone whom you attack.", { mark: { usage: "at-will" } }),
        ruling("Your allies also add twice your Cha modifier to damage.", {
          harm: during("Singled out", bonus("damageAgainst", "2*cha", "not target you")),
        }),
      ),
    },
    { do: [ESCALATE] },
  ),
];

function foresee(die: number): Step {
  return {
    kind: "table",
    die,
    rows: Array.from({ length: die }, (_, index) => ({
      upTo: index + 1,
      do: [onSelf(stance(`Foresight ${index + 1}`))],
    })),
  };
}
