import { playScript } from "@/lib/commands/script";
import { seededDice } from "@/lib/dice/source";
import { dayFiguresOf, dayStageOf, playDays } from "@/lib/forecast/day";
import type { DayForecast } from "@/lib/forecast/day";
import { figuresOf } from "@/lib/forecast/figures";
import type { Forecast } from "@/lib/forecast/figures";
import { stageOf } from "@/lib/forecast/staging";
import type { Scenario } from "@/lib/forecast/staging";
import { playFights } from "@/lib/forecast/tally";
import type { Encounter } from "@/lib/rules/engine/commands";
import { rulesetNamed } from "@/lib/rules/games";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { generateGroups } from "@/lib/rules/prep/generating";
import { encounterOf, planSchema } from "@/lib/rules/prep/plans";
import { percent } from "@/lib/words";

// Ready-made parties against battles that are fair by the SRD's budget alone, so that the forecast has no hand in them.

const PARTIES = [
  ["fighter", "cleric", "rogue", "wizard"],
  ["barbarian", "bard", "ranger", "sorcerer"],
  ["paladin", "commander", "monk", "necromancer"],
  ["fighter", "druid", "chaos mage", "occultist"],
];
const [BATTLES, FIGHTS, DAYS] = [8, 50, 25];
const BATTLES_IN_A_DAY = 4;

/** The plain items that give attacks, damage, AC, PD and MD their default bonuses. */
const GEAR = ["Weapon", "Staff", "Armor", "Cloak", "Helmet"];

export function readyMadeParty(level: number, classes = PARTIES[0]!, hasGear = false): Scenario {
  const lines = classes.flatMap((calling, place) => {
    const name = `Hero${"ABCD"[place]}`;
    const gear = hasGear ? GEAR.map((item) => `${name} gain "Magic ${item}" ${level > 7 ? "epic" : "champion"}`) : [];
    return [`pc ${name} class="${calling}" level=${level} pregen`, ...gear];
  });
  const { table } = playScript(["rules archmage", ...lines].join("\n"), seededDice("bench"));
  return { table, encounter: null, rested: false, aiming: "focused", seed: "bench" };
}

export function fairBattle({ table }: Scenario, seed: string): Encounter {
  const rules = rulesetNamed("archmage");
  const bestiary = shippedCreatures(rules);
  const groups = generateGroups(rules, table.characters, bestiary, { share: 1, theme: "" }, seededDice(seed));
  return encounterOf(rules, planSchema.parse({ groups }), bestiary);
}

function meanOf<Each>(all: Each[], value: (each: Each) => number): number {
  return all.reduce((sum, each) => sum + value(each), 0) / all.length;
}

export function benchFairBattles(): string[] {
  const rows = [
    ...[1, 3, 5, 7, 9].map((level) => ({ level, hasGear: false })),
    ...[5, 7, 9].map((level) => ({ level, hasGear: true })),
  ];
  return rows.map(({ level, hasGear }) => {
    const parties = PARTIES.map((classes, index) => {
      const party = readyMadeParty(level, classes, hasGear);
      return {
        party,
        battles: Array.from({ length: BATTLES }, (_, battle) => fairBattle(party, `${level} ${index} ${battle}`)),
      };
    });
    const played = (aiming: Scenario["aiming"]): Forecast[] =>
      parties.flatMap(({ party, battles }) =>
        battles.map((encounter) => {
          const scenario = { ...party, encounter, aiming };
          return figuresOf(stageOf(scenario), playFights(scenario, 0, FIGHTS));
        }),
      );
    const [fights, spread] = [played("focused"), played("spread")];
    const days = parties.flatMap(({ party, battles }) =>
      [battles.slice(0, BATTLES_IN_A_DAY), battles.slice(BATTLES_IN_A_DAY)].map((day) =>
        dayFiguresOf(dayStageOf({ ...party, day }), day, playDays({ ...party, day }, 0, DAYS)),
      ),
    );
    const rounds = meanOf(fights, ({ lengths }) => lengths.reduce((sum, share, index) => sum + share * (index + 1), 0));
    const chance = (all: (Forecast | DayForecast)[], key: "win" | "death"): string =>
      percent(
        meanOf(all, (each) => each[key]),
        1,
      );
    return [
      `level ${level}${hasGear ? " with magic items" : ""}: wins ${chance(fights, "win")}`,
      `a death ${chance(fights, "death")} (${chance(spread, "death")} with blows spread)`,
      `${rounds.toFixed(1)} rounds`,
      `${meanOf(fights, ({ spent }) => spent.recoveries!).toFixed(1)} recoveries`,
      `four in a day: all won ${chance(days, "win")}`,
    ].join(", ");
  });
}
