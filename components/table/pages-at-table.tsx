"use client";

import { useState, type ReactNode } from "react";
import type { Handout } from "@/lib/rules/engine/story/handouts";
import PagePanel from "../story/page-panel";
import { PageContext } from "../story/page-context";
import { Log } from "./log";
import { useCampaign } from "../campaign/context";
import { FindButton } from "../story/find-button";
import { useTablePage, useOpenPage } from "../story/opening";
import { tonightsPages, PageSection, PageTree, PageRows } from "../story/page-tree";
import { PinnedPicture } from "../story/pictures";
import { useStory, type LoadedStory } from "../story/use-story";
import { LinkButton } from "../ui/button";
import { Panel } from "../ui/panel";
import { Loaded, Empty } from "../ui/states";
import { DueNow } from "./due-now";
import { useHandouts, NowShowing } from "./now-showing";
import { PartyPanel } from "./party-panel";

/** The table with a page in the middle. */
export default function PagesAtTable(): ReactNode {
  const { view, path } = useCampaign();
  const query = useStory();
  const { place: opened } = useTablePage();
  const handouts = useHandouts();
  return (
    <div className="grid min-h-0 flex-1 gap-3 max-md:min-h-fit md:grid-cols-[14rem_1fr] md:grid-rows-[3fr_2fr] lg:grid-cols-[clamp(14rem,19vw,20rem)_1fr_clamp(18rem,24.5vw,26rem)] lg:grid-rows-1">
      <Loaded query={query}>
        {(loaded) => {
          const { places } = tonightsPages(loaded);
          const first =
            loaded.story.page(view.story.page) ??
            (places.find(({ page }) => !page.done) ?? places[0])?.page ??
            loaded.pages[0];
          const place = opened ?? (first && { id: first.id });
          return (
            <>
              <Sidebar loaded={loaded} current={place?.id} handouts={handouts} />
              <div className="grid min-h-0 min-w-0 grid-cols-1 md:grid-rows-[minmax(0,1fr)] gap-y-3">
                {place ? (
                  <PagePanel loaded={loaded} place={place} />
                ) : (
                  <Panel>
                    <Empty>
                      No page is written yet.<LinkButton href={`${path}/story`}>Go to Story</LinkButton>
                    </Empty>
                  </Panel>
                )}
                <DueNow className="max-md:order-first md:max-h-[38dvh]" />
              </div>
            </>
          );
        }}
      </Loaded>
      <div className="flex min-h-0 min-w-0 flex-col gap-3 md:max-lg:col-span-2 md:max-lg:grid md:max-lg:grid-cols-2 lg:col-start-3">
        <PartyPanel />
        <div className="flex min-h-52 min-w-0 flex-1 flex-col gap-3">
          <NowShowing />
          <Log />
        </div>
      </div>
    </div>
  );
}

function Sidebar({
  loaded,
  current,
  handouts,
}: {
  loaded: LoadedStory;
  current: string | undefined;
  handouts: Handout[];
}): ReactNode {
  const { view } = useCampaign();
  const open = useOpenPage();
  const { places, things } = tonightsPages(loaded);
  const [unfolded, setUnfolded] = useState(places.length === 0);
  const around = [...loaded.story.lineage(current ?? null), ...loaded.story.lineage(view.story.page)];
  const map = around
    .flatMap((page) => page.pictures.map((name) => loaded.picture(name, page)))
    .find((picture) => picture?.pins.length);
  return (
    <Panel aria-label="Pages" className="flex min-h-0 flex-col gap-3 overflow-y-auto p-2.5 *:shrink-0 max-md:order-1">
      <FindButton />
      {places.length > 0 && (
        <PageSection title="Tonight">
          <PageRows rows={places} current={current} />
        </PageSection>
      )}
      {map && (
        <PageContext value={{ ...loaded, page: null, still: false }}>
          <div className="px-2">
            <PinnedPicture picture={map} pins={map.pins} alt="The map" onPin={({ page }) => open({ id: page })} />
          </div>
        </PageContext>
      )}
      {things.length > 0 && (
        <PageSection title="People and things">
          <PageRows
            current={current}
            rows={things.map((page) => ({
              page,
              note:
                page.kind === "table"
                  ? page.tables[0]?.dice
                  : handouts.some(({ pageId }) => pageId === page.id)
                    ? "shown"
                    : undefined,
            }))}
          />
        </PageSection>
      )}
      <details open={unfolded} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary className="touch-target content-center px-2 text-[11px] font-semibold tracking-wider text-muted uppercase">
          All pages
        </summary>
        {unfolded && <PageTree loaded={loaded} current={current} />}
      </details>
    </Panel>
  );
}
