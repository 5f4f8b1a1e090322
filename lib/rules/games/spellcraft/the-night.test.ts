import { describe, expect, test } from "vitest";
import { promptViews } from "@/lib/rules/views/prompts";
import { atTable, spellcraft } from "@/lib/rules/testing/table";

const always = (face) => (sides) => Math.min(face, sides);
const AUTO = "rule character_saves auto; rule monster_saves auto; rule character_initiative auto";
const play = (lines, face = 3) => atTable("spellcraft", AUTO, always(face)).play(lines);
const lost = (table, name) => table.body(name).maxHp - table.body(name).hp;
const lighting = (table) => table.table.parties[0].state.spellcraft?.lighting ?? "lit";
const choices = (table) => promptViews(table.scene, null).at(-1).choices;
const row = (table, name, label) =>
  table
    .card(name)
    .sections.flatMap(({ rows }) => rows)
    .find((each) => each.label === label);

describe("light", () => {
  const lit = (torches) =>
    atTable("spellcraft", "", always(6))
      .character("Ada", { pack: [{ name: "torch", count: torches }] })
      .play("light torch; turn 12");

  test("time stops as a torch burns out, and another is offered", () => {
    const table = lit(2);
    expect([table.table.parties[0].clock, table.due, lighting(table)]).toEqual([
      60,
      ["Ada's torch has gone out."],
      "lit",
    ]);
    table.play(choices(table)[0].line);
    expect([table.body("Ada").sheet.pack, table.due, table.table.parties[0].timers.length]).toEqual([[], [], 1]);
  });

  test("the dark falls if there is no other, or if the offer is passed over, and a new torch lifts it", () => {
    expect([lit(1), lit(2).play("answer skip"), lit(2).play("turn")].map(lighting)).toEqual(["dark", "dark", "dark"]);
    expect(lighting(lit(2).play("answer skip; light torch"))).toBe("lit");
  });

  test.each([
    ["shadowy", 3],
    ["dim", 6],
  ])("%s light takes %i off a check to see, and nothing off a dwarf's", (light, penalty) => {
    const total = (race, words) =>
      play(`pc Ada race=${race}; lighting ${light}; ada check wis ${words}`).log.includes(`${penalty} ${light} light`);
    expect([total("human", "sight"), total("human", ""), total("dwarf", "sight")]).toEqual([true, false, false]);
  });
});

describe("between fights", () => {
  test("the bleeding save comes each round: ten failures in a turn are ten hit points", () => {
    const table = atTable("spellcraft", "", (sides, label) => (label.includes("save") ? 1 : sides)).character("Ada", {
      hp: 5,
      abilities: { con: 18 },
    });
    expect(table.play("ada -6; turn").body("Ada").hp).toBe(-11);
    expect(table.play("turn 6").body("Ada").status).toBe("dead");
  });

  test.each(["asleep", "bound", "surrender"])("a foe who ends the fight %s gives experience and treasure", (state) => {
    expect(play(`pc Ada; add Goblin; start; goblin ${state}; end`).due).toEqual(["Spoils: 8 XP · treasure of type 1."]);
  });

  test("a wandering monster's Start the fight rolls for surprise", () => {
    const table = play("pc Ada; wander");
    table.dice = (sides, label) => (label === "surprise of the party" ? 1 : Math.min(4, sides));
    expect(table.play(choices(table)[0].line).table.fight).toMatchObject({ round: 0, surprise: { ahead: "foes" } });
  });

  test("memorising after a spell is lost brings advice", () => {
    const table = spellcraft("", always(1)).character("Ada", {
      class: "wizard",
      spellbook: ["Light", "Sleep"],
      memorised: [{ spell: "Light" }],
    });
    expect(table.play("ada cast light; ada memorise sleep").last).toContain("until the morning");
  });

  test("the spoils can be awarded during a mass battle", () => {
    expect(play("pc Ada; add Goblin; start; goblin -9; end; unit 100 Orc; award").table.characters[0].sheet.xp).toBe(8);
  });

  test("one who bleeds outside a fight is under Due now before any time passes", () => {
    for (const lines of ["ada -11", "add Orc; start; ada -11; end"])
      expect(play(`pc Ada hp=10; ${lines}`).due.join(), lines).toContain("Ada is bleeding out.");
  });

  test("a ring of regeneration brings its wearer back from below 0", () => {
    expect(lost(play("pc Ada hp=9; ada gain ring of regeneration; ada -14; turn", 6), "Ada")).toBe(0);
  });

  test("wolfsbane cures lycanthropy within the hour, and poisons", () => {
    const bitten = () =>
      play("pc Ada hp=90; add Werewolf; werewolf attack ada:1 bites rolled 6 5 1 1 1; werewolf remove", 3);
    expect(bitten().states("Ada")).toContain("Lycanthropy");
    const cured = bitten().play("ada wolfsbane");
    expect([cured.states("Ada").includes("Lycanthropy"), cured.log]).toEqual([
      false,
      expect.stringContaining("against poison"),
    ]);
    expect(() => bitten().play("elapse 3660; ada wolfsbane")).toThrow("within an hour");
  });
});

