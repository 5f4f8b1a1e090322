"use client";

import { createContext, useContext } from "react";
import type { RulesetGuide } from "@/lib/server/library/guide";
import type { CampaignView } from "@/lib/server/play/views";

export interface Campaign {
  view: CampaignView;
  guide: RulesetGuide;
  /** Of its pages, and of its part of the API. */
  path: string;
}

export const CampaignContext = createContext<Campaign | null>(null);

export function useCampaign(): Campaign {
  return useContext(CampaignContext)!;
}

export function charactersAt({ rows }: CampaignView): CampaignView["rows"] {
  return rows.filter(({ character, status }) => character && status !== "dead");
}
