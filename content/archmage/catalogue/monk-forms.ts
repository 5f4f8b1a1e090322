import type {
  AttackRule,
  Bonus,
  EntryData,
  Rule,
  Step,
  Test,
  Trigger,
} from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ALLY,
  ANOTHER_ENEMY,
  bonus,
  called,
  condition,
  damage,
  DISENGAGE,
  during,
  ESCALATE,
  feat,
  feats,
  forOneBattle,
  free,
  FRIEND,
  HALF_ON_MISS,
  has,
  heal,
  modifier,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  POP_FREE,
  recover,
  resist,
  ruling,
  save,
  stance,
  strike,
  tag,
  to,
  when,
  whenever,
  worded,
} from "./blocks";
import { ANY_FORM, FINISH, FINISH_NEXT, FLOW, FLOW_NEXT, JAB, KICK, OPENING, PUNCH, withKi } from "./monk";

/** What a miss deals. "even half" is half on a natural even miss, and "half or level" is that and the level on an odd one. */
type Miss = "nothing" | "level" | "half" | "even half" | "half or level";

interface Element extends Partial<AttackRule> {
  name: string;
  onMiss: Miss;
  bonuses?: Bonus[];
  if?: Test[];
}

const MISSES: Record<Miss, Bonus[]> = {
  nothing: [],
  level: [],
  half: [HALF_ON_MISS],
  "even half": [has("halfOnMiss", "natural even")],
  "half or level": [has("halfOnMiss", "natural even")],
};

function element(
  group: string,
  needs: string | null,
  { name, onMiss: miss, bonuses = [], if: tests = [], ...attack }: Element,
): Trigger {
  return action({
    ...{ name, group, if: [...(needs ? [`has ${needs}` as const] : []), ...tests] },
    bonuses: [...bonuses, ...MISSES[miss]],
    attack: { range: "melee", with: "dex", unarmed: true, ...(miss.endsWith("level") && { miss: "level" }), ...attack },
  });
}

/** Unless they say otherwise, the three are a jab, a punch and a kick. */
function form(
  name: string,
  level: number,
  [opening, flow, finish]: [Element, Element, Element],
  more: Partial<EntryData> = {},
): EntryData {
  const rules: Record<string, Rule> = {
    opening: element(OPENING, null, { damage: JAB, ...opening }),
    flow: element(FLOW, FLOW_NEXT, { damage: PUNCH, ...flow }),
    finish: element(FINISH, FINISH_NEXT, { damage: KICK, ...finish }),
  };
  return { name, kind: "power", level, ...more, rules: { ...rules, ...more.rules } };
}

const onEven = (step: Step, ...tests: Test[]): Step => onHit(step, "natural even", ...tests);
const onOdd = (step: Step, ...tests: Test[]): Step => onHit(step, "natural odd", ...tests);
const FLIES = onSelf(tag("Flying", "end-source"));
const RECOILS = onMiss(onSelf(damage("level")));

const ALONE: Test[] = ["not target flanked"];
const byLot = (step: Step): Step => to("random enemies", step);

/** Something that its player may choose to do after one of the three. */
const mayThen = (attack: string, name: string, tests: Test[], terms: Omit<Trigger, "on">): Trigger =>
  offered("struck", [`with ${attack}`, ...tests], { name, ...terms });
const slipsAway = (attack: string, ...tests: Test[]): Trigger =>
  mayThen(attack, `${attack}: pop free`, [...tests, "target engaged"], { do: [onSelf(POP_FREE)] });
const freesAlly = (attack: string, ...tests: Test[]): Trigger =>
  mayThen(attack, `${attack}: free an ally`, [...tests, "target flanked"], {
    do: [to("allies on target", { kind: "popFree", fromTarget: true }, 1)],
  });
const disengages = (attack: string, ...tests: Test[]): Trigger =>
  mayThen(attack, `${attack}: disengage`, [...tests, "engaged"], { do: [DISENGAGE] });
const keener = (name: string): Step => onSelf(stance(name, "battle", { stacks: 19 }));

