import type { PageKind } from "@/lib/story/kinds";

export interface Sample<Sheet> {
  name: string;
  blurb: string;
  party: string;
  characters: { name: string; employer?: string; sheet: Sheet }[];
  encounters: {
    name: string;
    notes: string;
    groups: { creature: string; count?: number; hidden?: boolean; alias?: string; round?: number }[];
    loot?: string;
  }[];
  adventure?: SampleAdventure;
}

export interface SampleAdventure {
  /** The party starts on the first. `under` is another's title. */
  pages: { title: string; kind: PageKind; under?: string; text: string }[];
  /** Drawn on a sheet of 24 by 14 squares. Each room is a page, and is joined to the one before it unless it names another. */
  map: {
    name: string;
    rooms: { page: string; box: [x: number, y: number, width: number, height: number]; joins?: number }[];
  };
}
