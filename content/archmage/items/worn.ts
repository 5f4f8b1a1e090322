import type { EntryData, Rule, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import {
  ALLY,
  bonus,
  called,
  damage,
  DEFENCES,
  DISENGAGE,
  during,
  ENEMY,
  free,
  note,
  offered,
  onSelf,
  POP_FREE,
  quick,
  recover,
  regain,
  REROLL,
  resist,
  save,
  shared,
  stance,
  strike,
  tag,
  temp,
  whenever,
  worded,
} from "../catalogue/blocks";
import { activated, always, byHand, CHAMPION, EPIC, itemsFor, peaceful, recharges, says, tiers } from "./blocks";

const armor = itemsFor("armor");
const shield = itemsFor("shield");
const helmet = itemsFor("helmet");
const cloak = itemsFor("cloak");
const belt = itemsFor("belt");
const boots = itemsFor("boots");
const gloves = itemsFor("gloves");

const MISSES = worded(bonus("missChance", 100), "it misses");
const BASIC_BLOW: Test[] = ["melee", "basic"];
/** The new roll has this bonus in place of the character's own. */
export const rerollAt = (aim: string): Omit<Trigger, "on"> => ({
  reroll: REROLL,
  bonuses: [worded(bonus("attack", `${aim}-ownBonus`), `it is at +${aim}, in place of your own bonus`)],
});
const distracts = (amount: number): Rule =>
  worded(
    shared("allies", bonus("attackAgainst", amount, "target engaged")),
    `Enemies engaged with you have −${-amount} to attack your allies`,
  );
const adapts = (defence: "pd" | "md"): Rule[] => {
  const name = `Adapted ${defence.toUpperCase()}`;
  return [
    whenever("after-attacked", ["hit", `vs ${defence}`], { do: [onSelf(stance(name))] }),
    during(name, bonus(defence, 4)),
    during(name, whenever("after-attacked", ["miss", `vs ${defence}`], { ends: true })),
  ];
};

export const WORN: EntryData[] = [
  armor("Magic Armor", ""),
  armor("Armor of Clever Step", "Your feet caper by themselves.", always(bonus(DEFENCES, 4, "opportunity"))),
  armor(
    "Armor of Heedlessness",
    "You pick quarrels for no reason.",
    always(bonus(DEFENCES, 4, "in battle", "first round", "own turn")),
  ),
  armor("Armor of Iron Will", "You drift into philosophy.", { gives: { ac: "plus", md: "plus" } }),
  armor("Armor of the Last Stand", "You hardly notice pain.", always(bonus("ac", 4, "not recovery left"))),
  armor("Armor of Perfection", "Blood makes you queasy.", always(bonus(DEFENCES, 1, "unhurt"))),
  armor(
    "Armor of Perseverance",
    "You tell the same tales again.",
    byHand("Give a once-a-battle power’s use back, or roll to recharge one."),
    { rules: { power: quick({ usage: "daily", if: ["staggered"] }) } },
  ),
  armor(
    "Armor of Splendor",
    "You fuss over your clothes.",
    always(distracts(-2)),
    byHand("It does not help an ally who wears such armor too."),
  ),
  armor("Armor of Stone Flesh", "You never change your mind.", { gives: { ac: "plus", pd: "plus" } }),
  armor(
    "Armor of Warding",
    "Every pause becomes exercise or contemplation.",
    always(resist("all", 12, ["vs pd", "vs md"])),
  ),

  shield("Magic Shield", ""),
  shield("Shield of Adaptation", "You copy the habits of your company.", always(...adapts("pd"), ...adapts("md"))),
  shield(
    "Shield of Bashing",
    "You sing at any excuse.",
    says("Use it as you move to engage an enemy that is engaged with that ally."),
    { rules: { power: free({ aim: ALLY, do: [{ kind: "disengage" }] }) } },
  ),
  shield(
    "Drakefanged Shield",
    "You measure everything against dragons.",
    tiers({ dice: ["2d6", "4d8", "8d10"], miss: [2, 5, 12] }),
    recharges(11, "after-attacked", ["melee", "miss", "target engaged"], { do: [strike("fang")] }),
    {
      rules: {
        fang: called({
          name: "The shield’s fang",
          attack: { range: "melee", with: "aim+2*plus", damage: "$dice", miss: "$miss" },
        }),
      },
    },
  ),
  shield("Shield of Protection", "You mother people.", always(distracts(-1))),
  shield("Shield of Puissance", "You eat for three.", recharges(6, "struck", BASIC_BLOW, { do: [regain("recharge")] })),
  shield(
    "Shield of Resilience",
    "You press your diet of greens on everyone.",
    recharges(11, "struck", [...BASIC_BLOW, "not unhurt"], { do: [onSelf(recover())] }),
  ),
  shield(
    "Spiked Shield",
    "Your eyes are never still.",
    always(offered("struck", ["melee", "natural 2", "not target down"], { do: [strike("spike")] })),
    {
      rules: {
        spike: called({
          name: "The shield’s spike",
          attack: { range: "melee", with: "aim", damage: "(level)d6+might*tier", miss: "level" },
        }),
      },
    },
  ),
  shield(
    "Shield of Termination",
    "You leave your sentences unfinished.",
    recharges(6, "struck", [...BASIC_BLOW, "bleeding"], { do: [onSelf(save({ ongoing: true }))] }),
  ),

  helmet("Magic Helmet", ""),
  helmet(
    "Circlet of Approachability",
    "You drop in foreign words.",
    peaceful("In ordinary company you seem to belong."),
  ),
  helmet(
    "Helm of Fortunate Dodging",
    "Your foot is always tapping.",
    recharges(11, "attacked", ["miss", ["vs ac", "vs pd"]], {
      bonuses: [worded(bonus("damageTaken", 0), "it is a fumble, and deals nothing")],
    }),
  ),
  helmet(
    "Helm of Psychic Armor",
    "You recount your dreams at length.",
    recharges(16, "after-attacked", ["hit", "vs md"], {
      do: [note("Clear what that attack did to you, other than its damage.")],
    }),
    byHand("The attack does nothing to you but its damage."),
  ),
  helmet(
    "Helm of Psychic Retribution",
    "You gaze at nothing.",
    tiers({ harm: [10, 25, 60] }),
    recharges(16, "after-attacked", ["miss", "vs md"], { do: [damage("$harm", "psychic")] }),
  ),
  helmet(
    "Helm of the Undaunted Hero",
    "You hum old war songs.",
    recharges(6, "turn-start", ["saving"], { do: [onSelf(save())] }),
  ),
  helmet(
    "Skullcap of Wit",
    "You must have the last quip.",
    peaceful("You are quick with a clever answer. It seldom changes a roll."),
  ),
  helmet(
    "Crown of the Mighty Strike",
    "You boast, and then act on it.",
    EPIC,
    activated(16, { if: ["escalation 3+"], do: [onSelf(tag("Next daily attack is a quick action"))] }),
  ),

  cloak("Magic Cloak", ""),
  cloak(
    "Cloak of Adroit Avoidance",
    "Insults pass you by.",
    recharges(6, "after-attacked", ["bleeding"], { do: [onSelf(save({ ongoing: true }))] }),
  ),
  cloak("Elven Cloak", "Only elven goods will do.", peaceful("+4 to hide in the wild.")),
  cloak(
    "Cloak of Evasion",
    "You cannot give a straight answer.",
    tiers({ less: [20, 40, 100] }),
    recharges(6, "attacked", ["opportunity"], { worth: ["hit"], bonuses: [bonus("damageStopped", "$less")] }),
  ),
  cloak(
    "Cloak of Recovery",
    "You sprout small limbs, which slowly wither.",
    tiers({ more: [4, 10, 25] }),
    activated(16, { action: "quick", do: [onSelf(recover({ extra: "$more" }))] }),
  ),
  cloak(
    "Cloak of Shelter",
    "You would rather be outdoors.",
    peaceful("No cold or rain gets through it, short of a ducking."),
  ),
  cloak(
    "Stalwart Cloak",
    "You are the last to back away.",
    tiers({ pd: [15, 20, 25] }),
    recharges(16, "attacked", ["hit", "vs pd"], {
      reroll: REROLL,
      bonuses: [worded(bonus("pd", "$pd-ownPd"), "your PD is $pd against it")],
    }),
  ),
  cloak(
    "Guardian Cloak",
    "You defend those who never asked.",
    CHAMPION,
    tiers({ needs: [11, 6] }),
    activated("$needs"),
    byHand("Before it rolls, an enemy engaged with you must attack you in place of your ally."),
  ),
  cloak(
    "Cloak of Inviolability",
    "You think that nothing can hurt you.",
    EPIC,
    recharges(16, "attacked", ["hit", "vs pd"], { bonuses: [MISSES] }),
  ),

  belt("Magic Belt", ""),
  belt(
    "Blademaster’s Belt",
    "You fret over trifles.",
    byHand("One magic sword that hangs from it has +2 to its recharge rolls."),
  ),
  belt(
    "Belt of Brutal Vigor",
    "You toy with your weapons.",
    recharges(6, "rallies", ["in battle"], { aim: ENEMY, do: [strike("basic")] }),
  ),
  belt(
    "Belt of Glorious Rally",
    "",
    tiers({ temp: [4, 10, 25] }),
    always(whenever("rallies", [], { do: [onSelf(temp("$temp"))] })),
    byHand("They last only until the end of your next turn."),
  ),
  belt(
    "Belt of Heroic Resolve",
    "Your stomach is always sour.",
    recharges(11, "attacked", ["hit", "recovery left"], {
      bonuses: [bonus("damageTaken", 0)],
      do: [onSelf({ kind: "spendRecovery" })],
    }),
    byHand("It stops the attack’s ongoing damage too."),
  ),
  belt(
    "Belt of the Last Word",
    "You accept no help.",
    tiers({ more: [30, 75, 200] }),
    always(
      worded(bonus("ownHealing", "$more", "recoveries 1", "recovery left"), "Your last recovery heals $more more"),
    ),
  ),
  belt(
    "Potion Belt",
    "You top up everyone’s cup.",
    { summary: "It holds six potions. Use it to drink one with this quick action." },
    activated(16, { action: "quick", do: [onSelf(tag("Drinks a potion now", "turn"))] }),
  ),
  belt(
    "Belt of Resilience",
    "You beam with hope.",
    recharges(16, "rallies", ["not unhurt"], { do: [onSelf(recover())] }),
  ),
  belt(
    "Belt of Victory by Inches",
    "A refusal only makes you ask again.",
    always(
      worded(
        bonus("missDamage", "heldBonus", "melee", "weapon"),
        "Your magic melee weapon’s bonus adds to its miss damage",
      ),
    ),
  ),
  belt("Belt of Resurgence", "You blurt out wild hopes.", CHAMPION, {
    rules: { power: whenever("drops", [], { usage: "recharge", do: [onSelf(recover())] }) },
  }),
  belt(
    "Sash of Suppleness",
    "You stretch at the worst moments.",
    CHAMPION,
    tiers({ most: [16, 40] }),
    recharges(6, "attacked", ["hit", "vs ac", "dealing $most"], { bonuses: [MISSES] }),
  ),
  belt(
    "Kilt of the Mad Archmage",
    "Your wild looks and tittering worry people.",
    EPIC,
    { suits: "arcane" },
    recharges(11, "struck", ["arcane", "fells 1"], {
      do: [onSelf(recover()), onSelf(stance("Mad power", "end-source"))],
    }),
    always(during("Mad power", bonus("attack", 4, "spell"))),
  ),
  belt(
    "Totem Kilt",
    "Your ancestors sometimes speak through you.",
    EPIC,
    byHand("You can roll your first death save of a battle again, at +2."),
  ),
  belt(
    "Belt of Vitality",
    "Patterns hold your eye.",
    EPIC,
    always(
      whenever("turn-end", ["bleeding"], {
        when: "before ongoing damage hurts you",
        do: [onSelf(save({ ongoing: true, each: true }))],
      }),
    ),
  ),

  boots("Magic Boots", ""),
  boots("Boots of Elvenkind", "You quote elven verse.", peaceful("+4 to walk unheard.")),
  boots("Boots of Rhythm", "You collect dances.", peaceful("+4 to dance.")),
  boots(
    "Boots of Sure Feet",
    "You are a fussy eater.",
    peaceful("Rough ground does not slow you, though it can still hurt."),
  ),
  boots(
    "Boots of Ferocious Charge",
    "You always throw the first punch.",
    tiers({ dice: ["1d6", "2d8", "4d10"] }),
    always(bonus(["damage", "missDamage"], "$dice", "melee", "own turn", "target newly engaged")),
  ),
  boots("Sandals of the Slippery Eel", "You cannot resist a pun.", recharges(11, "held", [], { do: [DISENGAGE] })),
  boots(
    "Slayer’s Boots",
    "You recite dead heroes’ last poems.",
    activated(11, { do: [onSelf(tag("Cannot be intercepted", "turn"))] }),
  ),
  boots(
    "Wise Eyelet Boots",
    "You pause before every word.",
    says("Use it when you are the last to act in the round."),
    activated(16, { action: "quick", do: [onSelf({ ...POP_FREE, fromAll: true })] }),
  ),
  boots(
    "Sandals of Wall Striding",
    "You snack on flies in private.",
    CHAMPION,
    activated(6, { do: [onSelf(tag("Walks on walls", "end-source"))] }),
  ),

  gloves(
    "Gloves of Ambidexterity",
    "You unnerve people by using two pens together.",
    { suits: "two weapons" },
    tiers({ aim: [10, 15, 20] }),
    recharges(11, "struck", ["melee", "natural 16+", "two weapons", "own turn", "not granted"], {
      aim: ENEMY,
      do: [strike("melee")],
    }),
    always(worded(bonus("attack", "$aim-ownBonus", "this attack"), "It is at +$aim, in place of your own bonus")),
  ),
  gloves(
    "Gloves of Arcane Contact",
    "Your finger joints are forever popping.",
    peaceful("Touching a thing tells you a little about the forces behind it. They do not shield you from those."),
  ),
  gloves(
    "Archer’s Gauntlets",
    "You hardly speak.",
    { suits: "missiles" },
    tiers({ aim: [10, 15, 20] }),
    recharges(16, "roll", ["ranged", "weapon", "miss"], rerollAt("$aim")),
  ),
  gloves(
    "Gauntlets of Clobbering",
    "You hit first, and ask later.",
    { suits: "two hands" },
    tiers({ dice: ["1d8", "2d8", "4d10"] }),
    activated(16, { do: [onSelf(stance("Clobbering"))] }),
    always(during("Clobbering", bonus("damage", "$dice", "melee", "weapon", "two-handed"))),
  ),
  gloves(
    "Gloves of Mind Rot",
    "You assure everyone that your skin is normal.",
    { suits: "arcane" },
    tiers({ dice: ["1d10", "2d10", "5d10"] }),
    recharges(6, "struck", ["arcane", "hit", "not target down"], { do: [damage("$dice", "psychic")] }),
  ),
  gloves(
    "Jeweled Glove",
    "You fear that people stare at it, or that they do not.",
    { suits: "divine" },
    recharges(6, "used", ["divine"], { aim: { at: "ally", only: ["target saving"] }, do: [save()] }),
  ),
  gloves(
    "Gloves of Musical Touch",
    "You hum whatever you last heard.",
    peaceful("No instrument is strange to your hands, though your talent is no greater."),
  ),
  gloves(
    "Gloves of Sure Fingers",
    "You drink with a finger raised.",
    peaceful("+2 to checks that turn on deft or strong hands."),
  ),
];
