import { lookUp } from "@/lib/commands/names";
import type { Reading } from "@/lib/import/finds";
import { refuse } from "@/lib/refusal";
import { listCampaigns } from "@/lib/server/campaigns/campaigns";
import { startRuntime } from "@/lib/server/start";
import { importFinds } from "@/lib/server/transfer/importing";
import type { ImportResult } from "@/lib/server/transfer/importing";
import { nameForImport } from "@/lib/server/transfer/imports";
import { thisThread } from "@/lib/server/threads/workers";
import { withData } from "./data";
import type { DataOptions } from "./data";

/** Apart from the rest of the command, so that a dry run loads no database code. */
export function importStored(
  root: string,
  options: DataOptions & { campaign?: string },
  read: (ruleset?: string) => Promise<Reading>,
  names: string[],
): Promise<ImportResult> {
  return withData(root, options, "Library → Import", async (database) => {
    const ownerId = await startRuntime(database, { host: "localhost", port: 0, publicUrl: null }, thisThread);
    const campaigns = (await listCampaigns(ownerId)).filter(({ deleted }) => !deleted);
    const found =
      options.campaign === undefined ? null : lookUp(campaigns, ({ name }) => name, options.campaign, "campaign");
    if (Array.isArray(found))
      refuse(
        `No one campaign is called "${options.campaign}". There are: ${campaigns.map(({ name }) => name).join(", ") || "none"}.`,
      );
    return importFinds(await read(found?.ruleset), { ownerId, campaignId: found?.id ?? null }, nameForImport(names));
  });
}
