import type { AttackRule, EntryData, Step, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ANOTHER_ENEMY,
  attacks,
  bonus,
  call,
  damage,
  described,
  during,
  endStance,
  ENEMY,
  feat,
  feats,
  HALF_ON_MISS,
  has,
  modifier,
  nextAttack,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  POP_FREE,
  quick,
  rechargeOn,
  regain,
  REROLL,
  resist,
  ruling,
  setting,
  stance,
  strike,
  tag,
  to,
  used,
  when,
  whenever,
  worded,
} from "./blocks";
import { FAMILIAR_ABILITIES, FAMILIAR_CASTS } from "./familiars";

const blast = (rest: Partial<AttackRule>): AttackRule => ({
  range: "ranged",
  with: "cha",
  vs: "pd",
  damage: "$dice+cha*tier",
  ...rest,
});
const CHAIN = whenever("struck", ["this attack", "natural even"], {
  words: "each even roll chains to another enemy",
  aim: ANOTHER_ENEMY,
  do: [strike("same", { chain: true })],
});
const BREATH = "Breath";
const DESTROYER = "knows Chromatic Destroyer Heritage";

/** A daily spell that may come back on each later turn of the battle. */
function breath(name: string, level: number, terms: Omit<Trigger, "on">, more: Partial<EntryData>): EntryData {
  const ready = `${name} ready`;
  const starts = [
    when(onSelf(stance(BREATH, "battle", { label: name })), `not ${DESTROYER}`),
    when(onSelf(stance(BREATH, "battle", { label: name, alongside: true })), DESTROYER),
  ];
  return {
    ...{ name, kind: "spell", level, ...more },
    ...used(
      {
        usage: "daily",
        free: [`has ${ready}`],
        ...terms,
        do: [
          ...(terms.do ?? []),
          onSelf(endStance(ready)),
          worded(starts[0]!, "each later turn, a 16+ lets you cast it again"),
          worded(starts[1]!),
        ],
      },
      {
        reuse: during(
          BREATH,
          whenever("turn-start", [], { check: { needs: 16, stat: "reuse" }, do: [onSelf(stance(ready, "turn"))] }),
        ),
        ...more.rules,
      },
    ),
  };
}
const breathes = (rest: Partial<AttackRule>, half = true): Omit<Trigger, "on"> => ({
  attack: blast({ range: "close", ...rest }),
  bonuses: half ? [HALF_ON_MISS] : [],
});

const benefit = (name: string, step: Step): Trigger =>
  action({ name: `Gather Power, and ${name}`, pool: "Chosen benefit", do: [step, EMPOWER] });
const GUARD = call("guard");
const SCORCH = when(to("enemies", damage("$harm")), "target staggered");
const EMPOWER = when(onSelf(stance("Empowered", "end-source")), "in battle");
const TWO_BENEFITS = [call("benefit"), when(call("benefit"), "escalation 2+"), EMPOWER];
const FRENZY = {
  twoDice: during("Spell frenzy", bonus("d20s", 2, "spell")),
  burn: during(
    "Spell frenzy",
    whenever("struck", ["spell", "rolled"], {
      words: "each die that misses costs you twice the target’s level in hit points",
      do: [onSelf(damage("2*targetLevel*missedDice"))],
    }),
  ),
};
const ENERGIES = ["cold", "fire", "lightning", "thunder"];
const PROTECTIONS = ["acid", "cold", "fire", "lightning", "poison"];

