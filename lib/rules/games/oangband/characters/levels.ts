import { LEVELS_AT } from "@/content/oangband/advancement";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { advise, seen } from "@/lib/rules/engine/events";
import { MAX_COINS } from "@/lib/rules/engine/schemas";
import { isAsked, NO_FACTS, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import { refuse } from "@/lib/refusal";
import { replaceSheet } from "@/lib/rules/engine/roster/characters";
import { listed } from "@/lib/words";
import { chance, die } from "@/lib/rules/modules/traps-and-devices/dice";
import { amend, sheetOf } from "./sheet";
import type { OangbandSheet } from "./sheet";
import { hitDieOf, hitPointsOf, parAt, TOP_LEVEL } from "./vitals";
import { spellsOf } from "../magic/spell-lists";

export function nextLevelAt({ level }: OangbandSheet): number | undefined {
  return LEVELS_AT[level - 1];
}

export function hasEarnedLevel(sheet: OangbandSheet): boolean {
  return sheet.xp >= (nextLevelAt(sheet) ?? Infinity);
}

/** `report` keeps the line from players when it would give a hidden monster away. */
export function giveExperience(play: CommandContext, who: Character, amount: number, report = seen): void {
  if (amount === 0 || play.simulated) return;
  amend(who, { xp: Math.max(0, Math.min(MAX_COINS, sheetOf(who).xp + amount)) });
  play.emit?.(report(play, "earns", who, { facts: { amount } }));
  offerLevel(play, who);
}

function offerLevel(play: CommandContext, who: Character): void {
  if (hasEarnedLevel(sheetOf(who)) && !isAsked(play, levelUp, who)) suggest(play, levelUp, [who], {});
}

export const levelUp: PromptKind<Character> = {
  name: "level-up",
  facts: NO_FACTS,
  forPlayers: true,
  isDue: (_, { who }) => who.status !== "dead" && hasEarnedLevel(sheetOf(who)),
  question: (_, { who }, answer) => ({
    title: `${who.name} has earned level ${sheetOf(who).level + 1}.`,
    detail: "The app rolls for hit points.",
    choices: [{ label: "Gain the level", line: answer }],
    skip: "Later",
  }),
  resolve: (play, { who }) => gainLevel(play, who),
};

/** Hit points that were typed in rise by what the level gives. Other typed numbers stand. */
export function gainLevel(play: CommandContext, who: Character): void {
  const sheet = sheetOf(who);
  if (sheet.level >= TOP_LEVEL) refuse(`${who.name} is at level ${TOP_LEVEL}, which is the last.`);
  if (!hasEarnedLevel(sheet) && play.audience === "players") refuse(`${who.name} has not earned that level yet.`);
  if (!hasEarnedLevel(sheet)) advise(play, who, "short of the experience for that");
  const [level, hitDie] = [sheet.level + 1, hitDieOf(sheet)];
  const step = parAt(hitDie, level) - parAt(hitDie, sheet.level);
  const { hpAbovePar: before = 0 } = sheet;
  const hpAbovePar = level === TOP_LEVEL ? 0 : before + rollHitDie(play, hitDie, before, level) - step;
  const grown = { ...sheet, level, hpAbovePar };
  const gain = hitPointsOf(grown) - hitPointsOf(sheet);
  const learned = spellsOf(who).flatMap((spell) => (spell.level === level ? spell.name : []));
  replaceSheet(play, who, { ...grown, hp: sheet.hp && Math.max(1, sheet.hp + gain) } as OangbandSheet);
  play.emit?.(seen(play, "level", who, { facts: { level, gain, spells: listed(learned) } }));
  const typed = (["mana", "save", "disarming"] as const).filter((key) => sheet[key] > 0);
  if (typed.length > 0)
    advise(play, who, `what was typed for ${listed(typed)} stands. Empty it on the sheet to have it worked out`);
  offerLevel(play, who);
}

/** The dice are pulled back towards par, the harder the further they have strayed. */
function rollHitDie(play: CommandContext, hitDie: number, abovePar: number, level: number): number {
  const gap = Math.abs(abovePar);
  const isCorrected = gap > 0 && (level >= 45 || chance(play, gap, 2 * hitDie, "a correction"));
  const roll = (sides: number): number => die(play, Math.max(1, sides), "hit points");
  if (!isCorrected) return roll(hitDie - 1);
  if (abovePar > 0) return roll(hitDie - 1 - gap);
  return gap >= hitDie ? hitDie : gap + roll(hitDie - gap);
}

export function describeExperience(sheet: OangbandSheet): string {
  const next = nextLevelAt(sheet);
  return `${sheet.xp.toLocaleString("en")}${next ? ` of ${next.toLocaleString("en")} for level ${sheet.level + 1}` : ""}`;
}
