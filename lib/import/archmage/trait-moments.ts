import type { Trait } from "@/lib/rules/games/archmage/attack-schema";
import { plainly } from "../values";
import { moment } from "./grammar/moments";
import { requirementOf } from "./grammar/requirements";
import { ownName, readStartAs } from "./grammar/speaker";
import type { Speaker } from "./grammar/speaker";
import { naturalFaces, triggerIn } from "./grammar/triggers";
import { readStart } from "./grammar/words";

// A trait that stays text comes up under Due now whenever it could matter. Too often is better than never.

type Timing = Pick<Trait, "when" | "faces" | "outcome" | "range" | "attack" | "only">;

/** The first that fits is taken. `SELF` is the monster's name. */
const CLUES: [Trait["when"], RegExp][] = [
  ["death", /\b(?:SELF|it) (?:dies|is (?:slain|killed)|drops? to 0)|^dropping SELF to 0/],
  ["staggered", /\b(?:when|time|after|once) (?:SELF|it)(?: is|'s)? (?:first )?(?:becomes )?staggered/],
  ["foe-fails-save", /\bfail(?:s|ed)(?: an?| the| to)? save/],
  [
    "foe-turn-start",
    /\b(?:enem(?:y|ies)|creatures?|targets?)\b[^.]*\b(?:starts? (?:its|their) turn|(?:start|beginning) of (?:its|their) turn)/,
  ],
  ["foe-turn-end", /\b(?:enem(?:y|ies)|creatures?)\b[^.]*\bends? (?:its|their) turn/],
  ["turn-start", /\bat the (?:start|beginning) of/],
  ["turn-end", /\bat the end of (?:each of )?(?:its|SELF's) turn/],
  ["foe-engages", /\b(?:disengag|intercept|opportunity attack|pops? free from SELF|engages SELF)/],
  [
    "attacked",
    /\battacks? (?:rolls? )?(?:against|that \w+|on) (?:it|this|SELF)\b|\b(?:hits?|miss(?:es)?|attacks?|targets|crits|(?:hits?|roll) against) (?:it|SELF)\b|\b(?:SELF|it) (?:is (?:hit|missed|targeted|struck)|takes (?:\S+ ){0,2}damage)|\b(?:defen[sc]es|resist|immune|ignores?|ac)\b/,
  ],
  [
    "attacks",
    /\battack bonus|\bcrit range|\b(?:its|SELF's) (?:\S+ ){0,4}attacks?\b|\b(?:SELF|it) (?:hits|misses|scores|rolls a natural|deals)|\bbonus to (?:attack|damage)|\b(?:extra|double|additional) (?:\w+ )?damage|\bthe target\b/,
  ],
  [
    "turn-start",
    /\bescalation die|\b(?:quick|move|standard|free|interrupt) action|\b(?:per|each) (?:battle|round|turn)|\bcan (?:make|use)\b/,
  ],
  ["attacks", /\b(?:deals?|inflicts?|natural|hits?|attacks?)\b/],
  ["turn-start", /\b(?:enem(?:y|ies)|saves?|damage|heals?)\b/],
];

export function timingOf(name: string, text: string, speaker: Speaker): Timing {
  // Foundry files some of an attack's lines as traits.
  const line = triggerIn(name.replace(/ \d$/, ""), speaker);
  if (line && !/^(?:hit|miss|crit\w*|natural) (?!hit|even|odd|roll|\d|with)/i.test(name)) {
    const { outcome, faces } = line;
    return outcome === "failed-save"
      ? { when: "foe-fails-save" }
      : { when: "attacks", ...(faces && { faces }), ...(outcome !== "aftereffect" && { outcome }) };
  }
  const words = plainly(text.slice(0, 1500));
  const [lead = ""] = /^(?:(?:once|twice) per \w+,? )?(?:as an? \w+ action,? )?/.exec(words) ?? [];
  const said = readStartAs(speaker, moment, words.slice(lead.length));
  if (said && /^ ?,/.test(words.slice(lead.length + said.length))) {
    const { provided, when, faces, outcome, range, attack } = said.value;
    const only = provided && requirementOf(provided, null);
    return {
      when,
      ...(faces && { faces }),
      ...(outcome && { outcome }),
      ...(range && { range }),
      ...(attack && { attack }),
      ...(only && { only }),
    };
  }
  const told = (/^resist|resistance/i.test(name) ? `resist ${words}` : words).replace(ownName(speaker), "SELF");
  const when = CLUES.find(([, clue]) => clue.test(told))?.[0] ?? "always";
  const rolls = [...words.matchAll(/\bnatural/g)].map(
    ({ index }) => readStart(naturalFaces, words.slice(index))?.value,
  );
  const isOneRoll =
    when.startsWith("attack") && rolls.length === 1 && rolls[0] && !/\b(?:resist|must roll|unless|only)\b/.test(words);
  const isAura = when.startsWith("foe-turn") && /\bengaged with\b/.test(words) && !/\bnearby\b/.test(words);
  return {
    when,
    ...(isOneRoll && { faces: rolls[0] }),
    ...(isAura && { only: requirementOf({ engagement: "engaged" }, null)! }),
  };
}
