import { chanceOfNothing, rollHoard } from "@/lib/rules/modules/treasure/hoards";
import { describeHoard, describeItem, isEmpty, itemsOf } from "@/lib/rules/engine/roster/loot";
import { percent } from "@/lib/words";
import { diceFor, print } from "./output";
import type { RollingOptions } from "./output";

export function treasure(type: number, options: RollingOptions & { times: number; something?: boolean }): void {
  const dice = diceFor(options);
  const hoards = Array.from({ length: options.times }, () => rollHoard(type, dice, options.something).hoard);
  print(options, hoards, () => [
    ...hoards.flatMap((hoard) => [describeHoard(hoard), ...itemsOf(hoard).map((item) => `  ${describeItem(item)}`)]),
    ...(hoards.some(isEmpty)
      ? [
          `Type ${type} is empty ${percent(chanceOfNothing(type), 2)} of the time. Add --something to roll until it is not.`,
        ]
      : []),
  ]);
}
