import { seedOr } from "@/lib/testing/seed";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { explainDice } from "./explain";
import { meanOf, oddsInPlay } from "./mean";
import { oddsOf, weightsOf } from "./odds";
import { parseDice } from "./parse";
import { rollDice } from "./roll";
import { secureDice, seededDice, typedDice } from "./source";

const odds = (text) => oddsOf(parseDice(text).tree);
const weights = (text) => [...weightsOf(parseDice(text).tree)].sort(([a], [b]) => a - b).map(([, w]) => Number(w));
const noMoreDice = () => expect.unreachable("more dice were asked for than given");

describe("rolling", () => {
  test.each([
    ["2d6+1", [3, 4], 8],
    ["D20 − 2", [11], 9],
    ["1d4 + -1", [1], 0],
    ["(1d8+4)*2", [3], 14],
    ["1 + 3 * 6", [], 19],
    ["15 / 2", [], 7],
    ["d%", [100], 100],
    ["4dF", [1, 2, 3, 3], 1],
    ["4d6kh3", [1, 5, 3, 6], 14],
    ["4d6k3", [1, 5, 3, 6], 14],
    ["4d6d1", [1, 5, 3, 6], 14],
    ["4d6pl1", [1, 5, 3, 6], 14],
    ["2d20kl", [17, 4], 4],
    ["1d20+1 adv", [4, 17], 18],
    ["1d20+1 dis", [4, 17], 5],
    ["2d6r1", [1, 4, 1], 5],
    ["2d6ro<3", [2, 3, 6], 9],
    ["1d6rr1", [1, 1, 4], 4],
    ["2d6!", [6, 2, 6, 1], 15],
    ["1d6xo", [6, 6], 12],
    ["1d6!p", [6, 6, 3], 13],
    ["2d6!!kh", [6, 5, 1], 7],
    ["3d6min2", [1, 1, 5], 9],
    ["3d6cs>=4", [4, 3, 6], 2],
    ["3d6cs>=4f1", [4, 1, 1], -1],
    ["{1d6,1d8+1}kh", [6, 7], 8],
    ["(1d4, 2+2, 3d6kl1)kh1", [1, 5, 6, 6], 5],
    ["/r 1d10[cold]+2d6[piercing] Ice Knife", [10, 1, 2], 13],
    ["[[1d4]]", [2], 2],
  ])("%s with %j is %i", (text, faces, total) => {
    const left = [...faces];
    expect(rollDice(parseDice(text).tree, typedDice(left, noMoreDice), "test").total).toBe(total);
    expect(left).toEqual([]);
  });

  test("a note is kept apart from the dice", () => {
    expect(parseDice("2d6+1 # kh for luck")).toMatchObject({ text: "2d6+1", note: "kh for luck" });
  });

  test("the dialect's meaning is put in words", () => {
    expect(explainDice(parseDice("2d6r<3+1").tree)).toBe("2d6 (rerolling 2 or less once) plus 1");
  });

  test("a face that the die lacks is refused", () => {
    expect(() => typedDice([7], noMoreDice)(6, "damage")).toThrow("A d6 cannot show 7 (damage).");
  });

  test("a seed repeats its rolls, and neighbouring seeds do not count down", () => {
    const first = (seed) => seededDice(seed)(20, "");
    const rolls = Array.from({ length: 12 }, (_, seed) => first(seed));
    expect(rolls).toEqual(rolls.map((_, seed) => first(seed)));
    expect(new Set(rolls.slice(1).map((roll, index) => (roll - rolls[index] + 20) % 20)).size).toBeGreaterThan(4);
  });

  test("the secure source gives every face and no other", () => {
    expect([...new Set(Array.from({ length: 1000 }, () => secureDice(6, "")))].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

describe("refusals name their cause", () => {
  test.each([
    ["", /which dice/],
    ["1001d6", /too many dice/],
    ["600d6+401d4", /too many dice/],
    ["10 / 0", /division by zero/],
    ["1d1e1", /endless explosion/],
    ["1d6rr<7", /endless reroll/],
    ["2d6foo", /"foo" is not a dice modifier/],
    ["4d6 kh3", /does not fit/],
    ["2d6 5", /does not fit/],
    ["3d6>3", /cs>=3/],
    ["1d6!>5", /disagree/],
    ["2d6x10", /To multiply/],
    ["1d20+@prof", /Variables/],
    ["(1d6", /has no "\)"/],
    ["1d0", /sides/],
    [`${"(".repeat(33)}1${")".repeat(33)}`, /32 levels/],
    ["1000d10000", /too much work/],
  ])("%s", (text, cause) => expect(() => odds(text)).toThrow(cause));
});

describe("exact odds", () => {
  test("4d6 keep three has the published weights", () => {
    expect(weights("4d6kh3")).toEqual([1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]);
  });

  test("the best of six ability scores is 18 in 9.34% of characters, as AnyDice reports", () => {
    expect(odds(`{${Array(6).fill("4d6kh3")}}kh1`).chances[18]).toBeCloseTo(0.0934, 4);
  });

  test.each([
    ["0d6", 0, 0, 0],
    ["2d20kh1+4", 5, 24, 713 / 40],
    ["60 / 1d6", 10, 60, 49 / 2],
    ["1d20rr<20", 20, 20, 20],
    ["1d10r1", 1, 10, 119 / 20],
    ["10d6mi2", 20, 60, 110 / 3],
    ["10d6ma5", 10, 50, 100 / 3],
    ["(1d4, 2+2, 3d6kl1)kh1", 4, 6, 97 / 24],
    ["3d6cs>=3f1", -3, 3, 3 / 2],
    ["2dF", -2, 2, 0],
    ["3d6!", 3, null, 63 / 5],
  ])("%s runs from %s to %s", (text, min, max, mean) => {
    expect(odds(text)).toMatchObject({ min, max, mean: expect.closeTo(mean, 9) });
  });

  test("in play, 40d20 is counted, and the mean of dice that are too many to count is estimated", () => {
    expect(oddsInPlay("40d20").mean).toBeCloseTo(420, 6);
    expect(() => oddsInPlay("200d100")).toThrow(/too/);
    expect(Math.abs(meanOf("200d100") - 10_100)).toBeLessThan(400);
  });

  test("8d100k4 is counted without listing its rolls", () => {
    const all = weightsOf(parseDice("8d100k4").tree);
    expect([...all.values()].reduce((a, b) => a + b)).toBe(10n ** 16n);
    expect(all.get(4)).toBe(1n);
  });

  test.each(["3d4dh1", "2d4r<3kh", "2d3xo", "3d3min2kl2cs>=3", "{1d3,2d2,1d4-1}dl", "-1d3*1d2/2"])(
    "the odds of %s agree with rolling it every possible way",
    (text) => {
      const { tree } = parseDice(text);
      const chances = {};
      const explore = (faces, chance) => {
        let wanted = 0;
        const { total } = rollDice(
          tree,
          typedDice([...faces], (sides) => ((wanted ||= sides), 1)),
          "",
        );
        if (wanted === 0) chances[total] = (chances[total] ?? 0) + chance;
        for (let face = 1; face <= wanted; face++) explore([...faces, face], chance / wanted);
      };
      explore([], 1);
      const near = Object.entries(chances).map(([total, chance]) => [total, expect.closeTo(chance, 12)]);
      expect(oddsOf(tree).chances).toEqual(Object.fromEntries(near));
    },
  );
});

test("any text is rolled to a whole number or refused", () => {
  const pieces = "d 1 2 6 20 0 % F k kh dl r rr x ! !! cs f < >= + - * / ( ) { } , [ ] # min adv".split(" ");
  const text = fc.array(fc.constantFrom(...pieces, " "), { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (input) => {
      try {
        return Number.isSafeInteger(rollDice(parseDice(input).tree, seededDice(1), "").total);
      } catch (error) {
        return isRefusal(error);
      }
    }),
    { seed: seedOr(1), numRuns: 5000 },
  );
});
