import type { Ability } from "@/lib/rules/engine/schemas";
import type { ClassName, RaceName } from "./tables";
import type { MeleeWeapon, RangedWeapon } from "./weapons";

// What each class chooses as it rises, and what Pick for me chooses first.

export const POINT_BUY = { points: 28, lowest: 8, costs: [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16] };
export const ABILITY_LEVELS = [4, 7, 10];
export const BACKGROUND_POINTS = 8;
export const MOST_IN_ONE_BACKGROUND = 5;
export const ICON_POINTS = 3;

export interface Advancement {
  /** Those that the class can raise. */
  raises: Ability[];
  /** It raises two of them. */
  raisesTwo?: true;
  /** From the most useful to the least. */
  abilities: Ability[];
  /** The levels at which it gains a talent, beyond its first three. */
  talentsAt?: number[];
  /** From level 1. */
  powers?: { noun: string; known: number[] };
  /** From level 1. In "1/4/4", the last count is of the highest slots. */
  slots?: string;
  race: RaceName;
  melee: MeleeWeapon;
  ranged: RangedWeapon;
  shield?: true;
  backgrounds: [string, string];
  /** Names in the catalogue. */
  favoured: string[];
}

const order = (abilities: string): Ability[] => abilities.split(" ") as Ability[];
const names = (list: string): string[] => list.split(/,\s+/);
const MARTIAL = order("str con dex wis cha int");
const SCHOLAR = order("int wis con dex cha str");
const SORCERY = "4 5 3/3 6 3/4 7 3/5 8 3/6 9";

