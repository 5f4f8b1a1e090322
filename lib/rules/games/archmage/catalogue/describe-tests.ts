import { listed } from "@/lib/words";
import { claimInWords } from "../powers/facts";
import type { Claim, Test } from "./vocabulary";

// Words for a rule's tests. Those about the roll are drawn together, as in "a natural even melee miss against AC".

/** Too plain to be worth a reader's time. */
const UNSAID: Claim[] = [
  "not target down",
  "not granted",
  "weapon",
  "rolled",
  "target chosen",
  "conscious",
  "not natural 1",
  "not crit",
  "first this round",
  "target saving",
  "not is stunned",
  "not is grabbed",
  "not is helpless",
  "not is confused",
  "not target is vulnerable",
  "owner has Focus",
  "has Beast form",
];

const KINDS: Partial<Record<string, string>> = {
  "using Battle Chant": "Battle Chant",
  "using Combat Boon": "Combat Boon",
  basic: "basic",
  "basic melee": "melee",
  "using Beast Form Attack": "beast form",
  melee: "melee",
  ranged: "ranged",
  thrown: "thrown",
  opportunity: "opportunity",
  daily: "daily",
  spell: "spell",
  arcane: "arcane",
  divine: "divine",
};
const OUTCOMES: Partial<Record<string, string>> = { hit: "hit", miss: "miss", crit: "crit" };

export interface TestWords {
  /** Such as "a natural 16+ melee hit", or nothing. */
  roll: string;
  /** Such as "with a shield, if the target is staggered". */
  rest: string;
}

/** `other` is what to call the other party. `noun` is for when no outcome is asked. */
export function testsInWords(tests: Test[], other = "the target", noun = "attack"): TestWords {
  let left = tests.map((test) => [test].flat()).filter((claims) => !claims.every((claim) => UNSAID.includes(claim)));
  const take = (wordFor: (claim: Claim) => string | undefined): string[] => {
    const taken = left.filter((claims) => claims.every(wordFor));
    left = left.filter((claims) => !taken.includes(claims));
    return taken.map((claims) => claims.map(wordFor).join(" or "));
  };
  const faces = take((claim) => /^natural (\d.*|even|odd)$/.exec(claim)?.[1]);
  const kinds = take((claim) => KINDS[claim]);
  const [outcome] = take((claim) => OUTCOMES[claim]);
  const defences = take((claim) => /^vs (..)$/.exec(claim)?.[1]?.toUpperCase());
  const parts = [
    faces.length > 0 && `natural ${faces.join(" and ")}`,
    ...kinds,
    outcome ?? (kinds.includes("spell") ? "" : faces.length > 0 ? "roll" : noun),
    defences[0] && `against ${defences[0]}`,
  ];
  const phrase = parts.filter(Boolean).join(" ");
  const words = left.map((claims) =>
    claims.map((claim) => claimInWords(claim).replace(/^it is/, `${other} is`)).join(" or "),
  );
  const isClause = (text: string): boolean => /^(?:the|you|it|two|at most|more than|casting|failing) /.test(text);
  const clauses = words.filter(isClause);
  return {
    roll:
      faces.length + kinds.length + defences.length > 0 || outcome
        ? `${/^[aeiou]/.test(phrase) ? "an" : "a"} ${phrase}`
        : "",
    rest: [...words.filter((text) => !isClause(text)), clauses.length > 0 && `if ${listed(clauses)}`]
      .filter(Boolean)
      .join(", "),
  };
}

/** Such as "on a melee hit, if the target is staggered". */
export function describeTests(tests: Test[] = [], other?: string): string {
  const { roll, rest } = testsInWords(tests, other);
  return [roll && `on ${roll}`, rest].filter(Boolean).join(", ");
}
