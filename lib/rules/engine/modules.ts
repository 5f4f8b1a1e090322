import { refuse } from "@/lib/refusal";
import type { Verb } from "@/lib/rules/engine/verbs/verbs";
import type { Command } from "./commands";
import type { CommandContext, ReadContext } from "./context";
import { onOrOff, setHouseRule } from "./house-rules";
import type { Hooks, ModuleAdapter, Ruleset } from "./ruleset";
import type { Table } from "./state";

/** Rules that any game can borrow. While a campaign has one switched off, the screens offer nothing of it. */
export interface RulesModule {
  /** The house rule that switches it. */
  key: string;
  title: string;
  help: string;
  verbs: Record<string, Verb>;
  conditions: string[];
  houseRules: string[];
  /** The keys of the fields that it adds to a stat block's form. */
  blockFields: string[];
  /** Something on the table depends on it. */
  isInUse(scene: ReadContext): boolean;
  addTo(rules: Ruleset): Ruleset;
}

/** On is the default, so that scripts, and campaigns from before there was a switch, have them all. */
export function withModules(game: Ruleset): Ruleset {
  const { modules } = game;
  const houseRules = Object.fromEntries(modules.map(({ key, title, help }) => [key, onOrOff(title, help, "on")]));
  return modules.reduce((rules, module) => module.addTo(rules), extended(game, { houseRules }));
}

export function adapterOf({ title, moduleAdapter }: Ruleset): ModuleAdapter {
  if (!moduleAdapter) throw new Error(`${title} lists a module, and has no adapter for it.`);
  return moduleAdapter;
}

export function startingHouseRules({ modules, ownModules }: Ruleset): Table["houseRules"] {
  return Object.fromEntries(modules.flatMap(({ key }) => (ownModules.includes(key) ? [] : [[key, "off"]])));
}

export function isSwitchedOff({ table }: ReadContext, key: string): boolean {
  return table.houseRules[key] === "off";
}

/** The module that brought this verb, if one did. */
export function moduleOf({ modules, verbs }: Ruleset, verb: string): RulesModule | undefined {
  return modules.find((module) => module.verbs[verb] === verbs[verb]);
}

/** After a command. Using a module is enough to switch it on. */
export function switchOnUsedModules(play: CommandContext, command: Command): void {
  for (const each of play.rules.modules) {
    if (!isSwitchedOff(play, each.key)) continue;
    const isCalled = command.do === "verb" && moduleOf(play.rules, command.verb) === each;
    if (!isCalled && !each.isInUse(play)) continue;
    if (command.do === "house-rule" && command.key === each.key)
      refuse(`${each.title} cannot be switched off while something at the table uses them.`);
    setHouseRule(play, each.key, "on");
  }
}

/** A ruleset with more in it. Verbs, prompts, phrases, conditions, house rules and hooks add to its own, and other parts replace them. */
export function extended(rules: Ruleset, more: Partial<Ruleset>): Ruleset {
  for (const part of ["verbs", "houseRules", "conditions"] as const) {
    const clash = Object.keys(more[part] ?? {}).find((name) => name in rules[part]);
    if (clash) throw new Error(`${rules.title} has "${clash}" among its ${part} already.`);
  }
  return {
    ...rules,
    ...more,
    houseRules: { ...rules.houseRules, ...more.houseRules },
    conditions: { ...rules.conditions, ...more.conditions },
    verbs: { ...rules.verbs, ...more.verbs },
    state: [...rules.state, ...(more.state ?? [])],
    prompts: [...rules.prompts, ...(more.prompts ?? [])],
    phrases: { ...more.phrases, ...rules.phrases },
    hooks: chained(rules.hooks, more.hooks ?? {}),
  };
}

type Hook = (play: CommandContext, ...rest: never[]) => void;

function chained(first: Hooks, second: Hooks): Hooks {
  const hooks: Record<string, Hook> = { ...first, ...second };
  for (const [name, after] of Object.entries(second) as [keyof Hooks, Hook][]) {
    const before: Hook | undefined = first[name];
    if (before) hooks[name] = (play, who, detail) => (before(play, who, detail), after(play, who, detail));
  }
  return hooks;
}

/** Whether hints and completions should leave out this verb or condition, since its module is switched off. */
export function isHiddenWord(scene: ReadContext, word: string): boolean {
  return scene.rules.modules.some(
    ({ key, verbs, conditions }) =>
      isSwitchedOff(scene, key) &&
      (conditions.includes(word) || (Object.hasOwn(verbs, word) && verbs[word] === scene.rules.verbs[word])),
  );
}
