"use client";

import { useRef, useState } from "react";
import type { ReactNode } from "react";
import { Button, DownloadButton } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { TextArea } from "@/components/ui/inputs";
import { chosenFiles, droppedFiles } from "./dropped";
import type { Upload } from "./dropped";

/** The name of the file that pasted text is sent as. */
export const PASTED = "Pasted text";

export function Sources({
  ruleset,
  pasted,
  onPasted,
  onFiles,
}: {
  ruleset: string | undefined;
  pasted: string;
  onPasted: (text: string) => void;
  onFiles: (files: Upload[]) => void;
}): ReactNode {
  const [over, setOver] = useState(false);

  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  return (
    <div
      className="grid gap-4 md:grid-cols-2"
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && (event.preventDefault(), setOver(true))}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => over && (event.preventDefault(), void droppedFiles(event.dataTransfer).then(onFiles))}
    >
      <div
        className={classes(
          "flex flex-col items-center justify-center gap-3 rounded-xl border-2 border-dashed p-6 text-center",
          over ? "border-gold bg-accent/8" : "border-line",
        )}
      >
        <p className="text-lg font-semibold">Drop files, a folder or a zip here</p>
        <p className="text-sm text-muted">
          Obsidian vaults, Markdown and Word files, 13th Age stat blocks as text or PDF, SRD pages, Foundry actors,
          powers and items, Improved Initiative backups, spreadsheets, and Tableside’s own exports.
        </p>
        <div className="flex gap-2">
          <Button onClick={() => files.current?.click()}>Choose files</Button>
          <Button onClick={() => folder.current?.click()}>Choose a folder</Button>
        </div>
        <input
          hidden
          multiple
          ref={files}
          type="file"
          aria-label="Files"
          onChange={({ target }) => void chosenFiles(target.files).then(onFiles)}
        />
        <input
          hidden
          ref={folder}
          type="file"
          aria-label="Folder"
          {...{ webkitdirectory: "" }}
          onChange={({ target }) => void chosenFiles(target.files).then(onFiles)}
        />
        {ruleset && (
          <div className="flex flex-wrap justify-center gap-1">
            {["creatures", "characters"].map((rows) => (
              <DownloadButton key={rows} look="quiet" size="small" path={`/rulesets/${ruleset}/template?rows=${rows}`}>
                Spreadsheet template for {rows}
              </DownloadButton>
            ))}
          </div>
        )}
      </div>
      <div className="flex flex-col gap-2">
        <TextArea
          data-focus
          aria-label="Pasted text"
          placeholder="Or paste a stat block, a whole page, or cells from a spreadsheet"
          className="h-52 field-sizing-fixed!"
          value={pasted}
          onChange={({ target }) => onPasted(target.value)}
        />
        <Button
          look="primary"
          className="self-end"
          disabled={pasted.trim() === ""}
          onClick={() => onFiles([{ path: PASTED, file: new Blob([pasted]) }])}
        >
          Read it
        </Button>
      </div>
    </div>
  );
}
