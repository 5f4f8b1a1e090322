import { Refusal, refuse } from "@/lib/refusal";
import { folded } from "@/lib/words";
import type { CharacterDetails } from "../commands";
import { secret, seen } from "../events";
import { setMaxHp } from "../combat/hit-points";
import { asCharacter, findPlace, inMarchingOrder, knownName, nameOf, partyOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import { joinFight, removeFromFight, rename } from "./roster";
import { describeChanges } from "./sheets";
import { freshBody, MAX_COMBATANTS } from "../state";
import type { Character, Combatant, Id, Sheet } from "../state";
import { mobName, creatureNames } from "./naming";

export function enlist(play: CommandContext, details: CharacterDetails): Character {
  const body = freshBody(play.rules.stats.maxHp(details.sheet, details.paper));
  const character = admit(play, { kind: "character", id: play.newId(), ...details, ...body });
  play.result = { id: character.id };
  return character;
}

/** Brings back a deleted character as it was, less an employer who has gone since. */
export function reinstate(play: CommandContext, character: Character): Character {
  const employed = play.table.characters.some(({ id }) => id === character.employerId);
  return admit(play, { ...character, employerId: employed ? character.employerId : null });
}

function admit(play: CommandContext, character: Character): Character {
  if (play.table.characters.length >= MAX_COMBATANTS)
    refuse(`A campaign holds at most ${MAX_COMBATANTS} characters.`, "too-large");
  checkDetails(play, character);
  play.table.characters.push(character);
  play.emit?.(secret(play, "enlisted", character));
  if (play.table.fight && isAtTable(play, character)) joinFight(play, character);
  return character;
}

export function editCharacter(play: CommandContext, id: Id, details: Partial<CharacterDetails>): void {
  const character = characterById(play, id);
  const wasAtTable = isAtTable(play, character);
  const { sheet = character.sheet, ...rest } = details;
  const changes = describeChanges(play, character.sheet, sheet);
  Object.assign(character, rest);
  checkDetails(play, character);
  play.emit?.(secret(play, "edited", character, { facts: { changes } }));
  if (sheet.level > character.sheet.level)
    play.emit?.(seen(play, "level-raised", character, { facts: { level: sheet.level } }));

  replaceSheet(play, character, sheet);
  if (!play.table.fight || wasAtTable === isAtTable(play, character)) return;
  if (!wasAtTable) joinFight(play, character);
  else if (findPlace(play, character)) removeFromFight(play, character);
}

/** A maximum that the referee overwrote stands until the sheet's own changes. */
export function replaceSheet(play: CommandContext, who: Character, sheet: Sheet): void {
  const { maxHp } = play.rules.stats;
  const before = who.sheet;
  who.sheet = sheet;
  const now = maxHp(sheet, who.paper);
  if (now !== maxHp(before, who.paper) || (who.maxHp === null && now !== null)) setMaxHp(play, who, now);
  play.rules.hooks.sheetChanged?.(play, who, before);
}

export function retire(play: CommandContext, id: Id): void {
  const character = characterById(play, id);
  if (findPlace(play, character)) removeFromFight(play, character);
  play.emit?.(secret(play, "retired", character));
  play.table.characters = play.table.characters.filter((other) => other !== character);
  for (const other of play.table.characters) if (other.employerId === id) other.employerId = null;
}

/** Puts them at this place from the front, in the order given. */
export function setMarchingOrder(play: CommandContext, movers: Combatant[], place: number): void {
  const ids = movers.map((who) => asCharacter(play, who).id);
  const others = inMarchingOrder(play).filter(({ id }) => !ids.includes(id));
  partyOf(play).marchingOrder = others.map(({ id }) => id).toSpliced(place - 1, 0, ...ids);
  play.emit?.(
    seen(play, "marching", null, {
      facts: {
        order: inMarchingOrder(play)
          .map(({ name }) => name)
          .join(", "),
      },
    }),
  );
}

export function characterById({ table }: ReadContext, id: Id): Character {
  return table.characters.find((each) => each.id === id) ?? refuse("There is no such character.", "not-found");
}

function isAtTable({ table }: CommandContext, character: Character): boolean {
  return character.partyId === table.partyId && !character.absent;
}

function checkDetails(play: CommandContext, character: Character): void {
  const { table } = play;
  const fault = (field: string, message: string): never => {
    throw new Refusal(message, "invalid", { [field]: message });
  };
  if (!table.parties.some(({ id }) => id === character.partyId)) fault("partyId", "There is no such party.");
  const others = table.characters.filter((other) => other !== character && other.partyId === character.partyId);
  const creatures = character.partyId === table.partyId ? (table.fight?.creatures ?? []) : [];
  const isNamesake = (who: Combatant): boolean => folded(nameOf(play, who)) === folded(character.name);
  const known = creatures.filter((who) => play.audience === "referee" || knownName(play, who) !== null);
  if ([...others, ...known].some(isNamesake)) fault("name", `Someone is already called ${character.name}.`);
  // Refusing a player this name would give a secret away, so it is the creature that is renamed.
  const namesake = creatures.find(({ name }) => folded(name) === folded(character.name));
  if (namesake)
    rename(play, namesake, namesake.mob ? mobName(play, namesake.name) : creatureNames(play, namesake.name, 1)[0]!);
  if (
    character.employerId !== null &&
    !others.some(({ id, employerId }) => id === character.employerId && !employerId)
  ) {
    fault("employerId", "An employer must be another member of the party, and no hireling.");
  }
}
