import { z } from "zod";
import { compileDice } from "@/lib/dice/compile";
import { rollDice } from "@/lib/dice/roll";
import { secureDice } from "@/lib/dice/source";
import { checked } from "@/lib/refusal";
import type { BestiaryEntry } from "@/lib/rules/prep/bestiary";
import { budgetOf } from "@/lib/rules/prep/budget";
import type { Budget } from "@/lib/rules/prep/budget";
import { hazardSchema, rollHazard } from "@/lib/rules/modules/traps-and-devices/random-traps";
import type { Hazard } from "@/lib/rules/modules/traps-and-devices/random-traps";
import { describeHazard } from "@/lib/rules/modules/traps-and-devices/traps";
import { adventurers, heroesOf } from "@/lib/rules/engine/context";

import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Character, Id, StatBlock, Table } from "@/lib/rules/engine/state";
import { MASS_BATTLE } from "@/lib/rules/modules/mass-battle/unit";
import { encounterOf, planSchema } from "@/lib/rules/prep/plans";
import { rulesetNamed } from "@/lib/rules/games";
import { dice } from "@/lib/rules/engine/schemas";
import { rollHoard } from "@/lib/rules/modules/treasure/hoards";
import { describeHoard, describeItem } from "@/lib/rules/engine/roster/loot";
import type { RolledAhead } from "@/lib/rules/engine/roster/loot";
import type { CardView } from "@/lib/rules/views/card";
import { statBlockView } from "@/lib/rules/views/stat-block";
import { capitalised, dotted, plural } from "@/lib/words";
import { bestiaryOf } from "../library/bestiary";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import { currentSnapshot } from "../play/snapshot";

export interface Described {
  title: string;
  text: string;
}
export interface PlanView {
  party: string;
  budget: Budget;
  groups: {
    creature: Id;
    name: string;
    summary: string;
    mook: boolean;
    block: StatBlock;
    card: CardView;
    appearing: string;
  }[];
  /** In a mass battle, the unit that each group makes. */
  units: CardView[];
  hoards: Described[];
  hazards: Described[];
}

export interface PlanningContext {
  table: Table;
  rules: Ruleset;
  party: Character[];
  bestiary: BestiaryEntry[];
}

export async function planningContext(claim: Claim, deletedToo = true): Promise<PlanningContext> {
  const { table } = await currentSnapshot(claim);
  const rules = rulesetNamed(table.ruleset);
  return {
    table,
    rules,
    party: adventurers({ table, rules, audience: "referee" }),
    bestiary: await bestiaryOf(runtime().db, claim.ownerId, rules, deletedToo),
  };
}

/** A plan that need not be stored, worked out for the party at the table. */
export async function weighPlan(claim: Claim, body: unknown): Promise<PlanView> {
  const { rules, party, bestiary } = await planningContext(claim);
  const plan = checked(planSchema, body);
  const asIndividuals = plan.massBattle
    ? { ...plan, massBattle: false, groups: plan.groups.map((group) => ({ ...group, count: 1 })) }
    : plan;
  const { arrivals } = encounterOf(rules, asIndividuals, bestiary);
  const units = plan.massBattle ? encounterOf(rules, plan, bestiary).arrivals : [];
  const hirelings = party.length - heroesOf(party).length;
  return {
    party: dotted(
      plural(party.length - hirelings, "character"),
      levelsOf(party),
      hirelings > 0 && plural(hirelings, "hireling"),
    ),
    budget: budgetOf(
      rules,
      party,
      arrivals,
      plan.groups.map(({ worth }) => worth),
    ),
    hoards: plan.hoards.map(describeRolledAhead),
    hazards: plan.hazards.map(describeHazard),
    units: units.map(({ block }) => statBlockView(rules, block, MASS_BATTLE)),
    groups: arrivals.map(({ block }, index) => ({
      creature: plan.groups[index]!.creature,
      name: block.name,
      summary: rules.stats.summary(block),
      mook: block.mook,
      block,
      card: statBlockView(rules, block),
      appearing: rules.stats.appearing?.(block) ?? "",
    })),
  };
}

function describeRolledAhead(hoard: RolledAhead): Described {
  const { type, gems, extraordinary, magic } = hoard;
  const stones =
    gems.length > 0 ? [{ name: "Gems", value: gems.reduce((sum, { value }) => sum + (value ?? 0), 0) }] : [];
  return {
    title: capitalised(describeHoard(hoard)),
    text: dotted(`Type ${type}`, ...[...stones, ...extraordinary, ...magic].map(describeItem)),
  };
}
function levelsOf(party: Character[]): string {
  const levels = heroesOf(party).map(({ sheet }) => sheet.level);
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  return levels.length === 0 ? "" : lowest === highest ? `level ${lowest}` : `levels ${lowest} to ${highest}`;
}
export async function worthsOf(claim: Claim): Promise<Record<Id, number | null>> {
  const { rules, party, bestiary } = await planningContext(claim, false);
  return Object.fromEntries(bestiary.map(({ id, block }) => [id, rules.planning.worth(party, block)]));
}

/** Rolls that the builder keeps in a plan, and which are no part of the log. */
export async function rollAhead(claim: Claim, body: unknown): Promise<RolledAhead | Hazard | { total: number }> {
  const { table } = await currentSnapshot(claim);
  const asked = checked(
    z.union([
      z.strictObject({ treasure: z.int().min(1).max(9) }),
      z.strictObject({ dice: dice.refine(Boolean) }),
      hazardSchema.pick({ kind: true, depth: true }),
    ]),
    body,
  );
  if ("depth" in asked) return rollHazard({ dice: secureDice }, asked.kind, asked.depth);
  if ("dice" in asked) return { total: rollDice(compileDice(asked.dice).tree, secureDice, "").total };
  return { type: asked.treasure, ...rollHoard(asked.treasure, secureDice, true, table.houseRules).hoard };
}
