import { checked, refuse } from "@/lib/refusal";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { improviseMonster, improviseSheet } from "@/lib/rules/games/spellcraft/monsters/improvise";
import { kitOf } from "@/lib/rules/games/spellcraft/characters/equipment";
import { monsterSchema, sheetSchema } from "@/lib/rules/games/spellcraft/schemas";
import type { Monster, SpellcraftSheet } from "@/lib/rules/games/spellcraft/schemas";
import { plus } from "@/lib/words";
import {
  asKeys,
  characterColumns,
  column,
  NO_DEFENCES,
  noteMissing,
  numbersIn,
  SHARED_COLUMNS,
} from "../sheets/layout";
import type { Column, Layout } from "../sheets/layout";
import { isYes, plainly } from "../values";

const shared = SHARED_COLUMNS;
const weapon = (example: string): Column => column("weapon", "Weapon", example, "attacks as", "weapons");
const alignment = (example: string): Column => column("alignment", "Alignment", example);
const xp = column("xp", "XP", "", "experience", "base xp");

export const spellcraftLayout: Layout = {
  d20: false,
  columns: {
    creatures: [
      shared.name("Weir Lurker"),
      column("hd", "HD", "3+1", "hit dice", "level"),
      shared.hp("13"),
      shared.ac("4"),
      weapon("short sword"),
      column("count", "Attacks", "2", "number of attacks", "no of attacks"),
      column("damage", "Damage", "1d6", "dmg"),
      column("size", "Size", "large"),
      alignment("unaligned"),
      column("move", "Move", "90", "movement", "speed"),
      column("appearing", "Appearing", "1 to 3", "number appearing", "no appearing"),
      column("treasure", "Treasure", "4", "treasure type"),
      xp,
      column("mook", "Mook", ""),
      shared.description("It waits under the sluice."),
      shared.notes,
    ],
    characters: [
      ...characterColumns("warrior", "1"),
      shared.hp("7"),
      shared.ac("5"),
      weapon("long sword"),
      alignment("good"),
      xp,
      shared.coins,
      shared.notes,
    ],
  },

  creature(cells, remarks) {
    const { hp, ac, count, move, treasure, xp: base } = numbersIn(cells, "hp", "ac", "count", "move", "treasure", "xp");
    const hd = plainly(cells.hd ?? refuse("It has no hit dice.")).replace(/\s|\.0$/g, "");
    const monster = improviseMonster(cells.name ?? "", asKeys({ hp, ac, hd, weapon: cells.weapon?.toLowerCase() }), {
      mook: isYes(cells.mook ?? ""),
      mindless: false,
    });
    const [, least = "1", most = least] =
      /^(?:(\d+)(?: ?(?:-|to) ?(\d+))?)?$/.exec(plainly(cells.appearing ?? "")) ??
      refuse(`Appearing is "${cells.appearing}". Give it as in: 2 to 12.`);
    noteMissing(cells, ["hp", "ac", "weapon"], "an ordinary one's", remarks);
    return checked(monsterSchema, {
      ...monster,
      move,
      treasureType: treasure,
      xp: { base },
      size: cells.size?.toLowerCase(),
      alignment: cells.alignment?.toLowerCase(),
      appearing: { least: Number(least), most: Number(most) },
      description: cells.description,
      notes: cells.notes,
      routines: monster.routines.map((routine) => ({
        ...routine,
        blows: routine.blows.map((blow) => ({ ...blow, count, damage: cells.damage })),
      })),
    });
  },

  sheet(cells) {
    const { xp: earned, coins, ...numbers } = numbersIn(cells, "level", "hp", "ac", "xp", "coins", ...ABILITIES);
    const sheet = improviseSheet(
      asKeys({ ...numbers, class: cells.class, race: cells.race, weapon: cells.weapon?.toLowerCase() }),
    );
    return checked(sheetSchema, { ...sheet, xp: earned, coins, alignment: cells.alignment?.toLowerCase() });
  },

  cellsOf({ name, hp, ac, size, alignment: side, description, notes, ...monster }: Monster) {
    const [blow] = monster.routines[0]?.blows ?? [];
    return {
      ...{ name, hp, ac, size, alignment: side, description, notes },
      hd: plus(String(monster.hd), monster.hdPips),
      weapon: blow?.weapon ?? "",
      count: blow?.count ?? "",
      damage: blow?.damage ?? "",
      move: monster.move === null ? "" : Math.round(monster.move),
      appearing: `${monster.appearing.least} to ${monster.appearing.most}`,
      treasure: monster.treasureType ?? "",
      xp: monster.xp.base ?? "",
      mook: monster.mook ? "yes" : "",
    };
  },
  figures: ({ hd, hp, ac, routines }: Monster) => ({
    ...{ level: hd, hp, ac, ...NO_DEFENCES },
    attacks: routines.map(({ name, blows }) => ({ name, automated: blows.every(({ onHit }) => !onHit) })),
  }),
  sheetFigures: (sheet: SpellcraftSheet) => ({
    ...{ level: sheet.level, hp: sheet.hp, ac: kitOf(sheet).ac, ...NO_DEFENCES },
    attacks: kitOf(sheet).weapons.map(({ name }) => ({ name, automated: true })),
  }),
};