export const ADVANCEMENT: Record<ClassName, Advancement> = {
  barbarian: {
    raises: ["str", "con"],
    abilities: MARTIAL,
    talentsAt: [5, 8],
    race: "half-orc",
    melee: "greataxe",
    ranged: "javelin",
    backgrounds: ["Herder of the high passes", "Pit fighter"],
    favoured: names("Slayer, Barbaric Cleave, Unstoppable, Violence, Relentless, Barbarian Rage"),
  },
  bard: {
    raises: ["dex", "cha"],
    abilities: order("cha dex con wis int str"),
    powers: { noun: "battle cries", known: [2, 2, 3, 3, 3, 4, 4, 5, 5, 6] },
    slots: "2 3 1/2 4 3/2 5 3/3 6 4/3 7",
    race: "half-elf",
    melee: "longsword",
    ranged: "shortbow",
    backgrounds: ["Fairground singer", "Carrier of letters"],
    favoured:
      names(`Spellsinger, Loremaster, Storyteller, Pull It Together!, Stay Strong!, Hang Tough!, Victory Is Ours!, We Need You!, It’s All Yours!,
      Song of Heroes, Inspire Legends, Song of Victory, Arrow of Verse, Vicious Mockery, Soundburst, Battle Chant, Wild Heal, Song of Aid`),
  },
  "chaos mage": {
    raises: ["int", "cha"],
    abilities: order("cha con dex wis int str"),
    race: "gnome",
    melee: "staff",
    ranged: "throwing knife",
    backgrounds: ["Storm chaser", "Card sharp"],
    favoured: names(
      "Separate Existence, Defensive Warp, Attacking Warp, Force Tentacle, Chaos Blessing, Holy Spark, Castigation, Silver Arrows",
    ),
  },
  cleric: {
    raises: ["str", "wis"],
    abilities: order("wis str con dex cha int"),
    slots: "4 5 2/3 1/5 2/4 1/6 2/5 1/7 2/6 1/8",
    race: "dwarf",
    melee: "mace",
    ranged: "light crossbow",
    shield: true,
    backgrounds: ["Keeper of a wayside shrine", "Camp surgeon"],
    favoured:
      names(`Domain: Healing, Domain: Strength, Domain: War/Leadership, Javelin of Faith, Spirits of the Righteous, Circle of Protection, Sphere of Radiance,
      Judgment, Cure Wounds, Bless, Mighty Healing, Shield of Faith`),
  },
  commander: {
    raises: ["str", "cha"],
    abilities: order("str cha con dex wis int"),
    talentsAt: [5],
    powers: { noun: "commands and tactics", known: [4, 5, 6, 7, 7, 8, 8, 9, 9, 10] },
    race: "human",
    melee: "longsword",
    ranged: "light crossbow",
    shield: true,
    backgrounds: ["Militia captain", "Quartermaster"],
    favoured:
      names(`Martial Training, Sword of Victory, Never Say Die, Strategist, Fight from the Front, Basic Tactical Strike, Rally Now!, Try Again, Save Now!,
      Outmaneuver, Buck Up!, Swordwork`),
  },
  druid: {
    raises: ["str", "dex", "wis"],
    abilities: order("wis dex con str cha int"),
    race: "wood elf",
    melee: "spear",
    ranged: "shortbow",
    backgrounds: ["Warden of a grove", "Beekeeper"],
    favoured: names(
      `Shifter, Shifter Adept, Wild Healer, Beast Form Attack, Owlbear Aspect, Bear Aspect, Wolverine Aspect, Tiger Aspect`,
    ),
  },
  fighter: {
    raises: ["str", "con"],
    abilities: MARTIAL,
    talentsAt: [6],
    powers: { noun: "maneuvers", known: [3, 4, 4, 5, 5, 6, 6, 7, 7, 8] },
    race: "human",
    melee: "longsword",
    ranged: "javelin",
    shield: true,
    backgrounds: ["Bridge guard", "Smith’s apprentice"],
    favoured:
      names(`Power Attack, Cleave, Comeback Strike, Tough as Iron, Combat Mastery, Hack & Slash, Precision Attack, Defensive Fighting, Heavy Blows, A Dozen Cuts, Shield Bash,
      Sword of Destiny, Carve an Opening`),
  },
  monk: {
    raises: ["str", "dex", "wis"],
    abilities: order("dex str wis con int cha"),
    raisesTwo: true,
    talentsAt: [6, 9],
    powers: { noun: "forms", known: [2, 2, 3, 3, 4, 4, 4, 5, 5, 6] },
    race: "human",
    melee: "fists",
    ranged: "throwing knife",
    backgrounds: ["Mountain novice", "Pilgrims’ guide"],
    favoured:
      names(`Greeting Fist, Spinning Willow Style, Diamond Focus, Path of the Perfect Warrior, Champion of Three Worlds, Ki, Claws of the Panther, Dance of the Mantis,
      Heaven’s Thunder, Feathered Serpent, Dutiful Guardian, Death’s Quivering Shadow`),
  },
  necromancer: {
    raises: ["int", "cha"],
    abilities: order("int cha dex wis con str"),
    slots: SORCERY,
    race: "high elf",
    melee: "staff",
    ranged: "throwing knife",
    backgrounds: ["Sexton", "Copier of wills"],
    favoured: names(
      `Skeletal Minion, Deathknell, Redeemer, Finger of Death, Summon Wraith, Ray of Enfeeblement, Summon Horror, Chant of Endings, Summon Undead, Unholy Blast, Channel Life`,
    ),
  },
  occultist: {
    raises: ["int", "wis"],
    abilities: SCHOLAR,
    talentsAt: [1, 5, 8],
    slots: "4 5 2/3 6 3/3 7 4/4 9 4/5 10",
    race: "tiefling",
    melee: "staff",
    ranged: "throwing knife",
    backgrounds: ["Reader of omens", "Clockmaker"],
    favoured: [
      "Warp Flesh",
      "Otherworld Shadow",
      "Stance of Necessity",
      "Unwinding Soul",
      "Better Yet, Here",
      "Moment of Karma",
      "Inevitable Fall",
      "Timely Mistake",
      "Bitter Lessons",
      "Blood for Blood",
      "Call of Doom",
    ],
  },
  paladin: {
    raises: ["str", "cha"],
    abilities: order("str cha con wis dex int"),
    talentsAt: [5, 8],
    race: "holy one",
    melee: "longsword",
    ranged: "javelin",
    shield: true,
    backgrounds: ["Road warden", "Almoner"],
    favoured: names("Lay on Hands, Bastion, Fearless, Implacable, Path of Universal Righteous Endeavor, Smite Evil"),
  },
  ranger: {
    raises: ["str", "dex", "wis"],
    abilities: order("dex str con wis int cha"),
    talentsAt: [5, 8],
    race: "wood elf",
    melee: "longsword",
    ranged: "longbow",
    backgrounds: ["Trapper", "Border scout"],
    favoured: names("Double Ranged Attack, Archery, First Strike, Lethal Hunter, Favored Enemy"),
  },
  rogue: {
    raises: ["dex", "cha"],
    abilities: order("dex con cha str wis int"),
    powers: { noun: "powers", known: [4, 5, 5, 6, 6, 7, 7, 8, 8, 9] },
    race: "halfling",
    melee: "dagger",
    ranged: "throwing knife",
    backgrounds: ["Rooftop courier", "Locksmith"],
    favoured: names(
      `Improved Sneak Attack, Murderous, Tumble, Sneak Attack, Death’s Twin, Swift Dodge, Bleeding Strike, Evasive Strike, Roll With It, Deadly Thrust, Sure Cut, Flying Blade`,
    ),
  },
  sorcerer: {
    raises: ["con", "cha"],
    abilities: order("cha con dex wis int str"),
    slots: SORCERY,
    race: "dragonic",
    melee: "spear",
    ranged: "javelin",
    backgrounds: ["Glassblower", "Runaway heir"],
    favoured:
      names(`Spell Fist, Metallic Protector Heritage, Infernal Heritage, Scorching Ray, Lightning Fork, Breath of the Void, Breath of the Blue, Breath of the Black, Three Dooms,
      Breath of the Green, Breath of the White, Burning Hands, Chaos Bolt`),
  },
  wizard: {
    raises: ["int", "wis"],
    abilities: SCHOLAR,
    slots: "5 6 3/4 2/6 1/4/4 2/8 1/4/5 3/8 1/5/6 3/9",
    race: "gnome",
    melee: "staff",
    ranged: "throwing knife",
    backgrounds: ["College librarian", "Surveyor"],
    favoured: names(
      `Evocation, Abjuration, Wizard’s Familiar, Disintegrate, Fireball, Ray of Frost, Haste, Denial, Force Salvo, Lightning Bolt, Magic Missile, Color Spray, Acid Arrow, Shield, Sleep`,
    ),
  },
};

export const TOP_LEVEL = 10;
