import { z } from "zod";
import { editBase, text } from "@/lib/rules/engine/schemas";
import type { Id } from "@/lib/rules/engine/state";
import { MOST_PAGE_CHARACTERS, MOST_PAGES, MOST_TITLE_CHARACTERS, PAGE_KINDS, type PageKind } from "@/lib/story/kinds";
import type { ListedPage, ListedPicture, Story } from "@/lib/story/story";
import { TEMPLATES } from "@/lib/story/templates";
import { withCampaign, type Claim } from "../database/locking";
import { storyOf, shelfOf, type ShelvedPage } from "./shelf";
import { withEdit } from "@/lib/merge";
import { refuse, checked } from "@/lib/refusal";
import { pastedTable } from "@/lib/story/random-tables";
import { plural } from "@/lib/words";
import { deletion } from "../database/formats";
import { newId } from "../ids";
import { currentSnapshot, lockedSnapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { backlinksOf, bindingsOf, relinked } from "./links";
import type { Pin } from "@/lib/story/pins";

const DEEPEST = 30;

export const pageTitle = text(MOST_TITLE_CHARACTERS)
  .min(1)
  .transform((title) => title.replace(/\s+/g, " "));
export const pageText = text(MOST_PAGE_CHARACTERS).transform((written) => written.replace(/\r\n?/g, "\n"));
const fields = z.strictObject({
  title: pageTitle,
  text: pageText,
  kind: z.enum(PAGE_KINDS),
  tonight: z.boolean(),
  done: z.boolean(),
  parentId: text(64).nullable(),
});

export interface PageSummary extends ListedPage {
  tonight: boolean;
  done: boolean;
  /** The names of the first few pictures on it. */
  pictures: string[];
}

export interface PictureSummary extends ListedPicture {
  width: number;
  height: number;
  pins: Pin[];
}

export interface StoryIndex {
  /** In order among their siblings. */
  pages: PageSummary[];
  pictures: PictureSummary[];
  deleted: { id: Id; name: string }[];
}

export interface PageView {
  id: Id;
  title: string;
  kind: PageKind;
  text: string;
  bound: Record<string, string>;
  backlinks: { id: Id; title: string }[];
}

export async function storyIndex(claim: Claim): Promise<StoryIndex> {
  const { all, pages, pictures } = await shelfOf(runtime().db, await currentSnapshot(claim));
  const living = new Set(pages.map(({ id }) => id));
  return {
    pages: pages.map(({ id, parentId, title, kind, tonight, done, aliases, tables, pictures: own }) => ({
      ...{ id, parentId, title, kind, tonight, done, aliases, pictures: own.slice(0, 10) },
      tables: tables.map(({ name, heading, blockId, dice, byLinkOnly }) => ({
        name,
        heading,
        blockId,
        dice,
        byLinkOnly,
      })),
    })),
    pictures: pictures.map(({ id, path, width, height, pins }) => ({ id, path, width, height, pins })),
    deleted: all
      .filter(({ deletedAt, parentId }) => deletedAt && (!parentId || living.has(parentId)))
      .map(({ id, title }) => ({ id, name: title })),
  };
}

export async function readPage(claim: Claim, id: Id): Promise<PageView> {
  const story = await storyOf(runtime().db, await currentSnapshot(claim));
  const page = story.page(id) ?? refuse("There is no such page.", "not-found");
  const { title, kind, text: written, bound } = page;
  return {
    id,
    title,
    kind,
    text: written,
    bound,
    backlinks: backlinksOf(story, page).map((each) => ({ id: each.id, title: each.title })),
  };
}

/** With no text it starts from its kind's template. `list` is a pasted list, which makes it a random table. */
export function createPage(claim: Claim, body: unknown): Promise<{ id: Id }> {
  const { list, ...given } = checked(
    fields
      .partial()
      .required({ title: true })
      .extend({ list: text(200_000).min(1).optional() }),
    body,
  );
  const { campaignId } = claim;
  return withCampaign(claim, async ({ tx, revision }) => {
    const story = await storyOf(tx, await lockedSnapshot(tx, campaignId, revision));
    checkRoomForPages(story.pages.length + 1);
    const { kind = list ? "table" : "page", parentId = null } = given;
    const page = {
      ...given,
      id: newId(),
      kind,
      parentId,
      text: list ? pastedTable(list) : (given.text ?? TEMPLATES[kind].text.trim()),
    };
    checkParent(story, page.id, parentId);
    const position = positionAmong(
      story.pages.filter((each) => each.parentId === parentId),
      Infinity,
    );
    return tx.page.create({
      data: { ...page, campaignId, revision, position, bound: bindingsOf(story, page) },
      select: { id: true },
    });
  });
}

export function checkRoomForPages(count: number): void {
  if (count > MOST_PAGES) refuse(`A campaign holds at most ${plural(MOST_PAGES, "page")}.`, "too-large");
}

/** `position` counts from 0 among the other pages of its parent. */
export function changePage(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { deleted, position, base, ...changes } = checked(
    z.looseObject({ deleted: z.boolean().optional(), position: z.int().min(0).optional(), base: editBase }),
    body,
  );
  return withCampaign(claim, async ({ tx, revision }) => {
    const snapshot = await lockedSnapshot(tx, claim.campaignId, revision);
    const story = await storyOf(tx, snapshot);
    const page =
      (await shelfOf(tx, snapshot)).all.find((each) => each.id === id) ?? refuse("There is no such page.", "not-found");
    const { title, text: written, kind, tonight, done, parentId } = page;
    const edited = checked(fields, withEdit({ title, text: written, kind, tonight, done, parentId }, changes, base));
    const moves = edited.parentId !== parentId;
    if (moves) checkParent(story, id, edited.parentId);
    const select = { id: true };
    if (edited.title !== title) {
      edited.text = relinked(story, { ...page, text: edited.text }, page, edited.title);
      for (const other of backlinksOf(story, page))
        await tx.page.update({
          where: { id: other.id },
          data: { text: relinked(story, other, page, edited.title), revision },
          select,
        });
    }
    const siblings = story.pages.filter((each) => each.parentId === edited.parentId && each !== page);
    const placed = (moves || position !== undefined) && { position: positionAmong(siblings, position ?? Infinity) };
    const bound = bindingsOf(story, { ...page, ...edited });
    await tx.page.update({
      where: { id },
      data: { ...edited, ...placed, ...deletion(deleted), bound, revision },
      select,
    });
  });
}

function checkParent(story: Story, id: Id, parentId: Id | null): void {
  const above = story.lineage(parentId);
  if (parentId !== null && above.length === 0)
    refuse("The page that it should go under no longer exists.", "not-found");
  if (above.some((page) => page.id === id)) refuse("A page cannot go under itself.");
  if (above.length >= DEEPEST) refuse(`Pages can nest ${DEEPEST} deep.`, "too-large");
}

/** Between its new neighbours, so that no other page has to be written. */
function positionAmong(siblings: ShelvedPage[], index: number): number {
  const [before, after] = [siblings[Math.min(index, siblings.length) - 1]?.position, siblings[index]?.position];
  return before === undefined ? (after ?? 1) - 1 : after === undefined ? before + 1 : (before + after) / 2;
}
