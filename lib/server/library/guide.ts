import { COLUMNS, RESULTS } from "@/content/mass-battle/tables";
import { CHESTS } from "@/content/oangband/chests";
import { DEGREED } from "@/content/powers/conditions";
import { commandHelp } from "@/lib/commands/help";
import type { HelpGroup } from "@/lib/commands/help";
import { keysOf } from "@/lib/json";
import type { HouseRules } from "@/lib/rules/engine/house-rules";
import type { Checks, Ruleset } from "@/lib/rules/engine/ruleset";
import type { Sheet } from "@/lib/rules/engine/state";
import type { Field } from "@/lib/rules/engine/forms";
import { AVERTING } from "@/lib/rules/modules/creature-powers/gazes-and-throws";
import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { RULESETS } from "@/lib/rules/games";
import { SHIPPED_PAGE } from "@/lib/commands/story/shipped-tables";

export interface RulesetSummary {
  name: string;
  title: string;
  game: string;
  sample: { name: string; blurb: string };
}

/** What the screens need to know of a ruleset, since the browser holds no rules. */
export interface RulesetGuide {
  name: string;
  title: string;
  conditions: Record<string, string>;
  /** The conditions that take no duration, with the most degrees that each can have. */
  degrees: Record<string, number>;
  defences: readonly string[];
  missilesFirst: boolean;
  houseRules: HouseRules;
  help: HelpGroup[];
  modules: { key: string; conditions: string[]; houseRules: string[]; blockFields: string[] }[];
  forms: { block: Field[]; sheet: Field[]; instant: Field[]; variant: Field[] | null };
  blankSheet: Sheet;
  reference: ReferenceEntry[];
  notebook: { title: string; hint: string; form: Field[] } | null;
  /** It has guided character creation. */
  guided: boolean;
  /** It has a builder, and a catalogue for the Library. */
  builds: boolean;
  /** The random tables that every campaign has. */
  tables: { name: string; dice: string }[];
  /** Oangband's chests, with their depths. */
  chests: Record<string, number>;
  /** The mass battles' table, as shipped. */
  results: { columns: number[]; rows: typeof RESULTS };
  checks: Pick<Checks, "menu" | "difficulties">;
}

export function listRulesets(): RulesetSummary[] {
  return RULESETS.map(({ name, title, game, content: { sample } }) => ({
    name,
    title,
    game,
    sample: { name: sample.name, blurb: sample.blurb },
  }));
}

export function guideTo(rules: Ruleset): RulesetGuide {
  const { name, title, conditions, defences, houseRules, stats, notebook } = rules;
  return {
    ...{ name, title, conditions, defences, houseRules },
    degrees: { ...Object.fromEntries(keysOf(DEGREED).map((each) => [each, DEGREED[each].most])), [AVERTING]: 1 },
    missilesFirst: rules.schedule.missilesFirst,
    help: commandHelp(rules),
    modules: rules.modules.map(({ key, conditions, houseRules, blockFields }) => ({
      key,
      conditions,
      houseRules,
      blockFields,
    })),
    forms: {
      block: stats.blockForm,
      sheet: stats.sheetForm,
      instant: stats.instantForm,
      variant: stats.variants?.form ?? null,
    },
    blankSheet: stats.sheet.parse({}),
    reference: rules.content.reference,
    notebook: notebook ? { title: notebook.title, hint: notebook.hint, form: notebook.form } : null,
    guided: rules.creation !== undefined,
    builds: rules.builder !== undefined,
    tables: SHIPPED_PAGE.tables.map(({ name, dice }) => ({ name, dice })),
    chests: CHESTS,
    results: { columns: COLUMNS, rows: RESULTS },
    checks: { menu: rules.checks.menu, difficulties: rules.checks.difficulties },
  };
}
