"use client";

import { useRef, useState } from "react";
import type { ReactNode } from "react";
import { Button, DownloadButton } from "@/components/ui/button";
import { Caption, Panel } from "@/components/ui/panel";
import { Loaded, Problem } from "@/components/ui/states";
import { LONG_MS } from "@/lib/client/api";
import { useApi } from "@/lib/client/queries";
import type { Backup } from "@/lib/server/backups/folder";
import type { BackupList } from "@/lib/server/backups/keeping";
import { dateAndTime, dotted } from "@/lib/words";
import { useEditor } from "@/lib/client/editor";
import { useAct } from "../ui/acting";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Input } from "../ui/inputs";
import { DraftNotice } from "../ui/draft-notice";

const OCCASIONS = {
  start: "at the start",
  play: "during play",
  manual: "by hand",
  migration: "before an upgrade",
  restore: "before a restore",
};

export function Backups(): ReactNode {
  const list = useApi<BackupList>("/backups");
  const [chosen, setChosen] = useState<Backup | File | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const act = useAct(LONG_MS);
  // Everything on every screen may be different afterwards, this campaign included.
  const restore = (backup: Backup | File): void => {
    const reload = (): void => window.location.replace(window.location.origin);
    if (!(backup instanceof File)) return act("POST", `/backups/${backup.id}/restore`, {}, reload);
    const form = new FormData();
    form.set("file", backup);
    act("POST", "/backups/restore", form, reload);
  };
  if (list.error?.code === "forbidden") return null;
  return (
    <Panel aria-label="Backups" className="flex flex-col gap-3 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <Caption className="flex-1">Backups, of every campaign</Caption>
        <Button size="small" onClick={() => picker.current?.click()}>
          Restore from a file…
        </Button>
        <input
          hidden
          ref={picker}
          type="file"
          aria-label="A downloaded backup"
          onChange={({ target }) => (setChosen(target.files?.[0] ?? null), (target.value = ""))}
        />
        <Button size="small" onClick={() => act("POST", "/backups", {})}>
          Back up now
        </Button>
      </div>
      <Loaded query={list}>
        {({ folder, secondFolder, backups, fault }) => (
          <>
            <p className="text-sm text-muted">
              One is made at each start, and every 15 minutes of play, in {folder}.{" "}
              {secondFolder
                ? `Each is copied to ${secondFolder} too.`
                : "Name a second folder, such as a synced drive, in case this disk fails."}
            </p>
            <SecondFolder stored={secondFolder} />
            {backups.length === 0 && <p className="text-sm">None yet: there was nothing to keep at the start.</p>}
            <Problem error={fault ? { message: fault } : null} />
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
        <ConfirmDialog
          title={chosen instanceof File ? `Restore ${chosen.name}?` : `Go back to ${dateAndTime(chosen.madeAt)}?`}
          confirm="Restore"
          onConfirm={() => restore(chosen)}
          onClose={() => setChosen(null)}
        >
          Every campaign and creature goes back to how it was then. Sign-ins, phones, links and codes stay as they are
          now. The present is backed up first, so you can come back to it.
        </ConfirmDialog>
      )}
    </Panel>
  );
}

function SecondFolder({ stored }: { stored: string }): ReactNode {
  const editor = useEditor({ path: "/backups", label: "The second backup folder", stored: { secondFolder: stored } });
  return (
    <form onSubmit={(event) => (event.preventDefault(), editor.submit())} className="flex flex-wrap items-center gap-2">
      <Input
        aria-label="A second folder for backups"
        placeholder="A second folder's whole path"
        className="min-w-48 flex-1"
        value={editor.value.secondFolder}
        onChange={({ target }) => editor.change({ secondFolder: target.value })}
      />
      <Button size="small" type="submit" disabled={!editor.dirty}>
        {stored && !editor.value.secondFolder ? "Stop copying" : "Copy there too"}
      </Button>
      <DraftNotice editor={editor} />
    </form>
  );
}
