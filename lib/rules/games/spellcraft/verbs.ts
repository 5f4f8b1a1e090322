import { POISONS } from "@/content/spellcraft/tables";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { seen } from "@/lib/rules/engine/events";
import { asCharacter, placeOf } from "@/lib/rules/engine/context";
import {
  firstTarget,
  forPlayers,
  onAnyone,
  onCharacter,
  onlyRolls,
  onTable,
  targetIfAny,
} from "@/lib/rules/engine/verbs/verbs";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import {
  ABILITY,
  change,
  integer,
  nameOfA,
  ON_TARGET,
  ON_TARGETS,
  oneOf,
  optional,
  TARGET,
} from "@/lib/rules/engine/verbs/arguments";
import type { Argument } from "@/lib/rules/engine/verbs/arguments";
import { SPELLS } from "@/content/spellcraft/spells";
import { cast, counterSpell } from "./magic/casting";
import { ABILITY_CHECK, checkFor, contest, rollCheck, saveFor, SAVING_THROW, tryOnD6 } from "./characters/checks";
import { MOST_TURNS, passTurns, refereeTimer, rollReaction, TIMER, wander } from "./characters/crawl";
import { kindle, LIGHT_SOURCES } from "./characters/lights";
import { passDay } from "./characters/days";
import { award, AWARD, gainLevel, giveExperience } from "./characters/experience";
import { GAINED_ITEM, gainItem, setEquipped, useItem } from "./magic/magic-items";
import { buy, BUYING, give, GIVING, sell, SELLING } from "./characters/shop";
import { MAKING, tellQuote } from "./magic/crafting";
import { learn, memorise, skipStudy } from "./magic/spell-memory";
import { baneOfTheDead, healingTouch } from "./magic/priests";
import { rollSurprise, setSurprised } from "./combat/surprise";
import { rollSkill, SKILL_ROLL } from "./characters/skills";
import { breakFree, useSpecial } from "./monsters/special-abilities";
import { setSurrounding } from "./combat/light-and-terrain";
import { eatWolfsbane, threaten } from "./combat/special-saves";
import { LIGHTINGS, TERRAINS } from "./state";
import { envenom } from "./combat/poisoned-weapons";

const ITEM = { item: nameOfA("ITEM") };
const POISON = { rank: integer("the poison's class", 0, POISONS.length - 1, "CLASS") };
const SPELL = { spell: nameOfA("SPELL", Object.keys(SPELLS)) };
const surpriseModifier = (usage: string): Argument<number> => optional(integer("a modifier", -9, 9, usage), 0);

