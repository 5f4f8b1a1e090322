import { RACE_LANGUAGES } from "@/content/spellcraft/traits";
import { capitalised, listed } from "@/lib/words";
import type { Character } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { LOADS } from "@/content/spellcraft/tables";
import type { SpellcraftSheet } from "../schemas";
import { modifierFor, strengthOf } from "../numbers";

export function describeLanguages({ race, alignment, abilities, languages }: SpellcraftSheet): string {
  const picks = race === "human" && !languages ? modifierFor(abilities.int) : 0;
  const all = [
    "common",
    `the tongue of the ${alignment}`,
    ...RACE_LANGUAGES[race],
    languages,
    picks > 0 && `${picks} more of the player's choice`,
  ];
  return capitalised(listed(all.filter((each) => typeof each === "string" && each !== "") as string[]));
}

/** The book adjusts a weight allowance that it never gives. */
export function describeLoad(who: Character): string {
  const { load } = rowFor(LOADS, strengthOf(who));
  return load === 0
    ? ""
    : `Carries ${Math.abs(load)} ${load > 0 ? "more" : "less"} than the usual weight, which the referee sets.`;
}
