import { z } from "zod";
import { isSame } from "@/lib/rules/fight/changes";
import { bodySchema, fightSchema, partyStateSchema, promptSchema } from "@/lib/rules/fight/state";
import type { Character, Fight, Table } from "@/lib/rules/fight/state";
import { rulesetNamed } from "@/lib/rules/rulesets";
import type { Campaign, Character as CharacterRow, Fight as FightRow, Party } from "../database/generated/client";
import { FORMAT_VERSION, json, stored } from "../formats";
import type { Transaction } from "../runtime";

const campaignState = z.object({
  houseRules: z.record(z.string(), z.string()),
  notebook: z.looseObject({}).nullable(),
  prompts: z.array(promptSchema),
});

export function tableFrom(
  campaign: Campaign,
  parties: Party[],
  characters: CharacterRow[],
  fight: FightRow | null,
): Table {
  return {
    ruleset: campaign.ruleset,
    partyId: campaign.partyId ?? "",
    ...stored(campaignState, campaign, campaign.state),
    parties: parties.map((party) => ({ id: party.id, ...stored(partyStateSchema, party, party.state) })),
    characters: characters.map((row) => characterFrom(row, campaign.ruleset)),
    fight: fight && fightFrom(fight),
  };
}

export function characterFrom(row: CharacterRow, ruleset: string): Character {
  const { id, partyId, name, player, paper, absent, employerId, notes } = row;
  const sheet = stored(rulesetNamed(ruleset).stats.sheet, row, row.sheet);
  return {
    kind: "character",
    id,
    partyId,
    name,
    player,
    paper,
    absent,
    employerId,
    notes,
    sheet,
    ...stored(bodySchema, row, row.body),
  };
}

function fightFrom(row: FightRow): Fight {
  const state = stored(fightSchema.omit({ blocks: true }), row, row.state);
  return { ...state, blocks: stored(z.record(z.string(), rulesetNamed(state.ruleset).stats.block), row, row.blocks) };
}

/** Writes only the rows that differ. */
export async function saveTable(tx: Transaction, campaignId: string, before: Table, after: Table): Promise<void> {
  await saveCharacters(tx, campaignId, before.characters, after.characters);
  for (const { id, ...state } of after.parties) {
    if (
      isSame(
        { id, ...state },
        before.parties.find((party) => party.id === id),
      )
    )
      continue;
    await tx.party.update({
      where: { id },
      data: { state: json(state), formatVersion: FORMAT_VERSION },
      select: { id: true },
    });
  }
  await saveFight(tx, campaignId, before.fight, after.fight);

  const own = ({ houseRules, notebook, prompts, fight }: Table): { state: object; fightId: string | null } => ({
    state: { houseRules, notebook, prompts },
    fightId: fight?.id ?? null,
  });
  if (isSame(own(before), own(after))) return;
  const { state, fightId } = own(after);
  await tx.campaign.update({
    where: { id: campaignId },
    data: { state: json(state), fightId, formatVersion: FORMAT_VERSION },
    select: { id: true },
  });
}

async function saveCharacters(
  tx: Transaction,
  campaignId: string,
  before: Character[],
  after: Character[],
): Promise<void> {
  const changed = [...after.entries()].filter(([position, character]) => !isSame(character, before[position]));
  // Employers first, since a hireling's row points to one.
  for (const [position, character] of changed.sort(
    ([, a], [, b]) => Number(a.employerId !== null) - Number(b.employerId !== null),
  )) {
    const { id, partyId, name, player, paper, absent, employerId, notes, sheet } = character;
    const data = {
      partyId,
      position,
      name,
      player,
      paper,
      absent,
      employerId,
      notes,
      sheet: json(sheet),
      body: json(bodySchema.parse(character)),
      formatVersion: FORMAT_VERSION,
      deletedAt: null,
    };
    const moved = before.some((was) => was.id === id && was.partyId !== partyId);
    await tx.character.upsert({
      where: { id },
      create: { id, campaignId, ...data },
      update: { ...data, ...(moved && { seatId: null }) },
      select: { id: true },
    });
  }
  const gone = before.filter(({ id }) => !after.some((character) => character.id === id)).map(({ id }) => id);
  if (gone.length > 0) await tx.character.updateMany({ where: { id: { in: gone } }, data: { deletedAt: new Date() } });
}

async function saveFight(
  tx: Transaction,
  campaignId: string,
  before: Fight | null,
  after: Fight | null,
): Promise<void> {
  const select = { id: true };
  if (before && before.id !== after?.id)
    await tx.fight.update({ where: { id: before.id }, data: { endedAt: new Date() }, select });
  if (!after || isSame(before, after)) return;

  const { blocks, ...state } = after;
  const data = { name: after.name, state: json(state), formatVersion: FORMAT_VERSION, endedAt: null };
  if (before?.id === after.id && isSame(before.blocks, blocks))
    await tx.fight.update({ where: { id: after.id }, data, select });
  else {
    const whole = { ...data, blocks: json(blocks) };
    await tx.fight.upsert({
      where: { id: after.id },
      create: { id: after.id, campaignId, ...whole },
      update: whole,
      select,
    });
  }
}
