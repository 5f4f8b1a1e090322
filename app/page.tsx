import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CampaignsScreen } from "@/components/campaigns/campaigns-screen";
import { CodeScreen } from "@/components/join/code-screen";
import { findSeat } from "@/lib/server/access/seats";
import { findReferee } from "@/lib/server/access/sign-ins";
import { listRulesets } from "@/lib/server/library/guide";

export default async function Page({ searchParams }: { searchParams: Promise<{ link?: string }> }): Promise<ReactNode> {
  const sent = await headers();
  if (await findReferee(sent)) return <CampaignsScreen rulesets={listRulesets()} />;
  const expired = (await searchParams).link === "expired";
  if (!expired && (await findSeat(sent))) redirect("/phone");
  return <CodeScreen expiredLink={expired} />;
}
