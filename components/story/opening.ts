"use client";

import { useKept } from "@/lib/client/storage";
import { usePathname, useRouter } from "next/navigation";
import { useCampaign } from "../campaign/context";

/** A page, and perhaps a heading or a block in it. */
export interface Place {
  id: string;
  part?: string;
  editing?: boolean;
}

interface TablePage {
  /** Null until a page is opened that is not the party's. */
  place: Place | null;
  showsPages: boolean;
  open(place: Place): void;
  toggle(): void;
  showOrder(): void;
}

/** Which page the table has open, and whether it shows pages or the order. After a fight it is back where it was. */
export function useTablePage(): TablePage {
  const { view, path } = useCampaign();
  const [partyAt, fight] = [view.story.page, view.fight?.id ?? null];
  const [opened, setOpened] = useKept<{ place: Place; partyAt: string | null } | null>(`${path} page`, null);
  const [chosen, setChosen] = useKept<{ fight: string | null; pages: boolean } | null>(`${path} table shows`, null);
  const showsPages = chosen?.fight === fight ? chosen.pages : fight === null && view.storyRevision > 0;
  return {
    place: opened?.partyAt === partyAt ? opened.place : null,
    showsPages,
    open: (place) => (setOpened({ place, partyAt }), setChosen({ fight, pages: true })),
    showOrder: () => setChosen(null),
    toggle: () => setChosen({ fight, pages: !showsPages }),
  };
}

/** At the table a page opens there, and anywhere else under Story. */
export function useOpenPage(): (place: Place) => void {
  const { path } = useCampaign();
  const table = useTablePage();
  const [pathname, router] = [usePathname(), useRouter()];
  return (place) => {
    const query = new URLSearchParams({
      page: place.id,
      ...(place.part && { part: place.part }),
      ...(place.editing && { editing: "" }),
    });
    if (pathname === path) table.open(place);
    else if (pathname === `${path}/story`) history.pushState(null, "", `?${query}`);
    else router.push(`${path}/story?${query}`);
  };
}
