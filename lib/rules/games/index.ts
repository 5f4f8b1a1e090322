import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import { archmage } from "@/lib/rules/games/archmage";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { oangband } from "@/lib/rules/games/oangband";
import { spellcraft } from "@/lib/rules/games/spellcraft";
import { withModules } from "../engine/modules";

export const RULESETS: Ruleset[] = [archmage, spellcraft, oangband].map(withModules);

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
