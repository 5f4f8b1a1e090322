import type { ActionKind, EntryData, Patch, Step } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { attacks, feat, feats, has, modifier, offered, onSelf, REROLL, ruling, temp, used, whenever } from "./blocks";
import { FAMILIAR_ABILITIES, FAMILIAR_CASTS } from "./familiars";

const CANTRIPS = {
  Alarm: "A drowsy sprite keeps watch over a place or a thing, and shrieks at intruders.",
  "Arcane Mark": "Put your sign on a thing or a person, plainly or unseen.",
  "Ghost Sound": "Throw a noise of your choosing somewhere nearby.",
  Knock: "An unseen fist forces a door, on an Intelligence check. It sets off any trap.",
  Light: "A steady glow, some 30 feet across.",
  "Mage Hand": "Move something for a round, with at most half your strength.",
  Mending: "Sprites do a few hours’ simple repair in a few rounds.",
  Prestidigitation: "A minute of harmless conjuring.",
  Spark: "Light whatever a candle could, nearby and in sight.",
};

const UTILITIES: [name: string, level: number, text: string, action?: ActionKind][] = [
  [
    "Disguise Self",
    1,
    "Look like someone else of your size for ten minutes, or an hour from level 3. Checks are a step easier, with +2 from level 5 and +4 from level 7. At level 9 it covers two.",
  ],
  [
    "Feather Fall",
    1,
    "Drift down from a fall. It can catch an ally from level 3, two creatures from level 5 and five from level 7.",
    "free",
  ],
  [
    "Hold Portal",
    1,
    "Seal a door against adventurer-tier creatures for ten minutes. Higher slots hold for an hour, and against higher tiers.",
  ],
  [
    "Levitate",
    3,
    "For a battle, float straight up or down, at −2 to attack and vulnerable. It can lift an ally from level 5, two creatures with a quick action from level 7, and five at level 9.",
  ],
  [
    "Message",
    3,
    "Send a sentence or two to someone whom you touched this week: across half a city, and further with each higher slot.",
    "quick",
  ],
  [
    "Speak with Item",
    3,
    "Talk with one of the party’s magic items, which gets a free recharge roll, at +2 from level 7. At level 9, you keep the spell if that fails.",
    "quick",
  ],
  [
    "Water Breathing",
    5,
    "Breathe water for a battle. It also covers 1d4+2 allies from level 7, and 1d6+2 for 4d6 hours at level 9.",
    "quick",
  ],
  ["Scrying", 7, "For some minutes, watch someone whom you touched this month, or at level 9 this year."],
];

const abjure = (...steps: Step[]): Patch["rules"] => ({ ward: { do: steps.map(onSelf) } });

export const WIZARD: EntryData[] = [
  {
    name: "Cantrips",
    kind: "feature",
    peaceful: true,
    grants: Object.keys(CANTRIPS),
    left: "Cast as many in a battle as your Int modifier.",
    text: "Each takes a standard action. One that lasts does so for about an hour, or for several from level 5.",
  },
  {
    name: "Cyclic Spells",
    kind: "feature",
    builtIn: true,
    text: "A cyclic spell is not spent while the escalation die is even.",
  },
  {
    name: "Overworld Advantage",
    kind: "feature",
    peaceful: true,
    text: "In the overworld, your daily spells recharge on 16+.",
  },
  {
    name: "Ritual Magic",
    kind: "feature",
    peaceful: true,
    text: "You can cast your spells as rituals.",
    feats: feats(null, feat("A ritual takes you only 1d3+1 whole rounds.")),
  },

  {
    name: "Abjuration",
    kind: "talent",
    rules: { ward: whenever("used", ["daily", "spell"], { do: [onSelf(modifier(["ac"], 4, "end-source"))] }) },
    feats: feats(
      ruling("It guards PD too.", abjure(modifier(["ac", "pd"], 4, "end-source"))),
      ruling("You also gain 2d12 temporary hp.", abjure(modifier(["ac", "pd"], 4, "end-source"), temp("2d12"))),
      ruling("It guards MD too.", abjure(modifier(["defences"], 4, "end-source"), temp("2d12"))),
    ),
  },
  {
    name: "Cantrip Mastery",
    kind: "talent",
    peaceful: true,
    text: "Your cantrips are at will, and quick. An unlikely use takes a normal save, and a slot of level 3 or more buys one great use a day.",
    feats: feats(feat("Any spell that you still hold has a harmless, cantrip-sized form.")),
  },
  {
    name: "Evocation",
    kind: "talent",
    text: "It takes your quick action.",
    rules: { evoke: offered("declare", ["spell", "vs pd"], { usage: "battle", bonuses: [has("maximised")] }) },
    feats: feats(
      null,
      ruling("One of its rolls that is no more than the escalation die can be rolled again.", {
        again: offered("roll", ["with Evocation", "natural within escalation"], {
          name: "Evocation, again",
          usage: "turn",
          reroll: REROLL,
        }),
      }),
    ),
  },
  {
    name: "High Arcana",
    kind: "talent",
    grants: ["Counter-magic"],
    left: "A daily spell can fill two slots. Leave one empty, and give the spell’s use back once.",
    feats: feats(
      null,
      feat("Counter-magic twice a battle.", { changes: { "Counter-magic": { rules: { use: { uses: 2 } } } } }),
      feat("It can counter any magical ability."),
    ),
  },
  {
    name: "Counter-magic",
    kind: "spell",
    granted: true,
    left: "Cast it as an enemy casts. On a hit, the referee cancels that spell, which is spent if your roll was even.",
    ...attacks({ range: "close", with: "int", vs: "md" }, { usage: "battle", action: "free" }),
  },
  {
    name: "Polysyllabic Verbalizations",
    kind: "talent",
    text: "Give your daily and recharge spells grand new names. Declaiming one takes a quick action, and the referee adds a small effect to suit.",
  },
  {
    name: "Wizard’s Familiar",
    kind: "talent",
    peaceful: true,
    text: "A small, clever creature keeps you company, and returns at a full heal-up if it dies.",
    choose: 2,
    options: FAMILIAR_ABILITIES,
    feats: feats(
      feat("It has a third ability.", { choose: 3 }),
      FAMILIAR_CASTS,
      feat("It has a fourth.", { choose: 4 }),
    ),
  },

  ...Object.entries(CANTRIPS).map(([name, text]): EntryData => ({
    name,
    kind: "spell",
    text,
    granted: true,
    peaceful: true,
  })),
  {
    name: "Utility Spell",
    kind: "spell",
    peaceful: true,
    text: "Choose as you cast it, from the utility spells up to its level.",
    left: "To put it in a second slot, leave that slot empty and give its use back once.",
    grants: UTILITIES.map(([name]) => name),
    ...used({ usage: "daily" }),
    feats: feats(
      ruling("It is good for two castings.", { use: { uses: 2 } }),
      ruling("It is good for three.", { use: { uses: 3 } }),
    ),
  },
  ...UTILITIES.map(([name, level, text, kind = "standard"]): EntryData => ({
    name,
    kind: "spell",
    level,
    text,
    granted: true,
    peaceful: true,
    ...used({ pool: "Utility Spell", action: kind }),
  })),
];
