import { commandOf } from "@/lib/rules/engine/verbs/verbs";
import { describe, expect, it } from "vitest";
import { verbs } from "@/lib/rules/games/archmage/verbs";
import { CONDITION_NAMES } from "@/lib/rules/games/archmage/requirement-schema";
import { ARCHMAGE_REFERENCE } from ".";

const slugs = ARCHMAGE_REFERENCE.map(({ slug }) => slug);

describe("the Archmage reference", () => {
  it("has unique slugs", () => {
    expect(new Set(slugs).size).toBe(slugs.length);
  });

  it("has every entry that the app links to", () => {
    const prompts = [
      "initiative",
      "save",
      "last-gasp-save",
      "assisted-save",
      "death-save",
      "morale-check",
      "broken",
      "opportunity-attack",
      "fumbled-shot",
      "hoard",
    ];
    expect(slugs).toEqual(expect.arrayContaining([...CONDITION_NAMES, ...prompts, "staggered", "ongoing-damage"]));
  });

  it("gives the usage of each of the ruleset's verbs", () => {
    const commands = ARCHMAGE_REFERENCE.flatMap((entry) => entry.commands ?? []);
    const opening = (usage) => usage.match(/^(WHO )?\w+/)[0];
    expect(commands.map(opening)).toEqual(
      expect.arrayContaining(Object.entries(verbs).map(([word, verb]) => commandOf(word, verb))),
    );
  });

  it("has a cell under every head of every table", () => {
    for (const { slug, table } of ARCHMAGE_REFERENCE) {
      for (const row of table?.rows ?? []) {
        expect(row, slug).toHaveLength(table.head.length);
        expect(row.map(String).join(" "), slug).not.toMatch(/undefined|NaN/);
      }
    }
  });
});
