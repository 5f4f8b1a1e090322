import { z } from "zod";
import type { WholePage } from "@/lib/commands/story/context";
import { PAGE_KINDS } from "@/lib/story/kinds";
import { nameKey } from "@/lib/story/links";
import { outlineOf, type Outline } from "@/lib/story/outline";
import { Story } from "@/lib/story/story";
import type { Target } from "@/lib/story/targets";
import { folded } from "@/lib/words";
import type { Page, Picture } from "../database/generated/client";
import { runtime, type Transaction } from "../runtime";
import type { Snapshot } from "../play/snapshot";
import { rulesetNamed } from "@/lib/rules/games";
import { bestiaryOf } from "../library/bestiary";
import { type Pin, pinsSchema } from "@/lib/story/pins";

// Each process keeps its recent campaigns' pages in memory, read and ready to search. Only a page that has changed is
// read again.

const BATCH = 100;

const boundSchema = z.record(z.string(), z.string());

export interface ShelvedPage
  extends WholePage, Outline, Pick<Page, "position" | "tonight" | "done" | "revision" | "deletedAt"> {
  bound: Record<string, string>;
  /** The last step of each link's target, for finding backlinks. */
  linkKeys: Set<string>;
  searched: { title: string; text: string };
}

export type ShelvedPicture = Omit<Picture, "pins"> & { pins: Pin[] };

export interface PageShelf {
  revision: number;
  /** In order among their siblings. */
  all: ShelvedPage[];
  /** Those that are not deleted, and not under one that is. */
  pages: ShelvedPage[];
  pictures: ShelvedPicture[];
  /** The latest story that was made of it, and the other names that went into that. */
  linked?: { others: string; story: Story<ShelvedPage> };
}

export async function shelfOf(
  tx: Transaction,
  { id: campaignId, storyRevision: revision }: Snapshot,
): Promise<PageShelf> {
  const { pageShelves } = runtime();
  const old = pageShelves.get(campaignId);
  if (old?.revision === revision) return old;
  const where = { campaignId };
  const known = new Map(old?.all.map((page) => [page.id, page]));
  const present = await tx.page.findMany({ where, select: { id: true, revision: true } });
  const changed = present.filter((row) => known.get(row.id)?.revision !== row.revision).map(({ id }) => id);
  for (let from = 0; from < changed.length; from += BATCH)
    for (const row of await tx.page.findMany({ where: { id: { in: changed.slice(from, from + BATCH) } } }))
      known.set(row.id, shelved(row));
  const all = present
    .flatMap(({ id }) => known.get(id) ?? [])
    .sort((a, b) => a.position - b.position || a.title.localeCompare(b.title));
  const isLiving = (page: ShelvedPage | undefined): boolean =>
    !page || (!page.deletedAt && isLiving(known.get(page.parentId ?? "")));
  const rows = await tx.picture.findMany({ where: { campaignId, deletedAt: null }, orderBy: { path: "asc" } });
  const shelf = {
    revision,
    all,
    pages: all.filter(isLiving),
    pictures: rows.map((row) => ({ ...row, pins: pinsSchema.parse(row.pins) })),
  };
  pageShelves.set(campaignId, shelf);
  return shelf;
}

function shelved(row: Page): ShelvedPage {
  const outline = outlineOf(row);
  return {
    ...row,
    ...outline,
    kind: z.enum(PAGE_KINDS).parse(row.kind),
    bound: boundSchema.parse(row.bound),
    linkKeys: new Set(
      outline.links.flatMap(({ target }) => [
        nameKey(target),
        nameKey(target.replace(/\.md$/i, "").split("/").at(-1)!),
      ]),
    ),
    searched: { title: folded([row.title, ...outline.aliases].join(" ")), text: folded(row.text) },
  };
}

/** The pages, with everything else in the campaign that a link can name. */
export async function storyOf(tx: Transaction, snapshot: Snapshot): Promise<Story<ShelvedPage>> {
  const { id: campaignId, ownerId, table } = snapshot;
  const shelf = await shelfOf(tx, snapshot);
  const encounters = await tx.encounter.findMany({
    where: { campaignId, deletedAt: null },
    select: { id: true, name: true },
    orderBy: { position: "asc" },
  });
  const creatures = await bestiaryOf(tx, ownerId, rulesetNamed(table.ruleset));
  const targets = [
    ...encounters.map(({ id, name }): Target => ({ kind: "encounter", id, name })),
    ...table.characters.map(({ id, name }): Target => ({ kind: "character", id, name })),
    ...creatures.map(({ id, block }): Target => ({ kind: "creature", id, name: block.name })),
  ];
  const others = targets.map(({ id, name }) => id + name).join();
  if (shelf.linked?.others !== others)
    shelf.linked = { others, story: new Story(shelf.pages, shelf.pictures, targets) };
  return shelf.linked.story;
}
