import { RULESETS } from "@/lib/rules/games";
import { KnownCreatures } from "./duplicates";
import { nameOfThing } from "./finds";
import type { Find, PowerListing, Reading, Spot, Thing } from "./finds";
import type { Figures } from "./sheets/layout";
import { layoutFor } from "./sheets/layouts";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import type { Target } from "@/lib/story/targets";
import { type PageListing, vaultOf, listPages } from "./story/vault";

/** One thing that was found, as the preview lists it. */
export interface Listing extends Spot, Partial<Figures> {
  kind: Thing["kind"] | "page" | "picture";
  name: string;
  ruleset: string;
  remarks: string[];
  /** A Foundry character's. */
  powers?: PowerListing[];
  /** For a power or an item on its own: the catalogue has it. */
  linked?: boolean;
}

export interface ImportReport extends Pick<Reading, "problems" | "passedOver" | "sheets"> {
  pages: PageListing[];
  /** By their files' names. */
  pictures: string[];
  imported: Listing[];
  duplicates: Listing[];
}

export function listingOf(find: Find): Listing {
  const { kind, ruleset, file, line, remarks } = find;
  const layout = layoutFor(ruleset);
  const figures =
    kind === "creature"
      ? layout.figures(find.block)
      : kind === "character"
        ? layout.sheetFigures(find.details.sheet)
        : {};
  const links =
    "homebrew" in find
      ? { linked: (find.homebrew.entry ?? find.homebrew.gear?.magic) !== undefined }
      : kind === "character" && find.powers
        ? { powers: find.powers }
        : {};
  return { name: nameOfThing(find), ...figures, ...links, kind, ruleset, file, line, remarks };
}

/** With no bestiary to compare with, only a second copy within the import is a duplicate. */
export function reportAlone(reading: Reading, ruleset?: string): ImportReport {
  const { finds } = reading;
  const report = emptyReport(reading);
  const vault = vaultOf(reading);
  const games = RULESETS.filter(({ name }) => name === (ruleset ?? name));
  const shipped = games
    .flatMap(shippedCreatures)
    .map(({ id, block }): Target => ({ kind: "creature", id, name: block.name }));
  report.pages = vault.pages.filter(({ file }) => file).map(listPages(vault, [...targetsAmong(finds), ...shipped]));
  report.pictures = vault.pictures.map(({ file }) => file);
  const known = new Map(RULESETS.map((rules) => [rules.name, new KnownCreatures(rules)]));
  for (const find of finds) {
    const twice = find.kind === "creature" && known.get(find.ruleset)!.find(find.block, find.exact) !== undefined;
    if (find.kind === "creature" && !twice) known.get(find.ruleset)!.add({ id: "", block: find.block });
    report[twice ? "duplicates" : "imported"].push(listingOf(find));
  }
  return report;
}

export function emptyReport({ problems, passedOver, sheets }: Reading): ImportReport {
  return { imported: [], duplicates: [], pages: [], pictures: [], problems, passedOver, sheets };
}

/** What a page's links can mean among the rest of its import. */
export function targetsAmong(finds: Find[]): Target[] {
  return finds.flatMap((find, index) =>
    find.kind === "campaign" || "homebrew" in find
      ? []
      : { kind: find.kind, id: String(index), name: nameOfThing(find) },
  );
}
