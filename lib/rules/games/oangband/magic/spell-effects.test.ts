import { describe, expect, test } from "vitest";
import { DEVICES } from "@/content/oangband/devices";
import { OTHER_SPELLS } from "@/content/oangband/ranged";
import { SPELL_LISTS } from "@/content/oangband/spells";
import { seededDice } from "@/lib/dice/source";
import { atTable, scripted } from "@/lib/rules/testing/table";
import { delve, labelled, lost } from "../testing/delve";

const play = (lines, faces) => atTable("oangband", "rule character_initiative auto", labelled(faces)).play(lines);
const MAGE = "pc Ada class=mage level=50 mana=999 hp=500";
const PRIEST = "pc Ada class=priest level=50 mana=999 hp=500";
const counter = (table, name) => table.body("Ada").state.oangband?.[name] ?? 0;
const prompt = (table) => table.table.prompts.at(-1).id;

describe("casting again", () => {
  test("Haste Self adds only a d5 to a haste that is running", () => {
    const table = play(
      "pc Ada class=mage level=30 mana=99; add Orc hp=9; start; ada cast haste self rolled 100 5; ada cast haste self rolled 100 5",
    );
    expect(table.chips("Ada")).toEqual(["Hasted · 40 rounds"]);
  });

  test("a blessing from before the fight is lengthened, and not replaced", () => {
    const table = play(`${PRIEST}; ada cast bless rolled 100 8; add Orc hp=9; start; ada cast bless rolled 100 2`);
    expect(table.chips("Ada")).toEqual(["Blessed · 26 rounds"]);
  });

  test("Day of Misrule replaces a haste, and a second Word of Recall calls the first off", () => {
    const rogue = play(
      "pc Ada class=rogue level=50 mana=999; add Orc hp=9; start; ada cast haste self rolled 100 20; ada cast day of misrule rolled 100 1 1",
    );
    expect(rogue.chips("Ada")).toEqual(["Hasted · 31 rounds", "Berserk · 31 rounds"]);
    expect(play(`${MAGE}; ada cast word of recall; ada cast word of recall`).chips("Ada")).toEqual([]);
  });

  test("only the first casting gives experience", () => {
    expect(play(`${PRIEST}; ada cast bless; ada cast bless`).body("Ada").sheet.xp).toBe(6);
  });
});

describe("cures", () => {
  const CUT = "ada springs spiked pit 30 rolled 1 4 6 6 40";
  test.each([
    ["priest", "cure light wounds", 30],
    ["mage", "cure light wounds", 25],
    ["priest", "cure serious wounds", 15],
  ])("the %s's %s leaves %i of a cut of 40", (calling, spell, left) => {
    expect(counter(play(`pc Ada class=${calling} level=10 hp=200 mana=50; ${CUT}; ada cast ${spell}`), "cuts")).toBe(
      left,
    );
  });

  test("Slow Poison halves, rounding down", () => {
    expect(counter(play(`${PRIEST}; ada springs poison gas; ada cast slow poison`), "poison")).toBe(14);
  });

  test("Remembrance gives back drained experience", () => {
    const table = delve(
      { class: "priest", level: 50, mana: 99, xp: 5000 },
      { blows: [{ effect: "experience 10" }] },
    ).play("dummy attack ada");
    expect(table.body("Ada").sheet.xp).toBe(5000 - 100 - 60);
    expect(table.play("ada cast remembrance").body("Ada").sheet.xp).toBe(5000 + 3600);
  });
});

