import { refuse } from "@/lib/refusal";
import { capitalised, signed } from "@/lib/words";
import type { Chip } from "../cards";
import { seen } from "../events";
import type { CommandContext, ReadContext } from "../context";
import { suggest } from "./prompts";
import type { PromptKind } from "./prompts";
import { makeCheck, sumOf } from "../rolls";
import type { Character, Facts, Prompt } from "../state";

/** The referee asks several characters for the same roll, and watches the answers come in. */
export function callForCheck(play: CommandContext, all: Character[], words: string): void {
  if (all.length === 0) refuse("There is nobody to ask.");
  const { label: what, needs, against } = play.rules.checks.ways(play, all[0]!, words)[0].check;
  play.emit?.(seen(play, "check-called", null, { facts: { what } }));
  if (!play.asks) return all.forEach((who) => calledCheck.resolve!(play, { who, all: [who], facts: { words } }));
  suggest(play, checkTally, all, { what: against && needs !== null ? `${what}, ${against} ${needs}` : what });
  const tally = play.table.prompts.at(-1)!.id;
  for (const who of all) suggest(play, calledCheck, [who], { words, tally });
}

/** Its facts hold each answer, under the id of whoever gave it. */
export const checkTally: PromptKind = {
  name: "tally",
  isDue: () => true,
  question(_, { all, facts }) {
    const chips = all.map(({ id, name }): Chip => {
      const answer = String(facts[id] ?? "…");
      return {
        text: `${name} ${answer}`,
        tone: answer.endsWith("passes") ? "good" : answer.endsWith("fails") ? "bad" : "plain",
      };
    });
    const answered = all.filter(({ id }) => id in facts).length;
    return { title: `${capitalised(String(facts.what))}: ${answered} of ${all.length} in.`, detail: "", chips };
  },
};

export const calledCheck: PromptKind<Character> = {
  name: "called-check",
  forPlayers: true,
  isDue: (scene, { facts }) => tallyOf(scene, facts) !== undefined,
  question(scene, { who, facts }, answer) {
    const [{ check }, ...others] = scene.rules.checks.ways(scene, who, String(facts.words));
    const choices = others.map((way, index) => ({
      label: `${way.label} ${signed(sumOf(way.check.modifiers))}`,
      line: `${answer} @${index + 1}`,
      rolls: true,
    }));
    return { title: `${who.name} rolls: ${check.label}.`, detail: "The referee asks", check, choices };
  },
  resolve(play, { who, facts }, choice = "") {
    const ways = play.rules.checks.ways(play, who, String(facts.words));
    const { check } = ways[Number(choice.slice(1))] ?? ways[0];
    const { passed, natural, roll } = makeCheck(play, who, check);
    const judged = check.needs !== null || roll.total === null || natural === check.failsOn;
    if (check.needs === null) delete roll.needs;
    const answer = [roll.total, judged ? (passed ? "passes" : "fails") : null]
      .filter((part) => part !== null)
      .join(", ");
    const tally = tallyOf(play, facts);
    if (tally) tally.facts[who.id] = answer;
    play.emit?.(seen(play, "check-answered", who, { facts: { what: check.label, answer }, rolls: [roll] }));
  },
};

function tallyOf({ table }: ReadContext, facts: Facts): Prompt | undefined {
  return table.prompts.find(({ id }) => id === facts.tally);
}
