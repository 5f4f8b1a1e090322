import { hurt } from "@/lib/rules/engine/combat/hit-points";
import type { Blow } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { specialNames, wears } from "../numbers";
import { spellcraftState } from "../state";

/** The type of damage that knocks out and does not kill. */
export const TEMPORARY = "temporary";

const SAME_AS: Record<string, string> = {
  frost: "cold",
  electricity: "lightning",
  pointed: "edged",
  bludgeoning: "blunt",
  slashing: "edged",
  piercing: "edged",
};

export function usualType(type: string): string {
  return Object.hasOwn(SAME_AS, type) ? SAME_AS[type]! : type;
}

export function isImmune(scene: ReadContext, who: Combatant, types: readonly string[]): boolean {
  return specialNames(scene, who, "immune", types) || specialNames(scene, who, "elemental mastery", types);
}

/** `types` are all that describe it, such as "edged" and "normal weapons". */
export function damageTo(
  scene: ReadContext,
  who: Combatant,
  amount: number,
  named: readonly string[],
): { amount: number; working: string } {
  if (who.kind === "character") return { amount, working: "" };
  const types = named.map(usualType);
  if (isImmune(scene, who, types)) return { amount: 0, working: `${amount}, but it is immune` };
  if (specialNames(scene, who, "vulnerable", types))
    return { amount: amount * 2, working: `${amount} doubled, as it is vulnerable` };
  if (specialNames(scene, who, "resist", types))
    return { amount: Math.floor(amount / 2), working: `${amount} halved by resistance` };
  return { amount, working: "" };
}

/** The first type is the one that the log names, unless it only describes a weapon. */
export function wound(
  play: CommandContext,
  who: Combatant,
  base: number,
  types: readonly string[],
  blow: Blow = {},
): void {
  const { amount, working } = damageTo(play, who, base, types);
  if (types.includes(TEMPORARY) && who.maxHp !== null) spellcraftState.temporaryDamage.add(who, amount);
  if (amount > 0 && wears(who, "ring of regeneration") && types.some((each) => each === "fire" || each === "acid"))
    remind(
      play,
      who,
      `${who.name} took ${amount} from fire or acid.`,
      "The ring of regeneration does not heal that. The app does, so hold it back by hand.",
    );
  const type = types.find((each) => !["edged", "blunt", "normal weapons"].includes(each)) ?? "";
  hurt(play, who, amount, {
    first: blow.first,
    rolls: blow.rolls,
    type,
    edged: types.includes("edged"),
    working: blow.working && working ? `${blow.working}, ${working}` : blow.working || working,
  });
}
