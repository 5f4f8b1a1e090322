"use client";

import {
  keepPreviousData,
  useQuery,
  type UseQueryOptions,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useMemo } from "react";
import type { EncounterView } from "@/lib/server/prep/encounters";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import type { PageSummary, PageView, PictureSummary, StoryIndex } from "@/lib/server/story/pages";
import { Story } from "@/lib/story/story";
import type { Target } from "@/lib/story/targets";
import { useApi } from "@/lib/client/queries";
import { useCreatures } from "../bestiary/creature-list";
import { useCampaign, type Campaign } from "../campaign/context";
import { type ApiError, api } from "@/lib/client/api";

/** A campaign's pages without their text, and everything that their links can mean. */
export interface LoadedStory extends StoryIndex {
  story: Story<PageSummary>;
  encounters: EncounterView[];
  creatures: CreatureSummary[];
  picture(name: string, from: Parameters<Story["find"]>[1]): PictureSummary | undefined;
}

export function useStory(): { data: LoadedStory | undefined; error: Error | null } {
  const { view, path } = useCampaign();
  const { data: index, error } = useQuery<StoryIndex>({
    queryKey: ["story", path, view.storyRevision],
    queryFn: () => api("GET", `${path}/pages`),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const prepared = useApi<EncounterView[]>(`${path}/encounters`).data;
  const bestiary = useCreatures().data;
  // The rows are new after every command, and the names in them seldom are.
  const party = JSON.stringify(
    [...view.rows.filter(({ character }) => character), ...view.bench]
      .map(({ id, name }) => ({ kind: "character", id, name }))
      .sort((a, b) => a.id.localeCompare(b.id)),
  );
  const data = useMemo((): LoadedStory | undefined => {
    if (!index || !prepared || !bestiary) return undefined;
    const encounters = prepared.filter(({ deleted }) => !deleted);
    const creatures = bestiary.filter(({ deleted }) => !deleted).sort((a, b) => Number(b.custom) - Number(a.custom));
    const story = new Story(index.pages, index.pictures, [
      ...encounters.map(({ id, name }): Target => ({ kind: "encounter", id, name })),
      ...(JSON.parse(party) as Target[]),
      ...creatures.map(({ id, name }): Target => ({ kind: "creature", id, name })),
    ]);
    const picture: LoadedStory["picture"] = (name, from) => {
      const found = story.find(name, from, "picture");
      return found && index.pictures.find(({ id }) => id === found.id);
    };
    return { ...index, story, encounters, creatures, picture };
  }, [index, prepared, bestiary, party]);
  return { data, error };
}

/** A page that was read a moment ago, for a preview or a search, opens without another request. */
function pageQuery({ view, path }: Campaign, id: string | null): UseQueryOptions<PageView, ApiError> {
  const address = `${path}/pages/${id}`;
  return {
    queryKey: ["api", address, view.storyRevision],
    queryFn: () => api("GET", address),
    staleTime: Infinity,
    gcTime: 10_000,
  };
}

export function usePageText(id: string | null): UseQueryResult<PageView, ApiError> {
  return useQuery({ ...pageQuery(useCampaign(), id), enabled: id !== null, placeholderData: keepPreviousData });
}

export function useReadAhead(): (id: string | undefined) => void {
  const [campaign, client] = [useCampaign(), useQueryClient()];
  return (id) => void (id && client.prefetchQuery(pageQuery(campaign, id)));
}
