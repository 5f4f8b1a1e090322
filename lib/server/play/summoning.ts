import type { ReadContext } from "@/lib/rules/engine/context";
import type { Command } from "@/lib/rules/engine/commands";
import { powerState } from "@/lib/rules/modules/creature-powers/state";
import { hazardWaits } from "@/lib/rules/modules/traps-and-devices/waiting-hazards";

/** Whether this command could bring creatures to the table, and so needs the bestiary at hand. */
export function couldSummon({ table, rules }: ReadContext, command: Command): boolean {
  if (powerState.inFight.of(table.fight)) return true;
  if (command.do === "verb") return rules.verbs[command.verb]?.summons ?? false;
  return command.do === "answer" && table.prompts.some(({ kind }) => kind === hazardWaits.name);
}
