"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Empty, Problem } from "@/components/ui/states";
import { withProgress } from "@/lib/client/progress";
import { useKept } from "@/lib/client/storage";
import { randomId } from "@/lib/client/writes";
import type { ReadOptions } from "@/lib/import/finds";
import type { ImportResult } from "@/lib/server/transfer/importing";
import type { Progress } from "@/lib/server/transfer/reading";
import { ColumnMatcher } from "./column-matcher";
import type { Upload } from "./dropped";
import { EarlierImports } from "./earlier-imports";
import { ImportReportView } from "./import-report";
import { PASTED, Sources } from "./sources";

export type SheetChoices = Pick<ReadOptions, "rows" | "columns">;

/** Opened from a campaign, it can bring characters and encounters too. */
export function ImportDialog({
  campaign,
  onClose,
}: {
  campaign?: { id: string; ruleset: string };
  onClose: () => void;
}): ReactNode {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [choices, setChoices] = useState<SheetChoices>({});
  const [progress, setProgress] = useState<Progress | null>(null);
  const [pasted, setPasted] = useKept("pasted for import", "");
  // One id for each choice of files, so that Import can be pressed again after a lost answer.
  const [id, setId] = useState("");
  const client = useQueryClient();

  const send = (files: Upload[], options: object, key?: string): Promise<ImportResult> => {
    const form = new FormData();
    form.set("options", JSON.stringify({ campaign: campaign?.id, ...options }));
    for (const { path, file } of files) form.append("files", file, path);
    setProgress(null);
    return withProgress("/imports", form, setProgress, { key });
  };
  const preview = useMutation({
    mutationFn: ([files, chosen]: [Upload[], SheetChoices]) => send(files, { ...chosen, preview: true }),
  });
  const store = useMutation({
    mutationFn: () => send(uploads, choices, id),
    onSuccess({ problems }) {
      if (uploads[0]?.path === PASTED && problems.length === 0) setPasted("");
      return client.invalidateQueries({ queryKey: ["api"] });
    },
  });
  const look = (files: Upload[], chosen: SheetChoices): void => {
    setUploads(files);
    setId(randomId());
    setChoices(chosen);
    store.reset();
    if (files.length > 0) preview.mutate([files, chosen]);
    else preview.reset();
  };

  const report = store.data ?? preview.data;
  const count = report ? report.imported.length + report.pages.length + report.pictures.length : 0;
  const busy = preview.isPending || store.isPending;
  const footer = report && !busy && (
    <>
      <Button look="quiet" className="mr-auto" onClick={() => look([], {})}>
        {store.data ? "Import more" : "Choose again"}
      </Button>
      {store.data ? (
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      ) : (
        <Button look="primary" disabled={count === 0} onClick={() => store.mutate()}>
          Import {count.toLocaleString("en")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Import" width="wide" guarded footer={footer} onClose={onClose}>
      <div className="flex flex-col gap-4">
        <Problem error={store.error ?? preview.error} />
        {busy ? (
          <Empty>
            <span role="status">
              {progress ? `${progress.stage}: ${progress.done} of ${progress.total}` : "Sending…"}
            </span>
            <progress aria-label="Progress" className="w-72" max={progress?.total} value={progress?.done} />
          </Empty>
        ) : report ? (
          <>
            {!store.data && report.sheets[0] && (
              <ColumnMatcher sheets={report.sheets} choices={choices} onChange={(chosen) => look(uploads, chosen)} />
            )}
            <ImportReportView report={report} stored={store.data !== undefined} ruleset={campaign?.ruleset} />
          </>
        ) : (
          <>
            <Sources
              ruleset={campaign?.ruleset}
              pasted={pasted}
              onPasted={setPasted}
              onFiles={(files) => look(files, {})}
            />
            <EarlierImports ruleset={campaign?.ruleset} />
          </>
        )}
      </div>
    </Dialog>
  );
}
