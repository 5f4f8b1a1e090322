import { POISONS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { closeWith } from "@/lib/rules/engine/combat/engagement";
import { seen } from "@/lib/rules/engine/events";
import { asCharacter, placeOf } from "@/lib/rules/engine/context";
import type { Verb } from "@/lib/rules/engine/ruleset";
import { onAnyone, onCharacter, onlyRolls, onTable, said, target, whole } from "@/lib/rules/engine/verbs/verbs";
import { abilityIn } from "@/lib/rules/engine/schemas";
import { cast, counterSpell } from "./magic/casting";
import { checkIn, contest, rollCheck, saveIn, tryOnD6 } from "./characters/checks";
import { kindle, passTurns, refereeTimer, rollReaction, wander } from "./characters/crawl";
import { passDay } from "./characters/days";
import { award, gainLevel, giveExperience } from "./characters/experience";
import { buy, gainItem, setEquipped, useItem } from "./magic/magic-items";
import { tellQuote } from "./magic/crafting";
import { learn, memorise, skipStudy } from "./magic/spell-memory";
import { baneOfTheDead, healingTouch } from "./magic/priests";
import { rollSurprise, setSurprised } from "./combat/schedule";
import { rollSkill } from "./characters/skills";
import { breakFree, useSpecial } from "./monsters/special-abilities";
import { setSurrounding } from "./combat/light-and-terrain";
import { threaten } from "./combat/special-saves";

export const verbs: Record<string, Verb> = {
  surprise: onTable("surprise [PARTY'S ±N] [FOES' ±N]", "Before the start: rolls a d6 for each side", (play, words) =>
    rollSurprise(play, words.split(" ").filter(Boolean)),
  ),
  surprised: onTable(
    "surprised party|foes|nobody",
    "Before the start: says who is surprised, with no roll",
    (play, side) => {
      if (side !== "party" && side !== "foes" && side !== "nobody")
        refuse("Say who is surprised: party, foes or nobody.");
      setSurprised(play, side === "nobody" ? null : side);
    },
  ),
  lighting: onTable("lighting lit|shadowy|dim|dark|daylight", "Sets the light", (play, word) =>
    setSurrounding(play, "lighting", word),
  ),
  ground: onTable("ground clear|rough|marsh|uphill|downhill|wading", "Sets the terrain", (play, word) =>
    setSurrounding(play, "ground", word),
  ),
  turn: onTable("turn [N]", "Passes ten minutes, or N times that", passTurns),
  day: onTable("day rest|active", "Passes a day: healing, spells, rations and upkeep", passDay),
  light: onTable("light torch|lantern", "Takes one from a pack, and times it", kindle),
  timer: {
    usage: "timer TURNS NAME",
    summary: "A timer that only you see",
    names: "nobody",
    run: (play, { words }) => refereeTimer(play, words),
  },
  wander: onTable("wander", "Rolls on your wandering-monster table now", wander),
  reaction: onTable("reaction [±N]", "Rolls on your reaction table", rollReaction),
  award: onTable(
    "award [easy|moderate|difficult|deadly] [+N]",
    "Shares out experience, and rolls the defeated's treasure",
    (play, words) => award(play, words.split(" ").filter(Boolean)),
  ),
  making: onTable("making scroll|potion|poison|item|charged N…", "The cost and time of making something", tellQuote),

  check: onlyRolls(
    onAnyone(
      "WHO check ABILITY [difficulty|±N]",
      "An ability check",
      (play, who, { words }) => void rollCheck(play, who, checkIn(play, who, words)),
    ),
  ),
  save: onlyRolls(
    onAnyone(
      "WHO save ABILITY [magic|fear|evil] [difficulty|±N]",
      "A saving throw",
      (play, who, call) => void rollCheck(play, who, saveIn(play, who, said(call).split(" "))),
    ),
  ),
  contest: onAnyone(
    "WHO contest TARGET ABILITY",
    "A contest",
    (play, who, call) => void contest(play, who, target(play, call), abilityIn(call.words[0])),
  ),
  skill: onlyRolls(
    onAnyone("WHO skill NAME [±N] [on TARGET]", "A thief's skill", (play, who, call) =>
      rollSkill(play, who, call.words, call.targets.length > 0 ? target(play, call) : undefined),
    ),
  ),
  try: onlyRolls(
    onCharacter("WHO try door|search|notice|stonework", "The things that take a single d6", (play, who, call) =>
      tryOnD6(play, who, said(call)),
    ),
  ),
  poison: onAnyone("WHO poison CLASS", "Exposes it to a poison", (play, who, call) => {
    const rank = whole(call, "the poison's class, from 0 to 4");
    if (!POISONS[rank]) refuse("Poisons run from class 0 to 4.");
    threaten(play, who, "poison", { class: rank });
  }),
  frighten: onAnyone("WHO frighten", "A save against fear, and then morale", (play, who) =>
    threaten(play, who, "fear"),
  ),
  struggle: onAnyone("WHO struggle", "A Strength contest to leave the coils", breakFree, true),
  face: onCharacter("WHO face TARGET", "Turns a shield to one foe, under that house rule", (play, who, call) => {
    const foe = target(play, call);
    closeWith(play, who, foe);
    placeOf(play, who).engaged.sort((a, b) => Number(b === foe.id) - Number(a === foe.id));
    play.emit?.(seen(play, "faces", who, { other: foe }));
  }),

  cast: onAnyone(
    "WHO cast SPELL [on TARGETS]",
    "Makes the casting roll",
    (play, who, call) => cast(play, who, said(call), call.targets),
    true,
  ),
  counter: onAnyone(
    "WHO counter TARGET",
    "Counters a wizard's spell before it takes effect",
    (play, who, call) => counterSpell(play, who, target(play, call)),
    true,
  ),
  memorise: onCharacter("WHO memorise SPELL", "Puts a spell in memory", (play, who, call) =>
    memorise(play, who, said(call)),
  ),
  learn: onCharacter("WHO learn SPELL", "Writes a spell in the book", (play, who, call) =>
    learn(play, who, said(call)),
  ),
  unstudied: onCharacter("WHO unstudied", "A morning without the book", skipStudy),
  touch: onCharacter("WHO touch [N] [on TARGET]", "Healing Touch", (play, who, call) =>
    healingTouch(
      play,
      who,
      call.targets.length > 0 ? target(play, call) : who,
      said(call) ? whole(call, "the points to heal") : null,
    ),
  ),
  bane: onCharacter("WHO bane", "Bane of the Dead", baneOfTheDead),
  use: onAnyone(
    "WHO use ITEM|ABILITY [on TARGETS]",
    "A scroll, wand, staff or potion, or a monster's breath and the like",
    (play, who, call) =>
      who.kind === "character"
        ? useItem(play, who, call.words, call.targets)
        : useSpecial(play, who, said(call), call.targets),
    true,
  ),

  gain: onAnyone("WHO gain ITEM [+N] [spell or foe]", "Gives a magic item", (play, who, call) =>
    gainItem(play, asCharacter(play, who), said(call)),
  ),
  equip: onCharacter("WHO equip ITEM", "Puts a magic item to use", (play, who, call) =>
    setEquipped(play, who, said(call), true),
  ),
  stow: onCharacter("WHO stow ITEM", "Puts it away", (play, who, call) => setEquipped(play, who, said(call), false)),
  buy: onCharacter("WHO buy [N] GOODS", "Buys from the price list", (play, who, call) => buy(play, who, said(call))),
  xp: onAnyone("WHO xp ±N", "Gives experience to one character", (play, who, call) =>
    giveExperience(
      play,
      asCharacter(play, who),
      /^[+-]?\d{1,7}$/.test(said(call)) ? Number(said(call)) : refuse("Give the experience as a number."),
    ),
  ),
  levelup: onAnyone("WHO levelup", "Gains a level", (play, who) => gainLevel(play, asCharacter(play, who))),
};