describe("spells and items", () => {
  const WIZARD = "pc Ada class=wizard level=3 hp=20";

  test.each(["cast magic missile on wight pass", "attack wight", "gain wand of magic miss; ada use wand on wight"])(
    "%s ends Invisibility and a ward",
    (deed) => {
      expect(play(`${WIZARD}; add Wight; ada invisible; ada warded; ada ${deed}`).states("Ada")).toEqual([]);
    },
  );

  test("a called hit ends them too, and an attack breaks a charm", () => {
    const table = play(`${WIZARD}; add Wight; wight charmed; ada invisible; ada warded; start`);
    while (table.turn !== "Ada") table.play("next");
    table.play("wight hit 2 1 with=dagger");
    expect([table.states("Ada"), table.states("Wight")]).toEqual([[], []]);
  });

  test("a spell for one target refuses two, and Sleep says whom it spares", () => {
    expect(() => play(`${WIZARD}; add 2 Goblin; ada cast magic missile on g1,g2`)).toThrow("one target");
    expect(play(`${WIZARD}; add Wight; ada cast sleep on wight pass`).log).toContain("Wight is proof against sleep");
  });

  test("a dwarven thrower reaches 30 ft", () => {
    const hurl = (feet) =>
      play(`pc Ada race=dwarf; ada gain dwarven thrower; add Orc; ada attack orc hurled range=${feet} rolled 3 3`);
    expect(() => hurl(200)).toThrow("only 30 ft");
    expect(hurl(30).log).toBe(hurl("long").log);
  });

  test.each(["fireball", "lightning"])("the staff of power's %s deals 5d6", (spell) => {
    const table = play(`${WIZARD}; ada gain staff of power; add Troll hd=1 hp=99; ada use staff ${spell} on troll`, 2);
    expect([lost(table, "Troll"), table.body("Ada").sheet.items[0].charges]).toEqual([10, 24]);
  });

  test("breaking it deals 8 a charge nearby and 4 at 30 ft", () => {
    const table = play(
      `${WIZARD}; ada gain staff of power; add 2 Troll hd=1 hp=999; ada use staff break on t1,t2:30`,
      2,
    );
    expect([lost(table, "Troll 1"), lost(table, "Troll 2"), table.body("Ada").status]).toEqual([200, 100, "dead"]);
  });

  test("a potion of a spell is that spell's, and a wand of nothing spends no charge", () => {
    expect(lost(play(`${WIZARD}; ada -9; ada gain potion of cure light wounds; ada use potion`), "Ada")).toBe(5);
    expect(() => play(`${WIZARD}; ada gain wand; ada use wand`)).toThrow("has no spell");
  });

  test("a poisoned blade poisons once, and a foe who notices it has +4", () => {
    const table = play("pc Ada class=thief hp=90; add Orc hd=1 hp=90; ada envenom 1; start");
    while (table.turn !== "Orc") table.play("next");
    expect(table.play("orc attack ada").log).toMatch(/4 against a poisoner/);
    table.play("ada attack orc rolled 6 5 1 1 1 4");
    expect([table.log.includes("4 poison"), table.states("Ada")]).toEqual([true, []]);
  });

  test("saving against a second poison does not cure the first", () => {
    expect(play("pc Ada hp=90; ada poison 4 rolled 1 1 1 1 1 6 6; ada poison 0 rolled 6 6").states("Ada")).toContain(
      "Poisoned",
    );
  });
});

describe("monsters and peoples", () => {
  test("a dwarf of 6 hit dice makes two attacks", () => {
    const { content, stats } = spellcraft().scene.rules;
    const dwarf = (hd) =>
      spellcraft("", always(3)).creature(stats.variants.make(stats.block.parse(content.creatures.dwarf), { hd }));
    expect([3, 6].map((hd) => dwarf(hd).card(dwarf(hd).order[0]).attacks[0].summary.startsWith("2 attacks"))).toEqual([
      false,
      true,
    ]);
  });

  test("a werewolf in human form has lost its bite and its pack", () => {
    const table = play("add Werewolf; werewolf use alternate");
    expect(table.card("Werewolf").attacks.map(({ name }) => name)).toEqual(["Fist"]);
    expect(table.play("werewolf use alternate").card("Werewolf").attacks[0].name).toBe("Bites");
  });

  test("the queen ant has 3 hit dice and a class 3 bite", () => {
    const { subtitle, attacks } = play("add Giant Ant Queen").card("Giant Ant Queen");
    expect([subtitle, attacks[0].lines.at(-1)]).toEqual([expect.stringContaining("3 HD"), "On a hit: class 3 poison"]);
  });

  test("gnomes, goblins and orcs can be characters, with their peoples' abilities", () => {
    expect(play("pc Ada race=gnome; add Goblin; ada attack goblin").log).toContain("old enemy");
    expect(play("pc Ada race=goblin; lighting dark").states("Ada")).toEqual([]);
    expect(play("pc Ada race=orc; lighting daylight; ada check str").last).toContain("daylight");
  });

  test("a sheet gives its languages and what Strength adds to its load", () => {
    const table = play("pc Ada race=dwarf str=17");
    expect(row(table, "Ada", "Languages").text).toContain("dwarven, gnome, kobold and goblin");
    expect(row(table, "Ada", "Load").text).toContain("150 more");
  });

  test("a breath strikes each mook", () => {
    const table = play("add Infant Fire Dragon; add 5 Rat mook hd=1 hp=4; infant use breath on rat", 2);
    expect(
      lost(
        table,
        table.order.find((name) => name.startsWith("Rat")),
      ),
    ).toBe(10);
  });
});

