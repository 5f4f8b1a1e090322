import { refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { playersOrigins } from "../http/addresses";
import { hashed, newId, newToken } from "../ids";
import { withCampaign } from "../database/locking";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import type { Snapshot } from "../play/snapshot";
import { seatView } from "../play/views";
import type { SeatView } from "../play/views";
import { tokenFor } from "./cookies";

export type DisplayClaim = Claim & { displayId: Id };

const WITHDRAWN = "This display link is no longer good. Ask the referee for a new one.";

/** The link is shown once, since only its hash is kept. */
export function makeDisplayLink(claim: Claim): Promise<{ id: Id; url: string }> {
  return withCampaign(claim, async ({ tx }) => {
    const { token, tokenHash } = newToken();
    const { id } = await tx.display.create({ data: { id: newId(), campaignId: claim.campaignId, tokenHash } });
    return { id, url: `${playersOrigins()[0]}/display/${token}` };
  });
}

export function revokeDisplay(claim: Claim, id: Id): Promise<void> {
  return withCampaign(claim, async ({ tx }) => {
    if ((await tx.display.deleteMany({ where: { id, campaignId: claim.campaignId } })).count === 0)
      refuse("There is no such display.", "not-found");
  });
}

export async function requireDisplay(headers: Headers): Promise<DisplayClaim> {
  const where = { tokenHash: hashed(tokenFor("display", headers) ?? ""), campaign: { deletedAt: null } };
  const display =
    (await runtime().db.display.findFirst({ where, include: { campaign: { select: { ownerId: true } } } })) ??
    refuse(WITHDRAWN, "signed-out");
  return { displayId: display.id, campaignId: display.campaignId, ownerId: display.campaign.ownerId };
}

export function displayView(snapshot: Snapshot, displayId: Id): SeatView {
  return snapshot.displays.includes(displayId) ? seatView(snapshot, null) : refuse(WITHDRAWN, "signed-out");
}