export const MONK_FORMS: EntryData[] = [
  form(
    "Claws of the Panther",
    1,
    [
      { name: "Panther Spins Free", onMiss: "level" },
      {
        name: "Cat Cuts between Hounds",
        onMiss: "half or level",
        then: [onEven(to("engaged enemies", damage("$claws")))],
      },
      { name: "Twinned Panther Claw", onMiss: "half or level", targets: 2 },
    ],
    {
      values: { claws: "1d6" },
      levels: { 5: { values: { claws: "2d6" } }, 8: { values: { claws: "4d6" } } },
      rules: { slip: slipsAway("Panther Spins Free", "hit") },
      feats: feats(
        ruling("Predator’s Return: when a finish misses every target, a point of ki lets you flow next.", {
          back: offered(
            "used",
            [`group ${FINISH}`, "miss"],
            withKi("Predator’s Return", { do: [onSelf(stance(FLOW_NEXT, "end-source"))] }),
          ),
        }),
      ),
    },
  ),
  form(
    "Dance of the Mantis",
    1,
    [
      { name: "Springing Mantis Strike", onMiss: "nothing" },
      { name: "The Pincer Whirls Shut", onMiss: "half", bonuses: [bonus("weaponDie", 10, "target large")] },
      {
        name: "Precise Mantis Kick",
        onMiss: "nothing",
        with: "dex+2",
        bonuses: [bonus("missDamage", "level", "natural odd")],
        then: [onMiss(keener("Mantis eye"), "natural even")],
      },
    ],
    {
      text: "If you start your turn unengaged, the opening includes a move.",
      rules: {
        slip: disengages("The Pincer Whirls Shut", "hit", "natural even"),
        eye: worded(during("Mantis eye", bonus("crit", "stacks", ANY_FORM)), "your forms crit on 1 lower"),
      },
      feats: feats(
        ruling("The Dance Continues: on your turn, a point of ki gives a free disengage check.", {
          dance: free(withKi("The Dance Continues", { do: [DISENGAGE] })),
        }),
      ),
    },
  ),
  form(
    "Dutiful Guardian",
    1,
    [
      { name: "One Must Be Free", onMiss: "level" },
      { name: "Wind Horse Shakes Mane", onMiss: "half" },
      { name: "Temple Lion Stands True", onMiss: "half or level" },
    ],
    {
      rules: {
        frees: freesAlly("One Must Be Free", "hit"),
        guard: mayThen("Wind Horse Shakes Mane", "+4 PD, in place of a free move", ["hit"], {
          do: [onSelf(modifier(["pd"], 4, "start-source"))],
        }),
        stands: mayThen(
          "Temple Lion Stands True",
          "A free rally",
          ["hit", "natural even", "not rallied", "not unhurt"],
          { do: [onSelf({ kind: "rally" })] },
        ),
      },
      feats: feats(
        ruling("When you intercept an enemy that makes for an ally, you have +3 to all defences that turn.", {
          shield: free({ name: "Stand in the way", do: [onSelf(modifier(["defences"], 3, "turn"))] }),
        }),
      ),
    },
  ),
  form(
    "Original Venom",
    1,
    [
      {
        name: "First Deadly Venom",
        onMiss: "nothing",
        then: [onHit(ongoing(5, "poison"), "target staggered"), RECOILS],
      },
      { name: "Second Certain Toxin", onMiss: "nothing", vs: "pd", then: [onEven(ongoing(5, "poison")), RECOILS] },
      {
        name: "Third Poisonous Lesson",
        onMiss: "nothing",
        only: ["target bleeding"],
        then: [
          onEven({ ...ongoing(10, "poison"), oneSave: true }),
          onEven({ ...condition("hampered", "save"), oneSave: true }, "target hp $hp"),
          onOdd(ongoing(5, "poison")),
          RECOILS,
        ],
      },
    ],
    {
      values: { hp: [45, 72, 108, 180, 300] },
      feats: feats(ruling("Resist poison 14+.", { hardened: resist("poison", 14) })),
    },
  ),
  form(
    "Three Cunning Tricksters",
    1,
    [
      { name: "Fox Senses Weakness", onMiss: "even half" },
      { name: "Monkey Taps the Shoulder", onMiss: "half" },
      { name: "Crane Summons Carp", onMiss: "half", then: [onEven(onSelf(stance("Crane", "start-source")))] },
    ],
    {
      rules: {
        slip: slipsAway("Monkey Taps the Shoulder"),
        peck: during(
          "Crane",
          offered("after-attacked", ["target engaged"], {
            name: "The crane strikes",
            action: "interrupt",
            do: [damage(JAB)],
          }),
        ),
      },
      feats: feats(
        feat(
          "The Gift Returns: when you save with a natural 18+, a point of ki passes the effect to an enemy engaged with you. Death saves and last gasps do not count.",
        ),
      ),
    },
  ),
  form(
    "Way of the Metallic Dragon",
    1,
    [
      { name: "Bronze Thwarts an Army", onMiss: "level", damage: PUNCH, if: ["outnumbered"] },
      {
        name: "Silver Warrior Advances",
        onMiss: "half",
        only: ["target stronger"],
        then: [onEven(ongoing(10, "cold"))],
      },
      { name: "General Slays the Hordes", onMiss: "level" },
    ],
    {
      rules: {
        frees: freesAlly("Silver Warrior Advances", "hit", "natural odd"),
        horde: whenever("struck", ["with General Slays the Hordes"], {
          name: "The general’s second blow",
          aim: ANOTHER_ENEMY,
          do: [strike("second")],
        }),
        second: called({
          name: "Burning punch",
          attack: { range: "melee", with: "dex", unarmed: true, damage: PUNCH, type: "fire", miss: "level" },
        }),
      },
      feats: feats(
        ruling(
          "Become the Dragon: when a finish fells a foe that is no mook, a point of ki gives a second standard action next turn. If you pass that up, take the point back, and spend no more ki in this battle.",
          {
            dragon: offered(
              "struck",
              [`group ${FINISH}`, "fells 1", "not target mook"],
              withKi("Become the Dragon", { do: [onSelf(tag("A second standard action", "end-source"))] }),
            ),
          },
        ),
      ),
    },
  ),

  form(
    "Heaven’s Thunder",
    5,
    [
      {
        name: "Moon in Storming Sky",
        onMiss: "nothing",
        vs: "pd",
        then: [onHit(onSelf(stance("Storming", "start-source")))],
      },
      {
        name: "Thunder Restores the Balance",
        onMiss: "half",
        then: [onOdd(onSelf(save())), onEven(onSelf(save({ bonus: "wis" })))],
      },
      {
        name: "This Too Was Foreseen",
        onMiss: "half",
        vs: "pd",
        type: "thunder",
        then: [onEven(byLot(ongoing(10, "thunder"))), onOdd(keener("Foresight"))],
      },
    ],
    {
      rules: {
        storm: during("Storming", whenever("after-attacked", [], { do: [damage("2*level", "thunder")] })),
        foresight: worded(during("Foresight", bonus("crit", "stacks")), "you crit on 1 lower"),
      },
      feats: feats(
        null,
        ruling("Its finish reaches any nearby enemy.", { finish: { attack: { range: "close" } } }),
        ruling("Any finish heals you 5d10 while you are staggered.", {
          mend: whenever("used", [`group ${FINISH}`, "staggered"], { do: [onSelf(heal("5d10"))] }),
        }),
      ),
    },
  ),
  form(
    "Iron Crusader Form",
    5,
    [
      { name: "No Retreat", onMiss: "half", damage: PUNCH },
      { name: "No Mercy", onMiss: "level", bonuses: [bonus("attack", 4, "target staggered")] },
      {
        name: "No Weakness",
        onMiss: "level",
        bonuses: [bonus("attack", 4, "target bleeding")],
        then: [onEven(onSelf(stance("Iron", "start-source")))],
      },
    ],
    {
      left: "Open with No Retreat only after you or an ally has fallen in this battle.",
      rules: { iron: during("Iron", resist("all", 16)) },
      feats: feats(
        null,
        feat("Having been staggered is enough for No Retreat."),
        ruling("For one battle a day, you crit on 2 lower for each foe that you fell, mooks aside.", {
          ...forOneBattle("Crusade", whenever("struck", ["fells 1", "not target mook"], { do: [keener("Zeal")] })),
          zeal: worded(during("Zeal", bonus("crit", "2*stacks")), "you crit on 2 lower"),
        }),
      ),
    },
  ),
  form(
    "Rising Phoenix",
    5,
    [
      {
        name: "Rising Phoenix Fist",
        onMiss: "nothing",
        vs: "pd",
        type: "fire",
        then: [onMiss(ongoing(5, "fire"), "natural even")],
      },
      { name: "Becomes the Pillar of Flame", onMiss: "level", vs: "pd", type: "fire" },
      {
        name: "Life Burning Fire Fist",
        onMiss: "even half",
        vs: "pd",
        type: "fire",
        damage: PUNCH,
        only: ["target greater"],
        then: [onOdd(onSelf(save()))],
      },
    ],
    {
      rules: {
        rises: mayThen("Becomes the Pillar of Flame", "Disengage, and fly", ["hit"], {
          do: [DISENGAGE, when(FLIES, "not engaged")],
        }),
        mends: mayThen("Life Burning Fire Fist", "Heal with a recovery", ["hit", "natural even", "not unhurt"], {
          do: [onSelf(recover())],
        }),
      },
      feats: feats(
        null,
        feat("Once a day, double what a recovery heals you."),
        ruling("For one battle a day, you or an ally add your Wis modifier to death saves.", {
          ember: free({ name: "Phoenix ember", usage: "daily", aim: FRIEND, do: [stance("Ember")] }),
          lives: during("Ember", bonus("deathSaves", "wis")),
        }),
      ),
    },
  ),
  form(
    "Three Evil Dragons",
    5,
    [
      { name: "The Burning Shadow", onMiss: "level", then: [onHit(ongoing("level", "acid"), "target staggered")] },
      {
        name: "Blue Lightning Fist",
        onMiss: "half",
        then: [
          onEven(byLot(damage("2*level", "lightning"))),
          onOdd(FLIES),
          onMiss(byLot(damage("level", "lightning"))),
        ],
      },
      { name: "Red Fury", onMiss: "level", then: [onHit(damage("(escalation)d6", "fire"))] },
    ],
    {
      left: "The opening lets you pop free in place of its acid.",
      feats: feats(
        null,
        feat("Once a battle, while you fly, a hit on your AC or PD is rolled again."),
        ruling("Once a day, after a finish that misses every target, you can finish again next.", {
          again: offered("used", [`group ${FINISH}`, "miss"], {
            name: "Finish again",
            usage: "daily",
            do: [onSelf(stance(FINISH_NEXT, "end-source"))],
          }),
        }),
      ),
    },
  ),
  form(
    "Tiger in Storm",
    5,
    [
      { name: "Stalking Tiger", onMiss: "level", only: ALONE, then: [onEven(ongoing("2d6", "lightning")), RECOILS] },
      { name: "Tiger Follows Blood", onMiss: "half", only: ALONE, then: [onEven(onSelf(stance("Clawing", "turn")))] },
      { name: "Striped Lightning Roars", onMiss: "half", only: ALONE },
    ],
    {
      left: "The flow attack’s last claw needs you to be engaged with some enemy other than its target.",
      rules: {
        slip: slipsAway("Tiger Follows Blood", "hit"),
        claw: during("Clawing", whenever("turn-end", ["engaged"], { do: [to("engaged enemies", damage(10), 1)] })),
        roar: whenever("struck", ["with Striped Lightning Roars", "hit", "natural even"], {
          name: "The lightning",
          aim: { at: "another enemy", count: "1d3" },
          do: [damage("2*level", "lightning")],
        }),
      },
      feats: feats(
        null,
        ruling("Storm’s Eye: when cold, lightning or thunder misses you, a point of ki heals you with a recovery.", {
          eye: offered(
            "after-attacked",
            ["miss", ["deals cold", "deals lightning", "deals thunder"]],
            withKi("Storm’s Eye", { do: [onSelf(recover())] }),
          ),
        }),
        ruling("Resist cold, lightning and thunder 16+.", {
          cold: resist("cold", 16),
          lightning: resist("lightning", 16),
          thunder: resist("thunder", 16),
        }),
      ),
    },
  ),

  form(
    "Death’s Quivering Shadow",
    8,
    [
      {
        name: "Invoke the Name",
        onMiss: "nothing",
        vs: "pd",
        then: [
          onEven(ongoing("targetLevel", "negative energy")),
          worded(onMiss(onSelf(ongoing(5, "negative energy"))), "on a miss, you take 5 ongoing negative energy"),
        ],
      },
      { name: "Stunning Fist", onMiss: "level", then: [onEven(condition("stunned"), "target hp 180")] },
      {
        name: "Ghostwalk of the Fallen King",
        onMiss: "level",
        then: [
          onHit(ongoing(15, "negative energy")),
          onEven(onSelf(stance("Ghostly", "end-source", { label: "Ghostly and flying" }))),
        ],
      },
    ],
    {
      text: "While the finish has you resisting damage, you also fly, and can pass through solid things but not stop in them.",
      rules: { ghost: during("Ghostly", resist("all", 16)) },
      feats: feats(
        null,
        null,
        feat(
          "Quivering Palm: once a day, a point of ki links you to a foe that your finish hits. Until a full heal-up, a point and two quick actions deal it a punch by Wis, once a round, wherever it is.",
        ),
      ),
    },
  ),
  form(
    "Feathered Serpent",
    8,
    [
      { name: "Coils Dispense Blessings", onMiss: "level", with: "wis", damage: "(level)d6+wis*tier", pick: "engaged" },
      { name: "Feathers on Talons on Scales", onMiss: "half" },
      {
        name: "Poisoned Heaven Kick",
        onMiss: "half",
        then: [onEven(condition("hampered"), "target hp 180"), onEven(ongoing(20, "poison"), "not target hp 180")],
      },
    ],
    {
      text: "With its flow attack, you can fly until the end of your next turn in place of popping free.",
      rules: { slip: slipsAway("Feathers on Talons on Scales") },
      feats: feats(
        null,
        null,
        feat(
          "Once a battle, as a quick action, a save of 16+ passes an enemy’s effect on you to an enemy engaged with you.",
        ),
      ),
    },
  ),
  form(
    "Flagrant Blossoms",
    8,
    [
      {
        name: "The Petals Open",
        onMiss: "nothing",
        then: [onHit(onSelf(stance("Petals", "turn")), "fells 1", "not target mook")],
      },
      {
        name: "Fist Shows the Path to Wisdom",
        onMiss: "half",
        then: [onEven(to("random allies", tag("Rolls one icon die", "turn")))],
      },
      {
        name: "Lotus Dreams the World",
        onMiss: "half",
        with: "wis",
        vs: "md",
        damage: "(level)d10+wis*tier",
        then: [onOdd(modifier(["saves"], -2, "battle"))],
      },
    ],
    {
      text: "You name the icon for the flow attack’s die.",
      rules: {
        petals: worded(
          during("Petals", whenever("turn-end", [], { do: [onSelf(stance(FINISH_NEXT, "end-source"))] })),
          "you can finish next",
        ),
        dream: whenever("struck", ["with Lotus Dreams the World", "hit", "natural even"], {
          name: "The lotus",
          aim: FRIEND,
          do: [modifier(["saves"], 2, "battle")],
        }),
      },
      feats: feats(
        null,
        null,
        ruling("Once a day, its finish gives an ally a free recovery, and a save against each effect.", {
          bloom: mayThen("Lotus Dreams the World", "The lotus heals", [], {
            usage: "daily",
            aim: ALLY,
            do: [recover({ free: true }), save({ each: true })],
          }),
        }),
      ),
    },
  ),
  form(
    "Spiral Path",
    8,
    [
      { name: "The Cycle Opens", onMiss: "nothing" },
      { name: "Spiral Ascension Widens", onMiss: "level", then: [onEven(ESCALATE)] },
      { name: "Star Joins as Ally", onMiss: "half", then: [onMiss(onSelf(tag("No more Spiral Path")))] },
    ],
    {
      rules: {
        cycle: whenever("struck", ["with The Cycle Opens", "hit", "natural even"], {
          name: "The cycle",
          aim: ANOTHER_ENEMY,
          do: [damage("blow/2", "force")],
        }),
        star: mayThen("Star Joins as Ally", "Teleport, and punch", ["hit"], {
          aim: ANOTHER_ENEMY,
          do: [onSelf({ ...POP_FREE, fromAll: true }), strike("second")],
        }),
        second: called({
          name: "The star’s punch",
          attack: { range: "melee", with: "dex", unarmed: true, damage: PUNCH, miss: "level" },
        }),
      },
      feats: feats(null, null, feat("For one battle a day, you have a monk talent that you lack.")),
    },
  ),
];
