import type { EntryData, Formula, Rule, Step } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  bonus,
  damage,
  DEFENCES,
  during,
  ENEMY,
  free,
  has,
  modifier,
  note,
  offered,
  onSelf,
  regain,
  REROLL,
  resist,
  stance,
  tag,
  to,
  whenever,
  worded,
} from "../catalogue/blocks";
import type { Item } from "./blocks";
import { activated, always, byHand, CHAMPION, EPIC, itemsFor, peaceful, recharges, says, tiers } from "./blocks";
import type { Chakra } from "./chakras";
import { anyWeapon, WITH_IT } from "./weapons";

const CURSED = { cursed: true } as const;
const cursed = (chakra: Chakra, name: string, quirk: string, ...parts: Item[]): EntryData =>
  itemsFor(chakra)(name, quirk, CURSED, ...parts);
const STRONG_WEAPON: Item = { gives: { melee: "plus+1" } };
const STRONG_ARMOR: Item = { gives: { ac: "plus+1" } };
const implement = (amount: Formula): Item => ({
  level: 1,
  highestTier: "epic",
  gives: { arcane: amount, divine: amount },
});
/** After a miss with the escalation die odd, unless its owner saves. */
const backfires = (...steps: Step[]): Rule =>
  whenever("struck", ["miss", "escalation odd"], { check: { needs: 11, stat: "saves" }, else: steps });

/** The chuul's living items. Each warps its wearer's body, in place of a quirk. */
const symbiote = (chakra: Chakra, name: string, mark: string, ...parts: Item[]): EntryData => {
  const item = cursed(chakra, name, mark, ...parts);
  const bargain =
    "It recharges on 11+, 6+ or at once if you take −1, −2 or −3 to saves until a full heal-up. These penalties add up.";
  return item.rules!.power ? { ...item, left: [item.left, bargain].filter(Boolean).join(" ") } : item;
};
const forBattle = (name: string, ...rules: Rule[]): Item[] => [
  activated(16, { do: [onSelf(stance(name))] }),
  always(...rules.map((rule) => during(name, rule))),
];

