import { describe, expect, it } from "vitest";
import { ABILITY, after, flag, freeText, integer, keyed, last, oneOf, optional, several } from "./arguments";
import { fieldsFor } from "./fields";
import { readArguments, usageOf } from "./reading";

const CHECK = {
  ability: ABILITY,
  dc: optional(after("dc", integer("a DC", 1, 50)), 15),
  secret: flag("secret"),
  bonus: keyed(optional(integer("a bonus", -9, 9), 0)),
};
const read = (declared, line) => readArguments("WHO check", declared, line.split(" ").filter(Boolean));

describe("a verb's declared arguments", () => {
  it.each([
    ["dex", { ability: "dex", dc: 15, secret: false, bonus: 0 }],
    ["Dexterity DC 20", { ability: "dex", dc: 20, secret: false, bonus: 0 }],
    ["secret wis 10 bonus=-2", { ability: "wis", dc: 10, secret: true, bonus: -2 }],
    ["dc=25 ability=str bonus=", { ability: "str", dc: 25, secret: false, bonus: 0 }],
  ])("read %s", (line, values) => {
    expect(read(CHECK, line)).toEqual(values);
  });

  it("give the help its line", () => {
    expect(usageOf("WHO check", CHECK)).toBe("WHO check ABILITY [N] [secret] [bonus=N]");
  });

  it("give a form its fields", () => {
    const field = fieldsFor(CHECK);
    expect(field("dc", "DC")).toEqual({ key: "dc", label: "DC", type: "number" });
    expect(field("ability", "Ability").options.map(({ value }) => value)).toContain("cha");
  });

  it("say what is missing, out of range or left over", () => {
    expect(() => read(CHECK, "")).toThrow(/^Give an ability.*Type it as: WHO check ABILITY/);
    expect(() => read(CHECK, "dex dc=99")).toThrow("Give a DC, from 1 to 50.");
    expect(() => read(CHECK, "dex 12 loudly")).toThrow('"loudly" means nothing here.');
  });

  it("let a name of any length come before a last number", () => {
    const declared = { name: freeText("NAME"), count: last(optional(integer("a count", 1, 99), 1)) };
    expect(read(declared, "10 foot Pole 3")).toEqual({ name: "10 foot Pole", count: 3 });
  });

  it("gather several choices, of one word or two", () => {
    const declared = { terrain: several(oneOf(["cover", "high ground", "mud"])) };
    expect(read(declared, "high ground mud")).toEqual({ terrain: ["high ground", "mud"] });
    expect(read(declared, "terrain=cover,mud")).toEqual({ terrain: ["cover", "mud"] });
  });
});
