import { RULESETS } from "@/lib/rules/games";
import { KnownCreatures } from "./duplicates";
import { nameOfThing } from "./finds";
import type { Find, Reading, Spot, Thing } from "./finds";
import type { Figures } from "./sheets/layout";
import { layoutFor } from "./sheets/layouts";

/** One thing that was found, as the preview lists it. */
export interface Listing extends Spot, Partial<Figures> {
  kind: Thing["kind"];
  name: string;
  ruleset: string;
  remarks: string[];
}

export interface ImportReport extends Omit<Reading, "finds"> {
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
  return { name: nameOfThing(find), ...figures, kind, ruleset, file, line, remarks };
}

/** With no bestiary to compare with, only a second copy within the import is a duplicate. */
export function reportAlone({ finds, ...rest }: Reading): ImportReport {
  const report: ImportReport = { imported: [], duplicates: [], ...rest };
  const known = new Map(RULESETS.map((rules) => [rules.name, new KnownCreatures(rules)]));
  for (const find of finds) {
    const twice = find.kind === "creature" && known.get(find.ruleset)!.find(find.block, find.exact) !== undefined;
    if (find.kind === "creature" && !twice) known.get(find.ruleset)!.add({ id: "", block: find.block });
    report[twice ? "duplicates" : "imported"].push(listingOf(find));
  }
  return report;
}
