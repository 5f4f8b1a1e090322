"use client";

import type { ReactNode } from "react";
import { useKept } from "@/lib/client/storage";
import { BestiaryScreen } from "../bestiary/bestiary-screen";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { TitleBar } from "../ui/panel";
import { Catalogue } from "./catalogue";

const SHELVES = ["Creatures", "Classes and races"] as const;

export function LibraryScreen(): ReactNode {
  const { guide } = useCampaign();
  const [shelf, setShelf] = useKept<(typeof SHELVES)[number]>(`${guide.name} shelf`, "Creatures");
  const shelves = guide.builds ? (
    <span className="flex gap-1.5">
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
      <TitleBar title="Library" beside={shelves} />
      <Catalogue />
    </>
  );
}
