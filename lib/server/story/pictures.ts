import { z } from "zod";
import { editBase, text } from "@/lib/rules/engine/schemas";
import type { Id } from "@/lib/rules/engine/state";
import { MOST_PICTURE_BYTES, PICTURE_TOO_LARGE } from "@/lib/story/kinds";
import { linkName, nameKey } from "@/lib/story/links";
import { withCampaign, type Claim } from "../database/locking";
import { keysOf } from "@/lib/json";
import { withEdit } from "@/lib/merge";
import { refuse, checked, isRefusal, Refusal } from "@/lib/refusal";
import { deletion } from "../database/formats";
import { readForm } from "../http/requests";
import { newId } from "../ids";
import { currentSnapshot, type Snapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { cleanPicture, keepPictureFile, PICTURE_SIZES, resizedPicture } from "./picture-files";
import { pinsSchema } from "@/lib/story/pins";

const portraitOf = text(200).min(1).nullable();

/** An upload: one `file`, and `portraitOf` if it is a portrait. Answers with the name to write in a page. */
export async function uploadPicture(claim: Claim, request: Request): Promise<{ id: Id; name: string }> {
  await currentSnapshot(claim);
  const form = await readForm(request, MOST_PICTURE_BYTES + 10_000, () => refuse(PICTURE_TOO_LARGE, "too-large"));
  const file = form.get("file");
  if (!(file instanceof Blob)) refuse("Send the picture in the field called file.");
  const subject = checked(portraitOf, form.get("portraitOf"), ["portraitOf"]);
  const picture = await cleanPicture(new Uint8Array(await file.arrayBuffer())).catch((error: unknown) => {
    throw isRefusal(error) ? new Refusal(`${file.name}: ${error.message}`, error.code) : error;
  });
  const { campaignId } = claim;
  return withCampaign(claim, async ({ tx, revision }) => {
    const others = await tx.picture.findMany({ where: { campaignId, deletedAt: null } });
    const nameOf = ({ path }: { path: string }): string => path.split("/").at(-1)!;
    const isTaken = (name: string, except?: object): boolean =>
      others.some((each) => each !== except && nameKey(nameOf(each)) === nameKey(name));
    await keepPictureFile(tx, picture);
    const same = !subject && others.find((each) => each.hash === picture.hash && !isTaken(nameOf(each), each));
    if (same) return { id: same.id, name: nameOf(same) };
    const stem =
      linkName(file.name.replace(/\.\w+$/, ""))
        .slice(0, 100)
        .toWellFormed() || "Picture";
    let name = `${stem}.${picture.ending}`;
    for (let count = 2; isTaken(name); count++) name = `${stem} ${count}.${picture.ending}`;
    if (subject)
      await tx.picture.updateMany({ where: { campaignId, portraitOf: subject }, data: { portraitOf: null, revision } });
    const { hash, width, height } = picture;
    const data = {
      id: newId(),
      campaignId,
      path: `Pictures/${name}`,
      hash,
      width,
      height,
      pins: [],
      portraitOf: subject,
      revision,
    };
    return { ...(await tx.picture.create({ data, select: { id: true } })), name };
  });
}

const change = z
  .strictObject({ pins: pinsSchema, portraitOf: z.null(), deleted: z.boolean(), base: editBase })
  .partial();

export function changePicture(claim: Claim, id: Id, body: unknown): Promise<void> {
  const { deleted, base, portraitOf: subject, ...changes } = checked(change, body);
  return withCampaign(claim, async ({ tx, revision }) => {
    const row =
      (await tx.picture.findFirst({ where: { id, campaignId: claim.campaignId } })) ??
      refuse("There is no such picture.", "not-found");
    const pins = checked(pinsSchema, withEdit({ pins: row.pins }, changes, base).pins, ["pins"]);
    await tx.picture.update({ where: { id }, data: { pins, portraitOf: subject, ...deletion(deleted), revision } });
  });
}

/** The caller has checked that whoever asks may see it. */
export async function servePicture({ id: campaignId }: Snapshot, id: Id, query: unknown): Promise<Response> {
  const { size } = checked(z.object({ size: z.enum(keysOf(PICTURE_SIZES)).default("screen") }), query);
  const row = await runtime().db.picture.findFirst({ where: { id, campaignId }, select: { hash: true } });
  return resizedPicture(row?.hash ?? refuse("There is no such picture.", "not-found"), size);
}