export const SORCERER: EntryData[] = [
  {
    name: "Access to Wizardry",
    kind: "feature",
    lends: { class: "wizard", lower: 2 },
    builtIn: true,
    peaceful: true,
    text: "From level 3, a slot can hold a wizard’s spell, which is cast two levels lower.",
  },
  {
    name: "Breath Weapon",
    kind: "feature",
    builtIn: true,
    text: "After you cast a breath, roll at the start of each turn to cast it again that turn. A new breath replaces the last.",
    rules: {
      ends: whenever("death-save-failed", [`has ${BREATH}`], {
        do: [onSelf(endStance(BREATH))],
        words: "a failed death save ends it",
      }),
    },
    feats: feats(ruling("A failed death save no longer ends it.", { ends: null })),
  },
  {
    name: "Chain",
    kind: "feature",
    builtIn: true,
    text: "Each even roll with a chain spell leaps to an enemy that it has not yet struck.",
  },
  {
    name: "Dancing Lights",
    kind: "feature",
    peaceful: true,
    text: "With a standard action, you fill the air nearby with coloured lights that you can barely steer.",
  },
  {
    name: "Gather Power",
    summary:
      "Your next sorcerer spell deals double damage, if you cast it by the end of your next turn. A d6 gives a benefit now: on 1–2, +1 AC until your next turn; on 3–4, {$harm} damage to each staggered foe; on 5–6, {$harm} damage to one foe.",
    kind: "feature",
    values: { harm: "level+cha*(tier-1)" },
    ...used(
      { if: ["in battle"], do: [call("benefit"), onSelf(stance("Empowered", "end-source"))] },
      {
        benefit: {
          on: "called",
          name: "Chaotic benefit",
          do: [
            {
              kind: "table",
              die: 6,
              rows: [
                { upTo: 2, do: [GUARD] },
                { upTo: 4, do: [SCORCH] },
                { upTo: 6, do: [call("zap")] },
              ],
            },
          ],
        },
        guard: { on: "called", name: "Chaotic guard", do: [onSelf(modifier(["ac"], 1, "start-source"))] },
        zap: { on: "called", name: "Chaotic spark", aim: ENEMY, do: [damage("$harm")] },
        next: { ...nextAttack("Empowered", [bonus("damageTimes", 2)], "spell", "class sorcerer"), name: "Empowered" },
      },
    ),
    levels: {
      5: { rules: { guard: { do: [onSelf(modifier(["ac", "pd"], 1, "start-source"))] } } },
      8: { rules: { guard: { do: [onSelf(modifier(["defences"], 1, "start-source"))] } } },
    },
    feats: feats(
      ruling("Once a battle, choose the benefit.", {
        pick: action({ name: "Chosen benefit", usage: "battle", do: [call("zap"), EMPOWER] }),
        pickGuard: benefit("guard", GUARD),
        pickAll: benefit("scorch the staggered", SCORCH),
      }),
      ruling("Once a battle, with the escalation die at 4+, gather as a quick action.", {
        fast: quick({
          name: "Gather Power, quickly",
          usage: "battle",
          if: ["escalation 4+"],
          do: [call("benefit"), EMPOWER],
        }),
      }),
      feat("With the escalation die at 2+, roll two benefits.", {
        left: "Two guards add up to +2.",
        rules: { use: { do: TWO_BENEFITS }, fast: { on: "use", do: TWO_BENEFITS } },
      }),
    ),
  },
  {
    name: "Random Energy",
    kind: "feature",
    builtIn: true,
    text: "Where it matters, a d4 makes it cold, fire, lightning or thunder.",
  },

  {
    name: "Arcane Heritage",
    kind: "talent",
    peaceful: true,
    text: "The extra background points are for magic, and the wizard’s spell takes the place of one of your own.",
    rules: { lore: bonus("backgrounds", 2), fewer: bonus("spellSlots", -1) },
    borrows: { classes: ["wizard"], kind: "spell", count: 1 },
    feats: feats(
      feat("Cast it with Charisma.", { swaps: { from: ["int"], to: "cha", in: ["wizard"] } }),
      feat("Your wizard spells can be empowered.", {
        changes: { "Gather Power": { rules: { next: { if: ["spell"] } } } },
      }),
    ),
  },
  {
    name: "Blood Link",
    kind: "talent",
    peaceful: true,
    text: "The extra point is with the icon behind one of your heritages.",
    rules: { icon: bonus("iconPoints", 1) },
    feats: feats(null, ruling("Another such point.", { icon: { amount: 2 } })),
  },
  {
    name: "Chromatic Destroyer Heritage",
    kind: "talent",
    builtIn: true,
    text: "You can keep several breaths going at once.",
    feats: feats(
      ruling("+2 to attack with an empowered breath.", { aim: bonus("attack", 2, "breath", "with Empowered") }),
      feat("Once a day, a failed roll to breathe again succeeds."),
      ruling("For one battle a day, resist dragons’ attacks 16+.", {
        use: action({ name: "Dragon ward", usage: "daily", action: "free", do: [onSelf(stance("Dragon ward"))] }),
        ward: during("Dragon ward", resist("all", 16, "target is dragon")),
      }),
    ),
  },
  {
    name: "Fey Heritage",
    kind: "talent",
    left: "Play the borrowed power by hand. If it is your own, you have Surprising instead.",
    ...used({
      usage: "daily",
      action: "free",
      if: ["first round"],
      do: [
        {
          kind: "table",
          die: 6,
          rows: ["Cruel", "Highblood Teleport", "Elven Grace"].map((name, index) => ({
            upTo: 2 * index + 2,
            do: [onSelf(tag(name))],
          })),
        },
      ],
    }),
    feats: feats(
      ruling("Two battles a day.", { use: { uses: 2 } }),
      feat("+2 to attack elves, and the monsters in their sway."),
      feat("Once a battle, at escalation 6, gain an elven power that you have not used."),
    ),
  },
  {
    name: "Infernal Heritage",
    kind: "talent",
    values: { fire: 12 },
    ...used(
      {
        name: "Spell frenzy",
        usage: "daily",
        action: "quick",
        if: ["escalation 1+"],
        do: [onSelf(stance("Spell frenzy"))],
      },
      FRENZY,
    ),
    feats: feats(
      feat("Resist fire 12+, and one of acid, cold, lightning, psychic or thunder.", {
        rules: { fire: resist("fire", "$fire") },
        left: "Add the second resistance to the sheet.",
      }),
      feat("One of the two is 16+.", {
        values: { fire: 16 },
        left: "It raises fire. For the other, change the sheet.",
      }),
      ruling("With the escalation die at 5+, the frenzy costs no use.", { use: { free: ["escalation 5+"] } }),
    ),
  },
  {
    name: "Metallic Protector Heritage",
    kind: "talent",
    rules: { again: bonus("reuse", 2) },
    feats: feats(
      ruling(
        "As a battle starts, resist one of acid, cold, fire, lightning or poison 12+.",
        Object.fromEntries(
          PROTECTIONS.flatMap((type, index) => [
            [
              type,
              quick({
                name: `Scales against ${type}`,
                ...(index === 0 ? { usage: "battle" } : { pool: "Scales against acid" }),
                if: ["first round"],
                do: [onSelf(stance(`Scales (${type})`))],
              }),
            ],
            [`${type}Ward`, during(`Scales (${type})`, resist(type, 12))],
          ]),
        ),
      ),
      feat("One ally shares the defence bonus from gathering power."),
      ruling("For one battle a day, resist demons’ attacks 16+ instead.", {
        use: quick({ name: "Demon ward", usage: "daily", do: [onSelf(stance("Demon ward"))] }),
        ward: during("Demon ward", resist("all", 16, "target is demon")),
      }),
    ),
  },
  {
    name: "Sorcerer’s Familiar",
    also: ["Sorceror’s Familiar"],
    kind: "talent",
    peaceful: true,
    choose: 3,
    options: FAMILIAR_ABILITIES,
    left: "One ability is fixed, and cannot be Tough. Draw the others by lot at each full heal-up.",
    feats: feats(
      feat("It has one more changing ability.", { choose: 4 }),
      FAMILIAR_CASTS,
      feat("And another.", { choose: 5 }),
    ),
  },
  {
    name: "Spell Fist",
    kind: "talent",
    swaps: { from: ["cha"], to: "con", in: ["sorcerer"], onlyDamage: true },
    rules: { ac: bonus("ac", 2), close: has("noProvoking", "spell") },
    feats: feats(
      ruling("A spell that misses an enemy beside you adds your Cha modifier, multiplied by your tier.", {
        graze: bonus("missDamage", "cha*tier", "spell", "target engaged"),
      }),
      feat("Once a battle, an attack spell also strikes one enemy engaged with you."),
      feat("Once a day, an empowered spell also strikes all who are engaged with you."),
    ),
  },
  {
    name: "Undead Remnant Heritage",
    kind: "talent",
    values: { from: 12, edge: 1 },
    text: "Negative energy can take a place among your random energies.",
    rules: { ward: resist("negative energy", "$from"), aim: bonus("attack", "$edge", "target is undead") },
    feats: feats(
      ruling("One recovery fewer, and +2 to death saves.", {
        fewer: bonus("recoveries", -1),
        saves: bonus("deathSaves", 2),
      }),
      setting("The resistance is 16+, and the bonus +2.", { from: 16, edge: 2 }),
      ruling("Give up an eye and a hand, for +1 to every attack.", { all: bonus("attack", 1) }),
    ),
  },

  breath("Breath of the White", 1, breathes({ type: "cold", targets: "1d2" }), {
    values: { dice: ["3d6", "5d6", "4d10", "6d12", "10d12"] },
  }),
  {
    name: "Burning Hands",
    kind: "spell",
    values: { dice: ["1d6", "1d8", "2d8", "3d8", "5d8"] },
    ...attacks(blast({ range: "close", type: "fire", targets: 2 })),
    feats: feats(
      feat("A miss still deals each die that shows its highest face."),
      ruling("A natural 18+ adds another target.", {
        more: whenever("struck", ["this attack", "natural 18+"], {
          aim: ANOTHER_ENEMY,
          do: [strike("same", { chain: true })],
        }),
      }),
      feat("It can also strike everyone engaged with you."),
    ),
  },
  {
    name: "Chaos Bolt",
    kind: "spell",
    values: { dice: ["1d8", "3d8", "5d8", "7d8", "9d8"] },
    text: "It reaches far away at −2.",
    ...attacks(
      blast({
        type: "random once",
        miss: "level",
        then: [onHit(call("sorcerer/gather-power/benefit"), "natural even")],
      }),
    ),
    feats: feats(
      feat("Distance costs nothing."),
      feat("Its benefit is from the epic table, and at level 8 you choose it."),
    ),
  },
  {
    name: "Lightning Fork",
    kind: "spell",
    values: { dice: ["3d6", "7d6", "6d10", "10d10", "2d8*10"] },
    ...attacks(blast({ type: "lightning" }), { usage: "recharge", bonuses: [HALF_ON_MISS] }, { chain: CHAIN }),
    feats: feats(
      ruling("Once a battle, roll one of its attacks again.", {
        again: offered("roll", ["this attack", ["miss", "natural odd"]], {
          name: "Lightning Fork, again",
          usage: "battle",
          reroll: REROLL,
        }),
      }),
      feat("If it misses everyone, you keep it.", {
        rules: { keep: whenever("struck", ["this attack", "not granted", "miss", "natural odd"], { do: [regain()] }) },
        left: "After a chain of misses, give it back yourself.",
      }),
      rechargeOn(11),
    ),
  },
  {
    name: "Resist Energy",
    kind: "spell",
    values: { from: [12, 12, 16], count: [1, 1, 1, 2], more: 0 },
    summary:
      "For the battle, you or an ally resist cold, fire, lightning or thunder 12+, or 16+ from a level 5 slot. From a level 7 slot it covers two creatures.",
    rules: Object.fromEntries(
      ENERGIES.flatMap((type, index) => [
        [
          index === 0 ? "use" : type,
          action({
            ...(index === 0 ? { usage: "recharge" } : { name: `Resist ${type}`, pool: "Resist Energy" }),
            aim: { at: "friend", count: "$count+$more" },
            do: [stance(`Resists ${type}`)],
          }),
        ],
        [`${type}Ward`, during(`Resists ${type}`, resist(type, "$from"))],
      ]),
    ),
    levels: {
      3: { left: "It covers two energies, so cast it again and give that use back." },
      9: { rules: { use: { recharge: 11 } } },
    },
    feats: feats(setting("It covers one more creature.", { more: 1 })),
  },
  {
    name: "Scorching Ray",
    kind: "spell",
    values: { dice: ["1d6", "3d6", "4d6", "6d6", "10d6"], burn: ["1d8", "2d4", "2d6", "3d6", "5d6"] },
    ...attacks(blast({ type: "fire", miss: "level", then: [onHit(ongoing("$burn", "fire"), "natural even")] })),
    feats: feats(
      feat("It reaches far away, at −2."),
      feat("It can be a random energy, with acid or negative energy in fire’s place."),
      feat("Distance costs nothing."),
    ),
  },

  breath(
    "Breath of the Green",
    3,
    breathes(
      {
        damage: "",
        type: "poison",
        targets: "1d4",
        then: [onHit(ongoing("$hit+cha*tier", "poison")), onMiss(ongoing("$miss", "poison"))],
      },
      false,
    ),
    { values: { hit: [15, 25, 35, 50], miss: [5, 10, 15, 25] } },
  ),
  {
    name: "Chaos Pulse",
    kind: "spell",
    level: 3,
    values: { dice: ["3d10", "5d10", "7d10", "9d10"] },
    ...attacks(blast({ type: "random", miss: "level", pick: "random" }), {
      bonuses: [has("halfOnMiss", "natural even")],
    }),
  },
  breath(
    "Dragon’s Leap",
    3,
    {
      action: "quick",
      do: [
        when(onSelf(stance("Flying", "turn")), "not slot 5"),
        when(onSelf(stance("Flying", "end-source")), "slot 5"),
      ],
    },
    {
      levels: {
        7: { rules: { away: during("Flying", bonus("disengage", 5)) } },
        9: { rules: { use: { usage: "recharge" } } },
      },
    },
  ),
  {
    name: "Echoing Thunder",
    kind: "spell",
    level: 3,
    values: { dice: ["3d6", "5d6", "7d6", "9d6"], echo: ["2d6", "2d6", "3d6", "4d6"] },
    ...attacks(
      blast({ type: "thunder", miss: "level", then: [onHit(onSelf(stance("Echo", "start-source")))] }),
      {},
      {
        echo: during(
          "Echo",
          whenever("after-attacked", ["melee", "hit"], { ends: true, do: [damage("$echo", "thunder")] }),
        ),
      },
    ),
    feats: feats(
      null,
      ruling("Empowering it doubles the echo too.", {
        loud: whenever("struck", ["this attack", "hit", "with Empowered"], {
          do: [onSelf(stance("Echo", "start-source", { stacks: 2 }))],
        }),
        echo: { do: [damage("$echo*stacks", "thunder")] },
      }),
    ),
  },

  breath(
    "Breath of the Black",
    5,
    breathes({ type: "acid", then: [onHit(ongoing("$hit", "acid")), onMiss(ongoing("$miss*$times", "acid"))] }, false),
    {
      values: { dice: ["10d6", "10d10", "2d6*10"], hit: [20, 40, 60], miss: [10, 20, 30], times: 1 },
      feats: feats(null, null, setting("A miss deals twice the ongoing damage.", { times: 2 })),
    },
  ),
  {
    name: "The Elven Shadows",
    also: ["The Queen’s Shadows"],
    kind: "spell",
    level: 5,
    values: { dice: ["8d6", "9d10", "10d12"] },
    ...attacks(
      blast({ vs: "md", type: "psychic", miss: "level" }),
      { usage: "daily", free: ["has Shadows"], do: [worded(onSelf(stance("Shadows")))] },
      {
        step: offered("struck", ["this attack", "hit", "natural even", "engaged"], {
          name: "Step through shadow",
          do: [onSelf({ ...POP_FREE, fromAll: true })],
        }),
      },
    ),
    text: "Once cast, it is at will for that battle. An even hit lets you teleport nearby.",
    feats: feats(null, null, feat("Once a battle, the teleport can go far.")),
  },
  {
    name: "Three Dooms",
    kind: "spell",
    level: 5,
    values: { dice: ["2d4", "2d8", "2d12"] },
    ...attacks(
      blast({
        damage: "$dice*10",
        type: "random",
        then: [worded(onSelf(damage("ownRoll/10")), "for each target, you take the dice without the × 10")],
      }),
      { usage: "recharge", bonuses: [HALF_ON_MISS] },
      { chain: CHAIN },
    ),
  },
  described(
    "Unearthly Glamour",
    5,
    "+5 to Charisma checks for five minutes: an hour from a level 7 slot, and two from a level 9. Anyone with whom you fail is repelled.",
  ),

  breath("Breath of the Blue", 7, breathes({ type: "lightning", then: [onHit(stance("Crackling", "end-target"))] }), {
    values: { dice: ["10d12", "2d10*10"], arc: [20, 25] },
    rules: {
      arc: during(
        "Crackling",
        whenever("turn-start", [], {
          ends: true,
          do: [to("random other enemies", damage("$arc", "lightning"), "1d6")],
        }),
      ),
    },
    feats: feats(null, null, feat("It reaches far away.")),
  }),
  {
    name: "Stolen Faces",
    kind: "spell",
    level: 7,
    ...used({ usage: "daily", action: "free" }),
    text: "Before initiative, borrow the racial powers of 1d4+1 allies for the battle. Each keeps theirs on an easy save. From a level 9 slot, you have their feats too.",
  },
  {
    name: "Touch of Evil",
    summary: "A d8 gives you a demonic gift for the battle, which is then shown on your sheet.",
    kind: "spell",
    level: 7,
    left: "Most of its gifts are played by hand. Against demons, an easy save each turn keeps you from confusion.",
    ...used(
      {
        usage: "daily",
        action: "quick",
        do: [
          {
            kind: "table",
            die: 8,
            rows: [
              stance("Resists energy"),
              tag("Quick recharge rolls, for half the roll in damage"),
              tag("Who first staggers you is confused"),
              stance("Spell frenzy"),
              tag("Fear, under twice your hp"),
              tag("1d3+1 teleports"),
              tag("Extra action on even escalation, for 2d10 hp"),
              tag("Any two gifts, and your icons turn"),
            ].map((gift, index) => ({ upTo: index + 1, do: [onSelf(gift)] })),
          },
        ],
      },
      { ...FRENZY, ward: during("Resists energy", resist("energy", 16)) },
    ),
  },

  breath(
    "Breath of the Void",
    9,
    breathes({ vs: "md", type: "negative energy", then: [onHit({ kind: "slow", amount: "2d6" })] }),
    { values: { dice: "2d12*10" } },
  ),
  {
    name: "Calling the Blood",
    kind: "spell",
    level: 9,
    ...used({ usage: "daily" }),
    text: "A random icon’s power comes to your aid, in a form that the referee chooses and at a price to be seen.",
    feats: feats(null, null, feat("Draw two icons, and pick one.")),
  },
  {
    name: "Silver Flame",
    kind: "spell",
    level: 9,
    ...used({ usage: "daily", action: "quick" }),
    text: "Roll your dice with a heroic icon of sorcery. For this battle, each 6 lends you any spell up to level 7, and each 5 one up to level 5, cast with Charisma. An escalation die of 5+ can stand in for one roll. With no result, it comes back afterwards.",
  },
];
