"use client";

import type { ReactNode } from "react";
import { useKept } from "@/lib/client/storage";
import { BestiaryScreen } from "../bestiary/bestiary-screen";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { TitleBar } from "../ui/panel";
import { ImportButton } from "../import/import-button";
import { Catalogue } from "./catalogue";
import { Items } from "./items";

const SHELVES = ["Creatures", "Classes and races", "Items and homebrew"] as const;

export function LibraryScreen(): ReactNode {
  const { guide, view } = useCampaign();
  const [shelf, setShelf] = useKept<(typeof SHELVES)[number]>(`${guide.name} shelf`, "Creatures");
  const shelves = guide.builds ? (
    <span className="flex flex-wrap gap-1.5">
      {SHELVES.map((name) => (
        <Button key={name} aria-pressed={name === shelf} onClick={() => setShelf(name)}>
          {name}
        </Button>
      ))}
    </span>
  ) : null;
  if (shelf === "Creatures") return <BestiaryScreen shelves={shelves} />;
  return (
    <>
      <TitleBar title="Library" beside={shelves}>
        {shelf === "Items and homebrew" && <ImportButton campaign={view} />}
      </TitleBar>
      {shelf === "Items and homebrew" ? <Items /> : <Catalogue />}
    </>
  );
}
