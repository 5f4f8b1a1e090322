import { percent, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action, Chip } from "@/lib/rules/engine/cards";
import { opened } from "@/lib/rules/engine/prompts/due-now";
import type { ReadContext } from "@/lib/rules/engine/context";
import { chanceOf, sumOf } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Id, Prompt } from "@/lib/rules/engine/state";

export interface PromptView {
  id: Id;
  kind: string;
  who: Id[];
  title: string;
  detail: string;
  /** The line that answers it. `skip`, or a person's own dice, can follow. */
  answer: string;
  /** Null when there is nothing to roll. */
  roll: { dice: string; judged: boolean } | null;
  choices: Action[];
  pips: Chip["pips"] | null;
  chips: Chip[];
  skip: string | null;
  grave: boolean;
  /** The face of the d20 that led to it. */
  natural: number | null;
}

/** Players get only the prompts that are theirs to answer. */
export function promptViews(scene: ReadContext, mine: Id[] | null): PromptView[] {
  return scene.table.prompts.flatMap((prompt) => {
    const open = opened(scene, prompt);
    if (!open || (mine && !isFor(scene, prompt, mine))) return [];
    const answer = `answer ${at(prompt)}`;
    const {
      title,
      detail,
      check,
      dice = check?.dice,
      choices = [],
      pips = null,
      chips = [],
      skip = null,
      grave = false,
      natural = null,
    } = open.kind.question(scene, open.asking, answer);
    const roll = dice ? { dice, judged: check !== undefined } : null;
    const who = mine ? prompt.who.filter((id) => mine.includes(id)) : prompt.who;
    return {
      id: prompt.id,
      kind: prompt.kind,
      who,
      title,
      detail: check ? `${detail}: ${describeCheck(check)}` : detail,
      answer,
      roll,
      choices,
      pips,
      chips,
      skip,
      grave,
      natural,
    };
  });
}

function isFor(scene: ReadContext, prompt: Prompt, mine: Id[]): boolean {
  return opened(scene, prompt)?.kind.forPlayers === true && prompt.who.some((id) => mine.includes(id));
}

function describeCheck(check: Check): string {
  const bonus = sumOf(check.modifiers);
  const dice = `${check.dice}${bonus ? ` ${signed(bonus)}` : ""}`;
  return check.needs === null
    ? dice
    : `${dice}, needs ${check.needs}${check.under ? " or less" : "+"} (${percent(chanceOf(check))})`;
}
