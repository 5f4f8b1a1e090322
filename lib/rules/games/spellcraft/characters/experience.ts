import { CHALLENGE_XP, CLASSES, MONSTER_XP, TRAINING } from "@/content/spellcraft/tables";
import { keysOf } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { capitalised, dotted, listed, plural } from "@/lib/words";
import { advise, seen } from "@/lib/rules/engine/events";
import { setMaxHp } from "@/lib/rules/engine/combat/hit-points";
import { adventurers, fightOf, heroesOf, isMob, partyOf, placeOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { isAsked, NO_FACTS, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { oneOf, several, word } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { isSubdued } from "@/lib/rules/engine/combat/captives";
import { engineState } from "../../../engine/engine-state";
import { powerState } from "../../../modules/creature-powers/state";
import { findHoard } from "../../../modules/treasure";
import { abilityModifier, advancement, changeSheet, monsterOf, sheetOf, TOP_LEVEL } from "../numbers";
import type { Monster, SpellcraftSheet } from "../schemas";
import { spellcraftState } from "../state";

const PRIME_REQUISITE = 15;
const MOST_XP = 1_000_000_000;

/** The table ends at 8 hit dice. Beyond that its last row stands in, until the referee enters a base. */
export function experienceFor({ hd, xp }: Monster, hp: number): number {
  const { base, specials } = MONSTER_XP[Math.min(hd, MONSTER_XP.length) - 1]!;
  const derived = [xp.first, xp.second, xp.third].reduce<number>(
    (sum, count, category) => sum + (count ?? 0) * specials[category]!,
    base,
  );
  return (xp.base ?? derived) + (xp.perHp ?? hd) * hp;
}

/** Notes what the party has earned. Captives count as defeated. The routed count as defeated, but they take their treasure with them. */
export function tallySpoils(play: CommandContext): void {
  const party = partyOf(play);
  const hoards = new Map<string, number>();
  for (const who of fightOf(play).creatures) {
    const { side, broken, arrives } = placeOf(play, who);
    if (side !== "foes" || arrives !== null) continue;
    const monster = monsterOf(play, who);
    const beaten = who.status !== "up" || broken !== null || isSubdued(who);
    const each = isMob(who) ? who.mob.each : (who.maxHp ?? 0);
    const heads =
      (who.maxHp ?? 0) / each -
      (beaten ? 0 : isMob(who) ? who.mob.members.filter((mook) => !isSubdued(who, mook)).length : 1);
    const divisor = powerState.experienceDivisor.of(who);
    const worth = divisor ? Math.round(experienceFor(monster, monster.hp) / divisor) : experienceFor(monster, each);
    spellcraftState.xpOwed.add(party, Math.round(heads) * worth);
    if (monster.treasureType && !divisor && beaten && (who.status !== "up" || broken !== "fled"))
      hoards.set(monster.name, monster.treasureType);
  }
  if (engineState.treasureIsPrepared.of(fightOf(play))) hoards.clear();
  for (const type of hoards.values()) spellcraftState.hoardsOwed.add(party, String(type));
  if (describeSpoils(play) && !play.table.prompts.some(({ kind }) => kind === spoils.name))
    suggest(play, spoils, [], {});
}

function hoardsOwed(scene: ReadContext): number[] {
  return Object.entries(spellcraftState.hoardsOwed.all(partyOf(scene)))
    .flatMap(([type, count]) => Array<number>(count).fill(Number(type)))
    .sort();
}

export function describeSpoils(scene: ReadContext): string {
  const [xp, owed] = [spellcraftState.xpOwed.of(partyOf(scene)), spellcraftState.hoardsOwed.all(partyOf(scene))];
  const types = Object.entries(owed).map(([type, count]) => (count > 1 ? `${type} (${count} hoards)` : type));
  return dotted(xp > 0 && `${xp.toLocaleString("en")} XP`, types.length > 0 && `treasure of type ${listed(types)}`);
}

export const CHALLENGES = keysOf(CHALLENGE_XP);

export const spoils: PromptKind<undefined> = {
  name: "spoils",
  facts: NO_FACTS,
  isDue: (scene) => describeSpoils(scene) !== "",
  question: (scene) => ({
    title: `Spoils: ${describeSpoils(scene)}.`,
    detail: "Share them out, with a challenge overcome if there was one:",
    choices: [
      { label: "Award", line: "award" },
      ...CHALLENGES.map((challenge) => ({ label: `+ ${capitalised(challenge)}`, line: `award ${challenge}` })),
    ],
  }),
};

/** Any challenges that were overcome, and bonuses for each character. */
export const AWARD = {
  challenges: several(oneOf(CHALLENGES)),
  bonuses: several(word("+N", "a bonus such as +50", (said) => (/^\+\d{1,6}$/.test(said) ? Number(said) : undefined))),
};

export function award(play: CommandContext, { challenges, bonuses }: ValuesOf<typeof AWARD>): void {
  const party = adventurers(play);
  const heroes = heroesOf(party);
  if (heroes.length === 0) refuse("There is nobody to award it to.");
  const level = Math.floor(heroes.reduce((sum, who) => sum + sheetOf(who).level, 0) / heroes.length);

  const pot = challenges.reduce(
    (sum, each) => sum + CHALLENGE_XP[each] * (level + 1),
    spellcraftState.xpOwed.of(partyOf(play)),
  );
  const bonus = bonuses.reduce((sum, each) => sum + each, 0);
  const hoards = hoardsOwed(play);
  if (pot + bonus + hoards.length === 0) refuse("There is nothing to award. Name a challenge, as in: award moderate.");
  spellcraftState.xpOwed.set(partyOf(play), 0);
  spellcraftState.hoardsOwed.clear(partyOf(play));

  const shares = heroes.length + (party.length - heroes.length) / 4;
  play.emit?.(seen(play, "award", null, { facts: { pot, shares: plural(shares, "share") } }));
  for (const who of party) {
    const { abilities, class: calling } = sheetOf(who);
    const share = Math.floor(pot / shares / (who.employerId ? 4 : 1));
    const prime = abilities[TRAINING[calling].prime] >= PRIME_REQUISITE ? Math.floor(share / 10) : 0;
    const own = who.employerId ? 0 : bonus;
    giveExperience(
      play,
      who,
      share + prime + own,
      dotted(prime > 0 && `${prime} for a prime requisite`, own > 0 && `${own} bonus`),
    );
  }
  for (const type of hoards) findHoard(play, type, false);
}

export function giveExperience(play: CommandContext, who: Character, amount: number, why = ""): void {
  const xp = Math.max(0, Math.min(sheetOf(who).xp + amount, MOST_XP));
  changeSheet(who, { xp });
  play.emit?.(seen(play, "experience", who, { facts: { amount, why, xp } }));
  if (hasEarnedLevel(sheetOf(who)) && !isAsked(play, levelUp, who)) suggest(play, levelUp, [who], {});
}

export function nextLevelAt(sheet: SpellcraftSheet): number | undefined {
  return sheet.overrides.nextLevelXp ?? CLASSES[sheet.class][sheet.level]?.xp;
}

export function hasEarnedLevel(sheet: SpellcraftSheet): boolean {
  return sheet.level < TOP_LEVEL && sheet.xp >= (nextLevelAt(sheet) ?? Infinity);
}

export const levelUp: PromptKind<Character> = {
  name: "level-up",
  facts: NO_FACTS,
  forPlayers: true,
  isDue: (_, { who }) => who.status !== "dead" && hasEarnedLevel(sheetOf(who)),
  question: (_, { who }) => ({
    title: `${who.name} has earned level ${sheetOf(who).level + 1}.`,
    detail: "Roll for hit points, and for any new spells",
    dice: "d6",
  }),
  resolve: (play, { who }) => gainLevel(play, who),
};

/** Only the newly gained dice are rolled, and the change in pips is added. */
export function gainLevel(play: CommandContext, who: Character): void {
  const sheet = sheetOf(who);
  if (sheet.level >= TOP_LEVEL)
    refuse(`The Basic Game ends at level ${TOP_LEVEL}. To go higher, edit the sheet and its overrides.`);
  if (!hasEarnedLevel(sheet)) advise(play, who, "short of the experience for that");
  const level = sheet.level + 1;
  const [was, now] = [advancement(sheet), advancement({ ...sheet, level })];
  const rolls = Array.from({ length: now.hitDice - was.hitDice }, () =>
    rollFor(play, who, "1d6", "hit points", [abilityModifier(who, "con")]),
  );
  const gain = Math.max(
    1,
    rolls.reduce((sum, { total }) => sum + Math.max(1, total), now.hitPips - was.hitPips),
  );
  changeSheet(who, { level, hp: sheet.hp && sheet.hp + gain, overrides: { ...sheet.overrides, nextLevelXp: null } });
  if (who.maxHp !== null) setMaxHp(play, who, who.maxHp + gain);
  play.emit?.(seen(play, "level", who, { facts: { level, gain }, rolls }));

  if (sheet.class === "wizard" && level % 2 === 0) {
    const roll = rollFor(play, who, "1d6", "new spells");
    spellcraftState.spellsToLearn.add(who, Math.ceil(roll.total / 2));
    play.emit?.(
      seen(play, "new-spells", who, {
        facts: { spells: plural(Math.ceil(roll.total / 2), "new spell") },
        rolls: [roll],
      }),
    );
  }
  if (hasEarnedLevel(sheetOf(who))) suggest(play, levelUp, [who], {});
}
