import { z } from "zod";
import { checked } from "@/lib/refusal";
import { emptyTable, freshBody, freshParty } from "@/lib/rules/engine/state";
import type { Character, Id } from "@/lib/rules/engine/state";
import { rulesetNamed } from "@/lib/rules/games";
import { FORMAT_VERSION } from "../formats/stored";
import { insertCampaign, rulesetName } from "./campaigns";
import { newId } from "../ids";
import { playLine } from "../play/play";
import { saveTable } from "../play/store";
import { writeOnce } from "../database/receipts";
import { storyState } from "@/lib/rules/engine/story/state";
import { drawMap, insertAdventure } from "./sample-adventure";

/** A campaign with a party, an adventure and prepared fights, the first of which is on the table already. */
export async function createSample(ownerId: Id, body: unknown): Promise<{ id: Id }> {
  const { ruleset } = checked(z.strictObject({ ruleset: rulesetName }), body);
  const { stats } = rulesetNamed(ruleset);
  const { sample } = rulesetNamed(ruleset).content;
  const encounters = sample.encounters.map(({ groups, loot, ...words }, position) => ({
    id: newId(),
    ...words,
    position,
    plan: { groups, loot },
    formatVersion: FORMAT_VERSION,
  }));

  const { adventure } = sample;
  const map = adventure && (await drawMap(adventure.map));
  const { campaignId, opening } = await writeOnce(async (tx) => {
    const { id, partyId } = await insertCampaign(tx, ownerId, { name: sample.name, party: sample.party, ruleset });
    const ids = new Map(sample.characters.map(({ name }) => [name, newId()]));
    const characters = sample.characters.map(({ name, employer, sheet: data }): Character => {
      const sheet = stats.sheet.parse(data);
      const employerId = ids.get(employer ?? "") ?? null;
      return {
        kind: "character",
        id: ids.get(name)!,
        partyId,
        name,
        player: "",
        paper: false,
        absent: false,
        employerId,
        notes: "",
        sheet,
        ...freshBody(stats.maxHp(sheet)),
      };
    });
    const empty = emptyTable(ruleset, partyId);
    const party = freshParty(partyId);
    if (adventure && map) storyState.page.set(party, await insertAdventure(tx, id, adventure, map));
    await saveTable(tx, id, empty, { ...empty, characters, parties: [party] });
    await tx.encounter.createMany({ data: encounters.map((encounter) => ({ ...encounter, campaignId: id })) });
    return { campaignId: id, opening: encounters[0]!.id };
  });
  await playLine({ campaignId, ownerId }, { id: newId(), line: `run @${opening}` });
  return { id: campaignId };
}
