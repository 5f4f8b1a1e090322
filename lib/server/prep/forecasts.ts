import { z } from "zod";
import type { Scenario } from "@/lib/forecast/staging";
import { checked, isRefusal } from "@/lib/refusal";
import type { Encounter } from "@/lib/rules/engine/commands";
import { encounterOf, planSchema } from "@/lib/rules/prep/plans";
import { callableBy } from "@/lib/rules/modules/creature-powers/summoning";
import { text } from "@/lib/rules/engine/schemas";
import { runForecast, USUAL_FIGHTS } from "./forecast-threads";
import { progressively } from "../http/progress";
import type { Claim } from "../database/locking";
import { planningContext, generatePlan } from "./planning";
import { runtime } from "../runtime";
import { flagFor } from "../threads/workers";

// The questions about a plan that are answered by playing it.

const REHEARSED_FIGHTS = 100;

const forecast = z.object({
  plan: planSchema,
  rested: z.boolean().default(false),
  tactics: z.enum(["focused", "spread"]).default("focused"),
  seed: text(80).default("tableside"),
});

async function scenarioIn(claim: Claim, body: unknown): Promise<Scenario & { encounter: Encounter }> {
  const { table, rules, bestiary } = await planningContext(claim);
  const { plan, tactics: aiming, ...rest } = checked(forecast, body);
  const encounter = encounterOf(rules, plan, bestiary);
  const callable = callableBy(
    encounter.arrivals.map(({ block }) => block),
    bestiary.map(({ block }) => block),
  );
  return { table: { ...table, paused: [] }, bestiary: callable, encounter, aiming, ...rest };
}

export async function forecastPlan(claim: Claim, body: unknown): Promise<Response> {
  const scenario = await scenarioIn(claim, body);
  const { fights } = checked(z.object({ fights: z.int().min(1).max(100_000).default(USUAL_FIGHTS) }), body);
  return progressively((tell, left) =>
    runForecast(runtime().workers, { ...scenario, unwanted: flagFor(left) }, fights, tell),
  );
}

export async function tunePlan(claim: Claim, body: unknown): Promise<Response> {
  const scenario = await scenarioIn(claim, body);
  const { win } = checked(z.object({ win: z.number().min(0.01).max(1) }), body);
  return progressively((_, left) => runtime().workers.run("tune", { ...scenario, unwanted: flagFor(left) }, win));
}

export async function badNightOf(claim: Claim, body: unknown): Promise<Response> {
  const scenario = await scenarioIn(claim, body);
  return progressively((_, left) => runtime().workers.run("badNight", { ...scenario, unwanted: flagFor(left) }));
}

/**
 * Plays a few fights that nobody sees. A thread takes half a second to start and to compile the rules, and this has
 * it done before the first forecast is asked for.
 */
export async function warmUp(claim: Claim): Promise<{ fights: number }> {
  try {
    const scenario = await scenarioIn(claim, { plan: await generatePlan(claim, {}) });
    const { fights } = await runtime().workers.run("playFights", scenario, 0, REHEARSED_FIGHTS);
    return { fights };
  } catch (error) {
    // There is no party yet, or no creature that suits it.
    if (isRefusal(error) && error.code === "invalid") return { fights: 0 };
    throw error;
  }
}
