import { expect, test } from "vitest";
import { compileDice } from "./compile";
import { rollHandful } from "./handful";
import { rollDice } from "./roll";
import { seededDice } from "./source";

test.each(["7", "d20", "1d8+3", "3d6-2", "10d10", "d%"])(
  "%s rolls the same as a handful as it does in full",
  (text) => {
    const { tree, handful } = compileDice(text);
    expect(rollHandful(handful, seededDice(text), "")).toEqual(rollDice(tree, seededDice(text), ""));
  },
);

test.each(["4d6kh3", "2d6!", "4dF", "2d6*2", "1d6+1d4", "3+1d6", "2d6r1"])("%s is no handful", (text) => {
  expect(compileDice(text).handful).toBeNull();
});
