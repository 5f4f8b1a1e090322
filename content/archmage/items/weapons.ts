import type { Claim, EntryData, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  ALLY,
  ANOTHER_ENEMY,
  bonus,
  condition,
  damage,
  during,
  ENEMY,
  has,
  modifier,
  offered,
  ongoing,
  onHit,
  onMiss,
  onSelf,
  POP_FREE,
  regain,
  REROLL,
  save,
  stance,
  strike,
  tag,
  to,
  whenever,
  worded,
} from "../catalogue/blocks";
import type { Item } from "./blocks";
import { activated, always, byHand, CHAMPION, EPIC, itemsFor, recharges, says, tiers } from "./blocks";

const melee = itemsFor("melee weapon");
const ranged = itemsFor("ranged weapon");
const BLOW: Test[] = ["melee", "weapon"];
const SHOT: Test[] = ["ranged", "weapon"];
const HEAVY_BLOW: Test[] = [...BLOW, "two-handed"];
const TWO_HANDS: Item = { suits: "two hands" };
const ONE_HAND: Item = { suits: "one hand" };
const PAIN = tiers({ harm: [10, 25, 60] });

/** Its owner says which kind it is. */
export const anyWeapon = (name: string, quirk: string, ...parts: Item[]): EntryData => {
  const { values, gives, ...item } = melee(name, quirk, ...parts);
  return {
    ...item,
    values: { held: "melee", ...values },
    choose: 1,
    options: {
      melee: { gives: { melee: gives!.melee } },
      ranged: { chakra: "ranged weapon", values: { held: "ranged" }, gives: { ranged: gives!.melee } },
    },
  };
};
export const WITH_IT: Test[] = ["$held" as Claim, "weapon"];

