import { seedOr } from "@/lib/testing/seed";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { archmage, scripted, spellcraft } from "@/lib/rules/testing/table";
import { narrate } from "@/lib/rules/views/narrate";
import { archmageState } from "../../games/archmage/state";

const FIGHT = "pc Ada hp=38; add 2 Goblin hp=27; ada init 20; g* init 10; start";

/** Presses a button on the log's line for this damage. */
function correct(fight, damage, how) {
  const { id, events } = fight.entries.find((entry) =>
    entry.events.some(({ kind, facts }) => kind === "damage" && facts.amount === damage),
  );
  const lines = narrate(fight.scene.rules, events, "referee", { entry: id, corrections: [] });
  return fight.play(`${lines.find(({ correction }) => correction).correction.line} ${how}`);
}

describe("a correction leaves what would have been", () => {
  test("a goblin of 27 that took 5 and then 30 stays dead when the 5 is moved", () => {
    const fight = correct(archmage(`${FIGHT}; g1 -5; g1 -30`), 5, "move g2");
    expect([fight.of("Goblin 1").status, fight.of("Goblin 2").hp]).toEqual(["dead", 22]);
  });

  test("at 38, taking 45 and healing 10 from zero leaves 26 once the 45 is halved", () => {
    expect(correct(archmage(`${FIGHT}; ada -45; ada +10`), 45, "halve").of("Ada").hp).toBe(26);
  });

  test("reversing a killing blow brings back effects and engagements", () => {
    const fight = archmage(`${FIGHT}; ada engage g1; g1 ongoing 5 fire`);
    const before = [fight.chips("Goblin 1"), fight.chips("Ada")];
    correct(fight.play("g1 -30; ada -1"), 30, "reverse");
    expect([fight.chips("Goblin 1"), fight.chips("Ada")]).toEqual(before);
    expect(fight.of("Goblin 1")).toMatchObject({ hp: 27, status: "up" });
  });

  test("a second correction replaces the first", () => {
    const fight = archmage(`${FIGHT}; g1 -10; g1 -12`);
    const hp = (how) =>
      ["Goblin 1", "Goblin 2"].map((name, index) => (index ? fight : correct(fight, 12, how)).of(name).hp);
    expect(["halve", "reverse", "move g2", "halve", "reinstate"].map(hp)).toEqual([
      [11, 27],
      [17, 27],
      [17, 15],
      [11, 27],
      [5, 27],
    ]);
  });

  test("the same correction twice is refused, and undo takes one back", () => {
    const fight = archmage(`${FIGHT}; g1 -12; correct halve`);
    expect(() => fight.play("correct halve")).toThrow("stands already");
    expect(fight.play("undo").of("Goblin 1").hp).toBe(15);
  });

  test("blows on a corpse and healing that was capped count in full", () => {
    expect(correct(archmage(`${FIGHT}; g1 -30; g1 -4; g1 +1`), 30, "halve").of("Goblin 1").hp).toBe(9);
    expect(correct(archmage(`${FIGHT}; g1 -9; ada -3; ada +10`), 9, "move ada").of("Ada").hp).toBe(36);
  });

  test("a later kill, overwrite or full heal-up still stands", () => {
    expect(correct(archmage(`${FIGHT}; g1 -5; g1 kill`), 5, "reverse").of("Goblin 1").status).toBe("dead");
    expect(correct(archmage(`${FIGHT}; g1 -5; g1 hp 9`), 5, "reverse").of("Goblin 1").hp).toBe(9);
    expect(correct(archmage("pc Ada hp=38; pc Bo hp=38; bo -20; ada -1; rest full"), 20, "move ada").of("Ada").hp).toBe(
      38,
    );
  });

  test("someone who never fell fails no death saves", () => {
    const fight = archmage("pc Ada hp=38; ada init 1; start; ada -40; dice 2 2 2 2; next; next; next; next");
    expect(fight.of("Ada").status).toBe("dead");
    correct(fight, 40, "halve");
    expect([fight.of("Ada").status, fight.of("Ada").hp, archmageState.failedDeathSaves.of(fight.body("Ada"))]).toEqual([
      "up",
      18,
      0,
    ]);
  });

  test("fallen mooks come back with their own effects", () => {
    const fight = archmage("add 5 Rat mook hp=4; rat2 dazed; rat2 -9; rat -1");
    expect(correct(fight, 9, "reverse").of("Rat")).toMatchObject({ hp: 19, alive: 5 });
    expect(fight.chips("Rat")).toContain("#2 Dazed");
  });

  test("a sleeper who was never hit sleeps on", () => {
    expect(spellcraft("add Orc hp=9; orc asleep; orc -3; correct reverse").of("Orc").conditions).toEqual(["asleep"]);
  });

  test("a kill that did not happen earns no experience", () => {
    const fight = scripted("oangband", "pc Ada hp=30 level=1", seededDice(1))
      .creature({ name: "Orc", level: 2, hp: 9, ac: 1, experience: 10 })
      .play("start");
    while (fight.turn !== "Ada") fight.play("next");
    expect(fight.play("orc -9").body("Ada").sheet.xp).toBe(20);
    expect(fight.play("correct reverse").body("Ada").sheet.xp).toBe(0);
  });

  test.each(["archmage", "spellcraft", "oangband"])(
    "in %s, it equals playing the right lines in the first place",
    (ruleset) => {
      const NAMES = ["ada", "orc", "rat"];
      const deed = fc.tuple(
        fc.constantFrom(...NAMES),
        fc.constantFrom("-", "-", "-", "+", "temp "),
        fc.integer({ min: 1, max: 24 }),
      );
      const mend = fc.tuple(fc.nat(), fc.constantFrom("reverse", "halve", "reinstate", ...NAMES));
      const table = () => scripted(ruleset, "pc Ada hp=38; add Orc hp=40; add 6 Rat mook hp=7");
      const standing = ({ report }) =>
        report.combatants.map(({ name, hp, temp, status, alive }) => ({ name, hp, temp, status, alive }));
      fc.assert(
        fc.property(
          fc.array(fc.tuple(deed, fc.option(mend, { freq: 2 })), { minLength: 3, maxLength: 12 }),
          (steps) => {
            const [played, wounds, right] = [table(), [], []];
            for (const [[who, sign, amount], mending] of steps) {
              right.push(`${who} ${sign}${amount}`);
              const { id, events } = played.play(right.at(-1)).entries.at(-1);
              if (events[0].kind === "damage") wounds.push({ id, who, amount, at: right.length - 1, how: "reinstate" });
              const [pick, how] = mending ?? [];
              const wound = wounds[pick % wounds.length];
              if (!wound || how === wound.how || how === wound.who) continue;
              wound.how = how;
              played.play(`correct @${wound.id}:0 ${NAMES.includes(how) ? `move ${how}` : how}`);
              const taken = { reverse: 0, halve: Math.floor(wound.amount / 2) }[how] ?? wound.amount;
              right[wound.at] = `${NAMES.includes(how) ? how : wound.who} -${taken}`;
            }
            expect(standing(played)).toEqual(standing(table().play(right.join(";"))));
          },
        ),
        { seed: seedOr(14), numRuns: 150 },
      );
    },
  );
});
