import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import { archmage } from "./archmage";
import { withDungeon } from "./dungeon";
import type { Ruleset } from "./fight/ruleset";
import { withMassBattles } from "./mass-battle";
import { oangband } from "./oangband";
import { withCreaturePowers } from "./powers";
import { spellcraft } from "./spellcraft";

export const RULESETS: Ruleset[] = [archmage, spellcraft, oangband]
  .map(withCreaturePowers)
  .map(withDungeon)
  .map(withMassBattles);

export function rulesetNamed(name: string): Ruleset {
  const known = listed(
    RULESETS.map((rules) => rules.name),
    "or",
  );
  return (
    RULESETS.find((rules) => rules.name === name) ?? refuse(`There is no ruleset "${name}". Try ${known}.`, "not-found")
  );
}

/** A fight names its own rules. Between fights, they are the campaign's. */
export function rulesFor({ ruleset, fight }: { ruleset: string; fight: { ruleset: string } | null }): Ruleset {
  const own = rulesetNamed(ruleset);
  return own.under?.(fight?.ruleset) ?? own;
}
