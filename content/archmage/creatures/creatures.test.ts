import { describe, expect, it } from "vitest";
import { FEAR_THRESHOLDS, STRENGTHS, TIERS } from "@/content/archmage/tables";
import { tierOf } from "@/lib/rules/games/archmage/characters/modifiers";
import { baseline } from "@/lib/rules/games/archmage/monsters/improvise";
import { monsterSchema, ROLES, SIZES, strengthOf } from "@/lib/rules/games/archmage/monsters/monster";
import { OWN_MOMENTS, USAGES } from "@/lib/rules/games/archmage/attack-schema";
import { DEFENCES, MODIFIED_STATS } from "@/lib/rules/games/archmage/effect-schema";
import { CONDITION_NAMES } from "@/lib/rules/games/archmage/requirement-schema";
import { DAMAGE_TYPES } from "../tables";
import { ARCHMAGE_CREATURES } from ".";

const monsters = Object.values(ARCHMAGE_CREATURES).map((data) => monsterSchema.parse(data));
const attacks = monsters.flatMap((monster) => monster.attacks);
const traits = monsters.flatMap((monster) => monster.traits);
const lines = attacks.flatMap((attack) => attack.lines);
const effects = [...attacks, ...traits, ...lines].flatMap((each) => each.effects);

const valuesOf = (all, key) => new Set(all.flatMap((each) => each[key] ?? []));
const without = (all, ...left) => new Set(all.filter((each) => !left.includes(each)));

describe("the bestiary", () => {
  it("loses no creature to a clash of slugs or a file left out of the index", () => {
    const modules = Object.values(import.meta.glob(["./*.ts", "!./index.ts", "!./*.test.ts"], { eager: true }));
    const slugs = modules.flatMap((module) => Object.values(module).flatMap(Object.keys));
    expect(slugs.toSorted()).toEqual(Object.keys(ARCHMAGE_CREATURES).toSorted());
    for (const slug of slugs) expect(slug).toMatch(/^[a-z]+(-[a-z]+)*$/);
  });

  it("has unique names that a command line can take", () => {
    const names = monsters.map(({ name }) => name.toLowerCase());
    expect(new Set(names).size).toBe(names.length);
    expect(names.filter((name) => /[\d,]/.test(name))).toEqual([]);
  });

  it("has the staples", () => {
    const staples = `Goblin, Orc, Kobold, Hobgoblin, Bugbear, Gnoll, Bandit, Guard, Cultist, Wolf, Dire Wolf, Dire Bear,
      Giant Rat, Giant Spider, Skeleton, Zombie, Ghoul, Wight, Wraith, Ghost, Mummy, Vampire, Lich, Ogre, Troll,
      Minotaur, Harpy, Medusa, Manticore, Chimera, Hydra, Wyvern, Gargoyle`.split(/,\s+/);
    expect(staples.filter((staple) => !monsters.some(({ name, mook }) => name === staple && !mook))).toEqual([]);
    expect(ARCHMAGE_CREATURES.goblin).toMatchObject({ name: "Goblin", level: 1 });
  });

  it("covers every level, role, strength and size, with mooks in every tier", () => {
    expect(monsters.length).toBeGreaterThanOrEqual(90);
    for (let level = 0; level <= 14; level++)
      expect(monsters.filter((monster) => monster.level === level).length, `level ${level}`).toBeGreaterThanOrEqual(3);
    expect(monsters.filter(({ level }) => level <= 7).length).toBeGreaterThan(monsters.length / 2);
    expect(valuesOf(monsters, "role")).toEqual(new Set(ROLES));
    expect(valuesOf(monsters, "size")).toEqual(new Set(SIZES));
    expect(new Set(monsters.map(strengthOf))).toEqual(new Set(STRENGTHS));
    expect(new Set(monsters.filter(({ mook }) => mook).map(({ level }) => tierOf(level)))).toEqual(new Set(TIERS));
  });
});

