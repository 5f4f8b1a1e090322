"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ImportButton } from "@/components/import/import-button";
import { Backups } from "@/components/settings/backups";
import { Button } from "@/components/ui/button";
import { DeletedList, useDeleting } from "@/components/ui/deleted";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { Caption, Panel, TitleBar } from "@/components/ui/panel";
import { Loaded } from "@/components/ui/states";
import { useEditor } from "@/lib/client/editor";
import { useApi } from "@/lib/client/queries";
import { useOpenDialog } from "@/lib/client/storage";
import { newWrite } from "@/lib/client/writes";
import type { Field } from "@/lib/rules/engine/forms";
import type { CampaignSummary } from "@/lib/server/campaigns/campaigns";
import type { RulesetSummary } from "@/lib/server/library/guide";
import { dotted } from "@/lib/words";
import { Devices } from "../settings/devices";
import { Referees } from "../settings/referees";
import { useAct } from "../ui/acting";
import { Introduction } from "./introduction";

export function CampaignsScreen({ rulesets }: { rulesets: RulesetSummary[] }): ReactNode {
  const router = useRouter();
  const campaigns = useApi<CampaignSummary[]>("/campaigns");
  const { remove } = useDeleting("/campaigns");
  const [creating, setCreating] = useOpenDialog("new campaign", false);
  const open = ({ id }: { id: string }): void => router.push(`/campaigns/${id}`);
  const act = useAct();

  return (
    <main className="mx-auto flex max-w-4xl flex-col gap-3 px-5 py-[6dvh]">
      <TitleBar title="Tableside" beside="You run the game. It keeps the books.">
        <ImportButton />
        <Button look="primary" onClick={() => setCreating(true)}>
          New campaign
        </Button>
      </TitleBar>
      <Loaded query={campaigns}>
        {(all) => (
          <>
            {all.every(({ deleted }) => deleted) && <Introduction />}
            {all
              .filter(({ deleted }) => !deleted)
              .map((campaign) => (
                <Panel key={campaign.id} className="flex items-center gap-2 pr-3 hover:border-muted">
                  <Link
                    href={`/campaigns/${campaign.id}`}
                    className="flex min-w-0 flex-1 items-center justify-between gap-3 p-4"
                  >
                    <span className="min-w-0">
                      <span className="block font-serif text-xl font-semibold">{campaign.name}</span>
                      <span className="text-sm text-muted">
                        {dotted(
                          rulesets.find(({ name }) => name === campaign.ruleset)?.title,
                          campaign.party,
                          campaign.imported && "imported",
                          new Date(campaign.playedAt).toLocaleDateString(undefined, { dateStyle: "medium" }),
                        )}
                      </span>
                    </span>
                    <span className="text-right font-medium text-gold">
                      {campaign.fight === null ? "Open" : `Continue ${campaign.fight || "the fight"}`}
                    </span>
                  </Link>
                  <Button
                    look="quiet"
                    size="small"
                    aria-label={`Delete ${campaign.name}`}
                    onClick={() => remove(campaign)}
                  >
                    Delete
                  </Button>
                </Panel>
              ))}
            <Caption className="mt-5 text-muted">
              {all.length === 0 ? "Start with a sample: a party, and a fight on the table" : "Samples"}
            </Caption>
            <div className="grid gap-3 md:grid-cols-3">
              {rulesets.map(({ name, title, game, sample: offered }) => (
                <Panel key={name} className="flex flex-col items-start gap-2 p-4">
                  <h3 className="font-serif text-xl font-semibold">{offered.name}</h3>
                  <p className="text-xs text-muted">{game}</p>
                  <p className="flex-1 text-muted">{offered.blurb}</p>
                  <Button onClick={() => act("POST", "/samples", { ruleset: name }, open)}>
                    Play the {title} sample
                  </Button>
                </Panel>
              ))}
            </div>

            <DeletedList what="campaigns" path="/campaigns" items={all.filter(({ deleted }) => deleted)} />
          </>
        )}
      </Loaded>
      <details className="text-sm">
        <summary className="touch-target mb-2 content-center text-muted">Backups, devices and other referees</summary>
        <div className="flex flex-col gap-3">
          <Backups />
          <Devices />
          <Referees />
        </div>
      </details>
      {creating && (
        <NewCampaign
          rulesets={rulesets}
          onCreated={(made) => (setCreating(false), open(made))}
          onClose={() => setCreating(false)}
        />
      )}
    </main>
  );
}

function NewCampaign({
  rulesets,
  onCreated,
  onClose,
}: {
  rulesets: RulesetSummary[];
  onCreated: (made: { id: string }) => void;
  onClose: () => void;
}): ReactNode {
  const blank = { name: "", party: "", ruleset: rulesets[0]!.name };
  const editor = useEditor({ key: "new campaign", label: "A new campaign", stored: blank, onSaved: onCreated });
  const campaign = editor.value;
  const fields: Field[] = [
    { key: "name", label: "Name", type: "text", wide: true },
    {
      key: "ruleset",
      label: "Rules",
      type: "choice",
      options: rulesets.map(({ name, title }) => ({ value: name, label: title })),
      hint: rulesets.find(({ name }) => name === campaign.ruleset)!.game,
    },
    { key: "party", label: "The party's name", type: "text" },
  ];
  return (
    <FormDialog
      title="New campaign"
      confirm="Create"
      editor={editor}
      isNew
      onSubmit={() => editor.submit(newWrite("POST", "/campaigns", campaign))}
      onClose={onClose}
    >
      <Fields fields={fields} value={campaign} onChange={editor.change} problems={editor.problem?.fields} />
    </FormDialog>
  );
}
