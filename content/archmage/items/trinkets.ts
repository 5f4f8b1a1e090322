import type { EntryData, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  ALLY,
  bonus,
  damage,
  has,
  modifier,
  offered,
  onSelf,
  POP_FREE,
  quick,
  recover,
  regain,
  save,
  strike,
  temp,
  worded,
} from "../catalogue/blocks";
import { activated, always, byHand, CHAMPION, EPIC, itemsFor, peaceful, recharges, says, tiers } from "./blocks";
import { rerollAt } from "./worn";

const necklace = itemsFor("necklace");
const ring = itemsFor("ring");
const book = itemsFor("book");
const wondrous = itemsFor("wondrous item");

/** The Scroll of Seven Subtle Serpents offers each of these. */
const serpent = (name: string, tests: Test[], terms: Omit<Trigger, "on">): Trigger =>
  offered("roll", ["melee", ...tests], { name: `$name: ${name}`, pool: "$name: bite", ...terms });

export const TRINKETS: EntryData[] = [
  necklace("Magic Necklace", ""),
  necklace(
    "Bearclaw Necklace",
    "You swagger at your betters.",
    tiers({ temp: [10, 25, 50] }),
    recharges(11, "struck", ["melee", "hit", "staggered"], { do: [onSelf(temp("$temp"))] }),
  ),
  necklace(
    "Necklace of Cups",
    "You drink deep in public.",
    peaceful("Drink never makes a fool of you, and the morning after is mild."),
  ),
  necklace("Necklace of Last Legs", "You back the longest odds.", always(bonus("saves", 1, "recoveries plus"))),
  necklace(
    "Lifestone Necklace",
    "You scold the reckless.",
    always(bonus("deathSaves", 5, "last chance")),
    byHand("It adds 5 to last gasp saves too."),
  ),
  necklace(
    "Pendant of Momentous Harmony",
    "You call your magic items your children.",
    peaceful("Your other items’ quirks are gentler. It does nothing at all while you carry too many."),
  ),
  necklace(
    "Paragon Necklace",
    "You lapse into the first tongue of your people.",
    activated(16, { do: [regain("racial", { extra: 1 })] }),
  ),
  necklace(
    "Necklace of Water Breathing",
    "You hiccup under strain.",
    peaceful("You breathe water for five minutes."),
    activated(6),
  ),

  ring(
    "Ring of the Cheap Shot",
    "You break off in mid-speech.",
    { summary: "An enemy that you are engaged with takes your melee miss damage." },
    activated(11, { action: "quick", aim: { at: "enemy", only: ["target engaged"] }, do: [damage("ownMiss")] }),
  ),
  ring(
    "Ring of Defense",
    "You dig in your heels.",
    tiers({ less: [10, 20, 40] }),
    recharges(6, "attacked", [], { worth: ["hit"], bonuses: [bonus("damageStopped", "$less")] }),
  ),
  ring(
    "Ring of Glory",
    "You feel a fraud, and do great deeds to hide it.",
    peaceful("Everyone takes you for someone of rank."),
  ),
  ring(
    "Ring of Instant Vengeance",
    "You cling to your friends.",
    recharges(16, "after-attacked", ["hit"], { aim: ALLY, do: [strike("basic")] }),
    byHand("A miss that damages you can set it off too."),
  ),
  ring(
    "Ring of Iron Grip",
    "You challenge people to arm-wrestle.",
    peaceful(
      "To climb or hold on, you can roll at +10 in place of your own bonus: +15 at champion tier, and +20 at epic.",
    ),
  ),
  ring(
    "Ring of the Jack of All Trades",
    "You know it all.",
    peaceful("A check with a background below +2, or none, has +2 instead."),
  ),
  ring(
    "Ring of Relentless Strike",
    "You barely sleep.",
    activated(16, { action: "standard" }),
    byHand(
      "Make a basic attack, whatever would hinder or stop you, even while stunned. Cancel any penalty with the attack’s own modifier.",
    ),
  ),
  ring("Ring of Resilience", "You press your diet of greens on everyone.", activated(6, { do: [onSelf(recover())] })),
  ring(
    "Ring of the Skin of Your Teeth",
    "You keep finding coppers.",
    recharges(6, "attacked", [], { worth: ["hit"], nudge: -1 }),
  ),
  ring("Thief’s-Eye Ring", "You pry.", peaceful("With your eyes shut, you see from the ring.")),
  ring(
    "Ring of the Wild Heart",
    "You are lost in a town.",
    peaceful("Animals like you, until you threaten them. Trained guards do not."),
  ),

  book(
    "Codex of Foreshadowed Victory",
    "You jump at shadows.",
    says("Use it once your initiative is rolled."),
    activated(16, { do: [worded(onSelf({ kind: "hasten", amount: 10 }), "your initiative rises by 10")] }),
  ),
  book(
    "Manual of Enlightened Flesh",
    "You admire your own strength.",
    { peaceful: true },
    always(...["str", "con", "dex"].map((type) => ({ ...bonus("skill", 1), type }))),
  ),
  book("Scroll of the Fortuitous Outlook", "You distrust the sky.", says("For a power that you spent this turn."), {
    rules: { power: quick({ usage: "battle", do: [regain("recharge")] }) },
  }),
  book(
    "Scroll of Seven Subtle Serpents",
    "You sway, even at rest.",
    says("The attack must be by Dex, Int or Wis."),
    tiers({ hit: ["1d6", "2d8", "4d10"], miss: ["1d4", "2d6", "4d8"], temp: ["1d10", "3d8", "8d8"] }),
    {
      summary:
        "After a melee roll, choose one: $hit more on a hit, $miss more on a miss, +1 to all defences until the end of your next turn, popping free, $temp temporary hp, or a save.",
      rules: {
        bite: serpent("bite", ["hit"], {
          pool: undefined,
          usage: "recharge",
          recharge: 6,
          bonuses: [bonus("damage", "$hit")],
        }),
        graze: serpent("graze", ["miss"], { bonuses: [bonus("missDamage", "$miss")] }),
        coil: serpent("coil", [], { do: [onSelf(modifier(["defences"], 1, "end-source"))] }),
        slip: serpent("slip", [], { do: [onSelf(POP_FREE)] }),
        scales: serpent("scales", [], { do: [onSelf(temp("$temp"))] }),
        shed: serpent("shed", ["saving"], { do: [onSelf(save())] }),
      },
    },
  ),
  book(
    "Scroll of the Unerring Shaft",
    "Gibberish songs escape you.",
    { suits: "missiles" },
    recharges(11, "roll", ["ranged", "weapon", "miss"], { bonuses: [has("sureHit")] }),
    byHand("It deals your basic ranged attack’s damage, whatever the power was."),
  ),
  book(
    "Tome of the Divinities and Their Deeds",
    "You see the gods at work in everything.",
    { suits: "divine" },
    tiers({ more: ["1d6", "2d8", "4d10"] }),
    recharges(16, "used", ["divine", "not unhurt"], { do: [onSelf(recover({ extra: "$more" }))] }),
  ),
  book(
    "Tome of the Open Mind",
    "You ask too many questions.",
    peaceful("Roll an Int, Wis or Cha check again."),
    activated(16),
  ),
  book(
    "Manual of Puissant Skill at Arms",
    "You flex, and hope to be seen.",
    CHAMPION,
    tiers({ aim: [15, 20] }),
    byHand("An arcane caster who reads it loses 4 hit points for good, or 10 at epic tier."),
    recharges(11, "roll", ["melee", "miss"], rerollAt("$aim")),
  ),
  book(
    "Tome of Arcane Mysteries",
    "You doodle shapes that hurt the eye.",
    EPIC,
    { suits: "arcane" },
    recharges(11, "roll", ["arcane", "rolled"], { worth: ["miss"], natural: 10 }),
  ),

  wondrous(
    "Lore Bottle",
    "The face in it gets into your thoughts.",
    peaceful("A face in the glass gives hunches. With time and privacy to ask it, +2 to Int checks."),
  ),
  wondrous(
    "Dwarven Mug",
    "You speak Dwarvish in your cups.",
    peaceful("One fill in four becomes the best of dwarven ale. It stops if you try to profit by it."),
  ),
  wondrous(
    "Rope of Entangling",
    "Your sentences tie themselves in knots.",
    peaceful("Fifty feet of rope that climbs and ties at a word. It is too slow for anything that moves."),
  ),
];
