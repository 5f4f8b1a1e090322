import { describe, expect, it, test } from "vitest";
import { ARCHMAGE_SAMPLE } from "@/content/samples/archmage";
import { seededDice } from "@/lib/dice/source";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { callableBy } from "@/lib/rules/modules/creature-powers/summoning";
import { RULESETS } from "@/lib/rules/games";
import { archmage, atTable, spellcraft } from "@/lib/rules/testing/table";
import { badNight, NIGHTS_TRIED, tryNights } from "./bad-night";
import { fightOut, LAST_ROUND } from "./fight";
import { figuresOf, wilsonInterval } from "./figures";
import { stageOf } from "./staging";
import { added, inSlices } from "./slices";
import { playFights } from "./tally";
import { expectChance } from "./testing/chances";
import { arrival, encounterWith, scenarioOf } from "./testing/scenarios";
import { tune } from "./tuning";

const FIGHTS = 6000;

const forecast = (table, more, fights = FIGHTS) => {
  const scenario = scenarioOf(table, more);
  return figuresOf(stageOf(scenario), playFights(scenario, 0, fights));
};

const logOf = ({ lines }) => lines.map(({ says }) => says.map(({ text }) => text).join("")).join("\n");
const badNightOf = (scenario) => badNight(scenario, tryNights(scenario, 0, NIGHTS_TRIED));

describe("fights small enough to solve", () => {
  const ADA = "pc Ada hp=10 ac=15 attack=+0 damage=5";
  // +0 against AC 15 hits on six faces, and on one more for each pip of the escalation die.
  const adaHits = (round) => (6 + Math.min(6, round - 1)) / 20;

  /** Ada's chance when she needs `blows` hits and dies of one. A natural 20 counts as two. */
  function adaWins(blows, survives, round = 1) {
    if (blows <= 0) return 1;
    if (round > 60) return 0;
    const then = (left) => (left <= 0 ? 1 : survives(left) * adaWins(left, survives, round + 1));
    return (1 - adaHits(round)) * then(blows) + (adaHits(round) - 0.05) * then(blows - 1) + 0.05 * then(blows - 2);
  }

  it("a duel to the first hit, with the escalation die", () => {
    const figures = forecast(archmage(`${ADA}; add Orc hp=5 ac=15 attack=+0 damage=50; ada init 20; orc init 10`));
    const exact = adaWins(1, () => 0.7);
    expectChance(figures.win, exact, FIGHTS);
    expectChance(figures.death, 1 - exact, FIGHTS);
    expectChance(figures.lengths[0], 0.3 + 0.7 * 0.3, FIGHTS);
    expect(figures.medianRounds).toBe(1);
  });

  it("a foe that takes two hits, or one critical", () => {
    const { win } = forecast(archmage(`${ADA}; add Orc hp=10 ac=15 attack=+0 damage=50; ada init 20; orc init 10`));
    expectChance(
      win,
      adaWins(2, () => 0.7),
      FIGHTS,
    );
  });

  it("two mooks, who both attack and can fall to one critical", () => {
    const { win } = forecast(
      archmage(`${ADA}; add 2 Rats mook hp=5 ac=15 attack=+0 damage=50; ada init 20; rats init 10`),
    );
    expectChance(
      win,
      adaWins(2, (mooks) => 0.7 ** mooks),
      FIGHTS,
    );
  });

  it("initiative that is rolled", () => {
    const { win } = forecast(archmage(`${ADA} init=+0; add Orc hp=5 ac=15 attack=+0 damage=50 init=+0`));
    // A tie goes to whoever was added first: 210 of the 400 pairs.
    const first = adaWins(1, () => 0.7);
    expectChance(win, (210 / 400) * first + (190 / 400) * 0.7 * first, FIGHTS);
  });
});

