import { forCampaign } from "@/lib/server/http/handlers";
import { vaultExport } from "@/lib/server/transfer/vault-export";

export const GET = forCampaign(vaultExport);
