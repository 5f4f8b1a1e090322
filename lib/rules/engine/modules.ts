import type { CommandContext } from "./context";
import type { Hooks, Ruleset } from "./ruleset";

/** A ruleset with more in it. Verbs, prompts, phrases, conditions, house rules and hooks add to its own, and other parts replace them. */
export function extended(rules: Ruleset, more: Partial<Ruleset>): Ruleset {
  const clash = Object.keys(more.verbs ?? {}).find((verb) => verb in rules.verbs);
  if (clash) throw new Error(`${rules.title} has a verb "${clash}" already.`);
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