describe("a forecast", () => {
  const FOUR = ["Ada", "Bo", "Cy", "Di"].map((name) => `pc ${name} hp=28 ac=17 attack=+5 damage=1d8+3`).join(";");
  const party = archmage(FOUR);
  const bandit = party.scene.rules.stats.improviseBlock(
    "Bandit",
    { hp: "15", ac: "13", attack: "+5", damage: "1d6+2" },
    { mook: false, mindless: false },
  );
  const against = (...arrivals) => ({ encounter: encounterWith(...arrivals) });

  it("is the same however its fights are dealt out", async () => {
    const scenario = scenarioOf(party, against(arrival(bandit, 8)));
    const dealt = added(playFights(scenario, 137, 450), playFights(scenario, 0, 137));
    // With no time at all, each slice holds one fight.
    expect(playFights(scenario, 0, 450, 0).count).toBe(1);
    expect(
      await inSlices((from, to) => playFights(scenario, from, Math.min(to, from + 60)), [0, 450], added, {
        threads: 3,
      }),
    ).toEqual(dealt);
    expect(dealt).toEqual(playFights(scenario, 0, 450));
    expect(playFights({ ...scenario, seed: "other" }, 0, 450)).not.toEqual(dealt);
  });

  it("stops when nobody wants it any more", () => {
    const terms = { ...against(arrival(bandit, 8)), unwanted: Int32Array.of(1) };
    expect(() => forecast(party, terms)).toThrow("cancelled");
  });

  it("counts the party alone, and not what it summons", () => {
    const table = archmage(
      "pc Ada class=necromancer level=3 pregen; pc Bo class=druid level=3 pregen; add Ogre level=3",
    );
    const scenario = scenarioOf(table, {});
    expect(playFights(scenario, 0, 200).dies).toEqual([expect.any(Number), expect.any(Number)]);
  });

  it("leaves the table as it was", () => {
    const before = structuredClone(party.table);
    forecast(party, { ...against(arrival(bandit, 8)), rested: true }, 20);
    expect(party.table).toEqual(before);
  });

  it("cuts off a fight that cannot end", () => {
    const figures = forecast(
      archmage("pc Ada hp=10 ac=15 attack=+0 damage=0; add Wall hp=5 ac=15 attack=+0 damage=0"),
      {},
      10,
    );
    expect(figures).toMatchObject({ win: 0, death: 0, cutOff: 1, medianRounds: LAST_ROUND });
  });

  it("has a losing party flee, which costs no lives under Archmage", () => {
    // The wall fells one of them with each blow, and they cannot hurt it.
    const pair = ["Ada", "Bo"].map(
      (name) => `pc ${name} hp=100 ac=1 attack=+0 damage=0; ${name} -99; ${name} recoveries 0`,
    );
    const figures = forecast(archmage(`${pair.join(";")}; add Wall hp=50 ac=15 attack=+20 damage=2`), {}, 50);
    expect(figures).toMatchObject({ win: 0, fled: 1, death: 0, verdict: "A near-certain defeat" });
  });

  it("has a ready-made party heal, sneak and cast, and lists none of that as left out", () => {
    const lines = ["fighter", "cleric", "rogue", "wizard"].map(
      (calling) => `pc The${calling} class=${calling} level=3 pregen`,
    );
    const scenario = scenarioOf(archmage(lines.join(";")), against(arrival(shipped("ogre"), 3)));
    const { unplayed } = figuresOf(stageOf(scenario), playFights(scenario, 0, 1));
    const log = logOf(badNightOf(scenario));
    for (const name of ["Heal", "Sneak Attack"]) expect(log).toContain(`uses ${name}`);
    expect(unplayed.flatMap(({ things }) => things).join()).not.toMatch(/Heal\b|Sneak Attack|Magic Missile/);
  });

  it("has a ranger prefer the attack that can strike twice", () => {
    // She acts first, before anyone can hold her in a melee.
    const table = archmage("pc Ada class=ranger level=3 pregen; add Ogre level=3; ada init 40; ogre init 1");
    expect(logOf(badNightOf(scenarioOf(table))).match(/^Ada .* with .*/m)[0]).toContain("Double Ranged Attack");
  });

  it("waits for a wave, and counts an ally on the party's side", () => {
    const late = forecast(party, against(arrival(bandit, 1), arrival(bandit, 1, { round: 9 })), 100);
    expect(late.lengths.slice(0, 8)).toEqual(Array(8).fill(0));
    const [alone, helped] = [[], [arrival(bandit, 8, { side: "party" })]].map(
      (allies) => forecast(party, against(arrival(bandit, 12), ...allies), 200).win,
    );
    expect(helped).toBeGreaterThan(alone + 0.5);
  });

  it("plays the party as it stands, or rested", () => {
    const hurt = archmage(`${FOUR}; ada,bo,cy,di -27; ada,bo,cy,di recoveries 0`);
    const terms = against(arrival(bandit, 6));
    expect(forecast(hurt, terms, 200).win).toBeLessThan(0.2);
    expect(forecast(hurt, { ...terms, rested: true }, 200)).toEqual(forecast(party, terms, 200));
  });

  it("gives a thin sheet a labelled stand-in", () => {
    const table = archmage().character("Wren", { class: "wizard", level: 3 });
    expect(forecast(table, against(arrival(bandit, 2)), 50).standIns).toEqual([
      { name: "Wren", label: "a ready-made level 3 wizard" },
    ]);
    expect(forecast(party, against(arrival(bandit, 2)), 1).standIns).toEqual([]);
  });

  it("plays creature powers, with what they summon", () => {
    const arrivals = ["goblin-whistler", "tar-pudding", "kiln-wight"].map((slug) => arrival(shipped(slug), 1));
    const bestiary = callableBy(
      arrivals.map(({ block }) => block),
      shippedCreatures(party.scene.rules).map(({ block }) => block),
    );
    const kinds = new Set();
    const [stage, dice] = [stageOf(scenarioOf(party, { ...against(...arrivals), bestiary })), seededDice(1)];
    for (let fight = 0; fight < 20; fight++) fightOut(stage, dice, ({ kind }) => kinds.add(kind));
    expect([...kinds]).toEqual(expect.arrayContaining(["summons", "splits", "bursts"]));
    expect(kinds).not.toContain("stands-in");
  });

  it("brings up a foe that the table left underground", () => {
    const table = archmage(FOUR).creature({ ...bandit, name: "Mole", burrows: true });
    table.play("mole burrow soft rolled 20");
    expect(table.chips("Mole")).toContain("Underground");
    expect(forecast(table, {}, 20)).toMatchObject({ win: 1, cutOff: 0 });
  });
  const shipped = (slug) => shippedCreatures(party.scene.rules).find(({ id }) => id === slug).block;
  const made = (more) => party.scene.rules.stats.block.parse({ ...bandit, ...more });

  it("says what it leaves out", () => {
    const leftOutOf = (block) =>
      forecast(party, against(arrival(block, 1)), 1).unplayed.flatMap(({ things }) => things);
    // Its way of crossing a bog changes nothing where there is no map.
    expect(leftOutOf(shipped("bog-basilisk"))).toEqual([]);
    // A wild swing hurts "another creature", whom only the referee can pick.
    expect(leftOutOf(shipped("ogre"))).toEqual(["part of Gatepost"]);
    const attacks = [
      { name: "Maul", bonus: 5, damage: "40" },
      { name: "Punch", bonus: 5, damage: "1" },
      { name: "Spit", bonus: 5, damage: "1", usage: "battle", text: "It blinds." },
    ];
    expect(leftOutOf(made({ attacks }))).toEqual(["Spit"]);
  });

  it("has a basilisk use its stare", () => {
    expect(logOf(badNightOf(scenarioOf(party, against(arrival(shipped("bog-basilisk"), 2)))))).toContain("Stone stare");
  });

  it("has the party tend its wounds while it waits for a wave", () => {
    const table = archmage(`${FOUR}; ada -27`);
    const kinds = [];
    const stage = stageOf(scenarioOf(table, against(arrival(bandit, 1, { round: 3 }))));
    fightOut(stage, seededDice(1), ({ kind }) => kinds.push(kind));
    expect(kinds.slice(0, kinds.indexOf("joins"))).toContain("rallies");
  });

  it("counts a win as a rout only when foes break", () => {
    const ada = "pc Ada class=warrior level=3 hp=2400 ac=7 weapon=mace";
    const routOf = (foes) => forecast(spellcraft(`${ada}; add 20 ${foes}`, seededDice(1)), {}, 300).rout;
    // They check at the first death and at half, and a 1 HD monster holds on 10 rolls in 36.
    expectChance(routOf("goblin"), 1 - (10 / 36) ** 2, 300);
    expect(routOf("skeleton")).toBe(0);
  });

  it("tunes by trading one kind of foe for another", async () => {
    const table = atTable("archmage");
    for (const { name, sheet } of ARCHMAGE_SAMPLE.characters) table.character(name, sheet);
    const foes = ["bog-basilisk", "cockatrice", "black-dragon"].map((slug) => arrival(shipped(slug), 1));
    expect(Math.abs((await tune(scenarioOf(table, against(...foes)), 0.5, playFights)).win - 0.5)).toBeLessThan(0.06);
  });

  it("has an ally help with a last gasp, and foes break on morale", () => {
    const kindsIn = (table) => {
      const kinds = new Set();
      const dice = seededDice("kinds");
      for (let fight = 0; fight < 20; fight++)
        fightOut(stageOf(scenarioOf(table)), dice, ({ kind }) => kinds.add(kind));
      return [...kinds];
    };
    expect(kindsIn(archmage(`${FOUR}; add Orc hp=60; ada lastgasp stone`))).toContain("assist-passed");
    expect(
      kindsIn(spellcraft("pc Ada class=warrior level=3 hp=24 ac=7 weapon=mace; add 4 kobold", seededDice(1))),
    ).toContain("routed");
  });

  it.each([0.95, 0.5])("tunes the counts towards a win of %d", async (wanted) => {
    const scenario = scenarioOf(party, against(arrival(bandit, 3)));
    const [count] = (await tune(scenario, wanted, playFights)).counts;
    const miss = (heads) => Math.abs(forecast(party, against(arrival(bandit, heads)), 1000).win - wanted);
    expect(miss(count)).toBeLessThanOrEqual(Math.min(miss(count - 1), miss(count + 1)) + 0.03);
  });

  it("finds a bad night, and its log shows the deaths that it names", () => {
    const night = badNightOf(scenarioOf(party, against(arrival(bandit, 6))));
    const [{ dead }, log] = [night, logOf(night)];
    expect(dead.length).toBeGreaterThan(0);
    for (const name of dead) expect(log).toMatch(new RegExp(`${name} (dies|is dead|is down|drops|falls)`));
  });

  it.each(RULESETS)("plays every creature of $title to an end", (rules) => {
    const table = atTable(rules.name);
    for (const { name, sheet } of rules.content.sample.characters) table.character(name, sheet);
    for (const { id, block } of shippedCreatures(rules))
      for (const aiming of ["focused", "spread"]) {
        const { cutOff } = forecast(table, { ...against(arrival(block, 3)), aiming }, 6);
        expect(cutOff, id).toBeLessThan(1);
      }
  });
});

test("the interval is Wilson's", () => {
  // The textbook case: 81 of 263 gives 0.255 to 0.366.
  expect(wilsonInterval(81, 263).map((end) => end.toFixed(3))).toEqual(["0.255", "0.366"]);
});

test("a shooter who is cut down as it tries to step back makes no attack", () => {
  const table = atTable(
    "archmage",
    `pc Ada class=fighter level=1 pregen; ada feat Threatening; add Skeleton Archer; skeleton hp 1; skeleton init 40; ada init 1; start; skeleton engage ada`,
  );
  expect(forecast(table, {}, 200).win).toBe(1);
});
