import type { EntryData, Feat, Step, Test, Trigger } from "@/lib/rules/games/archmage/catalogue/vocabulary";
import { flexible, ruling } from "./blocks";

interface Makers {
  power: (
    name: string,
    level: number,
    tests: Test[],
    terms: Omit<Trigger, "on">,
    more?: Partial<EntryData>,
  ) => EntryData;
  /** A feat that changes the rolls on which it is offered. */
  needs: (text: string, ...tests: Test[]) => Feat;
  /** A feat that changes what it does. */
  does: (text: string, ...steps: Step[]) => Feat;
}

/** For a class's maneuvers or battle cries, which all ride on the same kind of `attack`. */
export function flexibleAttacks(attack: Test, usual: Omit<Trigger, "on"> = {}): Makers {
  return {
    power: (name, level, tests, terms, more = {}) => ({
      ...{ name, kind: "power", level, ...more },
      rules: { roll: flexible([attack, ...tests], { ...usual, ...terms }), ...more.rules },
    }),
    needs: (text, ...tests) => ruling(text, { roll: { if: [attack, ...tests] } }),
    does: (text, ...steps) => ruling(text, { roll: { do: steps } }),
  };
}
