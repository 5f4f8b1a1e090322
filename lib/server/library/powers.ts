import { z } from "zod";
import { checked } from "@/lib/refusal";
import { CATALOGUE, scaledTo } from "@/lib/rules/modules/creature-powers/catalogue";
import { describePower, POWER_TITLES } from "@/lib/rules/modules/creature-powers/describe";
import type { Power } from "@/lib/rules/modules/creature-powers/schema";
import { rulesetNamed } from "@/lib/rules/games";
import type { Claim } from "../database/locking";
import { currentSnapshot } from "../play/snapshot";

export interface PowerEntry {
  creature: string;
  title: string;
  /** In the campaign's feet and rounds. */
  text: string;
  power: Power;
}

const query = z.object({ level: z.coerce.number().min(0).max(99).optional() });

/** The catalogue, with its dice scaled if a level is given. */
export async function listPowers(claim: Claim, asked: unknown): Promise<PowerEntry[]> {
  const { level } = checked(query, asked);
  const { table } = await currentSnapshot(claim);
  const rules = rulesetNamed(table.ruleset);
  return CATALOGUE.map(({ creature, power: printed }) => {
    const power = level === undefined ? printed : scaledTo(rules, printed, level);
    return {
      creature,
      title: POWER_TITLES[power.kind],
      text: describePower({ table, rules, audience: "referee" }, power),
      power,
    };
  });
}
