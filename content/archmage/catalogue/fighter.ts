import type { EntryData, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  action,
  ALLY,
  ANOTHER_ENEMY,
  bonus,
  condition,
  damage,
  during,
  endStance,
  ENEMY,
  ESCALATE,
  feat,
  feats,
  flexible,
  HALVED,
  has,
  modifier,
  offered,
  ongoing,
  onSelf,
  POP_FREE,
  quick,
  recover,
  regain,
  ruling,
  save,
  setting,
  stance,
  strike,
  temp,
  used,
  whenever,
} from "./blocks";
import { flexibleAttacks } from "./flexible-attacks";

const { power: maneuver, needs, does } = flexibleAttacks("weapon");
const EVEN_MISS: Test[] = ["natural even", "miss"];
const ABLE: Test[] = ["not is stunned", "not is grabbed", "not is helpless", "not is confused"];
const COUNTER: Test[] = ["melee", "miss", "natural odd", "not granted"];

export const FIGHTER: EntryData[] = [
  {
    name: "Extra Tough",
    kind: "feature",
    builtIn: true,
    text: "You have nine recoveries.",
    feats: feats(ruling("One more recovery.", { more: bonus("recoveries", 1) })),
  },
  {
    name: "Threatening",
    kind: "feature",
    rules: { hold: bonus("disengageFrom", "-max(dex,con)", ...ABLE) },
    feats: feats(
      ruling("An enemy who fails to leave takes that modifier as damage, multiplied by your tier.", {
        cut: whenever("foe-held", ABLE, { do: [damage("max(dex,con)*tier")] }),
      }),
      ruling("Unless it is a mook, it is also vulnerable to you for the battle.", {
        mark: whenever("foe-held", ["not target mook"], { do: [stance("Cornered")] }),
        open: bonus("crit", 2, "target has Cornered", "not target is vulnerable"),
      }),
    ),
  },

  {
    name: "Cleave",
    kind: "talent",
    rules: {
      cleave: offered("struck", ["melee", "fells 1", "first this round"], {
        when: "when a melee attack of yours drops a foe",
        usage: "battle",
        aim: ENEMY,
        do: [strike("melee")],
      }),
    },
    feats: feats(
      feat("If you still have your move action, you can use it to reach the next enemy."),
      ruling("Twice a battle, but once a round.", { cleave: { uses: 2 } }),
      ruling("+4 to that attack.", { aim: bonus("attack", 4, "this attack") }),
    ),
  },
  {
    name: "Comeback Strike",
    kind: "talent",
    rules: {
      again: offered("struck", ["miss", "own turn", "not granted"], {
        usage: "battle",
        aim: ENEMY,
        do: [strike("same")],
      }),
      aim: bonus("attack", -2, "this attack"),
    },
    feats: feats(
      ruling("It has no penalty.", { aim: null }),
      ruling("One more use each day.", { again: { spare: 1 } }),
      ruling("+4 to that attack.", { aim: bonus("attack", 4, "this attack") }),
    ),
  },
  {
    name: "Counter-Attack",
    kind: "talent",
    rules: {
      counter: offered("after-attacked", [...COUNTER, "escalation even"], {
        usage: "round",
        do: [strike("melee", { plain: true })],
      }),
      half: bonus("damageTimes", 0.5, "this attack"),
    },
    feats: feats(
      ruling("It deals full damage.", { half: null }),
      ruling("Once in every turn.", { counter: { usage: "turn" } }),
      ruling("It also works while the escalation die is 3+.", {
        counter: { if: [...COUNTER, ["escalation even", "escalation 3+"]] },
      }),
    ),
  },
  {
    name: "Deadeye Archer",
    kind: "talent",
    rules: {
      die: bonus("weaponSteps", 1, "ranged", "weapon", "not thrown", "not small missile"),
      graze: bonus("missDamage", "level", "ranged", "basic"),
    },
    feats: feats(
      ruling("Aim with a quick action, and a miss adds your Dex modifier.", {
        aim: offered("declare", ["ranged", "basic"], { name: "Take aim", bonuses: [bonus("missDamage", "dex")] }),
      }),
      ruling("Once a battle, declare a shot that crits on 4 lower.", {
        shot: offered("declare", ["ranged", "weapon"], {
          name: "Deadeye shot",
          usage: "battle",
          bonuses: [bonus("crit", 4)],
        }),
      }),
      ruling("Your shots crit on 1 lower.", { crit: bonus("crit", 1, "ranged", "weapon") }),
    ),
  },
  {
    name: "Heavy Warrior",
    kind: "talent",
    rules: { brace: offered("attacked", ["hit", "vs ac", "heavy armor"], { usage: "battle", bonuses: [HALVED] }) },
    feats: feats(
      ruling("One more use each day.", { brace: { spare: 1 } }),
      ruling("It works against PD too.", { brace: { if: ["hit", ["vs ac", "vs pd"], "heavy armor"] } }),
      feat("Once a day, roll a magic armor’s recharge again."),
    ),
  },
  {
    name: "Power Attack",
    kind: "talent",
    values: { small: 4, big: 6 },
    rules: {
      swing: offered("declare", ["weapon"], {
        usage: "battle",
        bonuses: [bonus("damage", "(level)d$small", "not two-handed"), bonus("damage", "(level)d$big", "two-handed")],
      }),
    },
    feats: feats(
      ruling("A miss deals the extra dice too.", {
        swing: {
          bonuses: [
            bonus(["damage", "missDamage"], "(level)d$small", "not two-handed"),
            bonus(["damage", "missDamage"], "(level)d$big", "two-handed"),
          ],
        },
      }),
      ruling("One more use each day.", { swing: { spare: 1 } }),
      setting("The dice are d6s, or d8s with two hands.", { small: 6, big: 8 }),
    ),
  },
  {
    name: "Skilled Intercept",
    kind: "talent",
    values: { edge: 0 },
    text: "Step in front of an enemy who is moving to attack an ally. You can leave one foe freely to do it.",
    left: "The referee turns its attack on you.",
    ...used(
      {
        usage: "round",
        action: "free",
        check: { needs: 11, stat: "saves", bonus: "$edge" },
        do: [onSelf(stance("Intercepting", "turn"))],
      },
      {
        brace: during(
          "Intercepting",
          whenever("attacked", [], { ends: true, bonuses: [bonus("damageTaken", 0.5, "hit", "heavy armor")] }),
        ),
      },
    ),
    feats: feats(
      feat("You can leave two foes freely."),
      setting("Add the escalation die to the save.", { edge: "escalation" }),
      feat("The move provokes nobody."),
    ),
  },
  {
    name: "Tough as Iron",
    kind: "talent",
    ...used({ usage: "battle", action: "quick", do: [onSelf({ kind: "rally" })] }),
    feats: feats(
      ruling("Once a day, a second quick rally that needs no save.", {
        second: quick({ name: "Tough as Iron, again", usage: "daily", do: [onSelf(recover())] }),
      }),
      ruling("Two more recoveries.", { more: bonus("recoveries", 2) }),
      ruling("A natural 20 on an attack gives another use this battle.", {
        twenty: whenever("struck", ["natural 20"], { do: [regain("this", { extra: 1 })] }),
      }),
    ),
  },

  maneuver(
    "Brace for It",
    1,
    ["melee", "miss"],
    { do: [onSelf(stance("Braced", "end-source"))] },
    {
      rules: {
        brace: during("Braced", whenever("attacked", ["crit", "melee"], { ends: true, bonuses: [has("noCrit")] })),
      },
      feats: feats(
        ruling("It stops a crit from any kind of attack.", { brace: { if: ["crit"] } }),
        ruling("It stops every crit before your next turn.", {
          roll: { do: [onSelf(stance("Braced", "start-source"))] },
          brace: null,
          all: during("Braced", has("noCrit")),
        }),
      ),
    },
  ),
  maneuver(
    "Carve an Opening",
    1,
    ["melee", "natural odd"],
    { do: [onSelf(stance("Opening", "battle", { stacks: 18 }))] },
    {
      values: { each: 1 },
      rules: {
        crit: during("Opening", bonus("crit", "$each*stacks", "melee")),
        spent: during("Opening", whenever("struck", ["melee", "crit"], { ends: true })),
      },
      feats: feats(null, setting("Each opening is worth 2.", { each: 2 })),
    },
  ),
  maneuver(
    "Deadly Assault",
    1,
    ["natural even", "hit"],
    { bonuses: [bonus("rerollUpTo", "$face")] },
    {
      values: { face: 1 },
      feats: feats(
        setting("Roll 2s again as well.", { face: 2 }),
        needs("A natural 17+ sets it off too.", ["natural even", "natural 17+"], "hit"),
      ),
    },
  ),
  maneuver(
    "Defensive Fighting",
    1,
    ["melee", ["natural 16+", "natural even"], ["natural 16+", "shield"]],
    {
      when: "on a natural 16+ in melee, or any even roll if you have a shield",
      do: [onSelf(modifier(["ac"], 2, "end-source"))],
    },
    {
      feats: feats(
        does("It guards PD too.", onSelf(modifier(["ac", "pd"], 2, "end-source"))),
        does("The bonus is +3.", onSelf(modifier(["ac", "pd"], 3, "end-source"))),
        does("It guards MD too.", onSelf(modifier(["defences"], 3, "end-source"))),
      ),
    },
  ),
  maneuver(
    "Grim Intent",
    1,
    ["melee", ...EVEN_MISS],
    { do: [onSelf(stance("Grim"))] },
    {
      rules: {
        next: during(
          "Grim",
          whenever("roll", ["melee", "miss", "not natural 1"], {
            ends: true,
            bonuses: [bonus("missDamage", "(tier)d(die)")],
          }),
        ),
      },
    },
  ),
  maneuver(
    "Heavy Blows",
    1,
    ["melee", ...EVEN_MISS],
    { bonuses: [bonus("missDamage", "escalation")] },
    {
      feats: feats(
        null,
        needs("With two hands, any miss will do.", "melee", "miss", ["natural even", "two-handed"]),
        ruling("It adds twice the escalation die, or three times with two hands.", {
          roll: {
            bonuses: [
              bonus("missDamage", "2*escalation", "not two-handed"),
              bonus("missDamage", "3*escalation", "two-handed"),
            ],
          },
        }),
      ),
    },
  ),
  maneuver(
    "Precision Attack",
    1,
    ["melee", "natural 16+", "hit"],
    { bonuses: [bonus("damage", "dex*tier")] },
    { feats: feats(needs("It works at range too.", "natural 16+", "hit")) },
  ),
  maneuver(
    "Second Shot",
    1,
    ["ranged", "natural 16+"],
    { aim: ENEMY, do: [strike("ranged", { plain: true })] },
    {
      values: { penalty: -4 },
      text: "Not with a weapon that must be reloaded or drawn.",
      rules: { aim: bonus("attack", "$penalty", "this attack") },
      feats: feats(null, setting("The penalty is only −2.", { penalty: -2 })),
    },
  ),
  maneuver(
    "Shield Bash",
    1,
    ["melee", "natural even", "shield"],
    { do: [POP_FREE] },
    {
      feats: feats(
        does("It pops free of your allies as well.", { ...POP_FREE, fromAll: true }),
        ruling("Once a battle, it also dazes a staggered target (save ends).", {
          daze: offered("struck", ["with Shield Bash", "target staggered", "not target down"], {
            name: "Dazing bash",
            usage: "battle",
            do: [condition("dazed", "save")],
          }),
        }),
      ),
    },
  ),
  maneuver(
    "Two-Weapon Pressure",
    1,
    ["melee", "miss", "two weapons"],
    { do: [stance("Pressed", "end-source")] },
    {
      values: { edge: 2 },
      rules: { aim: bonus("attack", "$edge", "melee", "target has Pressed") },
      feats: feats(null, setting("The bonus is +4.", { edge: 4 })),
    },
  ),

  maneuver("Hack & Slash", 3, ["melee", "natural even", "escalation 2+"], {
    usage: "round",
    aim: ANOTHER_ENEMY,
    do: [strike("melee")],
  }),
  maneuver("Make ’em Flinch", 3, ["ranged", ...EVEN_MISS], { bonuses: [bonus("missDamage", "max(str,dex)*tier")] }),
  maneuver(
    "Punish Them",
    3,
    ["melee", "opportunity", "natural 16+", "hit"],
    { do: [condition("dazed", "turn")] },
    {
      feats: feats(
        feat("A moving target is stopped, and loses the rest of that move."),
        does("The daze needs a save to end.", condition("dazed", "save")),
        does("It weakens, where it dazed.", condition("weakened", "save")),
      ),
    },
  ),
  maneuver(
    "Steady Now",
    3,
    ["melee", ...EVEN_MISS],
    { do: [onSelf(temp("con"))] },
    { feats: feats(null, does("It gives twice as many.", onSelf(temp("2*con")))) },
  ),
  maneuver(
    "Strong Guard",
    3,
    ["melee", "miss", "shield"],
    { aim: ALLY, do: [modifier(["ac"], 2, "start-source")] },
    {
      text: "The ally must stay beside you.",
      feats: feats(
        null,
        does("It guards PD too.", modifier(["ac", "pd"], 2, "start-source")),
        does("The bonus is +3.", modifier(["ac", "pd"], 3, "start-source")),
      ),
    },
  ),

  maneuver(
    "A Dozen Cuts",
    5,
    ["melee", "natural even", "hit"],
    { do: [ongoing("dex*max(2,tier)")] },
    {
      feats: feats(
        null,
        ruling("Once a battle, an odd hit will do.", {
          odd: flexible(["melee", "natural odd", "hit"], {
            name: "A Dozen Cuts, on an odd hit",
            usage: "battle",
            do: [ongoing("dex*max(2,tier)")],
          }),
        }),
      ),
    },
  ),
  maneuver(
    "Hero’s Skill",
    5,
    EVEN_MISS,
    { bonuses: [bonus("attack", "$edge"), bonus("damageTimes", 0.5, "hit")] },
    {
      values: { edge: 2 },
      feats: feats(
        null,
        setting("It adds 4.", { edge: 4 }),
        ruling("The hit deals full damage.", { roll: { bonuses: [bonus("attack", "$edge")] } }),
      ),
    },
  ),
  maneuver(
    "Sword Master’s Anticipation",
    5,
    ["melee", "natural even"],
    { do: [onSelf(stance("Anticipating"))] },
    {
      needs: "Skilled Intercept",
      text: "Your next Skilled Intercept cannot fail its save.",
      changes: {
        "Skilled Intercept": {
          rules: {
            sure: action({
              name: "Anticipated intercept",
              action: "free",
              pool: "Skilled Intercept",
              if: ["has Anticipating"],
              do: [onSelf(endStance("Anticipating")), onSelf(stance("Intercepting", "turn"))],
            }),
          },
        },
      },
    },
  ),

  maneuver(
    "Never Surrender",
    7,
    ["melee", "natural even"],
    { do: [onSelf(save())] },
    { feats: feats(null, null, does("The save is at +2.", onSelf(save({ bonus: 2 })))) },
  ),
  maneuver(
    "Spinning Charge",
    7,
    ["melee", "natural even", "hit"],
    { aim: ANOTHER_ENEMY, do: [onSelf(POP_FREE), strike("melee", { plain: true })] },
    {
      text: "You must have moved before the attack.",
      rules: { half: bonus("damageTimes", 0.5, "this attack") },
      feats: feats(
        null,
        null,
        ruling("With the escalation die at 3+, the second attack deals full damage.", {
          half: { if: ["this attack", "not escalation 3+"] },
        }),
      ),
    },
  ),
  maneuver(
    "Sword of Destiny",
    7,
    ["melee", "natural 20"],
    { do: [onSelf(recover({ free: true }))] },
    {
      feats: feats(
        null,
        null,
        needs("With the escalation die at 3+, a natural 18+ will do.", "melee", "natural 18+", [
          "natural 20",
          "escalation 3+",
        ]),
      ),
    },
  ),

  maneuver(
    "Combat Mastery",
    9,
    ["melee", "natural 16+"],
    { usage: "battle", do: [ESCALATE] },
    {
      feats: feats(
        null,
        null,
        needs("Any even hit will do too.", "melee", ["natural 16+", "natural even"], ["natural 16+", "hit"]),
      ),
    },
  ),
  maneuver(
    "Set ’em Up",
    9,
    ["melee", "natural 16+", "hit"],
    { do: [stance("Set up", "battle", { stacks: 6 })] },
    {
      rules: { crit: during("Set up", bonus("critAgainst", "3*stacks", "target you")) },
      feats: feats(
        null,
        null,
        ruling("Your allies share it while you are engaged with the target.", {
          crit: { if: [["target you", "beside owner"]] },
        }),
      ),
    },
  ),
];
