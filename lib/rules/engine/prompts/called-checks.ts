import { z } from "zod";
import { refuse } from "@/lib/refusal";
import { capitalised, signed } from "@/lib/words";
import type { Action, Chip } from "../cards";
import { seen } from "../events";
import type { CommandContext, ReadContext } from "../context";
import { suggest } from "./prompts";
import type { PromptKind } from "./prompts";
import { makeCheck, sumOf } from "../rolls";
import type { Character, Combatant, Prompt } from "../state";
import type { Way } from "@/lib/rules/engine/ruleset";

/** The referee asks several characters for the same roll, and watches the answers come in. */
export function callForCheck(play: CommandContext, all: Character[], words: string): void {
  if (all.length === 0) refuse("There is nobody to ask.");
  const { label: what, needs, against } = play.rules.checks.ways(play, all[0]!, words)[0].check;
  play.emit?.(seen(play, "check-called", null, { facts: { what } }));
  if (!play.asks)
    return all.forEach((who) => calledCheck.resolve!(play, { who, all: [who], facts: { words, tally: null } }));
  suggest(play, checkTally, all, {
    what: against && needs !== null ? `${what}, ${against} ${needs}` : what,
    answers: {},
  });
  const tally = play.table.prompts.at(-1)!.id;
  for (const who of all) suggest(play, calledCheck, [who], { words, tally });
}

/** A roll with no number to reach is not judged. */
const answerSchema = z.object({ total: z.number().nullable(), passed: z.boolean().nullable() });

function inWords({ total, passed }: z.infer<typeof answerSchema>): string {
  return [total, passed === null ? null : passed ? "passes" : "fails"].filter((part) => part !== null).join(", ");
}

const checkTallyFacts = z.object({ what: z.string(), answers: z.record(z.string(), answerSchema) });
type CheckTallyFacts = z.infer<typeof checkTallyFacts>;

/** Its answers are kept by the id of whoever gave them. */
export const checkTally: PromptKind<Combatant, CheckTallyFacts> = {
  name: "tally",
  facts: checkTallyFacts,
  isDue: () => true,
  question(_, { all, facts }) {
    const chips = all.map(({ id, name }): Chip => {
      const answer = facts.answers[id];
      return {
        text: `${name} ${answer ? inWords(answer) : "…"}`,
        tone: answer?.passed ? "good" : answer?.passed === false ? "bad" : "plain",
      };
    });
    const answered = all.filter(({ id }) => id in facts.answers).length;
    return { title: `${capitalised(facts.what)}: ${answered} of ${all.length} in.`, detail: "", chips };
  },
};

const calledCheckFacts = z.object({ words: z.string(), tally: z.string().nullable() });
type CalledCheckFacts = z.infer<typeof calledCheckFacts>;

export const calledCheck: PromptKind<Character, CalledCheckFacts> = {
  name: "called-check",
  facts: calledCheckFacts,
  forPlayers: true,
  isDue: (scene, { facts }) => tallyOf(scene, facts) !== undefined,
  question(scene, { who, facts }, answer) {
    const ways = scene.rules.checks.ways(scene, who, facts.words);
    const { check } = ways[0];
    return {
      title: `${who.name} rolls: ${check.label}.`,
      detail: "The referee asks",
      check,
      choices: otherWays(ways, answer),
    };
  },
  resolve(play, { who, facts }, choice = "") {
    const ways = play.rules.checks.ways(play, who, facts.words);
    const { check } = ways[Number(choice.slice(1))] ?? ways[0];
    const { passed, natural, roll } = makeCheck(play, who, check);
    const judged = check.needs !== null || roll.total === null || natural === check.failsOn;
    if (check.needs === null) delete roll.needs;
    const answer = { total: roll.total, passed: judged ? passed : null };
    const tally = tallyOf(play, facts);
    if (tally) tally.facts.answers = { ...checkTallyFacts.parse(tally.facts).answers, [who.id]: answer };
    play.emit?.(
      seen(play, "check-answered", who, { facts: { what: check.label, answer: inWords(answer) }, rolls: [roll] }),
    );
  },
};

function tallyOf({ table }: ReadContext, facts: CalledCheckFacts): Prompt | undefined {
  return table.prompts.find(({ id }) => id === facts.tally);
}

/** Buttons for the ways of rolling beside the plain one, such as with a background. */
export function otherWays(ways: Way[], answer: string): Action[] {
  return ways.slice(1).map(({ label, check }, index) => ({
    label: `${label} ${signed(sumOf(check.modifiers))}`,
    line: `${answer} @${index + 1}`,
    rolls: true,
  }));
}