describe("targets", () => {
  const ORCS = `${MAGE}; add 2 Orc hp=500`;
  test("a Fire Bolt at level 50 is a beam on 50 of 100, and otherwise says whom it did not reach", () => {
    expect(lost(play(`${ORCS}; ada cast fire bolt on o1,o2 rolled 100 50`), "Orc 2")).toBe(128);
    const bolt = play(`${ORCS}; ada cast fire bolt on o1,o2 rolled 100 51`);
    expect([lost(bolt, "Orc 1"), lost(bolt, "Orc 2")]).toEqual([128, 0]);
    expect(bolt.log).toContain("Orc 2 is not struck");
  });

  test("a ball says who is beyond its radius", () => {
    expect(play(`${ORCS}; ada cast fire ball on o1,o2:3`).log).toContain("Orc 2 is beyond its reach of 2 squares");
  });

  test("a monster's ball does nothing at 9 squares", () => {
    expect(lost(play("pc Ada hp=500; add Rime Abbess; rime attack ada:9 cold ball"), "Ada")).toBe(0);
  });

  test("a Sorcerer's lightning averages 280, or one time in three 560 on one square", () => {
    // These rolls of 6d92 + 1d3 - 1 and of 6d185 + 1d5 - 1 come to the printed averages.
    const struck = (faces) => {
      const table = play("pc Ada hp=900; pc Bo hp=900")
        .creature({ name: "Sorcerer", level: 40, hp: 600, ac: 50, ranged: ["ball_elec"], spellPower: 75, mana: 40 })
        .play(`sorcerer attack ada,bo:1 lightning ball rolled ${faces}`);
      return [lost(table, "Ada"), lost(table, "Bo")];
    };
    expect(struck("3 46 46 46 47 47 47 2")).toEqual([280, 140]);
    expect(struck("1 93 93 93 93 93 93 3")).toEqual([560, 0]);
  });

  test("a gas trap catches both, and a basic one refuses two", () => {
    const table = play("pc Ada level=20; add 2 Orc level=10 hp=200; ada snares o1,o2:1 gas", {
      "the trap's power": 19,
    });
    expect([lost(table, "Orc 1"), lost(table, "Orc 2")]).toEqual([20, 10]);
    expect(() => table.play("ada snares o1,o2")).toThrow("catches one monster");
  });

  test("a wand or a spell with no target spends nothing, unless it is meant for the scenery", () => {
    const table = play(`${ORCS}; ada finds wand of magic missile`);
    expect(() => table.play("ada zap magic missile")).toThrow("needs a target");
    expect(() => table.play("ada cast fire bolt")).toThrow("needs a target");
    expect(table.play("ada zap magic missile scenery").body("Ada").sheet.devices[0].charges).toBe(13);
  });

  test("no foe starts ticked when there is a choice", () => {
    const rows = play(ORCS)
      .card("Ada")
      .sections.flatMap(({ rows }) => rows);
    expect(rows.find(({ label }) => label === "Fire Bolt").actions[0].form.values.targets).toEqual([]);
  });
});

describe("spells that have numbers", () => {
  test("Strengthen Defences makes a save of 50 into 75, and the log says that it is rolled under", () => {
    const table = play("pc Ada class=mage level=50 mana=99 save=50; ada save rolled 10");
    expect(table.last).toContain("needs 50 or less");
    expect(table.play("ada cast strengthen pass; ada save").last).toContain("needs 75 or less");
  });

  test("Sanctuary reaches only those who are engaged with the caster", () => {
    const table = play(`${PRIEST}; add 2 Orc hp=50; ada engage o1; ada cast sanctuary`);
    expect([table.chips("Orc 1").join(), table.chips("Orc 2")]).toEqual([expect.stringContaining("Asleep"), []]);
  });

  test("Earthquake deals 4d8 to one in four, or 5d80 to one that cannot move", () => {
    const quake = (flags, face) =>
      lost(
        delve({ class: "mage", level: 50, mana: 99 }, { flags }, { "the earthquake": face }).play(
          "ada cast earthquake",
        ),
        "Dummy",
      );
    expect([quake([], 1), quake(["never_move"], 1), quake(["pass_wall"], 1), quake([], 2)]).toEqual([32, 400, 0, 0]);
  });

  test("a star of Starlight does 12 where it lands, and 12 more to what light hurts", () => {
    const faces = { shots: 1, "where it lands": [1] };
    const table = delve({ level: 50 }, { flags: ["hurt_lite"] }, faces).play(
      "ada finds staff of starlight; ada zap starlight",
    );
    expect(lost(table, "Dummy")).toBe(12 + 18);
  });

  test("Tap Magical Energy turns 14 charges of a depth 3 wand into 14 mana", () => {
    const table = play(`${MAGE}; ada mana -100; ada finds wand of magic missile; ada cast tap`);
    table.play(`answer @${prompt(table)} @wand-of-magic-missile-1-of-1`);
    expect([table.stats("Ada").Mana, table.body("Ada").sheet.devices[0].charges]).toEqual([`${999 - 102 + 14}/999`, 0]);
  });

  test("a staff of Summoning and a summoning rune bring monsters", () => {
    expect(play("pc Ada level=50; ada finds staff of summoning; ada zap summoning").table.fight.creatures).toHaveLength(
      4,
    );
    const { creatures, blocks } = play("pc Ada; ada springs summoning rune 10").table.fight;
    expect(creatures).toHaveLength(5);
    expect(Object.values(blocks).every(({ level }) => level <= 13)).toBe(true);
  });

  test("Phase Door breaks off a melee, and gives a phasewalker +3 speed", () => {
    const table = delve({ class: "mage", level: 50, specialties: ["phasewalking"] }).play(
      "ada engage dummy; ada cast phase door",
    );
    expect([table.stats("Ada").Speed, table.table.fight.places[0].engaged]).toEqual(["+3", []]);
  });

  test("what is not applied says so in the log and under Due now", () => {
    const table = play(`${MAGE}; ada cast detect monsters`);
    expect(table.log).toContain("By hand: Reveals monsters");
    expect(table.due).toEqual(["Ada: Detect Monsters."]);
  });
});