export const WEAPONS: EntryData[] = [
  anyWeapon("Magic Weapon", ""),
  melee(
    "Weapon of Abandon",
    "You swear without meaning to.",
    tiers({ dice: ["2d6", "4d6", "4d12"] }),
    always(bonus("damage", "$dice", ...BLOW, "first attack")),
  ),
  anyWeapon(
    "Bloodthirsty Weapon",
    "You crave red meat.",
    always(
      whenever("struck", [...WITH_IT, "natural 20"], { do: [onSelf(stance("Bloodthirsty", "end-source"))] }),
      during(
        "Bloodthirsty",
        whenever("roll", [...WITH_IT, "hit"], { ends: true, bonuses: [worded(bonus("crit", 19), "it is a crit")] }),
      ),
    ),
  ),
  melee(
    "Weapon of Certain Pain",
    "You love a wager.",
    TWO_HANDS,
    PAIN,
    recharges(11, "declare", HEAVY_BLOW, {
      bonuses: [bonus("damage", "$harm", "hit")],
      do: [onMiss(onSelf(damage("$harm")))],
    }),
  ),
  ranged(
    "Weapon of the Climactic Shot",
    "You check your string and shot over and over.",
    PAIN,
    recharges(6, "roll", [...SHOT, "hit", "escalation 3+"], { bonuses: [bonus("damage", "$harm")] }),
  ),
  anyWeapon(
    "Cruel Weapon",
    "You are unkind to insects.",
    tiers({ hp: [20, 40, 80], harm: [5, 10, 20] }),
    recharges(11, "struck", [...WITH_IT, "target hp $hp", "not target down"], { do: [ongoing("$harm")] }),
  ),
  melee(
    "Weapon of Dexterous Parry",
    "You start at every noise.",
    ONE_HAND,
    recharges(11, "attacked", ["hit", "target engaged", "not two-handed"], {
      words: "When an engaged enemy hits you, a Dex check against its MD makes it miss",
      now: true,
      check: { needs: "targetMd", bonus: "dex+level" },
      do: [onSelf(stance("Parrying", "turn"))],
    }),
    always(
      during(
        "Parrying",
        whenever("attacked", [], {
          name: "The parry",
          words: "",
          ends: true,
          bonuses: [worded(bonus("missChance", 100), "the attack misses")],
        }),
      ),
    ),
  ),
  melee(
    "Weapon of Distraction",
    "You stand too close.",
    TWO_HANDS,
    recharges(11, "struck", [...HEAVY_BLOW, "hit", "target flanked"], {
      do: [to("allies on target", strike("melee"), 1)],
    }),
  ),
  melee(
    "Weapon of Flurry",
    "You cannot keep still.",
    TWO_HANDS,
    recharges(11, "struck", [...HEAVY_BLOW, "basic"], { aim: ANOTHER_ENEMY, do: [strike("melee")] }),
  ),
  melee(
    "Guardian Weapon",
    "You never smile.",
    ONE_HAND,
    always(
      whenever("struck", [...BLOW, "opportunity", "hit", "not two-handed"], { do: [condition("weakened", "turn")] }),
    ),
  ),
  melee(
    "Weapon of Greater Striking",
    "You think steel lovelier than gold.",
    tiers({ dice: ["1d8", "2d8", "4d8"] }),
    always(bonus("damage", "$dice", ...BLOW, "hit", "escalation 3+")),
  ),
  anyWeapon(
    "Haughty Weapon",
    "You turn everything into a contest.",
    tiers({ dice: ["1d4", "2d8", "3d10"] }),
    says("Declare it against the most dangerous foe, as the referee judges."),
    always(offered("declare", WITH_IT, { bonuses: [bonus("damage", "$dice", "hit")] })),
  ),
  anyWeapon(
    "Inimical Weapon",
    "You gnaw your nails to the quick.",
    tiers({ dice: ["1d10", "2d10", "4d10"] }),
    says("Your own share is a separate roll."),
    always(
      offered("roll", [...WITH_IT, "hit"], { bonuses: [bonus("damage", "$dice")], do: [onSelf(damage("$dice"))] }),
    ),
  ),
  melee(
    "Weapon of Liberation",
    "You preach that healing will save the world.",
    says("Use it on a turn in which you have attacked with it."),
    activated(6, { action: "quick", aim: ALLY, do: [save()] }),
  ),
  melee(
    "Mauling Weapon",
    "You bellow as you fight.",
    TWO_HANDS,
    always(offered("declare", HEAVY_BLOW, { action: "move", bonuses: [bonus("attack", 1)] })),
    says("It takes your move action."),
  ),
  melee(
    "Weapon of the Mighty Swing",
    "Things break in your hands.",
    TWO_HANDS,
    tiers({ dice: ["1d8", "2d8", "4d8"] }),
    says("It takes your move action."),
    always(
      offered("declare", HEAVY_BLOW, {
        action: "move",
        bonuses: [bonus("damage", "$dice", "hit")],
        do: [onMiss(onSelf(damage("$dice")))],
      }),
    ),
  ),
  ranged(
    "Weapon of No Mercy",
    "You sneer more than you know.",
    says("Declare it against one who is fleeing."),
    always(
      offered("declare", SHOT, {}),
      whenever("roll", ["with $name", "hit", "natural even"], {
        name: "No mercy",
        when: "on a natural even hit",
        bonuses: [worded(bonus("crit", 19), "it is a crit")],
      }),
    ),
  ),
  melee(
    "Weapon of Protection",
    "You hover over the helpless.",
    tiers({ guard: [4, 5, 6] }),
    recharges(6, "struck", [...BLOW, "basic"], { do: [onSelf(modifier(["defences"], "$guard", "end-source"))] }),
  ),
  melee(
    "Weapon of Puissance",
    "You eat for three.",
    recharges(16, "struck", [...BLOW, "basic"], { do: [regain("recharge")] }),
  ),
  ranged("Steady Weapon", "You go on about the weather.", recharges(11, "declare", SHOT, { natural: 10 })),
  melee(
    "Weapon of Unstinting Virtue",
    "You deny that anyone is ever weak.",
    recharges(11, "struck", [...BLOW, "basic", "saving"], { do: [onSelf(save())] }),
  ),
  melee(
    "Weapon of Vanity",
    "You give everyone your true name.",
    tiers({ dice: ["1d6", "2d6", "4d6"] }),
    always(bonus("damage", "$dice", ...BLOW, "hit", "not target flanked")),
  ),
  melee(
    "Weapon of Vengeance",
    "You find insults everywhere.",
    always(bonus("damage", "1d6", ...BLOW, "hit", "staggered")),
  ),
  ranged(
    "Longbow of Fallen Grace",
    "You mourn the old days aloud.",
    CHAMPION,
    { gives: { ranged: 3 } },
    activated(16),
    byHand("After a failed roll for Elven Grace, this bow’s natural roll counts as another try."),
  ),
  melee(
    "Weapon of Mighty Stunning",
    "You foretell doom.",
    CHAMPION,
    ONE_HAND,
    says("It is a blunt d6 weapon for one hand."),
    recharges(16, "roll", [...BLOW, "hit", "natural even", "target weaker"], {
      do: [condition("stunned", "end-target")],
    }),
  ),
  melee(
    "Reckless Weapon",
    "You leap before you look.",
    CHAMPION,
    recharges(6, "roll", ["rolled"], {
      worth: ["miss"],
      reroll: REROLL,
      bonuses: [bonus("attack", 4)],
      do: [onSelf(stance("Reckless"))],
    }),
    always(during("Reckless", bonus("attackAgainst", "escalation", "not target escalates"))),
  ),
  melee(
    "Greatsword of Utter Night",
    "You dream things that are best forgotten.",
    EPIC,
    TWO_HANDS,
    byHand("In the void it takes a turn, then you do, and neither can move. Then you are both back."),
    recharges(6, "struck", [...BLOW, "hit", "not target down"], { do: [tag("In the void with you", "turn")] }),
  ),
  melee(
    "Incomparable Axe of Wyrm Chopping",
    "Dragon speech creeps into yours.",
    EPIC,
    always(bonus(["damage", "missDamage"], 40, ...BLOW, "target is dragon")),
  ),
];

