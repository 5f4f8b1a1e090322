import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { randomLine, steps, tryLine } from "@/lib/rules/testing/random-fights";
import { atTable } from "@/lib/rules/testing/table";
import { CLASS_NAMES } from "../characters/sheet";

test.each(CLASS_NAMES)(
  "a party of ready-made %ss plays random fights at levels 1, 5 and 10",
  (calling) => {
    for (const level of [1, 5, 10]) {
      const party = ["Ada", "Bo", "Cy"].map((name) => `pc ${name} class="${calling}" level=${level} pregen`).join("; ");
      const opening = `${party}; add 2 Ogre level=${level}; add 4 Rat mook level=${level}; rule character_initiative auto; start`;
      fc.assert(
        fc.property(steps, (moves) => {
          const table = atTable("archmage", opening, seededDice(`${calling} ${level} ${moves.length}`));
          const played = moves.filter((move) => tryLine(table, randomLine(table.scene, move)));
          expect(played.length).toBeGreaterThan(moves.length / 4);
          expect(table.log).not.toMatch(/undefined|NaN|\$[a-z]/);
          for (const { hp, maxHp } of ["Ada", "Bo", "Cy"].flatMap((name) => table.of(name) ?? [])) {
            expect(Number.isInteger(hp)).toBe(true);
            expect(hp).toBeLessThanOrEqual(maxHp);
          }
        }),
        { seed: level + calling.length, numRuns: 3, endOnFailure: true },
      );
    }
  },
  120_000,
);
