import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Client } from "@/harness/client";
import { noisePicture } from "@/harness/pictures";
import type { CampaignFile } from "@/lib/import/own-files";
import { newId } from "@/lib/server/ids";
import { fightFor, playOn } from "./nights";

const SIZE = { nights: 104, entries: 30_000, characters: 200, encounters: 2000, pages: 500, pictures: 20 };
const ENTRIES_A_NIGHT = Math.ceil(SIZE.entries / SIZE.nights);

/** A campaign that has played three nights' worth of notes and one night's commands, and has a fight on. */
export async function newCampaign(referee: Client): Promise<string> {
  const campaign = await fightFor(referee);
  for (let night = 0; night < 3; night++) {
    const { id } = await referee.call<{ id: string }>("POST", `${campaign}/nights`, {});
    await playNight(referee, campaign, 0);
    await referee.call("PATCH", `${campaign}/nights/${id}`, { ended: true });
  }
  await playOn(referee, campaign, 50);
  return campaign;
}

async function playNight(referee: Client, campaign: string, commands: number): Promise<void> {
  for (let note = 0; note < 20; note++) await referee.say(campaign, `jot The keeper owes a favour, number ${note}`);
  await playOn(referee, campaign, commands);
}

/** Plays one real night, and writes an export in which it is repeated for two years. Returns the file's path. */
export async function writeTwoYears(referee: Client, folder: string): Promise<string> {
  const campaign = await fightFor(referee);
  await playNight(referee, campaign, ENTRIES_A_NIGHT - 23);
  for (let index = 0; index < SIZE.pictures; index++)
    await referee.upload(`${campaign}/pictures`, "file", await noisePicture(1000), `Map ${index}.png`);
  const file = await referee.call<CampaignFile>("GET", `${campaign}/export`);
  const repeated = <Row>(rows: Row[], count: number, change: (row: Row, index: number) => Partial<Row>): Row[] =>
    Array.from({ length: count }, (_, index) =>
      index < rows.length
        ? rows[index]!
        : { ...rows[index % rows.length]!, id: newId(), ...change(rows[index % rows.length]!, index) },
    );

  const { log, characters, encounters, pages, parties } = file;
  const length = log.length * Math.ceil(SIZE.entries / log.length);
  // The night that was really played comes last, so that it can be undone.
  const earlier = repeated(log, length, (_, index) => ({ commandId: `copy-${index}` })).slice(log.length);
  file.log = [...earlier, ...log].map((entry, index) => ({ ...entry, revision: index + 1 }));
  file.campaign.revision = length + 1000;
  file.parties = repeated(parties, SIZE.characters / 5, (_, index) => ({ name: `Party ${index}` }));
  file.characters = repeated(characters, SIZE.characters, (_, index) => ({
    name: `Hero ${index}`,
    employerId: null,
    partyId: file.parties[1 + (index % (file.parties.length - 1))]!.id,
  }));
  file.encounters = repeated(encounters, SIZE.encounters, (_, position) => ({ name: `Fight ${position}`, position }));
  file.pages = repeated(pages, SIZE.pages, ({ text }, position) => ({
    title: `Room ${position}`,
    text: text.repeat(3),
    position,
    tonight: false,
  }));
  const now = new Date().toISOString();
  file.nights = Array.from({ length: SIZE.nights }, (_, index) => ({
    ...{ id: newId(), number: index + 1, title: "", notes: "", story: "", shared: false, partyId: null },
    ...{ untilRevision: (index + 1) * log.length, startedAt: now, endedAt: now },
  }));

  const path = join(folder, "two-years.json");
  await pipeline([JSON.stringify(file)], createWriteStream(path));
  return path;
}