describe("the whole catalogue", () => {
  const arena = (calling) =>
    atTable(
      "oangband",
      `rule character_initiative auto; pc Ada class=${calling} level=50 mana=999 hp=5000 device=999; add 2 Orc hp=5000; start; ada finds wand of sleep; ada -100; ada mana -50`,
      seededDice(21),
    );
  const leavesATrace = (table, line) => {
    const [lines, due] = [table.report.log.length, table.due.length];
    const before = JSON.stringify(table.body("Ada").effects);
    table.play(line);
    const idle = /Cures|Halves|Takes \d+ off/.test(table.report.log[lines]);
    expect(
      idle ||
        table.report.log.length > lines + 1 ||
        table.due.length > due ||
        JSON.stringify(table.body("Ada").effects) !== before,
      line,
    ).toBe(true);
  };

  test.each(Object.keys(SPELL_LISTS))("each of the %s's spells does something, or asks the referee", (calling) => {
    for (const { name } of SPELL_LISTS[calling]) {
      const table = arena(calling);
      table.body("Ada").sheet = { ...table.body("Ada").sheet, spellsCast: [name] };
      leavesATrace(table, `ada cast "${name}" on o1,o2 pass`);
    }
  });

  test.each(Object.keys(DEVICES))("so does each %s", (kind) => {
    for (const name of Object.keys(DEVICES[kind]))
      leavesATrace(arena("mage").play(`ada finds "${kind} of ${name}"`), "ada zap #2 on o1,o2 pass");
  });

  test("each of a monster's spells can be cast from its card", () => {
    for (const flag of Object.keys(OTHER_SPELLS)) {
      const table = scripted("oangband", "pc Ada", seededDice(21)).creature({
        name: "Hag",
        level: 30,
        hp: 300,
        ac: 9,
        mana: 50,
        ranged: [flag],
      });
      const [{ actions, text }] = table.card("Hag").sections.find(({ title }) => title === "Spells").rows;
      expect(text, flag).not.toContain("undefined");
      expect(table.play(actions[0].line).log).toContain(`casts ${OTHER_SPELLS[flag][0]}`);
    }
  });
});

describe("nothing is dropped or spent in silence", () => {
  const priest = () =>
    scripted("oangband", "", labelled({ casting: 100 })).character("Ada", { class: "priest", level: 50, mana: 300 });

  test("a spell for its caster alone says that another target is not touched", () => {
    expect(priest().play("pc Bob; ada cast heal on bob").report.log.join()).toContain("Bob is not touched");
  });

  test("an aimed spell needs its target, though it also lights the way", () => {
    const mage = scripted("oangband", "").character("Ada", { class: "mage", level: 30 });
    expect(() => mage.play("add Orc hp=50; ada cast spear of light")).toThrow("needs a target");
  });

  test("Call on Varda frightens a foe in sight that its sphere was not aimed at", () => {
    const table = priest().play("add 2 Orc hp=900 level=1; ada cast varda on o1 pass");

    expect(table.report.log.join("\n")).toContain("Orc 2: Afraid");
  });

  test("a blast that is centred on its user is refused with nobody near, and a ready rod is not recharged", () => {
    const table = priest().play("add Orc hp=900; ada finds staff of mana storm; ada finds rod of light");
    expect(() => table.play("ada zap mana storm")).toThrow("needs a target");
    expect(() => table.play("ada recharge rod of light")).toThrow("needs no recharging");
  });

  test("Heighten Magic fades as time passes between fights", () => {
    const table = scripted("oangband", "", labelled({ casting: 100 })).character("Ada", {
      class: "mage",
      level: 30,
      specialties: ["heighten magic"],
    });
    expect(table.play("ada cast detect monsters").chips("Ada").join()).toContain("Casts at level");
    expect(table.play("wait 1").chips("Ada")).toEqual([]);
  });

  test("poison that is given by hand does its damage, and can be cured", () => {
    const table = priest().play("ada ails poison 12");
    expect(table.chips("Ada").join()).toMatch(/Poison.*12/);
    expect(table.play("ada cure poison").chips("Ada")).toEqual([]);
  });
});
