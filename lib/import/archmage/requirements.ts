import { STATES } from "@/lib/rules/games/archmage/attack-schema";
import type { Requirement } from "@/lib/rules/games/archmage/attack-schema";
import { plainly } from "../values";
import type { Speaker } from "./clauses";
import { readProse } from "./prose";
import type { Prose } from "./prose";

const STATE = `(?:not )?(?:${[...STATES]
  .reverse()
  .map((state) => state.replace(/^ongoing.*/, "taking $& damage"))
  .join("|")})`;
const STATES_SAID = `${STATE}(?:(?:,? or |, )${STATE})*`;
const PATTERNS: [RegExp, (said: string) => Partial<Requirement>][] = [
  [
    new RegExp(
      `^(?:if|when) (?:(?:the )?target is|it's|it is) (?:already )?(${STATES_SAID})(?: after taking the damage)?`,
    ),
    (said) => ({ target: statesIn(said) }),
  ],
  [
    new RegExp(`^(?:against|vs\\.?) (?:an? )?(${STATES_SAID}) (?:targets?|enem(?:y|ies)|creatures?)`),
    (said) => ({ target: statesIn(said) }),
  ],
  [
    new RegExp(`^(?:against|vs\\.?) an? (?:target|enemy|creature) (?:that(?:'s| is) )?(${STATES_SAID})`),
    (said) => ({ target: statesIn(said) }),
  ],
  [
    /^if (?:the )?target (?:now )?has (\d+) (?:hp|hit points) or (?:fewer|less)(?: after (?:being hit|the attack|taking the damage))?/,
    (said) => ({ targetHp: Number(said) }),
  ],
  [/^(?:only )?(?:if|when|while) the escalation die is (even|odd|[1-6]\+)/, (said) => ({ escalation: said })],
  [
    /^(?:only |but )?((?:not )?(?:while|when) (?:the [\w -]{1,40} is |it's |it is )?staggered)/,
    (said) => ({ self: [said.startsWith("not") ? "unstaggered" : "staggered"] }),
  ],
];

/** The condition at the start of `text`, if it is one that the engine can test, and its length. */
export function requirementAt(text: string): { only: Requirement; length: number } | null {
  for (const [pattern, read] of PATTERNS) {
    const [found, said] = pattern.exec(text) ?? [];
    const only = found && { target: [], self: [], targetHp: null, escalation: "", ...read(said!) };
    if (only && only.target.every((state) => STATES.includes(state))) return { only, length: found.length };
  }
  return null;
}

function statesIn(said: string): string[] {
  return said
    .split(/,? or |, /)
    .map((state) => state.replace(/^taking | damage$/g, "").replace("not staggered", "unstaggered"));
}

/** "If X, Y" or "Y if X", where X can be tested and all of Y is understood. */
export function readConditional(original: string, speaker: Speaker): { only: Requirement; prose: Prose } | null {
  const text = plainly(original).replace(/\.$/, "");
  const leading = requirementAt(text);
  const at = leading ? 0 : text.search(/ (?:if|against|vs\.?) /) + 1;
  const found = leading ?? (at > 0 ? requirementAt(text.slice(at)) : null);
  if (!found || (leading ? text[found.length] !== "," : at + found.length < text.length)) return null;
  const prose = readProse(leading ? original.slice(found.length + 1).trim() : original.slice(0, at - 1), speaker);
  // With several clauses before it, there is no telling how many of them the "if" governs.
  const sound = !prose.rest && prose.clauses.length > 0 && (leading ? !/\. /.test(text) : prose.clauses.length === 1);
  return sound && found.only.self.length === 0 ? { only: found.only, prose } : null;
}
