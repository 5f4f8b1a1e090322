import { COMPANION_STATS } from "@/content/archmage/tables";
import { isSame } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { setHp } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { findPlace } from "@/lib/rules/engine/context";
import { editCharacter, enlist, replaceSheet } from "@/lib/rules/engine/roster/characters";
import { joinFight } from "@/lib/rules/engine/roster/roster";
import type { Character } from "@/lib/rules/engine/state";
import { admitLate } from "@/lib/rules/engine/turns/initiative";
import type { Known } from "../catalogue/known";
import { powersOf } from "../catalogue/known";
import type { ArchmageSheet } from "../characters/sheet";
import { sheetSchema } from "../characters/sheet";
import { profileOfSheet, sheetOf } from "../profile";
import { isCompanionOf } from "./followers";

// An animal companion is a hireling with a sheet that follows its owner's. So its owner's phone plays it, and it is
// dying at 0 hit points as a character is.

export function companionOf({ table }: ReadContext, owner: Character): Character | undefined {
  return table.characters.find((each) => isCompanionOf(owner, each));
}

function animalOf(owner: Character): Known | undefined {
  return powersOf(sheetOf(owner)).known.find(({ triggers }) =>
    triggers.some((each) => each.do?.some(({ kind }) => kind === "companion")),
  );
}

function companionSheet(owner: Character, { options, data }: Known): ArchmageSheet {
  const { level, initiative } = profileOfSheet(owner.sheet);
  const [meleeAttack, meleeDamage, ac, pd, md, hp] = COMPANION_STATS[level - 1]!;
  return sheetSchema.parse({
    companion: true,
    level: Math.max(1, level - 1),
    race: `${options[0] ?? "animal"} companion`.toLowerCase(),
    melee: { name: "Attack" },
    // It shares its owner's roll, and the tie goes to the higher bonus.
    overrides: {
      hp,
      ac,
      pd,
      md,
      meleeAttack,
      meleeDamage,
      recoveries: 0,
      initiative: initiative + Number(data.values?.order ?? -1),
    },
  });
}

export function callCompanion(play: CommandContext, owner: Character): void {
  const animal = animalOf(owner)!;
  const sheet = companionSheet(owner, animal);
  const present = companionOf(play, owner);
  if (owner.employerId) refuse("A hireling cannot have a companion of its own.");
  if (present?.status === "dead") setHp(play, present, present.maxHp!);
  if (present?.absent) editCharacter(play, present.id, { absent: false });
  const name = `${owner.name.slice(0, 60)}’s ${(animal.options[0] ?? "animal").toLowerCase()}`;
  const who =
    present ??
    enlist(play, {
      name,
      player: owner.player,
      paper: false,
      absent: false,
      partyId: owner.partyId,
      employerId: owner.id,
      notes: "",
      sheet,
    });
  if (play.table.fight && !findPlace(play, who)) joinFight(play, who);
  if (play.table.fight) admitLate(play, [who]);
}

export function updateCompanion(play: CommandContext, owner: Character): void {
  const [companion, animal] = [companionOf(play, owner), animalOf(owner)];
  if (!companion || !animal) return;
  const { level, race, overrides } = companionSheet(owner, animal);
  const sheet = { ...sheetOf(companion), level, race, overrides };
  if (!isSame(sheet, companion.sheet)) replaceSheet(play, companion, sheet);
}
