"use client";

import type { ReactNode } from "react";
import { useApi } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { CatalogueRow } from "@/lib/rules/engine/building";
import { capitalised, folded, plural } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { Input, Select } from "../ui/inputs";
import { Loaded } from "../ui/states";
import { EntryCard, EntryCards } from "./entry-card";

const EVERYONE = "races and general feats";

const MOST_SHOWN = 120;

/** What characters are built from, by class. A search looks through every class. */
export function Catalogue(): ReactNode {
  const { guide } = useCampaign();
  const rows = useApi<CatalogueRow[]>(`/rulesets/${guide.name}/catalogue`);
  const [filter, setFilter] = useKept("catalogue filter", { text: "", class: "barbarian", kind: "" });
  const words = folded(filter.text).split(/\s+/).filter(Boolean);
  return (
    <Loaded query={rows}>
      {(everything) => {
        const all = everything.filter(({ kind }) => kind !== "item");
        const featsOf = (row: CatalogueRow): CatalogueRow[] => all.filter(({ of }) => of === row.id);
        const textOf = (row: CatalogueRow): string =>
          folded(
            [row.name, row.class, row.usage, ...row.lines, ...featsOf(row).flatMap(({ lines }) => lines)].join(" "),
          );
        const isNamed = (row: CatalogueRow): number => Number(words.every((word) => folded(row.name).includes(word)));
        const found = all
          .filter((row) => row.of === null && [row.kind, ""].includes(filter.kind))
          .filter((row) =>
            words.length > 0
              ? words.every((word) => textOf(row).includes(word))
              : (row.class ?? EVERYONE) === filter.class,
          )
          .sort((a, b) => isNamed(b) - isNamed(a));
        const select = (key: "class" | "kind", values: string[]): ReactNode => (
          <Select
            aria-label={capitalised(key)}
            className="w-52"
            value={filter[key]}
            onChange={({ target }) =>
              setFilter({ ...filter, [key]: target.value, ...(key === "class" && { text: "" }) })
            }
          >
            {[...new Set(values)].map((value) => (
              <option key={value} value={value}>
                {capitalised(value) || "Every kind"}
              </option>
            ))}
          </Select>
        );
        return (
          <div className="flex min-h-0 flex-1 flex-col gap-3">
            <div className="flex flex-wrap items-center gap-2">
              <Input
                type="search"
                aria-label="Search the catalogue"
                placeholder="Search every class"
                className="w-64"
                value={filter.text}
                onChange={({ target }) => setFilter({ ...filter, text: target.value })}
              />
              {select(
                "class",
                all.map((row) => row.class ?? EVERYONE),
              )}
              {select("kind", ["", ...all.map(({ kind }) => kind)])}
              <span role="status" className="text-sm text-muted">
                {plural(found.length, "entry", "entries")}
                {found.length > MOST_SHOWN && `, of which the first ${MOST_SHOWN} are shown`}
              </span>
            </div>
            <EntryCards label="Catalogue">
              {found.slice(0, MOST_SHOWN).map((row) => (
                <EntryCard key={row.id} row={row} feats={featsOf(row)} />
              ))}
            </EntryCards>
          </div>
        );
      }}
    </Loaded>
  );
}