const missile = itemsFor("ammunition");
/** It is declared with a shot, and is gone afterwards. */
const ammunition = (name: string, terms: Omit<Trigger, "on">, ...parts: Item[]): EntryData =>
  missile(
    name,
    "",
    { suits: "missiles" },
    {
      rules: {
        shot: offered("declare", SHOT, {
          usage: "once",
          uses: "carried",
          ...terms,
          bonuses: [bonus("crit", 1), ...(terms.bonuses ?? [])],
        }),
      },
    },
    ...parts,
  );
const oneOf = (key: string, choices: string[]): Item => ({
  choose: 1,
  values: { [key]: choices[0]! },
  options: Object.fromEntries(choices.map((choice) => [choice, { values: { [key]: choice } }])),
});
const NO_HIGHER: Test = "target of its tier";

export const AMMUNITION: EntryData[] = [
  ammunition(
    "Energy Arrow",
    { bonuses: [{ ...has("damageType"), type: "$energy" }] },
    oneOf("energy", ["fire", "acid", "cold", "holy", "lightning", "thunder"]),
  ),
  ammunition("Arrow of Forceful Impact", { do: [onHit({ ...POP_FREE, fromAll: true })] }),
  ammunition("Keen Arrow", { bonuses: [worded(bonus("crit", 1), "and +1 more")] }),
  ammunition(
    "Arrow of Lethal Strike",
    { bonuses: [bonus("damage", "$dice", "hit")] },
    tiers({ dice: ["1d10", "2d10", "4d10"] }),
  ),
  ammunition(
    "Lucky Stray Arrow",
    {},
    always(
      whenever("struck", ["with $name", "miss"], { when: "if it misses", aim: ANOTHER_ENEMY, do: [strike("ranged")] }),
    ),
  ),
  ammunition(
    "Nemesis Arrow",
    {},
    oneOf("foe", ["undead", "dragon", "giant", "orc"]),
    always(
      offered("roll", ["with $name", "miss"], {
        name: "Against its nemesis",
        when: "after a miss",
        reroll: REROLL,
      }),
    ),
    byHand("Each of that kind can then roll one miss on you again, or every miss if you loose a second."),
  ),
  ammunition("Seeking Arrow", { bonuses: [bonus("missDamage", "$harm")] }, tiers({ harm: [4, 10, 25] })),
  ammunition(
    "Twin Arrow",
    {},
    tiers({ aim: [8, 12, 16] }),
    always(
      whenever("struck", ["with $name"], { when: "then", aim: ENEMY, do: [strike("ranged")] }),
      worded(bonus("attack", "$aim-ownBonus", "this attack"), "The second is at +$aim, in place of your own bonus"),
    ),
  ),
  ammunition("Arrow of Vulnerability", {
    do: [
      worded(
        onHit(condition("vulnerable", "start-source"), NO_HIGHER),
        "a hit leaves a foe of its tier or lower vulnerable until your next turn",
      ),
    ],
  }),
  ammunition("Wing-Clipper Arrow", {
    do: [worded(onHit(tag("Cannot fly", "save"), NO_HIGHER), "a hit grounds a foe of its tier or lower (save ends)")],
  }),
  ammunition("Flaming Arrow", { do: [onHit(ongoing("$burn", "fire"))] }, CHAMPION, tiers({ burn: [8, 20] })),
  ammunition(
    "Arrow of Death",
    { do: [onHit({ kind: "destroy" }, "target hp 40")] },
    EPIC,
    byHand("If it hits and does not kill, you can fetch it back."),
  ),
  ammunition("Uncanny Arrow", { bonuses: [{ ...has("versus"), type: "weakest" }] }, EPIC),
];
