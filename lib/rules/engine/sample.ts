export interface Sample<Sheet> {
  name: string;
  blurb: string;
  party: string;
  characters: { name: string; employer?: string; sheet: Sheet }[];
  encounters: {
    name: string;
    notes: string;
    groups: { creature: string; count?: number; hidden?: boolean; alias?: string; round?: number }[];
  }[];
}
