import { hasCondition } from "@/lib/rules/engine/combat/effects";
import { seen } from "@/lib/rules/engine/events";
import type { Modifier } from "@/lib/rules/engine/events";
import { partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { addModifier } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import type { StateField } from "../../../engine/declared-state";
import type { Party } from "../../../engine/state";
import { kitOf } from "../characters/equipment";
import { isOfRace, monsterOf, sheetOf, specialOf } from "../numbers";
import { LIGHTINGS, spellcraftState, TERRAINS } from "../state";

export const SURROUNDINGS: { [A in Aspect]: readonly Words[A][] } = { lighting: LIGHTINGS, ground: TERRAINS };
interface Words {
  lighting: (typeof LIGHTINGS)[number];
  ground: (typeof TERRAINS)[number];
}
type Aspect = keyof Words;
const KEPT: { [A in Aspect]: StateField<Party, Words[A]> } = spellcraftState;

const SPEEDS = { clear: 1, rough: 0.5, marsh: 0.5, uphill: 0.5, downhill: 1.5, wading: 0.5 };

export function surrounding<A extends Aspect>(scene: ReadContext, aspect: A): Words[A] {
  return KEPT[aspect].of(partyOf(scene));
}

export function setSurrounding<A extends Aspect>(play: CommandContext, aspect: A, word: Words[A]): void {
  KEPT[aspect].set(partyOf(play), word);
  play.emit?.(seen(play, "surroundings", null, { facts: { aspect, word } }));
}

/** The light as these eyes find it. */
export function lightFor(scene: ReadContext, who: Combatant): (typeof SURROUNDINGS)["lighting"][number] {
  const light = surrounding(scene, "lighting");
  if (light === "lit" || light === "daylight") return light;
  if (isOfRace(scene, who, "dwarf") || specialOf(scene, who, "darkvision")) return "lit";
  const keen = isOfRace(scene, who, "elf") || specialOf(scene, who, "nightvision");
  return keen && light !== "dark" ? (light === "dim" ? "shadowy" : "lit") : light;
}

export function isBlind(scene: ReadContext, who: Combatant, mook: number | null = null): boolean {
  return hasCondition(who, "blind", mook) || lightFor(scene, who) === "dark";
}

export function cannotSee(scene: ReadContext, who: Combatant, other: Combatant, mook: number | null = null): boolean {
  const unseen = hasCondition(other, "invisible") || specialOf(scene, other, "invisible") !== undefined;
  return isBlind(scene, who, mook) || (unseen && !hasCondition(who, "farseeing"));
}

const HINDERING = ["afraid", "shaken", "suspended"];

/** What weighs on every attack, check and save. Armor and water weigh only on what the body does. */
export function addHindrances(
  modifiers: Modifier[],
  scene: ReadContext,
  who: Combatant,
  mook: number | null,
  physical: boolean,
): void {
  for (const condition of HINDERING) if (hasCondition(who, condition, mook)) addModifier(modifiers, condition, -2);
  if (specialOf(scene, who, "light sensitivity") && surrounding(scene, "lighting") === "daylight")
    addModifier(modifiers, "daylight", -2);
  if (physical && surrounding(scene, "ground") === "wading") addModifier(modifiers, "wading", -2);
}

export function hindrances(scene: ReadContext, who: Combatant, physical: boolean): Modifier[] {
  const modifiers: Modifier[] = [];
  addHindrances(modifiers, scene, who, null, physical);
  return modifiers;
}

/** In feet a round, over this ground. */
export function speedOf(scene: ReadContext, who: Combatant): number | null {
  const base = who.kind === "character" ? kitOf(sheetOf(who)).move : monsterOf(scene, who).move;
  return base && base * SPEEDS[surrounding(scene, "ground")] * (isBlind(scene, who) ? 0.5 : 1);
}
