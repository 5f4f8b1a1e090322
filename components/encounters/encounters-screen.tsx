"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useCreatures } from "@/components/bestiary/creature-list";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { DeletedList, useDeleting } from "@/components/ui/deleted";
import { Panel, TitleBar } from "@/components/ui/panel";
import { Empty, Loaded, Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { useApi, useWrite } from "@/lib/client/queries";
import type { EncounterView } from "@/lib/server/encounters";
import { useRunning } from "./running";

export function EncountersScreen(): ReactNode {
  const path = `${useCampaign().path}/encounters`;
  const router = useRouter();
  const encounters = useApi<EncounterView[]>(path);
  const creatures = useCreatures().data;
  const { remove } = useDeleting(path);
  const running = useRunning();
  const create = useWrite((encounter: object) => api<{ id: string }>("POST", path, encounter));
  const open = (encounter: object): void =>
    create.mutate(encounter, { onSuccess: ({ id }) => router.push(`${path}/${id}`) });
  const cast = ({ groups }: EncounterView): string =>
    groups
      .map(
        ({ creature, count }) =>
          `${count > 1 ? `${count} × ` : ""}${creatures?.find(({ id }) => id === creature)?.name ?? "…"}`,
      )
      .join(", ") || "No creatures yet";

  return (
    <div className="mx-auto w-full max-w-4xl">
      <TitleBar title="Encounters">
        <Button look="primary" disabled={create.isPending} onClick={() => open({ name: "New encounter" })}>
          New encounter
        </Button>
      </TitleBar>
      <Problem error={create.error} />
      <Loaded query={encounters}>
        {(all) => (
          <>
            <div className="flex flex-col gap-2.5">
              {all
                .filter(({ deleted }) => !deleted)
                .map((encounter) => (
                  <Panel
                    key={encounter.id}
                    aria-label={encounter.name}
                    className="flex flex-wrap items-center gap-2 pr-3.5 hover:border-muted"
                  >
                    <Link href={`${path}/${encounter.id}`} className="min-w-48 flex-1 p-3.5">
                      <span className="block font-serif text-lg font-semibold">{encounter.name}</span>
                      <span className="text-sm text-muted">{cast(encounter)}</span>
                    </Link>
                    <Button size="small" look="quiet" onClick={() => remove(encounter)}>
                      Delete
                    </Button>
                    <Button
                      size="small"
                      look="quiet"
                      onClick={() =>
                        open({
                          name: `${encounter.name.slice(0, 73)} (copy)`,
                          notes: encounter.notes,
                          groups: encounter.groups,
                        })
                      }
                    >
                      Duplicate
                    </Button>
                    <Button onClick={() => running.start(encounter.id)}>{running.label}</Button>
                  </Panel>
                ))}
            </div>
            {all.every(({ deleted }) => deleted) && (
              <Panel>
                <Empty>Nothing is prepared yet. An encounter holds creatures, when they arrive, and your notes.</Empty>
              </Panel>
            )}
            <DeletedList what="encounters" path={path} items={all.filter(({ deleted }) => deleted)} />
          </>
        )}
      </Loaded>
    </div>
  );
}