describe("the vocabulary", () => {
  const resisted = valuesOf(
    monsters.flatMap(({ resistances }) => resistances),
    "type",
  );
  const categories = ["weapons", "melee", "ranged", "all"];

  it.each([
    ["condition but grabbed", valuesOf(effects, "names"), without(CONDITION_NAMES, "grabbed")],
    ["modified stat but two", valuesOf(effects, "stat"), without(MODIFIED_STATS, "crit", "disengage")],
    ["outcome", valuesOf(lines, "outcome"), ["hit", "miss", "any", "crit"]],
    ["range", valuesOf(attacks, "range"), ["melee", "close", "ranged"]],
    ["defence", valuesOf(attacks, "defence"), DEFENCES],
    ["damage type", valuesOf([...attacks, ...effects], "type"), ["", ...DAMAGE_TYPES]],
    ["usage but two", valuesOf([...attacks, ...traits], "usage"), without(USAGES, "daily", "round")],
    ["moment of its own", valuesOf(traits, "when"), OWN_MOMENTS],
  ])("is used in every %s", (_, used, all) => {
    expect(used).toEqual(new Set(all));
  });

  it.each([
    ["even faces", lines, ({ faces }) => faces === "even"],
    ["odd faces", lines, ({ faces }) => faces === "odd"],
    ["faces from a number up", lines, ({ faces }) => /^\d+\+$/.test(faces)],
    ["a range of faces", lines, ({ faces }) => /^\d+-\d+$/.test(faces)],
    ["a list of faces", lines, ({ faces }) => faces.includes(",")],
    ["a line that stands instead", lines, ({ instead }) => instead],
    ["a nastier line", lines, ({ nastier }) => nastier],
    ["a shared save", effects, ({ shared }) => shared],
    ["miss damage", attacks, ({ miss }) => miss],
    ["rolled damage", attacks, ({ damage }) => damage.includes("d")],
    ["several attacks", attacks, (attack) => attack.attacks > 1],
    ["several targets", attacks, ({ targets }) => targets],
    ["a wider crit range", attacks, ({ critRange }) => critRange],
    ["a quick attack", attacks, ({ action }) => action === "quick"],
    ["a spell", attacks, ({ spell }) => spell],
    ["a nastier attack", attacks, ({ nastier }) => nastier],
    ["a nastier trait", traits, ({ nastier }) => nastier],
    ["a vulnerability", monsters, ({ vulnerabilities }) => vulnerabilities.length],
    ["chosen dire features", monsters, ({ dire }) => dire.length],
    ...["direRolls", "fear", "escalates", "burrows", "disengage", "mindless"].map((key) => [
      key,
      monsters,
      (monster) => monster[key],
    ]),
  ])("is used for %s", (_, all, uses) => {
    expect(all.some(uses)).toBe(true);
  });

  it("is used for every category of resistance, and names no unknown damage type", () => {
    expect([...resisted].filter((type) => !DAMAGE_TYPES.includes(type)).toSorted()).toEqual(categories.toSorted());
    expect(DAMAGE_TYPES).toEqual(expect.arrayContaining([...valuesOf(monsters, "vulnerabilities")]));
  });
});

describe.each(monsters)("$name", (monster) => {
  const { level, mook } = monster;
  const [first] = monster.attacks;

  it("stays near the baseline", () => {
    const usual = baseline(level, strengthOf(monster), mook);
    expect(monster.hp / usual.hp).toBeGreaterThanOrEqual(0.7);
    expect(monster.hp / usual.hp).toBeLessThanOrEqual(1.4);
    const offsets = [
      monster.ac - 16,
      Math.max(monster.pd, monster.md) - 14,
      Math.min(monster.pd, monster.md) - 10,
      first.bonus - 5,
    ];
    for (const offset of offsets) expect(Math.abs(offset - level)).toBeLessThanOrEqual(3);
    if (/^\d+$/.test(first.damage)) {
      expect((first.damage * first.attacks) / usual.damage).toBeGreaterThanOrEqual(0.5);
      expect((first.damage * first.attacks) / usual.damage).toBeLessThanOrEqual(1.2);
    }
    expect([null, FEAR_THRESHOLDS[level]]).toContain(monster.fear);
  });

  it("is described, and opens with an ordinary attack", () => {
    expect(monster.description).not.toBe("");
    expect(first).toMatchObject({ usage: "at-will", action: "standard", nastier: false });
  });

  it("has nothing that could never fire", () => {
    for (const { when, effects } of monster.traits) {
      if (when === "always") expect(effects).toEqual([]);
      if (mook) expect(when).not.toBe("staggered");
    }
  });

  it("has no free attack that calls for another", () => {
    const calls = (each) =>
      [each, ...(each.lines ?? [])].flatMap(({ effects }) => effects).filter(({ kind }) => kind === "extraAttack");
    for (const { attack } of [...monster.attacks, ...monster.traits].flatMap(calls))
      expect(calls(monster.attacks.find(({ name }) => name === attack))).toEqual([]);
  });
});