export const verbs: Record<string, Verb> = {
  surprise: onTable(
    "Before the start: rolls a d6 for each side",
    { party: surpriseModifier("PARTY'S ±N"), foes: surpriseModifier("FOES' ±N") },
    rollSurprise,
  ),
  surprised: onTable(
    "Before the start: says who is surprised, with no roll",
    { side: oneOf(["party", "foes", "nobody"]) },
    (play, { side }) => setSurprised(play, side === "nobody" ? null : side),
  ),
  lighting: onTable("Sets the light", { light: oneOf(LIGHTINGS) }, (play, { light }) =>
    setSurrounding(play, "lighting", light),
  ),
  ground: onTable("Sets the terrain", { terrain: oneOf(TERRAINS) }, (play, { terrain }) =>
    setSurrounding(play, "ground", terrain),
  ),
  turn: onTable(
    "Passes ten minutes, or N times that; for longer, use day",
    { turns: optional(integer("the turns", 1, MOST_TURNS), 1) },
    (play, { turns }) => passTurns(play, turns),
  ),
  day: onTable(
    "Passes a day: healing, spells, rations and upkeep",
    { spent: oneOf(["rest", "active"]) },
    (play, { spent }) => passDay(play, spent),
  ),
  light: onTable("Takes one from a pack, and times it", { source: oneOf(LIGHT_SOURCES) }, (play, { source }) =>
    kindle(play, source),
  ),
  timer: onTable("A timer that only you see", TIMER, refereeTimer),
  wander: onTable("Rolls on your wandering-monster table now", {}, wander),
  reaction: onTable(
    "Rolls on your reaction table",
    { modifier: optional(change("a modifier", 99), 0) },
    (play, { modifier }) => rollReaction(play, modifier),
  ),
  award: { ...onTable("Shares out experience, and rolls the defeated's treasure", AWARD, award), inAnyFight: true },
  making: onTable("The cost and time of making something; N is its level, class or bonus", MAKING, tellQuote),

  check: onlyRolls(
    onAnyone(
      "An ability check",
      ABILITY_CHECK,
      (play, who, check) => void rollCheck(play, who, checkFor(play, who, check)),
    ),
  ),
  save: onlyRolls(
    onAnyone("A saving throw", SAVING_THROW, (play, who, save) => void rollCheck(play, who, saveFor(play, who, save))),
  ),
  contest: onAnyone(
    "A contest",
    { targets: TARGET, ability: ABILITY },
    (play, who, { targets, ability }) => void contest(play, who, firstTarget(play, targets), ability),
  ),
  skill: onlyRolls(onAnyone("A thief's skill", SKILL_ROLL, rollSkill)),
  try: onlyRolls(
    onCharacter(
      "The things that take a single d6",
      { deed: nameOfA("door|search|notice|stonework") },
      (play, who, { deed }) => tryOnD6(play, who, deed),
    ),
  ),
  poison: onAnyone("Exposes it to a poison", POISON, (play, who, { rank }) =>
    threaten(play, who, "poison", { class: rank }),
  ),
  frighten: onAnyone("A save against fear, and then morale", {}, (play, who) => threaten(play, who, "fear")),
  struggle: forPlayers(onAnyone("A Strength contest to leave the coils", {}, breakFree)),
  face: onCharacter(
    "Turns a shield to one foe, under that house rule",
    { targets: TARGET },
    (play, who, { targets }) => {
      const foe = firstTarget(play, targets);
      closeWith(play, who, foe);
      placeOf(play, who).engaged.sort((a, b) => Number(b === foe.id) - Number(a === foe.id));
      play.emit?.(seen(play, "faces", who, { other: foe }));
    },
  ),

  cast: forPlayers(
    onAnyone("Makes the casting roll", { ...SPELL, targets: ON_TARGETS }, (play, who, { spell, targets }) =>
      cast(play, who, spell, targets),
    ),
  ),
  counter: forPlayers(
    onAnyone("Counters a wizard's spell before it takes effect", { targets: TARGET }, (play, who, { targets }) =>
      counterSpell(play, who, firstTarget(play, targets)),
    ),
  ),
  memorise: onCharacter("Puts a spell in memory", SPELL, (play, who, { spell }) => memorise(play, who, spell)),
  learn: onCharacter("Writes a spell in the book", SPELL, (play, who, { spell }) => learn(play, who, spell)),
  unstudied: onCharacter("A morning without the book", {}, skipStudy),
  touch: onCharacter(
    "Healing Touch",
    { points: optional(integer("the points to heal", -999, 999), null), targets: ON_TARGET },
    (play, who, { points, targets }) => healingTouch(play, who, targetIfAny(play, targets) ?? who, points),
  ),
  bane: onCharacter("Bane of the Dead", {}, baneOfTheDead),
  use: forPlayers(
    onAnyone(
      "A scroll, wand, staff or potion, or a monster's breath and the like",
      { what: nameOfA("ITEM|ABILITY"), targets: ON_TARGETS },
      (play, who, { what, targets }) =>
        who.kind === "character" ? useItem(play, who, what, targets) : useSpecial(play, who, what, targets),
    ),
  ),

  gain: onAnyone("Gives a magic item", GAINED_ITEM, (play, who, gained) =>
    gainItem(play, asCharacter(play, who), gained),
  ),
  equip: onCharacter("Puts a magic item to use, or a weapon or armor from the pack", ITEM, (play, who, { item }) =>
    setEquipped(play, who, item, true),
  ),
  stow: onCharacter("Puts it away", ITEM, (play, who, { item }) => setEquipped(play, who, item, false)),
  buy: onCharacter("Buys from the price list", BUYING, buy),
  sell: onCharacter("Sells goods for half their price, or treasure for its value", SELLING, sell),
  give: onCharacter("Gives goods to another character, or to the stash", GIVING, give),
  envenom: onAnyone("Coats its blade with a dose of poison", POISON, (play, who, { rank }) => envenom(play, who, rank)),
  wolfsbane: forPlayers(onAnyone("Eats wolfsbane, within an hour of a lycanthrope's bite", {}, eatWolfsbane)),
  xp: onAnyone(
    "Gives experience to one character",
    { points: integer("the experience", -9_999_999, 9_999_999, "±N") },
    (play, who, { points }) => giveExperience(play, asCharacter(play, who), points),
  ),
  levelup: onAnyone("Gains a level", {}, (play, who) => gainLevel(play, asCharacter(play, who))),
};
