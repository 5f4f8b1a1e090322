import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CampaignShell } from "@/components/campaign/campaign-shell";
import { isRefusal } from "@/lib/refusal";
import { rulesetNamed } from "@/lib/rules/games";
import { findReferee } from "@/lib/server/access/sign-ins";
import { guideTo } from "@/lib/server/library/guide";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { campaignView } from "@/lib/server/play/views";

export default async function Layout({
  params,
  children,
}: {
  params: Promise<{ campaign: string }>;
  children: ReactNode;
}): Promise<ReactNode> {
  const referee = (await findReferee(await headers())) ?? redirect("/");
  const snapshot = await currentSnapshot({ campaignId: (await params).campaign, ownerId: referee.refereeId }).catch(
    (error: unknown) => {
      if (isRefusal(error) && error.code === "not-found") notFound();
      throw error;
    },
  );
  return (
    <CampaignShell first={campaignView(snapshot)} guide={guideTo(rulesetNamed(snapshot.table.ruleset))}>
      {children}
    </CampaignShell>
  );
}
