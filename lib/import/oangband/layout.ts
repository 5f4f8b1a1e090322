import { BREATHS, HURLED } from "@/content/oangband/ranged";
import { checked, refuse } from "@/lib/refusal";
import { improviseMonster, improviseSheet } from "@/lib/rules/games/oangband/monsters/improvise";
import { monsterSchema } from "@/lib/rules/games/oangband/monsters/monster";
import type { Monster } from "@/lib/rules/games/oangband/monsters/monster";
import { describeBlow } from "@/lib/rules/games/oangband/monsters/monster-blows";
import { sheetSchema } from "@/lib/rules/games/oangband/characters/sheet";
import type { OangbandSheet } from "@/lib/rules/games/oangband/characters/sheet";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import {
  asKeys,
  characterColumns,
  column,
  NO_DEFENCES,
  noteMissing,
  numbersIn,
  SHARED_COLUMNS,
} from "../sheets/layout";
import type { Layout } from "../sheets/layout";
import { isYes } from "../values";

const shared = SHARED_COLUMNS;
const speed = column("speed", "Speed", "0");
const mana = column("mana", "Mana", "", "sp");
const xp = column("xp", "XP", "", "experience", "exp");

const listIn = (cell = ""): string[] =>
  cell
    .split(/[,;|]/)
    .map((each) => each.trim())
    .filter(Boolean);

/** As `describeBlow` words it. */
function blowIn(text: string): object {
  const [, method, effect, damage] =
    /^([a-z]+)(?: \((.+)\))?(?: (\S+))?$/.exec(text.toLowerCase()) ??
    refuse(`"${text}" is not a blow. Give it as in: bite (poison) 1d6.`);
  return { method, effect: effect ?? (damage ? "attack" : ""), dice: damage };
}

export const oangbandLayout: Layout = {
  d20: false,
  columns: {
    creatures: [
      shared.name("Weir Lurker"),
      shared.level("6"),
      shared.hp("30"),
      shared.ac("20"),
      speed,
      column("blows", "Blows", "claw 1d4, bite (poison) 1d6"),
      column("flags", "Flags", "animal, im_cold"),
      column("ranged", "Ranged", "brth_cold"),
      column("oneIn", "One turn in", "8"),
      column("power", "Spell power", ""),
      mana,
      xp,
      column("mook", "Mook", ""),
      shared.description("It waits under the sluice."),
      shared.notes,
    ],
    characters: [
      ...characterColumns("warrior", "5"),
      shared.hp("50"),
      shared.ac("15"),
      speed,
      mana,
      column("save", "Save", "30", "saving throw"),
      xp,
      shared.coins,
      shared.notes,
    ],
  },
  creature(cells, remarks) {
    const {
      oneIn,
      power,
      xp: experience,
      ...given
    } = numbersIn(cells, "level", "hp", "ac", "speed", "mana", "oneIn", "power", "xp");
    if (given.level === undefined) refuse("It has no level.");
    const usual = improviseMonster(cells.name ?? "", asKeys(given), { mook: isYes(cells.mook ?? ""), mindless: false });
    noteMissing(cells, ["hp", "ac", "blows"], "an ordinary one's", remarks);
    return checked(monsterSchema, {
      ...usual,
      experience: experience ?? usual.experience,
      castsOneIn: oneIn,
      spellPower: power,
      blows: cells.blows ? listIn(cells.blows).map(blowIn) : usual.blows,
      flags: listIn(cells.flags),
      ranged: listIn(cells.ranged),
      description: cells.description,
      notes: cells.notes,
    });
  },
  sheet(cells) {
    const {
      xp: earned,
      coins,
      ...given
    } = numbersIn(cells, "level", "hp", "ac", "speed", "mana", "save", "xp", "coins");
    const stats = Object.fromEntries(ABILITIES.map((ability) => [ability, cells[ability]]));
    return checked(sheetSchema, {
      ...improviseSheet(asKeys({ ...given, ...stats, class: cells.class, race: cells.race })),
      xp: earned,
      coins,
    });
  },
  cellsOf: ({ name, level, hp, ac, description, notes, ...monster }: Monster) => ({
    name,
    level,
    hp,
    ac,
    description,
    notes,
    speed: monster.speed,
    blows: monster.blows.map(describeBlow).join(", "),
    flags: monster.flags.join(", "),
    ranged: monster.ranged.join(", "),
    oneIn: monster.castsOneIn,
    power: monster.spellPower,
    mana: monster.mana,
    xp: monster.experience,
    mook: monster.mook ? "yes" : "",
  }),
  figures: ({ level, hp, ac, blows, ranged }: Monster) => ({
    level,
    hp,
    ac,
    ...NO_DEFENCES,
    attacks: [
      ...blows.map((blow) => ({ name: describeBlow(blow), automated: true })),
      ...ranged.map((name) => ({
        name,
        automated: name === "lash" || Object.hasOwn(BREATHS, name) || Object.hasOwn(HURLED, name),
      })),
    ],
  }),
  sheetFigures: ({ level, hp, ac, weapons, launchers }: OangbandSheet) => ({
    level,
    hp,
    ac,
    ...NO_DEFENCES,
    attacks: [...weapons, ...launchers].map(({ name }) => ({ name, automated: true })),
  }),
};
