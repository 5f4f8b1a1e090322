import { DIFFICULTIES, FORCING, TRAINING } from "@/content/spellcraft/tables";
import { keysOf } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { capitalised, listed, signed } from "@/lib/words";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import type { Modifier, Roll } from "@/lib/rules/engine/events";
import { hitDiceMorale } from "@/lib/rules/engine/combat/morale";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { makeCheck, nonZero, rollFor } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Checks } from "@/lib/rules/engine/ruleset";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import type { Ability } from "@/lib/rules/engine/schemas";
import { rowFor } from "@/lib/rules/engine/tables";
import {
  ABILITY,
  anywhere,
  converted,
  either,
  integer,
  oneOf,
  optional,
  several,
} from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { readArguments } from "@/lib/rules/engine/verbs/reading";
import { kitOf } from "./equipment";
import { abilityModifier, isOfClass, isOfRace, levelBonus, levelOf, sheetOf, specialOf, strengthOf } from "../numbers";
import { hindrances, isBlind, lightFor } from "../combat/light-and-terrain";

export const SUCCESS = 11;

export function twoDice(label: string, modifiers: Modifier[]): Check {
  return { label, dice: "2d6", modifiers: nonZero(modifiers), needs: SUCCESS, failsOn: 2, passesFrom: 12 };
}

export function armorHindrance(who: Combatant): Modifier {
  return { label: "untrained armor", amount: who.kind === "character" && kitOf(sheetOf(who)).untrainedArmor ? -2 : 0 };
}

export function abilityCheck(scene: ReadContext, who: Combatant, ability: Ability, extra: Modifier[] = []): Check {
  const own =
    who.kind === "character"
      ? [abilityModifier(who, ability), levelBonus(levelOf(scene, who))]
      : hitDiceMorale(levelOf(scene, who), "hit dice");
  const blind = { label: "blind", amount: ability === "dex" && isBlind(scene, who) ? -4 : 0 };
  return twoDice(`${capitalised(ability)} check`, [
    ...own,
    armorHindrance(who),
    blind,
    ...hindrances(scene, who, ability === "str" || ability === "dex"),
    ...extra,
  ]);
}

/** `against` may hold "magic", "fear" and "evil". Monsters save as warriors of their hit dice. */
export function savingThrow(
  scene: ReadContext,
  who: Combatant,
  ability: Ability,
  against: readonly string[],
  extra: Modifier[] = [],
): Check {
  const sheet = who.kind === "character" ? sheetOf(who) : null;
  const level =
    (specialOf(scene, who, "saves as")?.amount ?? levelOf(scene, who)) +
    (against.includes("fear") && isOfRace(scene, who, "halfling") ? 4 : 0);
  const byHitDice = levelBonus(Math.min(level, 10)).amount + Math.max(0, Math.floor((level - 11) / 2));
  const calling = sheet?.class ?? "warrior";
  const trained = TRAINING[calling].saves.includes(ability) && (!sheet || isOfClass(scene, who, calling));
  return twoDice(`${capitalised(ability)} save`, [
    ...(who.kind === "character"
      ? [abilityModifier(who, ability), levelBonus(level)]
      : [{ label: "hit dice", amount: byHitDice }]),
    { label: sheet ? calling : "hardiness", amount: trained ? 2 : 0 },
    { label: "dwarf", amount: against.includes("magic") && isOfRace(scene, who, "dwarf") ? 4 : 0 },
    { label: "items", amount: sheet ? kitOf(sheet).saves : 0 },
    { label: "blessed", amount: against.includes("fear") && hasCondition(who, "blessed") ? 1 : 0 },
    { label: "warded", amount: against.includes("evil") && hasCondition(who, "warded") ? 1 : 0 },
    { label: "potion", amount: against.some((word) => hasCondition(who, `protected from ${word}`)) ? 2 : 0 },
    ...hindrances(scene, who, false),
    ...modifiersTo(who, ["saves"]),
    ...extra,
  ]);
}

export const DIFFICULTY_WORDS = Object.entries(DIFFICULTIES).map(([word, amount]) => ({
  label: `${capitalised(word)} ${signed(amount)}`,
  word: amount === 0 ? "" : word,
}));

/** A step of the difficulty table, or a number. */
export const DIFFICULTY = optional(
  either(
    converted(oneOf(keysOf(DIFFICULTIES), { usage: "DIFFICULTY" }), (step): Modifier[] => [
      { label: step, amount: DIFFICULTIES[step] },
    ]),
    converted(integer("a modifier", -99, 99, "±N"), (amount): Modifier[] => [{ label: "situation", amount }]),
  ),
  [] as Modifier[],
);
export const ABILITY_CHECK = {
  ability: ABILITY,
  difficulty: DIFFICULTY,
  sense: anywhere(optional(oneOf(["sight", "hearing", "smell"]), undefined)),
};
export const SAVING_THROW = {
  ability: ABILITY,
  against: several(oneOf(["magic", "fear", "evil"])),
  difficulty: DIFFICULTY,
};

