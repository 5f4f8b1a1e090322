import type { RulesetGuide } from "@/lib/server/library/guide";
import { useCampaign } from "./context";

export type ModuleKey = "creature_powers" | "traps_and_devices" | "mass_battles";

export function useModuleIsOn(key: ModuleKey): boolean {
  return useCampaign().view.houseRules[key] !== "off";
}

/** The guide, less the conditions, house rules, commands and fields of these modules. */
export function withoutModules(guide: RulesetGuide, keys: string[]): RulesetGuide {
  const off = guide.modules.filter(({ key }) => keys.includes(key));
  const kept = <Value>(all: Record<string, Value>, part: "conditions" | "houseRules"): Record<string, Value> =>
    Object.fromEntries(Object.entries(all).filter(([name]) => !off.some((module) => module[part].includes(name))));
  const block = guide.forms.block.filter(
    (field) => !off.some(({ blockFields }) => "key" in field && blockFields.includes(field.key)),
  );
  return {
    ...guide,
    conditions: kept(guide.conditions, "conditions"),
    houseRules: kept(guide.houseRules, "houseRules"),
    help: guide.help.filter(({ module }) => !module || !keys.includes(module)),
    forms: { ...guide.forms, block },
  };
}
