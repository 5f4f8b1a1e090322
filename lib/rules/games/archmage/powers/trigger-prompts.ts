import type { Action } from "@/lib/rules/engine/cards";
import { at } from "@/lib/rules/engine/cards";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { findCombatant, isPresent } from "@/lib/rules/engine/context";
import type { Asking, PromptKind, Question } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant } from "@/lib/rules/engine/state";
import { diceFor, targetLabel } from "../cards/power-buttons";
import { describeEffect } from "../catalogue/describe";
import { powersOf } from "../catalogue/known";
import { sheetOf } from "../profile";
import { allHold } from "./facts";
import type { Held, Occasion } from "./occasion";
import { heldBy, situationOf } from "./occasion";
import { powerUsesLeft } from "./power-uses";
import { candidatesFor } from "./subjects";
import type { Waiting } from "./triggers";
import { announce, applyToChosen, carryOut, checkOf, rollCheck, runSteps, takeTrigger, WAITS } from "./triggers";

// The three ways in which a trigger waits: to be accepted, to be aimed, and to be rolled for.

const DECLINE = "@no";
const GIVE_UP = "@stop";

interface Reopened {
  held: Held;
  occasion: Occasion;
  /** Whom it can still be aimed at. */
  open: Combatant[];
}

function reopened(scene: ReadContext, { facts }: Asking<Combatant, Waiting>): Reopened | undefined {
  const held = heldBy(scene, facts.held);
  if (!held || !isPresent(scene, held.owner) || (facts.strike && !scene.table.fight)) return undefined;
  const used = powersOf(sheetOf(held.owner)).byKey.get(facts.used ?? "") ?? null;
  const occasion = {
    self: held.bearer,
    target: findCombatant(scene, facts.target) ?? null,
    strike: facts.strike,
    used,
  };
  const { aim } = held.trigger;
  const all = aim ? candidatesFor(aim, situationOf(scene, occasion, held)) : [];
  return { held, occasion, open: all.filter(({ id }) => !facts.chosen.includes(id)) };
}

/** A player cannot skip a prompt, so saying no is one of their choices. */
export function declining(
  { audience }: ReadContext,
  answer: string,
  label: string,
): Pick<Question, "skip"> & { choices: Action[] } {
  return audience === "referee"
    ? { choices: [], skip: label }
    : { choices: [{ label, line: `${answer} ${DECLINE}`, rolls: false }] };
}

function question(scene: ReadContext, { held, open }: Reopened, answer: string, title: string, no: string): Question {
  const yes = held.trigger.aim
    ? open.map((who) => ({ label: targetLabel(scene, who), line: `${answer} ${at(who)}`, ...diceFor(held.trigger) }))
    : [{ label: `Use ${held.trigger.name}`, line: `${answer} @yes`, ...diceFor(held.trigger) }];
  const { choices, ...rest } = declining(scene, answer, no);
  return { title, detail: describeEffect(held.trigger), choices: [...yes, ...choices], ...rest };
}

const picked = ({ open }: Reopened, choice: string | undefined): Combatant[] =>
  [open.find((who) => at(who) === choice) ?? open[0] ?? []].flat();

export const offer: PromptKind<Combatant, Waiting> = {
  ...WAITS.offer,
  forPlayers: true,
  isDue(scene, asking) {
    const now = reopened(scene, asking);
    return (
      now !== undefined &&
      asking.who.status === "up" &&
      powerUsesLeft(scene, now.held) > 0 &&
      // Another offer may have spent the stance that this one needs.
      allHold(
        now.held.trigger.if?.filter((test) => String(test).startsWith("owner has ")),
        situationOf(scene, now.occasion, now.held),
      ) &&
      (!now.held.trigger.aim || now.open.length > 0)
    );
  },
  question(scene, asking, answer) {
    const now = reopened(scene, asking)!;
    return question(scene, now, answer, `${asking.who.name} can use ${now.held.trigger.name}.`, "Not now");
  },
  resolve(play, asking, choice) {
    const now = reopened(play, asking)!;
    if (choice === DECLINE) return;
    announce(play, now.held);
    takeTrigger(play, now.held);
    carryOut(play, now.held, now.occasion, picked(now, choice));
  },
};

export const powerAim: PromptKind<Combatant, Waiting> = {
  ...WAITS.aim,
  forPlayers: true,
  isDue: (scene, asking) => (reopened(scene, asking)?.open.length ?? 0) > 0,
  question(scene, asking, answer) {
    const now = reopened(scene, asking)!;
    const isMore = asking.facts.chosen.length > 0;
    const title = isMore
      ? `Who else gets ${now.held.trigger.name}, up to ${asking.facts.picks} more?`
      : `Who gets ${asking.who.name}’s ${now.held.trigger.name.replace(/!$/, "")}?`;
    return question(scene, now, answer, title, isMore ? "That is all" : "Nobody");
  },
  resolve(play, asking, choice) {
    const now = reopened(play, asking)!;
    if (choice !== DECLINE)
      applyToChosen(play, now.held, now.occasion, picked(now, choice), asking.facts.chosen, asking.facts.picks);
  },
};

function rollIt(play: CommandContext, asking: Asking<Combatant, Waiting>, choice?: string): void {
  const { held, occasion } = reopened(play, asking)!;
  if (choice === GIVE_UP) runSteps(play, held, occasion, held.trigger.else);
  else rollCheck(play, held, occasion);
}

export const powerRoll: PromptKind<Combatant, Waiting> = {
  ...WAITS.check,
  forPlayers: true,
  isDue: (scene, asking) => scene.table.fight !== null && reopened(scene, asking) !== undefined,
  question(scene, asking, answer) {
    const { held, occasion } = reopened(scene, asking)!;
    const { giveUp } = held.trigger.check!;
    return {
      title: `${asking.who.name} rolls for ${held.trigger.name}.`,
      detail: describeEffect(held.trigger).replace(/\.$/, ""),
      check: checkOf(scene, held, occasion),
      choices: giveUp ? [{ label: giveUp, line: `${answer} ${GIVE_UP}` }] : [],
    };
  },
  resolve: rollIt,
  turnEnds: rollIt,
};
