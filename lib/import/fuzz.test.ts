import { seedOr } from "@/lib/testing/seed";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SUBJECT_VERBS } from "@/lib/commands/subject-lines";
import { TABLE_VERBS } from "@/lib/commands/table-lines";
import { parseDice } from "@/lib/dice/parse";
import { rollDice } from "@/lib/dice/roll";
import { seededDice } from "@/lib/dice/source";
import { archmage, spellcraft } from "@/lib/rules/testing/table";
import { read } from "./testing/reading";
import { WEIR_HAG } from "./testing/weir-hag";

// A hang fails these by the runner's time limit. The seed is fixed, so a failure repeats.
const SETTINGS = { seed: seedOr(13), numRuns: 1500 };

/** The words of a good text in any order, with noise, and sometimes one of them a thousand times over. */
function scrambled(text) {
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...text.split(/(?<=[\s(,—])/)) },
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  return fc
    .array(
      fc.oneof(
        { weight: 40, arbitrary: word },
        word.map((each) => each.repeat(1000)),
      ),
      { maxLength: 30, size: "max" },
    )
    .map((words) => words.join(""));
}

function answersOrRefuses(deed) {
  try {
    deed();
  } catch (error) {
    expect(error).toMatchObject({ name: "Refusal", message: expect.stringMatching(/\S/) });
  }
}

test("dice", () => {
  const dice = seededDice(1);
  fc.assert(
    fc.property(
      scrambled("4d6 kh 3 ! + - * / ( ) d% 1000 d 0 r <2 kl dh 2d20 999999999 ").map((text) =>
        text.replaceAll(" ", ""),
      ),
      (text) =>
        answersOrRefuses(() => expect(Number.isInteger(rollDice(parseDice(text).tree, dice, "").total)).toBe(true)),
    ),
    SETTINGS,
  );
});

test.each([archmage, spellcraft])("command lines", (ruleset) => {
  const table = ruleset("pc Ada; add 3 Rat mook hp=4; add Orc hp=9; start", seededDice(1));
  const words = `ada rat2 orc, * @x -3 +1d6 "a b" hp=4 rolled total until end of among 7 ${[SUBJECT_VERBS, TABLE_VERBS, table.scene.rules.verbs].flatMap(Object.keys).join(" ")}`;
  fc.assert(
    fc.property(fc.constantFrom("", "ada ", "orc "), scrambled(words), (who, line) =>
      answersOrRefuses(() => table.run(who + line)),
    ),
    SETTINGS,
  );
});

test("stat blocks", async () => {
  const noise = scrambled(
    `${WEIR_HAG} <p> <td> &amp; | ** [[ if or instead of (save ends both) while taking against a staggered`,
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(WEIR_HAG.length), fc.nat(30), noise, async (at, cut, text) => {
      const { finds, problems } = await read(WEIR_HAG.slice(0, at) + text + WEIR_HAG.slice(at + cut));
      expect(finds.length + problems.length).toBeGreaterThan(0);
      expect(problems.filter(({ message }) => message.startsWith("This cannot be read"))).toEqual([]);
    }),
    SETTINGS,
  );
});
