import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import { findPlace, houseRule } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { nonZero, sumOf } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { bonusOf, kitOf } from "../characters/equipment";
import { isOfClass, kindsOf, levelOf, monsterOf, sheetOf } from "../numbers";
import { isBlind } from "./light-and-terrain";

const HEAVIEST_AC = 8;
const GREAT_EVIL_LEVEL = 8;

export interface Defence {
  /** The matrix column, or null on a paper sheet that does not give it. */
  ac: number | null;
  /** What attackers add to their roll. */
  modifiers: Modifier[];
}

/** The evil that a ward keeps off. */
export function isSupernaturalEvil(scene: ReadContext, who: Combatant): boolean {
  const { alignment } = who.kind === "creature" ? monsterOf(scene, who) : sheetOf(who);
  const kinds = kindsOf(scene, who);
  return (
    kinds.includes("undead") ||
    kinds.includes("supernatural evil") ||
    (alignment === "evil" && levelOf(scene, who) >= GREAT_EVIL_LEVEL)
  );
}

/** Each way in which its shield may count against this attacker. The defender gets the best. */
export function defencesOf(
  scene: ReadContext,
  who: Combatant,
  mook: number | null = null,
  attacker?: Combatant,
): [Defence, ...Defence[]] {
  const kit = who.kind === "character" ? kitOf(sheetOf(who)) : null;
  const worn = who.kind === "creature" ? monsterOf(scene, who).ac : kit!.ac;
  // Magic, and armor past AC 8, never change the column. They come off the attacker's roll.
  const standing = (ac: number | null, shield: number): Defence => ({
    ac: ac && Math.min(ac, HEAVIEST_AC),
    modifiers: nonZero([
      { label: "shield", amount: -shield },
      ...exposure(scene, who, mook, Math.max(0, (ac ?? 0) - HEAVIEST_AC), attacker),
    ]),
  });
  if (!kit?.shield || worn === null) return [standing(worn, 0)];

  const faced = findPlace(scene, who)?.engaged[0];
  const rule = houseRule(scene, "shield");
  if (rule === "minus_one") return [standing(worn, Number(!attacker || !faced || faced === attacker.id))];
  return rule === "ac_step" ? [standing(worn + 1, 0)] : [standing(worn + 1, 0), standing(worn, 1)];
}

/** One for each point of Dexterity over 14, for those who can see it coming. */
export function reflexesOf(scene: ReadContext, who: Combatant): Modifier {
  const alert =
    who.kind === "character" && who.status === "up" && !hasCondition(who, "stunned") && !isBlind(scene, who);
  return { label: "reflexes", amount: alert ? Math.min(0, 14 - sheetOf(who).abilities.dex) : 0 };
}

function exposure(
  scene: ReadContext,
  who: Combatant,
  mook: number | null,
  excess: number,
  attacker: Combatant | undefined,
): Modifier[] {
  const has = (condition: string): boolean => hasCondition(who, condition, mook);
  const sheet = who.kind === "character" ? sheetOf(who) : null;
  const parry = has("parrying")
    ? sheet?.items.find(({ item, equipped }) => equipped && item === "defending weapon")
    : undefined;
  const magic =
    who.kind === "creature" ? monsterOf(scene, who).penalty : kitOf(sheet!).protection + (parry ? bonusOf(parry) : 0);
  return [
    {
      label: "its defence",
      amount: -(magic + excess + sumOf(modifiersTo(who, ["ac", "defences"], mook))),
      secret: who.kind === "creature",
    },
    ...(isOfClass(scene, who, "warrior") ? [reflexesOf(scene, who)] : []),
    { label: "ward", amount: has("warded") && attacker && isSupernaturalEvil(scene, attacker) ? -2 : 0 },
    { label: "prone target", amount: has("prone") ? 4 : 0 },
    { label: "stunned target", amount: has("stunned") ? 2 : 0 },
  ];
}
