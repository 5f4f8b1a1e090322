import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import { archmage } from "@/lib/rules/games/archmage";
import { withDungeon } from "@/lib/rules/modules/traps-and-devices";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { withMassBattles } from "@/lib/rules/modules/mass-battle";
import { oangband } from "@/lib/rules/games/oangband";
import { withCreaturePowers } from "@/lib/rules/modules/creature-powers";
import { spellcraft } from "@/lib/rules/games/spellcraft";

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
