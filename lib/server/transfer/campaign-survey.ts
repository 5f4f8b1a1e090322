import { createHash } from "node:crypto";
import { CAMPAIGN_LISTS, refuseNewer } from "@/lib/import/own-files";
import type { CampaignFile, CampaignPart, CampaignRow, CampaignSource } from "@/lib/import/own-files";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { keysOf } from "@/lib/json";
import { planSchema } from "@/lib/rules/prep/plans";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { FORMAT_VERSION } from "../formats/stored";

/** What a first reading of a campaign's file keeps: its short lists, and of the long ones only the ids. */
export interface Survey extends Pick<CampaignFile, "campaign" | "parties" | "characters" | "creatures"> {
  ids: Id[];
  /** The same for the same rows, however they were saved. */
  fingerprint: string;
}

const POINTED_TO = { parties: "party", pages: "page", fights: "fight", characters: "character", creatures: "creature" };
const DEEPEST_PAGE = 1000;

/** Checks every row. Everything that the file points to must be in it, or it could point into someone else's campaign. */
export async function surveyCampaign(source: CampaignSource, rules: Ruleset): Promise<Survey> {
  const kept = { parties: [], characters: [], creatures: [] } as unknown as Survey;
  const held = new Map<Id, CampaignPart>();
  const parents = new Map<Id, Id | null>();
  const pointers = Object.fromEntries(keysOf(POINTED_TO).map((list) => [list, new Set<Id | null>()]));
  const fingerprint = new Fingerprint();

  for await (const each of source.rows()) {
    const { part, row } = each;
    if ("formatVersion" in row && row.formatVersion > FORMAT_VERSION) refuseNewer();
    held.set(row.id, part);
    fingerprint.add(each);
    if (part === "campaign" || part === "characters" || part === "log") pointers.parties!.add(row.partyId);
    if (part === "campaign" || part === "log") pointers.fights!.add(row.fightId);
    if (part === "campaign") kept.campaign = row;
    else if (part === "parties") kept.parties.push(row);
    else if (part === "characters") {
      checked(rules.stats.sheet, row.sheet, [row.name]);
      pointers.characters!.add(row.employerId);
      kept.characters.push(row);
    } else if (part === "creatures") {
      checked(rules.stats.block, row.block, [row.name]);
      kept.creatures.push(row);
    } else if (part === "encounters") {
      for (const { creature } of checked(planSchema, row.plan, [row.name]).groups) pointers.creatures!.add(creature);
    } else if (part === "pages") {
      pointers.pages!.add(row.parentId);
      parents.set(row.id, row.parentId);
    }
  }

  for (const { id } of shippedCreatures(rules)) pointers.creatures!.delete(id);
  for (const list of keysOf(POINTED_TO))
    if ([...pointers[list]!].some((id) => id !== null && held.get(id) !== list))
      refuse(`The file is damaged: it names a ${POINTED_TO[list]} that it does not hold.`);
  const depthOf = (id: Id | null | undefined, depth = 0): number =>
    id && depth < DEEPEST_PAGE ? depthOf(parents.get(id), depth + 1) : depth;
  if ([...parents.keys()].some((id) => depthOf(id) === DEEPEST_PAGE))
    refuse("The file is damaged: one of its pages is under itself.");
  return { ...kept, ids: [...held.keys()], fingerprint: fingerprint.end() };
}

/**
 * The hash of the file as plain JSON, without its pictures' bytes. The lists after the nights count only if they have
 * something in them, so a file from before there were pages keeps the fingerprint that it had.
 */
class Fingerprint {
  private readonly hash = createHash("sha256");
  private opened = 0;
  private comma = "";

  add({ part, row }: CampaignRow): void {
    if (part === "campaign") return void this.hash.update(`{"campaign":${JSON.stringify(row)}`);
    this.openUpTo(part);
    this.hash.update(this.comma + JSON.stringify({ ...row, data: undefined }));
    this.comma = ",";
  }

  end(): string {
    this.openUpTo("nights");
    return this.hash.update("]}").digest("hex");
  }

  private openUpTo(list: (typeof CAMPAIGN_LISTS)[number]): void {
    for (; this.opened <= CAMPAIGN_LISTS.indexOf(list); this.opened++) {
      this.hash.update(`${this.opened > 0 ? "]" : ""},"${CAMPAIGN_LISTS[this.opened]}":[`);
      this.comma = "";
    }
  }
}
