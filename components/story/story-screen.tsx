"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import PagePanel from "./page-panel";
import { useOpenDialog } from "@/lib/client/storage";
import { useCampaign } from "../campaign/context";
import { ImportButton } from "../import/import-button";
import { Button, DownloadButton } from "../ui/button";
import { DeletedList } from "../ui/deleted";
import { TitleBar, Panel } from "../ui/panel";
import { Loaded, Empty } from "../ui/states";
import { FindButton } from "./find-button";
import { PageDialog } from "./page-dialogs";
import { tonightsPages, PageSection, PageTree, PageRows } from "./page-tree";
import { useStory } from "./use-story";

export function StoryScreen(): ReactNode {
  const { view, path } = useCampaign();
  const query = useStory();
  const search = useSearchParams();
  const [creating, setCreating] = useOpenDialog(`${path} new page`, false);
  return (
    <>
      <TitleBar title="Story">
        <ImportButton campaign={view} />
        <DownloadButton path={`${path}/vault`}>Export as a vault</DownloadButton>
        <Button look="primary" onClick={() => setCreating(true)}>
          New page
        </Button>
      </TitleBar>
      <Loaded query={query}>
        {(loaded) => {
          const { places, things } = tonightsPages(loaded);
          const tonight = [
            ...places.filter(({ page }) => page.tonight).map(({ page }) => page),
            ...things.filter((page) => page.tonight),
          ];
          const id = search.get("page") ?? (tonight[0] ?? loaded.pages.find(({ parentId }) => !parentId))?.id;
          return (
            <div className="grid min-h-0 flex-1 gap-3.5 max-md:min-h-fit md:grid-cols-[17rem_1fr]">
              <Panel aria-label="Pages" className="flex min-h-0 flex-col gap-3 overflow-y-auto p-2.5 max-md:max-h-72">
                <FindButton />
                {tonight.length > 0 && (
                  <PageSection title="Tonight">
                    <PageRows rows={tonight.map((page) => ({ page }))} current={id} />
                  </PageSection>
                )}
                <PageSection title="All pages">
                  <PageTree loaded={loaded} current={id} />
                </PageSection>
                <DeletedList what="pages" path={`${path}/pages`} items={loaded.deleted} />
              </Panel>
              {id ? (
                <PagePanel
                  loaded={loaded}
                  place={{ id, part: search.get("part") ?? "", editing: search.has("editing") }}
                />
              ) : (
                <Panel>
                  <Empty>
                    Your adventure goes here: scenes, rooms, people, maps and random tables. Write a page, or import an
                    Obsidian vault, a Markdown file or a Word file.
                    <Button onClick={() => setCreating(true)}>Write the first page</Button>
                  </Empty>
                </Panel>
              )}
              {creating && <PageDialog loaded={loaded} onClose={() => setCreating(false)} />}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
