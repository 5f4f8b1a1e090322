import { z } from "zod";
import { isSame } from "@/lib/json";
import { memoizedByText } from "@/lib/memoized";
import type { CharacterDetails } from "@/lib/rules/engine/commands";
import { stateSchema } from "@/lib/rules/engine/declared-state";
import { inPausedOrder } from "@/lib/rules/engine/turns/pausing";
import { bodySchema, fightSchema, partyStateSchema, pauseSchema, promptSchema } from "@/lib/rules/engine/state";
import type { Character, Fight, Table } from "@/lib/rules/engine/state";
import { rulesetNamed, rulesFor } from "@/lib/rules/games";
import { Prisma } from "../database/generated/client";
import type { Campaign, Character as CharacterRow, Fight as FightRow, Party } from "../database/generated/client";
import { json } from "../database/formats";
import { FORMAT_VERSION, stored } from "../formats/stored";
import type { Transaction } from "../runtime";

const campaignState = z.object({
  houseRules: z.record(z.string(), z.string()),
  notebook: z.looseObject({}).nullable(),
  prompts: z.array(promptSchema),
});

/** With the state that this game and its modules declare. */
const schemasFor = memoizedByText((ruleset) => {
  const { state } = rulesetNamed(ruleset);
  const combatant = { state: stateSchema(state, "combatant") };
  const creatures = z.array(fightSchema.shape.creatures.element.extend(combatant));
  return {
    body: bodySchema.extend(combatant),
    party: partyStateSchema.extend({ state: stateSchema(state, "party") }),
    fight: fightSchema.omit({ blocks: true }).extend({ state: stateSchema(state, "fight"), creatures }),
  };
});

export function tableFrom(campaign: Campaign, parties: Party[], characters: CharacterRow[], fights: FightRow[]): Table {
  const { ruleset } = campaign;
  const fight = fights.find(({ id }) => id === campaign.fightId);
  const paused = fights
    .filter((row) => row !== fight)
    .map((row) => ({
      id: row.id,
      ...stored("pause", pauseSchema, row, row.pause, ruleset),
      fight: fightFrom(row, ruleset),
    }));
  return {
    ruleset,
    partyId: campaign.partyId ?? "",
    ...stored("campaign", campaignState, campaign, campaign.state, ruleset),
    parties: parties.map((party) => ({
      id: party.id,
      ...stored("party", schemasFor(ruleset).party, party, party.state, ruleset),
    })),
    characters: characters.map((row) => characterFrom(row, ruleset)),
    fight: fight ? fightFrom(fight, ruleset) : null,
    paused: inPausedOrder(paused),
  };
}

export function characterFrom(row: CharacterRow, ruleset: string): Character {
  const sheet = stored("sheet", rulesetNamed(ruleset).stats.sheet, row, row.sheet);
  return {
    kind: "character",
    id: row.id,
    ...detailsOf(row),
    sheet,
    ...stored("body", schemasFor(ruleset).body, row, row.body, ruleset),
  };
}

/** What a character's row and its place in the table have in common. */
export function detailsOf(from: Omit<CharacterDetails, "sheet">): Omit<CharacterDetails, "sheet"> {
  const { partyId, name, player, paper, absent, employerId, notes } = from;
  return { partyId, name, player, paper, absent, employerId, notes };
}

function fightFrom(row: FightRow, ruleset: string): Fight {
  const state = stored("fight", schemasFor(ruleset).fight, row, row.state, ruleset);
  return {
    ...state,
    blocks: stored("blocks", z.record(z.string(), rulesFor({ ruleset, fight: state }).stats.block), row, row.blocks),
  };
}

/** Writes only the rows that differ, and only this campaign's, whatever ids an imported log may hold. */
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
      where: { id, campaignId },
      data: { state: json(state), formatVersion: FORMAT_VERSION },
      select: { id: true },
    });
  }
  await saveFights(tx, campaignId, before, after);

  const own = ({ houseRules, notebook, prompts, fight, partyId }: Table): Prisma.CampaignUncheckedUpdateInput => ({
    state: json({ houseRules, notebook, prompts }),
    fightId: fight?.id ?? null,
    partyId,
  });
  if (isSame(own(before), own(after))) return;
  await tx.campaign.update({
    where: { id: campaignId },
    data: { ...own(after), formatVersion: FORMAT_VERSION },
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
    const { id, partyId, sheet } = character;
    const was = before.find((each) => each.id === id);
    const where = { id, campaignId };
    const data = {
      ...detailsOf(character),
      position,
      sheet: json(sheet),
      body: json(bodySchema.parse(character)),
      formatVersion: FORMAT_VERSION,
      deletedAt: null,
    };
    // Most commands change only a body, and a sheet is large. A row in an older format is written whole.
    const onlyBody = was === before[position] && was?.sheet === sheet && isSame(detailsOf(was), detailsOf(character));
    if (
      onlyBody &&
      (await tx.$executeRaw`UPDATE "Character" SET body = ${JSON.stringify(data.body)}::text::jsonb WHERE id = ${id} AND "campaignId" = ${campaignId} AND "formatVersion" = ${FORMAT_VERSION}`)
    )
      continue;
    if (!was) await tx.character.upsert({ where, create: { ...where, ...data }, update: data, select: { id: true } });
    else await tx.character.updateMany({ where, data: { ...data, ...(was.partyId !== partyId && { seatId: null }) } });
  }
  const gone = before.filter(({ id }) => !after.some((character) => character.id === id)).map(({ id }) => id);
  if (gone.length > 0)
    await tx.character.updateMany({ where: { id: { in: gone }, campaignId }, data: { deletedAt: new Date() } });
}

interface Kept {
  fight: Fight;
  pause: object | null;
}

function fightsOf({ fight, paused }: Table): Map<string, Kept> {
  const kept = paused.map(({ id, fight: waiting, ...pause }): [string, Kept] => [id, { fight: waiting, pause }]);
  return new Map(fight ? [...kept, [fight.id, { fight, pause: null }]] : kept);
}

async function saveFights(tx: Transaction, campaignId: string, before: Table, after: Table): Promise<void> {
  const select = { id: true };
  const [had, has] = [fightsOf(before), fightsOf(after)];
  for (const id of had.keys()) {
    if (!has.has(id)) await tx.fight.update({ where: { id }, data: { endedAt: new Date() }, select });
  }
  for (const [id, kept] of has) {
    const was = had.get(id);
    if (isSame(was, kept)) continue;
    const { blocks, ...state } = kept.fight;
    const pause = kept.pause ? json(kept.pause) : Prisma.DbNull;
    const data = { name: state.name, state: json(state), pause, formatVersion: FORMAT_VERSION, endedAt: null };
    if (isSame(was?.fight.blocks, blocks)) await tx.fight.update({ where: { id }, data, select });
    else {
      const whole = { ...data, blocks: json(blocks) };
      await tx.fight.upsert({ where: { id, campaignId }, create: { id, campaignId, ...whole }, update: whole, select });
    }
  }
}