export const CURSED_ITEMS: EntryData[] = [
  cursed(
    "boots",
    "Dancing Shoes",
    "",
    says("Any music makes you dance. Taken off, they are back on in ten minutes."),
    activated(6, { do: [onSelf(stance("Dancing"))] }),
    always(during("Dancing", bonus("disengage", 3))),
  ),
  cursed(
    "wondrous item",
    "Deck of Many Cards",
    "",
    peaceful("It breeds, and leaves a trail of cards behind you. Sometimes they fall into a prophecy."),
  ),
  cursed(
    "helmet",
    "Disappointment Hat",
    "",
    peaceful(
      "Spells near you have tiresome side effects. Reach in and roll a d6: on 3+, you find something that adds a d6 to your next check.",
    ),
    activated(6, { action: "move" }),
  ),
  cursed(
    "wand",
    "Tome of Misfortune",
    "",
    { rules: { power: free({ usage: "daily", do: [regain("daily")] }) } },
    byHand("When you cast that spell, on a d6 of 1–3 the book picks its targets, among friend and foe."),
  ),
  cursed(
    "wondrous item",
    "Treasured Chest",
    "",
    peaceful(
      "It trots after you, and holds a closet’s worth. You travel at half speed, and cannot move twice in a turn.",
    ),
  ),
  cursed(
    "staff",
    "Acrobat’s Stick",
    "",
    implement("plus+1"),
    always(whenever("struck", ["natural 1-2"], { do: [onSelf(damage("2d6"))] })),
    byHand("Any other d20’s 1 or 2 does the same, and may provoke. A rogue has another use of Swashbuckle."),
  ),
  cursed(
    "armor",
    "Anger Armor",
    "",
    STRONG_ARMOR,
    always(backfires(onSelf(modifier(["defences"], -4, "start-source")))),
  ),
  cursed(
    "ranged weapon",
    "Backbiter Bow",
    "",
    { gives: { ranged: "plus+1" } },
    always(backfires(worded(onSelf(damage("(level)d(rangedDie)+dex*tier+plus+1")), "you shoot yourself"))),
  ),
  anyWeapon(
    "Blade of Unerring Panache",
    "You repeat your stories.",
    CURSED,
    STRONG_WEAPON,
    tiers({ loss: [4, 10, 25] }),
    always(whenever("struck", [...WITH_IT, "miss"], { do: [onSelf(damage("$loss"))] })),
  ),
  cursed(
    "melee weapon",
    "Sword of Relentless Glory",
    "Battle brings a torrent of oaths out of you.",
    STRONG_WEAPON,
    byHand("After a turn in which you do not strike with it, it gives no bonus for that battle."),
  ),
  cursed(
    "wand",
    "Wand of the Bloodless Mage",
    "Your laugh rings hollow.",
    implement("plus+1"),
    tiers({ loss: [1, 3, 6] }),
    always(whenever("used", ["spell", "rolled"], { do: [onSelf(damage("$loss"))] })),
  ),
  cursed(
    "melee weapon",
    "Axe of Bloody Vengeance",
    "Your nails have scored designs all over you.",
    CHAMPION,
    STRONG_WEAPON,
    byHand("You cannot rally."),
  ),
  cursed("armor", "Bait Breastplate", "", CHAMPION, STRONG_ARMOR, always(bonus("ac", "-plus-2", "ranged"))),
  cursed(
    "armor",
    "Brazen Armor",
    "You forget small errands.",
    CHAMPION,
    STRONG_ARMOR,
    always(
      whenever("after-attacked", ["crit", "vs ac"], { do: [onSelf(stance("Armor gone quiet"))] }),
      during("Armor gone quiet", bonus("ac", "-plus-1")),
    ),
  ),
  cursed(
    "melee weapon",
    "Cudgel of Heedlessness",
    "",
    CHAMPION,
    STRONG_WEAPON,
    says("It needs two hands, and leaps into them in place of any other weapon."),
    always(
      whenever("struck", ["melee", "weapon", "natural 1"], {
        do: [
          worded(
            to("random allies", damage("level*die+might*tier+plus+1")),
            "it hits an ally by lot, for its highest damage",
          ),
        ],
      }),
    ),
  ),
  cursed(
    "ring",
    "Ring of Delusion",
    "",
    CHAMPION,
    peaceful("Of two explanations, you believe the sillier. +3 to find traps and see through illusions."),
  ),
  cursed(
    "shield",
    "Chicken Shield",
    "",
    EPIC,
    { gives: { hp: 35 } },
    always(backfires(note("You run from that enemy as far as you can, and provoke."))),
  ),
  cursed(
    "armor",
    "Danger Bracers",
    "",
    EPIC,
    STRONG_ARMOR,
    always(worded(bonus("disengage", -99), "You cannot disengage")),
  ),
  cursed(
    "staff",
    "Procrastination Tome",
    "",
    implement(5),
    EPIC,
    byHand("You spend the first round of each battle only moving and stretching."),
  ),
  cursed(
    "melee weapon",
    "Great Low Sickle",
    "",
    EPIC,
    { gives: { melee: 5 } },
    always(bonus("missDamage", 5, "melee", "weapon"), bonus(DEFENCES, -3)),
  ),
  cursed(
    "staff",
    "Staff of Dark Karma",
    "",
    EPIC,
    always(
      offered("roll", ["spell", "hit"], {
        usage: "daily",
        uses: 3,
        bonuses: [bonus("damage", "4d10", "not several targets"), bonus("damage", "2d10", "several targets")],
      }),
      whenever("after-attacked", ["hit"], { name: "Dark karma", usage: "battle", do: [onSelf(damage(20))] }),
    ),
    byHand("The extra damage is for one target only. Any first damage of a battle costs you the 20, not only a hit."),
  ),

  symbiote(
    "ring",
    "Chitin Claw",
    "That hand’s fingers are long and gnarled.",
    peaceful("+2 to pick locks, disarm traps and the like."),
  ),
  symbiote(
    "helmet",
    "Chuul Helm",
    "Ridged holes open in your skull.",
    tiers({ from: [12, 16, 18] }),
    ...forBattle("Shielded mind", resist("psychic", "$from")),
  ),
  symbiote("armor", "Chuulish Cuirass", "Your ribs jut out.", ...forBattle("Watchful", bonus(DEFENCES, 4, "ranged"))),
  symbiote(
    "gloves",
    "Clawed Tentacles",
    "They writhe out of your arms unbidden.",
    activated(16, { aim: { at: "enemy", only: ["target engaged"] }, do: [tag("Must save to get away")] }),
    byHand("The save is easy, normal or hard, by the item’s tier."),
  ),
  symbiote(
    "gloves",
    "Death Claw",
    "It snaps when you are excited.",
    recharges(16, "roll", ["melee", "miss"], { reroll: REROLL, bonuses: [bonus("attack", "plus")] }),
  ),
  symbiote(
    "gloves",
    "Evil Eyes",
    "Ridges of bone cover your arms.",
    { gives: { ranged: "plus" } },
    activated(16, { do: [onSelf(tag("Sees the unseen"))] }),
    byHand("Its bonus helps ranged spells too."),
  ),
  symbiote("cloak", "Glandular Parasite", "Your spine stands out.", ...forBattle("Unafraid", has("fearless"))),
  symbiote(
    "armor",
    "Implanted Aventail",
    "Slits like gills cover you.",
    says("It pours out of your skin with a quick action, and hides again with a move."),
    byHand("While it hides, you count as wearing no armor."),
  ),
  symbiote(
    "melee weapon",
    "Neural Blade",
    "Its hilt plugs into holes in your arm.",
    always({ ...has("damageType", "melee", "weapon"), type: "psychic" }),
    activated(16, { aim: ENEMY, do: [tag("Vulnerable to psychic")] }),
  ),
  symbiote(
    "melee weapon",
    "Neural Whip",
    "Eyes open in odd places on you.",
    always(
      offered("declare", ["melee", "weapon"], {
        usage: "battle",
        uses: 2,
        bonuses: [{ ...has("damageType"), type: "psychic" }],
      }),
    ),
    says("That attack can be a reach trick."),
  ),
  symbiote(
    "belt",
    "Rachis Girdle",
    "You walk strangely.",
    { gives: { hp: "byTier(4,10,25)" } },
    byHand("Take your level off any ongoing damage."),
  ),
  symbiote(
    "boots",
    "Rasping Greaves",
    "They breathe, audibly.",
    tiers({ dice: ["1d6", "2d8", "4d10"] }),
    always(bonus("damage", "$dice", "opportunity", "hit")),
  ),
  symbiote(
    "cloak",
    "Strider Symbiote",
    "You have feelers, and they twitch.",
    CHAMPION,
    tiers({ needs: [16, 11] }),
    activated("$needs", { do: [onSelf(tag("Walks on walls"))] }),
  ),
  symbiote(
    "cloak",
    "Xenoteros",
    "Mouthparts show when you are excited.",
    activated(16, { action: "standard", do: [onSelf(tag("Flying", "end-source"))] }),
    byHand("It lasts 1d3+1 rounds at champion tier, and 2d4 at epic."),
  ),
];
