import { availableParallelism, cpus } from "node:os";
import { benchClub } from "./club";
import { benchFigures } from "./figures";
import { benchForecast } from "./forecast";
import { benchLatency } from "./latency";
import { benchNight } from "./night";
import { benchSearch } from "./search";
import { benchStory } from "./story";
import { benchFairBattles } from "./fair-battles";

import { benchYears } from "./years";

const BENCHES: Record<string, () => Promise<string[]> | string[]> = {
  latency: benchLatency,
  search: benchSearch,
  club: benchClub,
  night: benchNight,
  forecast: benchForecast,
  "fair-battles": benchFairBattles,
  figures: benchFigures,
  story: benchStory,
  years: benchYears,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in BENCHES));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${Object.keys(BENCHES).join(", ")}.`);
  process.exit(1);
}
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHES)) {
  console.log(`\n${name}`);
  for (const line of await BENCHES[name]!()) console.log(`  ${line}`);
}
