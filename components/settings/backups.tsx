"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { Button, DownloadButton } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/form-dialog";
import { Caption, Panel } from "@/components/ui/panel";
import { Loaded, Problem } from "@/components/ui/states";
import { api, LONG_MS } from "@/lib/client/api";
import type { ApiError } from "@/lib/client/api";
import { useApi, useWrite } from "@/lib/client/queries";
import type { Backup } from "@/lib/server/backups/folder";
import type { BackupList } from "@/lib/server/backups/keeping";
import { dateAndTime, dotted } from "@/lib/words";

const OCCASIONS = {
  start: "at the start",
  play: "during play",
  manual: "by hand",
  migration: "before an upgrade",
  restore: "before a restore",
};

export function Backups(): ReactNode {
  const list = useApi<BackupList>("/backups");
  const [chosen, setChosen] = useState<Backup | null>(null);
  const make = useWrite(() => api("POST", "/backups", {}, LONG_MS));
  // Everything on every screen may be different afterwards, this campaign included.
  const restore = useMutation<unknown, ApiError, Backup>({
    mutationFn: ({ id }) => api("POST", `/backups/${id}/restore`, {}, LONG_MS),
    onSuccess: () => window.location.replace(window.location.origin),
  });
  if (list.error?.code === "forbidden") return null;
  return (
    <Panel aria-label="Backups" className="flex flex-col gap-3 p-4">
      <div className="flex items-center justify-between">
        <Caption>Backups, of every campaign</Caption>
        <Button size="small" disabled={make.isPending} onClick={() => make.mutate()}>
          Back up now
        </Button>
      </div>
      <Loaded query={list}>
        {({ folder, backups, fault }) => (
          <>
            <p className="text-sm text-muted">
              One is made at each start, and every 15 minutes of play, in {folder}. Download one now and then, in case
              this disk fails.
            </p>
            {backups.length === 0 && <p className="text-sm">None yet: there was nothing to keep at the start.</p>}
            <Problem error={make.error ?? (fault ? { message: fault } : null)} />
            <ul className="flex max-h-64 flex-col gap-1 overflow-y-auto">
              {backups.map((backup) => (
                <li key={backup.id} className="flex items-center gap-2">
                  <span className="min-w-0 flex-1">
                    {dateAndTime(backup.madeAt)}{" "}
                    <span className="text-xs text-muted">
                      {dotted(OCCASIONS[backup.occasion], `${Math.ceil(backup.bytes / 1000).toLocaleString("en")} kB`)}
                    </span>
                  </span>
                  <DownloadButton size="small" look="quiet" path={`/backups/${backup.id}`}>
                    Download
                  </DownloadButton>
                  <Button size="small" onClick={() => setChosen(backup)}>
                    Restore…
                  </Button>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      {chosen && (
        <FormDialog
          title={`Go back to ${dateAndTime(chosen.madeAt)}?`}
          confirm="Restore"
          dirty={false}
          write={restore}
          onSubmit={() => restore.mutate(chosen)}
          onClose={() => setChosen(null)}
        >
          <p className="text-muted">
            Every campaign and creature goes back to how it was then. The present is backed up first, so you can come
            back to it.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}
