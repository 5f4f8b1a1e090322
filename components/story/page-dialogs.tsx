"use client";

import { useEffect, type ReactNode } from "react";
import type { PageSummary } from "@/lib/server/story/pages";
import { MOST_TITLE_CHARACTERS, PAGE_KINDS, type PageKind } from "@/lib/story/kinds";
import { Input, Labelled, Select, TextArea } from "../ui/inputs";
import { useEditor } from "@/lib/client/editor";
import { newWrite } from "@/lib/client/writes";
import { ICONS } from "@/lib/story/icons";
import { TEMPLATES } from "@/lib/story/templates";
import { useChange } from "../campaign/changes";
import { useCampaign } from "../campaign/context";
import { Drawing } from "../play/token";
import { FormDialog } from "../ui/form-dialog";
import { useOpenPage } from "./opening";
import type { LoadedStory } from "./use-story";
import { Button } from "../ui/button";
import { holdKeys, releaseKeys } from "../ui/type-ahead";

/** Stores a page, and opens it for writing. */
export function useCreatePage(): (page: { title: string; parentId: string | null }) => void {
  const [change, open] = [useChange(), useOpenPage()];
  return (page) => change<{ id: string }>("POST", "/pages", page, ({ id }) => open({ id, editing: true }));
}

interface Details {
  title: string;
  kind: PageKind;
  parentId: string | null;
}

/** With `stored` it changes that page, and without it makes one. */
export function PageDialog({
  stored,
  start,
  loaded,
  onClose,
}: {
  stored?: PageSummary;
  start?: Partial<Details>;
  loaded: LoadedStory;
  onClose: () => void;
}): ReactNode {
  const { path } = useCampaign();
  const open = useOpenPage();
  const { title = "", kind = "scene", parentId = null } = stored ?? start ?? {};
  const editor = useEditor<Details & { list?: string }, { id: string }>({
    key: `${path}/pages/${stored?.id ?? `new ${kind}`} details`,
    path: stored && `${path}/pages/${stored.id}`,
    label: stored ? `The details of ${title}` : "A new page",
    stored: { title, kind, parentId },
    onSaved(answer, saved) {
      onClose();
      if (!stored) open({ id: answer.id, editing: !saved.list });
    },
  });
  const { value, change, problem } = editor;
  const isList = !stored && value.kind === "table";
  const create = (): void => {
    const list = (isList && value.list?.trim()) || undefined;
    if (!list && value.title.trim()) holdKeys();
    editor.submit(newWrite("POST", `${path}/pages`, { ...value, list }));
  };
  useEffect(() => void (problem && releaseKeys()), [problem]);
  const parents = loaded.pages
    .map(({ id }) => loaded.story.lineage(id))
    .filter((lineage) => !lineage.some(({ id }) => id === stored?.id))
    .map((lineage) => ({
      id: lineage[0]!.id,
      name: lineage
        .map((page) => page.title)
        .reverse()
        .join(" › "),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return (
    <FormDialog
      title={stored ? "Title, kind and place" : "New page"}
      confirm={stored ? "Save" : "Create"}
      editor={editor}
      isNew={!stored}
      onSubmit={stored ? undefined : create}
      onClose={onClose}
    >
      <Labelled label="Title" problem={problem?.fields.title} hint={stored && "Links to it follow a new title."}>
        {(control) => (
          <Input
            {...control}
            data-focus
            maxLength={MOST_TITLE_CHARACTERS}
            value={value.title}
            onChange={({ target }) => change({ title: target.value })}
          />
        )}
      </Labelled>
      <div role="group" aria-label="Kind" className="flex flex-wrap gap-1.5">
        {PAGE_KINDS.map((each) => (
          <Button key={each} size="small" aria-pressed={each === value.kind} onClick={() => change({ kind: each })}>
            <Drawing name={ICONS[each]} className="size-4" />
            {TEMPLATES[each].label}
          </Button>
        ))}
      </div>
      {isList && (
        <Labelled label="Paste a list" hint="One result to a line. Numbers and ranges, such as 1–3, are kept.">
          {(control) => (
            <TextArea
              {...control}
              className="max-h-64 min-h-32!"
              value={value.list ?? ""}
              onChange={({ target }) => change({ list: target.value })}
            />
          )}
        </Labelled>
      )}
      <Labelled label="Under">
        {(control) => (
          <Select
            {...control}
            value={value.parentId ?? ""}
            onChange={({ target }) => change({ parentId: target.value || null })}
          >
            <option value="">No other page</option>
            {parents.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </Labelled>
    </FormDialog>
  );
}
