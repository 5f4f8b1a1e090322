import type { EntryData, Test } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  ALLY,
  bonus,
  condition,
  damage,
  during,
  free,
  heal,
  offered,
  onSelf,
  regain,
  REROLL,
  save,
  shared,
  stance,
  strike,
  temp,
  whenever,
  worded,
} from "../catalogue/blocks";
import { activated, always, byHand, CHAMPION, EPIC, itemsFor, peaceful, recharges, says, tiers } from "./blocks";
import type { Item } from "./blocks";

const wand = itemsFor("wand");
const symbol = itemsFor("symbol");
const staff = itemsFor("staff");
const sharper = (test: Test): Item => always(bonus(["attack", "damage"], 1, "arcane", test));

export const IMPLEMENTS: EntryData[] = [
  wand("Magic Wand", ""),
  wand(
    "Dagger of Body Breaking",
    "You scratch yourself in a way that unsettles people.",
    says("It is a dagger that serves as a wand."),
    sharper("vs pd"),
  ),
  wand(
    "Flaring Wand",
    "You look worn to a thread.",
    activated(11, { action: "quick", if: ["escalation 5+"], do: [onSelf(stance("Flaring", "turn"))] }),
    says("Cast an arcane spell with that quick action."),
    always(
      worded(
        during("Flaring", shared("enemies", bonus("missChance", 100, "natural odd", "target you"))),
        "your natural odd rolls miss",
      ),
    ),
  ),
  wand("Wand of Infighting", "You shove.", sharper("close")),
  wand(
    "Wand of the Mage’s Invisible Aegis",
    "You hum with no tune.",
    tiers({ needs: [16, 11] }),
    recharges("$needs", "attacked", ["hit", "vs ac"], { reroll: REROLL }),
    says("It casts a wizard’s Shield."),
    byHand("From level 3, add what that spell’s higher rows give."),
  ),
  wand("Wand of Mindbending", "You never use one word where ten will do.", sharper("vs md")),
  wand(
    "Wand of the Unfettered Minion",
    "You slip into a villain’s drawl.",
    says("For one who serves you."),
    activated(11, { action: "quick", aim: ALLY, do: [stance("Unfettered")] }),
    always(during("Unfettered", bonus(["attack", "damage"], "plus", "melee"))),
  ),
  wand(
    "Wand of Unerring Pain",
    "You stare.",
    CHAMPION,
    recharges(16, "struck", ["spell", "miss", "not several targets", "not target down"], {
      action: "quick",
      do: [damage("4d10", "force")],
    }),
  ),

  symbol("Magic Symbol", ""),
  symbol(
    "Sign of the Chosen One",
    "You look for omens.",
    always(
      offered("used", ["divine", "daily", "out of dailies"], { offer: "usual", do: [regain("used", { needs: 11 })] }),
    ),
  ),
  symbol(
    "Knot of Divine Harmony",
    "You believe it all.",
    peaceful("You can stand as priest for almost any god or rite."),
    activated(16, { action: "standard" }),
  ),
  symbol(
    "Symbol of Dodging Doom",
    "You are sure that all will be well.",
    recharges(6, "used", ["divine", "on allies"], { aim: { at: "ally", only: ["target saving"] }, do: [save()] }),
  ),
  symbol(
    "Symbol of Dominating Truth",
    "You are never wrong.",
    activated(11),
    byHand("A divine spell for one target under a hit point limit strikes two, each under half of it."),
  ),
  symbol(
    "Symbol of Gathered Power",
    "You think of one thing at a time.",
    says("Use it in a quick rest."),
    byHand(
      "The spell must be of level 3 or lower, or 7 for a champion symbol. The app gives back the first spent one.",
    ),
    { rules: { power: free({ usage: "daily", if: ["not in battle"], do: [regain("daily")] }) } },
  ),
  symbol(
    "Holy Symbol of Godlike Glory",
    "You speak in proverbs.",
    { highestTier: "epic" },
    tiers({ temp: ["2d4", "4d6", "7d10"] }),
    always(whenever("used", ["spell", "daily"], { do: [onSelf(temp("$temp"))] })),
  ),
  symbol(
    "Gem of the Gods and Goddesses",
    "You insist on manners at all times.",
    recharges(6, "used", ["divine", "daily", "on allies"], { aim: ALLY, do: [heal(10)] }),
  ),
  symbol(
    "Relic of Greater Power",
    "You polish it, and lay it on velvet.",
    activated(11),
    byHand("A quick divine spell on allies reaches one more."),
  ),

  staff("Magic Staff", ""),
  staff(
    "Diabolical Staff",
    "Your worst streak widens.",
    peaceful("A 4 with a villainous icon counts as a 5. If you roll no 4, it is not spent."),
    activated(16),
  ),
  staff(
    "Staff of Health",
    "The sick of every town find you.",
    tiers({ more: [4, 8] }),
    always(bonus("healing", "$more", "spell")),
    byHand("It adds to spells’ plain healing and temporary hit points too."),
  ),
  staff(
    "Staff of the Diffident Magician",
    "You shrink from a touch.",
    tiers({ dice: ["2d8", "4d10"] }),
    says("Use it when an enemy first engages you."),
    byHand("Only an epic staff dazes the huge."),
    activated(6, { aim: { at: "enemy", only: ["target engaged"] }, do: [strike("melee")] }),
    always(
      bonus("damage", "$dice", "this attack", "hit"),
      whenever("struck", ["this attack", "hit"], { do: [condition("dazed", "turn")] }),
    ),
  ),
  staff(
    "Staff of the God’s Riches",
    "Money runs through your fingers.",
    { suits: "divine" },
    recharges(16, "used", ["class cleric", "daily or recharge", "on allies"], {
      do: [worded(regain("used"), "cast the same spell the other way, for power or for broad effect, on others")],
    }),
  ),
  staff(
    "Staff of Manipulation",
    "You demand respect.",
    says("Declare it with a spell that does more harm than its damage."),
    always(offered("declare", ["spell"], { bonuses: [bonus(["attack", "damage"], 1)] })),
  ),
  staff("Staff of Massacres", "You count everything.", always(bonus("attack", 1, "spell", "several targets"))),
  staff(
    "Staff of the Uncrowned King",
    "Ghosts show at the edge of your sight.",
    says("For an effect that the undead caused."),
    activated(6, { do: [worded(onSelf(save({ bonus: 20 })), "you pass a save against one effect")] }),
  ),
  staff(
    "Staff of the Imperium",
    "You expect a throne.",
    EPIC,
    activated(16, { action: "standard" }),
    byHand(
      "With a tie, not a negative one, to a ruling icon: use the power of any item that you have touched today. Each works only once, ever.",
    ),
  ),
];
