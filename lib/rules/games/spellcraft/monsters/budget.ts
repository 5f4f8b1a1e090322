import type { Planning } from "@/lib/rules/engine/ruleset";
import { experienceFor } from "../characters/experience";
import { HP_PER_DIE } from "./improvise";
import { sheetOf, warriorProwess } from "../numbers";
import { monsterSchema } from "../schemas";
import type { Monster } from "../schemas";

/** A foe that one bad save turns into a corpse is no random encounter for beginners. */
const DEADLY = ["petrify", "drain", "poison 3", "poison 4"];

export const planning: Planning = {
  budget: { title: "Experience", unit: "XP" },
  worth: (_, monster: Monster) => experienceFor(monster, monster.hp),
  fair: () => null,
  /** The book has no budget. Ours is the party's hit points against a monster's, weighted for the blows of the big ones. */
  share(party, monster: Monster) {
    const level = Math.max(1, ...party.map((who) => sheetOf(who).level));
    const deadly = monster.routines.some(({ blows }) =>
      blows.some(({ delivers }) => delivers.some((each) => DEADLY.includes(each))),
    );
    const proof = monster.specials.some(({ name }) => name === "magic weapons only");
    if (monster.hd > level + 2 || monster.routines.length === 0 || proof || (deadly && level < 3)) return null;
    return (
      (monster.hp * (1 + monster.hd / 4)) /
      Math.max(
        1,
        party.reduce((sum, who) => sum + (who.maxHp ?? HP_PER_DIE * sheetOf(who).level), 0),
      )
    );
  },
  cautions: (_, { name, appearing: { least, most } }: Monster, count) =>
    count < least || count > most
      ? [`${name}: ${least === most ? least : `${least} to ${most}`} usually appear${most === 1 ? "s" : ""}.`]
      : [],
  facets: ({ hd, kinds, size, alignment }: Monster) => ({
    "Hit dice": String(hd),
    Type: kinds.at(-1) ?? "other",
    Size: size,
    Alignment: alignment,
  }),
  compare: (monster: Monster) => [
    { label: "Hit points", value: monster.hp, usual: Math.max(1, monster.hd * HP_PER_DIE + monster.hdPips) },
    {
      label: "Attacks",
      value:
        monster.routines[0]?.blows.reduce((sum, { count }) => sum + (count ?? warriorProwess(monster.hd).attacks), 0) ??
        0,
      usual: warriorProwess(monster.hd).attacks,
    },
    {
      label: "XP",
      value: experienceFor(monster, monster.hp),
      usual: experienceFor({ ...monster, xp: monsterSchema.shape.xp.parse({}) }, monster.hd * HP_PER_DIE),
    },
  ],
};
