import { z } from "zod";
import { secureDice } from "@/lib/dice/source";
import { generated } from "@/lib/forecast/generating";
import type { Scenario } from "@/lib/forecast/staging";
import { tune } from "@/lib/forecast/tuning";
import { keysOf } from "@/lib/json";
import { checked, isRefusal, refuse } from "@/lib/refusal";
import type { Encounter } from "@/lib/rules/engine/commands";
import type { Id, StatBlock } from "@/lib/rules/engine/state";
import { GENERATED, generateGroups } from "@/lib/rules/prep/generating";
import { encounterOf, planSchema } from "@/lib/rules/prep/plans";
import type { Plan } from "@/lib/rules/prep/plans";
import { callableBy } from "@/lib/rules/modules/creature-powers/summoning";
import { text } from "@/lib/rules/engine/schemas";
import { fightPlayer, findBadNight, runDays, runForecast, USUAL_FIGHTS } from "./forecast-threads";
import { progressively } from "../http/progress";
import type { Claim } from "../database/locking";
import { planningContext } from "./planning";
import type { PlanningContext } from "./planning";
import { currentSnapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { shelfOf, storyOf } from "../story/shelf";
import { flagFor } from "../threads/workers";

// The questions that are answered by playing fights.

const REHEARSED_FIGHTS = 100;
const USUAL_DAYS = 2000;
const MOST_FIGHTS_IN_A_DAY = 12;
/** Generating then settles for the closest that it has found. */
const LONGEST_SEARCH_MS = 4000;

const terms = z.object({
  rested: z.boolean().default(false),
  tactics: z.enum(["focused", "spread"]).default("focused"),
  seed: text(80).default("tableside"),
});
const howMany = z.object({ fights: z.int().min(1).max(100_000).default(USUAL_FIGHTS) });

/** `cast` are the creatures that take part, and could summon others. */
function scenarioOf({ table, bestiary }: PlanningContext, body: unknown, cast: StatBlock[]): Scenario {
  const { tactics: aiming, ...rest } = checked(terms, body);
  const callable = callableBy(
    cast,
    bestiary.map(({ block }) => block),
  );
  return { table: { ...table, paused: [] }, bestiary: callable, encounter: null, aiming, ...rest };
}

function castOf(encounters: Encounter[]): StatBlock[] {
  return encounters.flatMap(({ arrivals }) => arrivals.map(({ block }) => block));
}

function scenarioOfPlan(context: PlanningContext, body: unknown): Scenario & { encounter: Encounter } {
  const encounter = encounterOf(context.rules, checked(z.object({ plan: planSchema }), body).plan, context.bestiary);
  return { ...scenarioOf(context, body, castOf([encounter])), encounter };
}

function forecastOf(scenario: Scenario, body: unknown): Response {
  const { fights } = checked(howMany, body);
  return progressively((tell, left) =>
    runForecast(runtime().workers, { ...scenario, unwanted: flagFor(left) }, fights, tell),
  );
}

export async function forecastPlan(claim: Claim, body: unknown): Promise<Response> {
  return forecastOf(scenarioOfPlan(await planningContext(claim), body), body);
}

/** The fight on the table, from where it stands. */
export async function forecastFight(claim: Claim, body: unknown): Promise<Response> {
  const context = await planningContext(claim);
  const { blocks } = context.table.fight ?? refuse("There is no fight on the table.");
  return forecastOf({ ...scenarioOf(context, body, Object.values(blocks)), rested: false }, body);
}

const dayAsked = z.object({
  encounters: z
    .array(z.object({ name: text(80).default(""), plan: planSchema }))
    .min(1)
    .max(MOST_FIGHTS_IN_A_DAY),
  days: z.int().min(1).max(20_000).default(USUAL_DAYS),
});

export async function forecastDay(claim: Claim, body: unknown): Promise<Response> {
  const context = await planningContext(claim);
  const { encounters, days } = checked(dayAsked, body);
  const day = encounters.map(({ name, plan }) => encounterOf(context.rules, { ...plan, name }, context.bestiary));
  const scenario = { ...scenarioOf(context, body, castOf(day)), day };
  return progressively((tell, left) =>
    runDays(runtime().workers, { ...scenario, unwanted: flagFor(left) }, days, tell),
  );
}

/** The prepared encounters that tonight's unfinished pages link to. */
export async function tonightsEncounters(claim: Claim): Promise<Id[]> {
  const [{ db }, snapshot] = [runtime(), await currentSnapshot(claim)];
  const [{ pages }, story] = [await shelfOf(db, snapshot), await storyOf(db, snapshot)];
  const linked = pages
    .filter((page) => !page.done && story.lineage(page.id).some(({ tonight }) => tonight))
    .flatMap((page) => page.links.map(({ target }) => story.find(target, page)));
  return [...new Set(linked.flatMap((found) => (found?.kind === "encounter" ? found.id : [])))];
}

export async function tunePlan(claim: Claim, body: unknown): Promise<Response> {
  const scenario = scenarioOfPlan(await planningContext(claim), body);
  const { win } = checked(z.object({ win: z.number().min(0.01).max(1) }), body);
  return progressively((_, left) =>
    tune({ ...scenario, unwanted: flagFor(left) }, win, fightPlayer(runtime().workers)),
  );
}

export async function badNightOf(claim: Claim, body: unknown): Promise<Response> {
  const scenario = scenarioOfPlan(await planningContext(claim), body);
  return progressively((_, left) => findBadNight(runtime().workers, { ...scenario, unwanted: flagFor(left) }));
}

function drawn(context: PlanningContext, share: number, theme: string): { plan: Plan; scenario: Scenario } {
  const { rules, party, bestiary } = context;
  if (party.length === 0) refuse("There is no party to make it for. Add a character.");
  const plan = planSchema.parse({ groups: generateGroups(rules, party, bestiary, { share, theme }, secureDice) });
  return { plan, scenario: scenarioOfPlan(context, { plan, rested: true }) };
}

export async function generatePlan(claim: Claim, body: unknown): Promise<Plan> {
  const context = await planningContext(claim, false);
  const { difficulty, theme } = checked(
    z.strictObject({ difficulty: z.enum(keysOf(GENERATED)).default("fair"), theme: text(80).default("") }),
    body,
  );
  const end = Date.now() + LONGEST_SEARCH_MS;
  const found = await generated(
    difficulty,
    (share) => drawn(context, share, theme),
    fightPlayer(runtime().workers),
    () => Date.now() > end,
  );
  return found.plan;
}

/**
 * Plays a few fights that nobody sees. A thread takes half a second to start and to compile the rules, and this has
 * it done before the first forecast is asked for.
 */
export async function warmUp(claim: Claim): Promise<{ fights: number }> {
  try {
    const { scenario } = drawn(await planningContext(claim, false), GENERATED.fair, "");
    return { fights: (await fightPlayer(runtime().workers)(scenario, 0, REHEARSED_FIGHTS)).count };
  } catch (error) {
    // There is no party yet, or no creature that suits it.
    if (isRefusal(error) && error.code === "invalid") return { fights: 0 };
    throw error;
  }
}
