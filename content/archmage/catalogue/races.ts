import type { EntryData, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  attacks,
  bonus,
  condition,
  damage,
  during,
  endStance,
  ENEMY,
  feat,
  feats,
  has,
  note,
  offered,
  ongoing,
  onSelf,
  POP_FREE,
  recover,
  regain,
  REROLL,
  ruling,
  setting,
  shared,
  stance,
  tag,
  used,
  when,
  whenever,
} from "./blocks";

const energies = ["fire", "cold", "lightning", "acid", "poison", "thunder"];

export const RACIAL: EntryData[] = [
  {
    name: "Quick to Fight",
    kind: "racial",
    races: ["human"],
    rules: { twice: has("initiativeRolls") },
    feats: feats(null, feat("A natural 19 or 20 for initiative raises the escalation die by 1.")),
  },
  { name: "Bonus Feat", kind: "racial", races: ["human"], peaceful: true, rules: { more: bonus("feats", 1) } },
  {
    name: "That’s Your Best Shot?",
    kind: "racial",
    races: ["dwarf"],
    rules: {
      shrug: offered("after-attacked", ["hit"], {
        usage: "battle",
        do: [when(onSelf(recover()), "escalation 2+"), when(onSelf(recover({ times: 0.5 })), "not escalation 2+")],
      }),
    },
    feats: feats(
      null,
      ruling("With the escalation die at 2+, the recovery is free.", {
        shrug: {
          do: [
            when(onSelf(recover({ free: true })), "escalation 2+"),
            when(onSelf(recover({ times: 0.5 })), "not escalation 2+"),
          ],
        },
      }),
    ),
  },
  {
    name: "Cruel",
    kind: "racial",
    races: ["dark elf"],
    rules: {
      wound: offered("struck", ["hit", "natural even", "not target down"], {
        usage: "battle",
        do: [ongoing("5*level")],
      }),
    },
    feats: feats(
      null,
      ruling("Once a day, it can follow a miss or an odd roll instead.", {
        odd: offered("struck", [["miss", "natural odd"], "not target down"], {
          name: "Cruel, on any roll",
          alsoSpends: "Cruel",
          usage: "daily",
          do: [ongoing("5*level")],
        }),
      }),
    ),
  },
  {
    name: "Highblood Teleport",
    kind: "racial",
    races: ["high elf"],
    text: "You vanish, and appear somewhere nearby that is in sight.",
    ...used({ usage: "battle", action: "move", do: [onSelf({ ...POP_FREE, fromAll: true })] }),
    feats: feats(
      null,
      ruling("An enemy beside you at either end takes twice your level in damage.", {
        use: { aim: ENEMY, do: [damage("2*level"), onSelf({ ...POP_FREE, fromAll: true })] },
      }),
    ),
  },
  {
    name: "Elven Grace",
    kind: "racial",
    races: ["wood elf"],
    rules: Object.fromEntries(
      [6, 8, 10, 12, 20].map((die, index, all) => {
        const tests: Test[] =
          index === 0
            ? [...all.slice(1).map((each): Test => `not has Grace d${each}`), "not has Grace spent"]
            : [`has Grace d${die}`];
        const next = all[index + 1] ? `Grace d${all[index + 1]}` : "Grace spent";
        const steps = [
          onSelf(endStance(`Grace d${die}`)),
          onSelf(stance(next)),
          onSelf(tag("Extra standard action", "turn")),
        ];
        return [
          `d${die}`,
          whenever("turn-start", ["escalation 1+", ...tests], {
            check: { die, needs: "escalation", under: true },
            do: steps,
          }),
        ];
      }),
    ),
    summary:
      "Each turn, roll a d6. On the escalation die or less you have an extra standard action, and the die grows a size, up to a d20.",
    feats: feats(null, feat("Once a day, begin a battle with a d4.")),
  },
  {
    name: "Heritage of the Sword",
    kind: "feat",
    races: ["dark elf", "high elf", "wood elf"],
    feats: feats(
      feat("+2 damage on a hit with a d6 or d8 sword.", {
        rules: { sword: bonus("damage", 2, "melee", "weapon", "sword", "hit") },
        left: "A class that has a penalty with such swords loses the penalty instead.",
      }),
    ),
  },
  { name: "Small", kind: "racial", races: ["gnome", "halfling"], rules: { duck: bonus("ac", 2, "opportunity") } },
  {
    name: "Confounding",
    kind: "racial",
    races: ["gnome"],
    rules: {
      daze: offered("struck", ["natural 16+", "not target down"], { usage: "battle", do: [condition("dazed")] }),
    },
    feats: feats(null, ruling("It weakens, where it dazed.", { daze: { do: [condition("weakened")] } })),
  },
  {
    name: "Minor Illusions",
    kind: "racial",
    races: ["gnome"],
    peaceful: true,
    text: "With a standard action, conjure a sound or a smell nearby. A normal save tells that it is false.",
  },
  {
    name: "Surprising",
    kind: "racial",
    races: ["half-elf"],
    left: "It also works on your saves and checks.",
    rules: { lower: offered("roll", ["natural 2+"], { usage: "battle", nudge: -1 }) },
    feats: feats(
      null,
      feat("A second use each battle, for an ally’s roll.", {
        left: "It also works on an ally’s saves and checks.",
        rules: {
          ally: shared(
            "allies",
            offered("roll", ["natural 2+"], { name: "Surprising, for an ally", usage: "battle", nudge: -1 }),
          ),
        },
      }),
    ),
  },
  {
    name: "Lethal",
    kind: "racial",
    races: ["half-orc"],
    rules: { again: offered("roll", ["melee", "not crit"], { usage: "battle", reroll: { keep: "higher" } }) },
    feats: feats(
      null,
      ruling("If the roll comes to a natural 16+, you keep the use.", {
        again: { do: [when(regain(), "natural 16+")] },
      }),
    ),
  },
  {
    name: "Evasive",
    kind: "racial",
    races: ["halfling"],
    values: { penalty: -2 },
    rules: {
      duck: offered("attacked", ["hit"], {
        usage: "battle",
        reroll: REROLL,
        bonuses: [bonus("attackAgainst", "$penalty")],
      }),
    },
    feats: feats(null, setting("The new roll is at −5.", { penalty: -5 })),
  },
  {
    name: "Breath Weapon",
    kind: "racial",
    races: ["dragonic"],
    values: { type: "fire" },
    choose: 1,
    options: Object.fromEntries(energies.map((type) => [type, { values: { type } }])),
    ...attacks(
      { range: "close", with: "best", vs: "pd", damage: "(level)d6", type: "$type" },
      { usage: "battle", action: "quick" },
    ),
    feats: feats(null, ruling("It catches 1d3 enemies in a group.", { use: { attack: { targets: "1d3" } } })),
  },
  {
    name: "Halo",
    kind: "racial",
    races: ["holy one"],
    ...used(
      { usage: "battle", action: "free", do: [onSelf(stance("Halo"))] },
      {
        guard: during("Halo", bonus(["ac", "pd", "md"], 2)),
        fades: during("Halo", whenever("after-attacked", ["hit"], { ends: true })),
      },
    ),
    feats: feats(null, feat("It also lights whenever you heal with a recovery.")),
  },
  {
    name: "Never Say Die",
    kind: "racial",
    races: ["forgeborn"],
    rules: {
      stand: whenever("drops", ["recovery left"], { check: { needs: 11, stat: "saves" }, do: [onSelf(recover())] }),
    },
    feats: feats(null, feat("A 16+ on that save gives you an extra standard action on your next turn.")),
  },
  {
    name: "Curse of Chaos",
    kind: "racial",
    races: ["tiefling"],
    left: "It also works on an enemy’s save.",
    rules: {
      curse: shared(
        "party",
        offered("attacked", ["natural 1-5"], {
          usage: "battle",
          nudge: -4,
          do: [note("The roll is now a natural 1. Tell the table how it backfires.")],
        }),
      ),
    },
    feats: feats(
      null,
      ruling("Against a natural 1 aimed at you, it costs no use.", {
        fumble: whenever("after-attacked", ["natural 1"], { do: [note("You can curse this fumble at no cost.")] }),
      }),
    ),
  },
];
