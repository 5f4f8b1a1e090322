import type { Arrival, Encounter } from "@/lib/rules/engine/commands";
import type { StatBlock, Table } from "@/lib/rules/engine/state";
import type { Scenario } from "../staging";

export function scenarioOf({ table }: { table: Table }, more: Partial<Scenario> = {}): Scenario {
  return { table, encounter: null, rested: false, aiming: "focused", seed: "test", ...more };
}

export function arrival(block: StatBlock, count: number, more: Partial<Arrival> = {}): Arrival {
  return { block, count, hidden: false, alias: "", round: null, side: "foes", ...more };
}

export function encounterWith(...arrivals: Arrival[]): Encounter {
  return { name: "", notes: "", ambush: null, hoards: [], arrivals };
}