describe("creature powers", () => {
  test("the picker groups them by kind, and says what each does", () => {
    const { options } = play("add Orc")
      .card("Orc")
      .actions.flatMap(({ actions }) => actions)
      .find(({ label }) => label === "Give it a power…").form.fields[0];
    expect(options.find(({ value }) => value === "Fire drake")).toMatchObject({
      group: "Breath",
      label: "Fire drake: 10d8 fire",
    });
    expect(options.find(({ value }) => value === "Basilisk")).toMatchObject({
      group: "Gaze",
      label: "Basilisk: stiffening",
    });
  });

  test("the second degree of Stiffening takes 4 off Dexterity, and the fourth of poison 1 off Strength", () => {
    const after = (ruleset, keys, dose) => atTable(ruleset, `pc Ada ${keys}; ada ${dose}`, always(3));
    expect(
      ["stiffening 1", "stiffening 2"].map(
        (dose) => row(after("spellcraft", "dex=15", dose), "Ada", "Abilities").actions[1].label,
      ),
    ).toEqual(["Dex +2", "Dex +1"]);
    expect(
      ["poisoned 3", "poisoned 4"].map((dose) =>
        row(after("oangband", "str=16", dose), "Ada", "Stats").text.slice(0, 6),
      ),
    ).toEqual(["Str 16", "Str 15"]);
    const bonus = (dose) => after("archmage", "class=fighter str=18", dose).attackBonus("Ada");
    expect(bonus("poisoned 3") - bonus("poisoned 4")).toBe(1);
  });
});

test("a typed morale check in a mass battle takes the modifier that is owed, and settles it", () => {
  const table = play(
    "unit Wyrm figures=1 hd=12 fear=great; unit Militia figures=20 hd=1 ally; wyrm frighten militia; militia morale",
  );
  expect(table.log).toContain("−1 as Wyrm is within 12″");
  expect(table.due.filter((title) => title.includes("morale"))).toEqual([]);
});

describe("what a player would try", () => {
  const taking = (loot) => play(`pc Ada hp=20; ada -10; stash add ${loot}; ada take ${loot}`);

  test.each(["Healing potion", "Potion of healing", "potion of cure light wounds"])(
    "%s from loot heals 1d6+1",
    (loot) => {
      expect(lost(taking(loot).play("ada use potion"), "Ada")).toBe(10 - 4);
    },
  );

  test("loot becomes a magic item only where it plainly names one", () => {
    const items = (loot) => taking(loot).body("Ada").sheet.items;
    expect(items('"Ring of protection +2"')).toMatchObject([{ item: "ring of protection", bonus: 2 }]);
    expect(items("Wand of magic missile")).toMatchObject([{ item: "wand", detail: "Magic Missile" }]);
    expect(["Potion", "Scroll of deeds"].flatMap(items)).toEqual([]);
  });

  test("the attack that a fallen goblin did not need is the only one left", () => {
    const table = play("pc Ada level=1; add 4 Goblin hp=1; ada init 9; g* init 1; start", 6);
    const dead = () => table.report.combatants.filter(({ status }) => status === "dead").length;
    expect(table.play("ada attack g1").log).toContain("1 attack left");
    table.play("ada attack g2,g3");
    expect([dead(), table.log.match(/left for another foe/g).length]).toEqual([2, 1]);
    expect(table.play("ada attack g3").log).toContain("no attack left this turn");
  });

  test("a death from bleeding while time passes comes up under Due now", () => {
    expect(play("pc Ada hp=5; ada -8; turn 6", 1).due).toContain("Ada bled to death as time passed.");
  });

  test("a delayed spell says when its target has died", () => {
    const table = play("pc Ada class=wizard; add 2 Goblin; ada init 9; g* init 1; start");
    table.play("ada cast magic missile on g1 total 9; g1 kill; next; next; next");
    expect(table.log).toContain("Ada's spell is wasted");
  });
});
