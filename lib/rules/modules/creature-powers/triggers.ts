import { z } from "zod";
import { dotted } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import { seen } from "@/lib/rules/engine/events";
import type { Blow } from "@/lib/rules/engine/combat/hit-points";
import { fightOf, findCombatant, isFighting, whoseTurn } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { isAsked, remind, reminder, REMINDER_TURNS, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind } from "@/lib/rules/engine/prompts/prompts";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { NO_FACTS } from "../../engine/prompts/prompts";
import { watchForGazers } from "./gazes-and-throws";
import { burst } from "./breaths-and-bursts";
import { actionsFor, areaAction } from "./buttons";
import { describePower, POWER_TITLES } from "./describe";
import { powerState } from "./state";
import { canSplit, releaseBrood, splitInTwo } from "./summoning";
import { powerOf, readyPower } from "./readiness";
import { applyRiders } from "./riders";

const BLADES = ["slashing", "piercing", "edged", "pointed"];

export const powerReady: PromptKind<Creature> = {
  name: "power-ready",
  facts: NO_FACTS,
  isDue: (scene, { who }) =>
    whoseTurn(scene) === who &&
    isFighting(scene, who) &&
    !fightOf(scene).turn?.lost &&
    readyPower(scene, who) !== undefined &&
    !hasActed(scene, who),
  question(scene, { who }) {
    const power = readyPower(scene, who)!;
    return {
      title: `${who.name}: ${POWER_TITLES[power.kind].toLowerCase()} is ready.`,
      detail: describePower(scene, power),
      choices: actionsFor(scene, who, power),
    };
  },
};

function hasActed(scene: ReadContext, who: Combatant): boolean {
  return powerState.usedInRound.of(who) === fightOf(scene).round + 1;
}

const deathBurstFacts = z.object({ near: z.array(z.string()) });
type DeathBurstFacts = z.infer<typeof deathBurstFacts>;

export const deathBurst: PromptKind<Creature, DeathBurstFacts> = {
  name: "death-burst",
  facts: deathBurstFacts,
  isDue: (scene, { who }) =>
    who.status === "dead" && !powerState.hasBurst.of(who) && powerOf(scene, who, "burst") !== undefined,
  question: (scene, { who, facts }) => ({
    title: `${who.name} bursts as it dies.`,
    detail: dotted(describePower(scene, powerOf(scene, who, "burst")!), DROPS),
    choices: [areaAction(scene, who, "Who is caught…", `${at(who)} burst`, facts.near)],
    skip: "Nobody is near",
    grave: true,
  }),
  fightEnds(play, { who, facts }) {
    const power = powerOf(play, who, "burst")!;
    const targets = facts.near.flatMap((id) => (findCombatant(play, id) ? { id } : []));
    if (targets.length > 0) burst(play, who, power, { targets, marks: {} });
    else suggest(play, reminder, [], { title: `${who.name} burst as it died.`, text: describePower(play, power) });
  },
};

const DROPS = "What it carried drops where it stood.";

export const brood: PromptKind<Creature> = {
  name: "brood",
  facts: NO_FACTS,
  isDue: (scene, { who }) =>
    who.status === "dead" && !powerState.hasBrooded.of(who) && powerOf(scene, who, "brood") !== undefined,
  question(scene, { who }) {
    const power = powerOf(scene, who, "brood")!;
    return {
      title: `Something crawls out of ${who.name}.`,
      detail: dotted(describePower(scene, power), "a tenth of the experience each", DROPS),
      dice: power.count,
      grave: true,
    };
  },
  resolve: (play, { who }) => releaseBrood(play, who, powerOf(play, who, "brood")!),
  fightEnds: (play, { who }) =>
    suggest(play, reminder, [], {
      title: `Something crawled out of ${who.name}.`,
      text: describePower(play, powerOf(play, who, "brood")!),
    }),
};

export const bladeQuestion: PromptKind<Creature> = {
  name: "splitting",
  facts: NO_FACTS,
  isDue: (scene, { who }) => canSplit(scene, who),
  question: (_, { who }, answer) => ({
    title: `Was ${who.name} cut by a blade or a point?`,
    detail: "If so, it splits in two.",
    choices: [{ label: "It splits", line: answer }],
    skip: "No",
  }),
  resolve: (play, { who }) => splitInTwo(play, who),
};

export function turnStarts(play: CommandContext, who: Combatant): void {
  watchForGazers(play);
  if (readyPower(play, who) && play.asks && powerReady.isDue(play, { who: who as Creature, all: [who], facts: {} }))
    suggest(play, powerReady, [who], {}, 1);
}

/** Where a game's weapons have no types, the referee is asked, and a forecast takes them for blades. */
export function wounded(play: CommandContext, who: Combatant, { type = "", edged }: Blow): void {
  if (who.kind !== "creature" || !canSplit(play, who)) return;
  const blade = BLADES.includes(type) || (edged ?? (type === "" ? play.simulated : false));
  if (blade) splitInTwo(play, who);
  else if (blade === undefined && !isAsked(play, bladeQuestion, who))
    suggest(play, bladeQuestion, [who], {}, REMINDER_TURNS);
}

export function struck(play: CommandContext, attacker: Combatant, target: Combatant): void {
  applyRiders(play, target, powerOf(play, attacker, "touch")?.riders ?? []);
}

/** With nobody to ask, a burst catches those who were engaged with it. */
export function died(play: CommandContext, who: Combatant, near: Combatant[]): void {
  if (who.kind !== "creature") return;
  watchForGazers(play);
  const throes = powerOf(play, who, "burst");
  if (throes && !powerState.hasBurst.of(who)) {
    if (throes.vortex) play.emit?.(seen(play, "goes-out", who));
    else if (play.asks) suggest(play, deathBurst, [who], { near: near.map(({ id }) => id) });
    else if (near.length > 0) burst(play, who, throes, { targets: near.map(({ id }) => ({ id })), marks: {} });
  }
  const young = powerOf(play, who, "brood");
  if (young && !powerState.hasBrooded.of(who) && !powerState.statue.of(who)) {
    if (play.asks) suggest(play, brood, [who], {});
    else releaseBrood(play, who, young);
  }
  const flask = powerOf(play, who, "flask");
  if (flask) remind(play, who, `${who.name} drops a ${flask.missile} or two.`, "They lie unbroken where it fell.");
}