export function saveFor(scene: ReadContext, who: Combatant, save: ValuesOf<typeof SAVING_THROW>): Check {
  return savingThrow(scene, who, save.ability, save.against, save.difficulty);
}

export function checkFor(scene: ReadContext, who: Combatant, check: ValuesOf<typeof ABILITY_CHECK>): Check {
  const { ability, difficulty, sense } = check;
  const keen = sense && specialOf(scene, who, "enhanced sense")?.detail.includes(sense);
  const senses = [
    { label: `keen ${sense}`, amount: keen ? 2 : 0 },
    ...(sense === "sight" ? [sightPenalty(scene, who)] : []),
  ];
  return abilityCheck(scene, who, ability, [...difficulty, ...senses]);
}

/** On a check to see. The book gives none for the dark, where nothing can be seen, so that takes the worst. */
export function sightPenalty(scene: ReadContext, who: Combatant): Modifier {
  const light = lightFor(scene, who);
  return {
    label: light === "dark" ? "darkness" : `${light} light`,
    amount: { lit: 0, daylight: 0, shadowy: -3, dim: -6, dark: -6 }[light],
  };
}

export const checks: Checks = {
  menu: [
    ...ABILITIES.map((word) => ({ label: capitalised(word), word })),
    { label: "Wis, to see", word: "wis sight" },
    ...ABILITIES.map((word) => ({ label: `${capitalised(word)} save`, word: `save ${word}` })),
  ],
  difficulties: DIFFICULTY_WORDS,
  fromPage({ ability, save, dc, difficulty }) {
    const step = { hard: "difficult", normal: "" }[difficulty] ?? difficulty;
    const words = [save && "save", ability || "con", step].filter(Boolean).join(" ");
    const remarks = [
      dc !== null && `There are no DCs in this game, so DC ${dc} is left out.`,
      !ability && "The page names no ability, so it is Constitution.",
    ];
    return { words, remark: remarks.filter(Boolean).join(" ") };
  },
  ways(scene, who, said) {
    const words = said.split(" ");
    const check =
      words[0] === "save"
        ? saveFor(scene, who, readArguments("ask save", SAVING_THROW, words.slice(1)))
        : checkFor(scene, who, readArguments("ask", ABILITY_CHECK, words));
    return [{ label: "", check }];
  },
};

export function rollCheck(play: CommandContext, who: Combatant, check: Check): { passed: boolean; roll: Roll } {
  const { passed, roll } = makeCheck(play, who, check);
  if (roll.total !== null) play.result = { total: roll.total };
  play.emit?.(seen(play, passed ? "passes" : "fails", who, { facts: { what: check.label }, rolls: [roll] }));
  return { passed, roll };
}

/** The higher total wins. A tie is a deadlock, and so is a round in which neither reaches 11. */
export function contest(play: CommandContext, one: Combatant, other: Combatant, ability: Ability): Combatant | null {
  if (one === other) refuse("A contest takes two.");
  const rolls = [one, other].map((who) =>
    rollFor(play, who, "2d6", `${who.name}'s side of the contest`, abilityCheck(play, who, ability).modifiers),
  );
  const [mine, theirs] = rolls.map(({ total }) => total) as [number, number];
  const winner = mine === theirs || Math.max(mine, theirs) < SUCCESS ? null : mine > theirs ? one : other;
  const details = { other: winner === other ? one : other, facts: { ability: capitalised(ability) }, rolls };
  play.emit?.(seen(play, winner ? "contest-won" : "deadlock", winner ?? one, details));
  return winner;
}

/** The highest d6 that succeeds at each of the things that take a single die. */
export function chancesIn6(who: Character): Record<string, number> {
  const sheet = sheetOf(who);
  const { door, held } = rowFor(FORCING, strengthOf(who));
  return {
    "force a door": door,
    ...(held > 0 && { "force a held door": held }),
    ...(sheet.race === "elf" && { "search for a secret door": 4, "notice a secret door": 2 }),
    ...(sheet.race === "dwarf" && { "notice stonework": 4 }),
  };
}

export function tryOnD6(play: CommandContext, who: Character, said: string): void {
  const chances = chancesIn6(who);
  const what =
    Object.keys(chances).find((each) => said !== "" && each.includes(said)) ??
    refuse(`${who.name} can try to ${listed(Object.keys(chances), "or")}.`);
  const roll = rollFor(play, who, "1d6", what);
  play.emit?.(
    seen(play, roll.total <= chances[what]! ? "manages" : "does-not-manage", who, {
      facts: { what, chance: chances[what]! },
      rolls: [roll],
    }),
  );
}
